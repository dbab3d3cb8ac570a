import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;

class GeometryTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(Geometry.class);
    static final List<String> EQUATIONS =
            List.of("A = w * h", "P = 2 * (w + h)", "A = b * h / 2", "A = pi * r^2", "C = 2 * pi * r");
    static final double CLOSE = 0.00001;

    @Test
    @DisplayName("rectangleArea returns a rectangle's area")
    void rectangleArea() {
        assertEquals(40, Geometry.rectangleArea(8, 5), CLOSE, "rectangleArea(8, 5)");
        assertEquals(3.125, Geometry.rectangleArea(2.5, 1.25), CLOSE, "rectangleArea(2.5, 1.25)");
    }

    @Test
    @DisplayName("rectanglePerimeter returns a rectangle's perimeter")
    void rectanglePerimeter() {
        assertEquals(26, Geometry.rectanglePerimeter(8, 5), CLOSE, "rectanglePerimeter(8, 5)");
        assertEquals(7.25, Geometry.rectanglePerimeter(2.5, 1.125), CLOSE, "rectanglePerimeter(2.5, 1.125)");
    }

    @Test
    @DisplayName("triangleArea returns a triangle's area")
    void triangleArea() {
        assertEquals(10.5, Geometry.triangleArea(7, 3), CLOSE, "triangleArea(7, 3)");
        assertEquals(1.875, Geometry.triangleArea(2.5, 1.5), CLOSE, "triangleArea(2.5, 1.5)");
    }

    @Test
    @DisplayName("circleArea returns a circle's area")
    void circleArea() {
        assertEquals(28.274334, Geometry.circleArea(3), CLOSE, "circleArea(3)");
        assertEquals(346.36059, Geometry.circleArea(10.5), CLOSE, "circleArea(10.5)");
    }

    @Test
    @DisplayName("circleCircumference returns a circle's circumference")
    void circleCircumference() {
        assertEquals(18.849556, Geometry.circleCircumference(3), CLOSE, "circleCircumference(3)");
        assertEquals(65.973446, Geometry.circleCircumference(10.5), CLOSE, "circleCircumference(10.5)");
    }

    @Test
    @DisplayName("main prints the equation and an example for a rectangle's area")
    void printsRectangleArea() {
        checkExample(EQUATIONS.get(0), 40, 8, 5);
    }

    @Test
    @DisplayName("main prints the equation and an example for a rectangle's perimeter")
    void printsRectanglePerimeter() {
        checkExample(EQUATIONS.get(1), 26, 8, 5);
    }

    @Test
    @DisplayName("main prints the equation and an example for a triangle's area")
    void printsTriangleArea() {
        checkExample(EQUATIONS.get(2), 10.5, 7, 3);
    }

    @Test
    @DisplayName("main prints the equation and an example for a circle's area")
    void printsCircleArea() {
        checkExample(EQUATIONS.get(3), 28.274, 3);
    }

    @Test
    @DisplayName("main prints the equation and an example for a circle's circumference")
    void printsCircleCircumference() {
        checkExample(EQUATIONS.get(4), 18.85, 3);
    }

    /** An example is everything from its equation up to the line with the next equation. */
    static void checkExample(String equation, double answer, int... lengths) {
        ProgramRunner.Run run = PROGRAM.main();
        String example = "", current = "";
        for (String line : run.last().split("\n")) {
            String plainLine = plain(line);
            for (String other : EQUATIONS) {
                String wanted = plain(other);
                int start = plainLine.indexOf(wanted);
                if (start >= 0 && !plainLine.substring(start + wanted.length()).matches("[+/^].*")) {
                    current = other;
                }
            }
            example += current.equals(equation) ? line + "\n" : "";
        }
        run.check(!example.isEmpty(), "Print the equation " + equation + ".");
        List<Double> numbers = ProgramRunner.numbersIn(example);
        for (int length : lengths) {
            run.check(numbers.contains((double) length),
                    "After " + equation + ", show the length " + length + ".");
        }
        run.check(numbers.stream().anyMatch(number -> Math.abs(number - answer) < 0.006),
                String.format("After %s, show the answer %.2f.", equation, answer));
    }

    /** Spaces, capitals and signs for "times" do not count, and the usual symbols may be used. */
    static String plain(String text) {
        return text.toLowerCase().replaceAll("[\\s*x\\u00d7\\u00b7]", "")
                .replace("\u03c0", "pi").replace("\u00b2", "^2");
    }
}
