public class Geometry {
    public static void main(String[] args) {
        System.out.println("Rectangle area: A = w * h");
        System.out.printf("  A = 8 * 5 = %.2f%n", rectangleArea(8, 5));
        System.out.println("Rectangle perimeter: P = 2 * (w + h)");
        System.out.printf("  P = 2 * (8 + 5) = %.2f%n", rectanglePerimeter(8, 5));
        System.out.println("Triangle area: A = b * h / 2");
        System.out.printf("  A = 7 * 3 / 2 = %.2f%n", triangleArea(7, 3));
        System.out.println("Circle area: A = pi * r^2");
        System.out.printf("  A = pi * 3^2 = %.2f%n", circleArea(3));
        System.out.println("Circle circumference: C = 2 * pi * r");
        System.out.printf("  C = 2 * pi * 3 = %.2f%n", circleCircumference(3));
    }

    public static double rectangleArea(double width, double height) { return width * height; }
    public static double rectanglePerimeter(double width, double height) { return 2 * (width + height); }
    public static double triangleArea(double base, double height) { return base * height / 2; }
    public static double circleArea(double radius) { return Math.PI * radius * radius; }
    public static double circleCircumference(double radius) { return 2 * Math.PI * radius; }
}
