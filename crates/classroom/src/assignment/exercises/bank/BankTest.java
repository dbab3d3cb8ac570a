import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.*;

class BankTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(Bank.class);

    @Test
    @DisplayName("randomBalance gives amounts from 0 to 10,000")
    void drawsBalance() {
        checkRange("randomBalance()", Bank::randomBalance, 10000);
    }

    @Test
    @DisplayName("randomRate gives rates from 0 to 0.1")
    void drawsRate() {
        checkRange("randomRate()", Bank::randomRate, 0.1);
    }

    @Test
    @DisplayName("randomMinimum gives every multiple of 100 from 0 to 5,000")
    void drawsMinimum() {
        // A right method misses a value less than once in 10^11 tries.
        boolean[] seen = new boolean[5001];
        for (int i = 0; i < 1500; i++) {
            int minimum = Bank.randomMinimum();
            if (minimum < 0 || minimum > 5000 || minimum % 100 != 0) {
                fail("randomMinimum() returned " + minimum
                        + ". It must be a multiple of 100 from 0 to 5000.");
            }
            seen[minimum] = true;
        }
        for (int minimum = 0; minimum <= 5000; minimum += 100) {
            PROGRAM.check(seen[minimum], "In 1500 calls, randomMinimum() never returned " + minimum + ".");
        }
    }

    @Test
    @DisplayName("closingBalance adds interest to a balance that meets the minimum")
    void addsInterest() {
        checkClosing(1575, 1500, 0.05, 1000);
        checkClosing(1020, 1000, 0.02, 1000);
        checkClosing(2199.45, 1999.5, 0.1, 1000);
    }

    @Test
    @DisplayName("closingBalance takes the fee below the minimum, before the interest")
    void takesFee() {
        checkClosing(1196, 1250, 0.04, 2000);
        checkClosing(989.45, 999.5, 0.1, 1000);
        checkClosing(-63, 40, 0.05, 500);
    }

    @Test
    @DisplayName("closingBalance doubles the rate at twice the minimum or more")
    void doublesRate() {
        checkClosing(9540, 9000, 0.03, 1000);
        checkClosing(2360, 2000, 0.09, 1000);
        checkClosing(55, 50, 0.05, 0);
    }

    @Test
    @DisplayName("main prints three random values, and the closing balance for them")
    void wholeProgram() {
        Set<Double> balances = new HashSet<>(), rates = new HashSet<>(), minimums = new HashSet<>();
        for (int i = 0; i < 40; i++) {
            ProgramRunner.Run run = PROGRAM.main();
            double balance = run.number("Opening balance"), percent = run.number("Interest rate");
            int minimum = run.wholeNumber("Minimum balance");
            run.check(0 <= balance && balance <= 10000, "The opening balance must be from 0 to 10000.");
            run.check(0 <= percent && percent <= 10, "The interest rate must be from 0% to 10%.");
            run.check(0 <= minimum && minimum <= 5000 && minimum % 100 == 0,
                    "The minimum balance must be a multiple of 100 from 0 to 5000.");
            // The printed values are rounded, so the true ones may be a little lower or higher.
            double low = Bank.closingBalance(balance - 0.01, (percent - 0.01) / 100, minimum);
            double high = Bank.closingBalance(balance + 0.01, (percent + 0.01) / 100, minimum);
            double closing = run.number("Closing balance");
            run.check(low - 0.05 <= closing && closing <= high + 0.05,
                    "For the printed values, closingBalance gives about "
                    + Math.round(low)
                    + ". Print that result, and print the rate as a percentage with two decimals.");
            balances.add(balance);
            rates.add(percent);
            minimums.add((double) minimum);
        }
        // A right program fails here less than once in 10^20 tries.
        PROGRAM.check(balances.size() > 3,
                "40 runs had only the balances " + balances + ". Draw a random one.");
        PROGRAM.check(rates.size() > 3, "40 runs had only the rates " + rates + ". Draw a random one.");
        PROGRAM.check(minimums.size() > 3,
                "40 runs had only the minimums " + minimums + ". Draw a random one.");
    }

    /** A right method stays out of the lowest or the highest 2% less than once in 10^12 tries. */
    static void checkRange(String call, DoubleSupplier method, double top) {
        double lowest = top, highest = 0;
        boolean middle = false;
        for (int i = 0; i < 1500; i++) {
            double value = method.getAsDouble();
            if (!(0 <= value && value <= top)) {
                fail(call + " returned " + value + ". It must be from 0 to " + top + ".");
            }
            lowest = Math.min(lowest, value);
            highest = Math.max(highest, value);
            middle |= 0.25 * top < value && value < 0.75 * top;
        }
        PROGRAM.check(lowest < 0.02 * top && highest > 0.98 * top,
                "In 1500 calls, " + call + " only went from "
                + lowest + " to " + highest + ". It should cover 0 to " + top + ".");
        PROGRAM.check(middle, "In 1500 calls, " + call + " never returned a value near " + top / 2 + ".");
    }

    static void checkClosing(double expected, double balance, double rate, int minimum) {
        assertEquals(expected, Bank.closingBalance(balance, rate, minimum), 0.011,
                "closingBalance(" + balance + ", " + rate + ", " + minimum + ")");
    }
}
