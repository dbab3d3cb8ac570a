//// JUnit 4
//// file VintageTest.java
import static org.junit.Assert.*;
import org.junit.*;

public class VintageTest {
    @BeforeClass public static void open() { System.out.println("open"); }
    @AfterClass public static void close() { System.out.println("close"); }
    @Before public void before() { System.out.print("<"); }
    @After public void after() { System.out.println(">"); }
    @Test public void passes() { assertEquals(1.0, 1.05, 0.1); }
    @Test public void numbers() { assertEquals("sum", 4, 5); }
    @Test public void words() { assertEquals("the quick brown fox jumps over the lazy dog again", "the quick brown fox jumps over the hazy dog again"); }
    @Test public void types() { assertEquals((Object) 1, (Object) 1L); }
    @Test public void doubles() { assertEquals(1.0, 1.0); }
    @Test public void arrays() { assertArrayEquals(new int[] {1, 2}, new int[] {1, 3}); }
    @Test public void truth() { assertTrue(false); }
    @Test public void isNull() { assertNull("x"); }
    @Test(expected = ArithmeticException.class) public void expected() { System.out.print(1 / "".length()); }
    @Test(expected = ArithmeticException.class) public void missing() {}
    @Test(timeout = 60000) public void inTime() {}
    @Test public void thrown() { assertThrows(IllegalStateException.class, () -> {}); }
    @Test public void assumed() { Assume.assumeTrue(false); }
    @Test @Ignore public void ignored() {}
}
//// Hamcrest
//// file HamcrestTest.java
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.*;
import java.util.*;
import org.junit.Test;

public class HamcrestTest {
    @Test public void passes() { assertThat(List.of(1, 2), hasItem(2)); assertThat("ab", not(startsWith("b"))); }
    @Test public void equal() { assertThat("the sum", 5, is(equalTo(4))); }
    @Test public void text() { assertThat("a\nb", containsString("c")); }
    @Test public void both() { assertThat("ab", allOf(startsWith("a"), endsWith("c"))); }
    @Test public void order() { assertThat(3, greaterThan(3)); }
    @Test public void close() { assertThat(1.5, closeTo(1, 0.25)); }
    @Test public void size() { assertThat(List.of(1), hasSize(2)); }
    @Test public void items() { assertThat(List.of(1, 2), contains(1, 3)); }
    @Test public void anyOrder() { assertThat(List.of(1, 2), containsInAnyOrder(2, 1)); }
    @Test public void absent() { assertThat("x", nullValue()); }
    @Test public void type() { assertThat(1, instanceOf(String.class)); }
}
//// reflection and captured output, as graders use them
//// file GraderTest.java
import java.io.*;
import org.junit.*;

class Greeter {
    private int count = 3;
    public static void main(String[] args) { System.out.println("Hello, " + new java.util.Scanner(System.in).next()); }
}

public class GraderTest {
    @Test public void greets() throws Exception {
        PrintStream usual = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream("Robin\n".getBytes()));
        System.setOut(new PrintStream(captured));
        Class.forName("Greeter").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        System.setOut(usual);
        Assert.assertEquals("Hello, Robin\n", captured.toString());
    }
    @Test public void hasGetter() throws Exception { Greeter.class.getDeclaredMethod("getCount", int.class); }
    @Test public void hidesField() throws Exception { Assert.assertEquals(2, Greeter.class.getDeclaredField("count").getModifiers()); }
}
