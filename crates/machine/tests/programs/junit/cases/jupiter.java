//// assertions
import static org.junit.jupiter.api.Assertions.*;
import java.util.*;
import org.junit.jupiter.api.*;

class AssertionsTest {
    @Test void passes() { assertEquals(2, 1 + 1); assertEquals(0.3, 0.1 + 0.2, 1e-9); assertNotSame(new Object(), new Object()); }
    @Test void numbers() { assertEquals(4, 5); }
    @Test void withMessage() { assertEquals("a", "b", () -> "the name"); }
    @Test void delta() { assertEquals(1.0, 1.5, 0.1); }
    @Test void zeros() { assertEquals(0.0, -0.0); }
    @Test void truth() { assertTrue(1 > 2, "order"); }
    @Test void notNull() { assertNotNull(null); }
    @Test void isNull() { assertNull("x"); }
    @Test void notEqual() { assertNotEquals('a', 'a'); }
    @Test void lengths() { assertArrayEquals(new int[] {1}, new int[] {1, 2}); }
    @Test void nestedArrays() { assertArrayEquals(new int[][] {{1}, {2, 3}}, new int[][] {{1}, {2, 4}}); }
    @Test void iterables() { assertIterableEquals(List.of(1, 2), new TreeSet<>(List.of(1, 3))); }
    @Test void thrown() { assertEquals("x", assertThrows(RuntimeException.class, () -> { throw new IllegalStateException("x"); }).getMessage()); }
    @Test void nothingThrown() { assertThrows(ArithmeticException.class, () -> {}); }
    @Test void otherThrown() { assertThrows(ArithmeticException.class, () -> Integer.parseInt("x")); }
    @Test void unwanted() { assertDoesNotThrow(() -> { throw new IllegalStateException("no"); }); }
    @Test void instance() { assertInstanceOf(String.class, 1); }
    @Test void all() { assertAll("point", () -> assertEquals(1, 2), () -> {}, () -> fail("second")); }
    @Test void crashes() { System.out.println((new int[1])[2]); }
    @Test void assumed() { Assumptions.assumeTrue(false); fail(); }
    @Test @Disabled void disabled() { fail(); }
}
//// life cycle
import java.nio.file.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;

abstract class Base {
    @BeforeEach void first() { System.out.println("base before"); }
    @AfterEach void last() { System.out.println("base after"); }
    @Test void inherited() {}
}

class CycleTest extends Base {
    int count;
    @BeforeAll static void open() { System.out.println("open"); }
    @AfterAll static void close() { System.out.println("close"); }
    @BeforeEach void before(TestInfo info) { System.out.println(info.getDisplayName() + count++); }
    @AfterEach void after() { System.out.println("after " + count); }
    @Test @DisplayName("has a name") void named() { throw new IllegalStateException("broken"); }
    @RepeatedTest(2) void again(RepetitionInfo info) { Assertions.assertEquals(1, info.getCurrentRepetition()); }
    @Test void writes(@TempDir Path folder) throws Exception { System.out.println(Files.size(Files.writeString(folder.resolve("a"), "abc"))); }

    @Nested @TestMethodOrder(MethodOrderer.OrderAnnotation.class) @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class Inner {
        int shared;
        @Test @Order(2) void a() { System.out.println(shared); }
        @Test @Order(1) void b() { shared = 7; }
    }
}
//// parameters
import static org.junit.jupiter.api.Assertions.*;
import java.util.stream.Stream;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

class ParametersTest {
    enum Suit { CLUBS, HEARTS }
    @ParameterizedTest @ValueSource(ints = {2, 3}) void even(int n) { assertEquals(0, n % 2); }
    @ParameterizedTest(name = "{index}: {0} + {1}") @CsvSource({"1, 2.5, 'a, b'", "3, 4,"}) void sums(long a, double b, String c) { System.out.println(a + b + c); }
    @ParameterizedTest @EnumSource(Suit.class) void suits(Suit suit) { assertNotEquals(Suit.HEARTS, suit); }
    @ParameterizedTest @NullAndEmptySource @ValueSource(strings = "x") void blank(String text) { assertTrue(text == null || text.isEmpty()); }
    @ParameterizedTest @MethodSource("pairs") void lengths(int[] values, int length) { assertEquals(length, values.length); }
    static Stream<Arguments> pairs() { return Stream.of(Arguments.of(new int[] {1, 2}, 2), Arguments.of(new int[0], 1)); }
}
