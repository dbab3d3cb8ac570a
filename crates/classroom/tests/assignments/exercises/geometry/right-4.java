import java.util.List;

public class Geometry {
    record Formula(String equation, List<Integer> lengths, double answer) {}

    public static void main(String[] args) {
        List.of(new Formula("A = w * h", List.of(8, 5), rectangleArea(8, 5)),
                new Formula("P = 2 * (w + h)", List.of(8, 5), rectanglePerimeter(8, 5)),
                new Formula("A = b * h / 2", List.of(7, 3), triangleArea(7, 3)),
                new Formula("A = pi * r^2", List.of(3), circleArea(3)),
                new Formula("C = 2 * pi * r", List.of(3), circleCircumference(3)))
                .forEach(f -> System.out.printf("%-16s | %-6s | %8.4f%n", f.equation, f.lengths, f.answer));
    }

    public static double rectangleArea(double w, double h) { return w * h; }
    public static double rectanglePerimeter(double w, double h) { return (w + h) * 2; }
    public static double triangleArea(double b, double h) { return b / 2 * h; }
    public static double circleArea(double r) { return rectangleArea(r, r) * Math.PI; }
    public static double circleCircumference(double r) { return r * 2 * Math.PI; }
}
