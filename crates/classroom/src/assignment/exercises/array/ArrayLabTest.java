import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.function.Function;
import org.junit.jupiter.api.*;

class ArrayLabTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(ArrayLab.class);

    /** Each method is tried on these arrays. A test lists the right answers in the same order. */
    static final int[][] ARRAYS = {
        {7, 0, 10, 3, 3}, {4}, {9, 5, 6, 2}, {1, 8, 4, 5, 2, 13}, {0, 0}, {2, 9, 5}, {200000, 150000},
    };

    @Test
    @DisplayName("randomNumbers gives n numbers from 0 to 2n")
    void makesNumbers() {
        for (int n : new int[] {1, 3, 5}) {
            // A right method fails here less than once in 10^10 tries.
            Set<Integer> first = new TreeSet<>(), last = new TreeSet<>();
            boolean mixed = n == 1;
            for (int i = 0; i < 300; i++) {
                int[] numbers = ArrayLab.randomNumbers(n);
                assertEquals(n, numbers.length, "The length of randomNumbers(" + n + ")");
                first.add(numbers[0]);
                last.add(numbers[n - 1]);
                mixed |= numbers[0] != numbers[n - 1];
            }
            Set<Integer> range = new TreeSet<>();
            while (range.size() <= 2 * n) {
                range.add(range.size());
            }
            assertEquals(range, first, "The values that came first in 300 calls of randomNumbers(" + n + ")");
            assertEquals(range, last, "The values that came last in 300 calls of randomNumbers(" + n + ")");
            PROGRAM.check(mixed,
                    "randomNumbers(" + n + ") repeats one number. Draw a new one for each place.");
        }
    }

    @Test
    @DisplayName("biggest finds the biggest number")
    void findsBiggest() {
        check("biggest", ArrayLab::biggest, 10, 4, 9, 13, 0, 9, 200000);
    }

    @Test
    @DisplayName("smallest finds the smallest number")
    void findsSmallest() {
        check("smallest", ArrayLab::smallest, 0, 4, 2, 1, 0, 2, 150000);
    }

    @Test
    @DisplayName("reverse gives the numbers in the opposite order")
    void reverses() {
        checkArrays("reverse", ArrayLab::reverse, "[3, 3, 10, 0, 7]", "[4]", "[2, 6, 5, 9]",
                "[13, 2, 5, 4, 8, 1]", "[0, 0]", "[5, 9, 2]", "[150000, 200000]");
    }

    @Test
    @DisplayName("total adds up the numbers")
    void addsUp() {
        check("total", ArrayLab::total, 23, 4, 22, 33, 0, 16, 350000);
    }

    @Test
    @DisplayName("average keeps the decimals")
    void averages() {
        check("average", numbers -> Math.round(ArrayLab.average(numbers) * 100) / 100.0,
                4.6, 4.0, 5.5, 5.5, 0.0, 5.33, 175000.0);
    }

    @Test
    @DisplayName("main prints n random numbers, and the results for those numbers")
    void wholeProgram() {
        Set<String> lists = new HashSet<>();
        for (int n : new int[] {1, 3, 7, 7, 7, 12, 12, 12}) {
            ProgramRunner.Run run = PROGRAM.main("" + n);
            int[] numbers = run.wholeNumbers("Numbers");
            run.check(numbers.length == n, "The Numbers line should have n numbers, and n is " + n + ".");
            for (int number : numbers) {
                run.check(0 <= number && number <= 2 * n, "Each number must be from 0 to " + 2 * n + ".");
            }
            String of = " line for " + Arrays.toString(numbers);
            assertEquals(ArrayLab.biggest(numbers.clone()), run.wholeNumber("Biggest"), "The Biggest" + of);
            assertEquals(ArrayLab.smallest(numbers.clone()), run.wholeNumber("Smallest"),
                    "The Smallest" + of);
            assertEquals(Arrays.toString(ArrayLab.reverse(numbers.clone())),
                    Arrays.toString(run.wholeNumbers("Reversed")), "The Reversed" + of);
            assertEquals(ArrayLab.total(numbers.clone()), run.wholeNumber("Total"), "The Total" + of);
            assertEquals(ArrayLab.average(numbers.clone()), run.number("Average"), 0.01, "The Average" + of);
            lists.add(of);
        }
        // A right program repeats itself like this less than once in 10^49 tries.
        PROGRAM.check(lists.size() > 4, "main prints the same numbers each time. They should be random.");
    }

    @Test
    @Tag("extra")
    @DisplayName("sort puts the numbers in order, and main prints them")
    void sorts() {
        checkArrays("sort", ArrayLab::sort, "[0, 3, 3, 7, 10]", "[4]", "[2, 5, 6, 9]",
                "[1, 2, 4, 5, 8, 13]", "[0, 0]", "[2, 5, 9]", "[150000, 200000]");
        ProgramRunner.Run run = PROGRAM.main("20");
        int[] numbers = run.wholeNumbers("Numbers"), sorted = run.wholeNumbers("Sorted");
        for (int i = 1; i < sorted.length; i++) {
            run.check(sorted[i - 1] <= sorted[i], "The Sorted line should go from smallest to biggest.");
        }
        assertEquals(Arrays.toString(ArrayLab.sort(numbers.clone())), Arrays.toString(sorted),
                "The Sorted line for " + Arrays.toString(numbers));
    }

    static void check(String name, Function<int[], Object> method, Object... answers) {
        for (int i = 0; i < ARRAYS.length; i++) {
            int[] numbers = ARRAYS[i].clone();
            String call = name + "(" + Arrays.toString(numbers) + ")";
            assertEquals(answers[i], assertDoesNotThrow(() -> method.apply(numbers), call), call);
            assertEquals(Arrays.toString(ARRAYS[i]), Arrays.toString(numbers), "The array after " + call);
        }
    }

    static void checkArrays(String name, Function<int[], int[]> method, Object... answers) {
        check(name, numbers -> Arrays.toString(method.apply(numbers.clone())), answers);
    }
}
