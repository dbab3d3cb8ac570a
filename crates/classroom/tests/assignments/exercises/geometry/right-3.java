public class Geometry {
    public static void main(String[] args) {
        System.out.print("""
                1. CIRCLES
                A = \u03c0 \u00d7 r\u00b2
                With a radius of 3 cm, the area is %.3f square cm.
                C = 2\u03c0r
                With a radius of 3 cm, it is %.3f cm around.
                2. TRIANGLES
                A = b \u00d7 h / 2
                With a base of 7 cm and a height of 3 cm, the area is %.1f square cm.
                3. RECTANGLES
                A = w \u00d7 h
                8 cm by 5 cm is %.0f square cm.
                P = 2(w + h)
                8 cm by 5 cm is %.0f cm around.
                """.formatted(circleArea(3), circleCircumference(3), triangleArea(7, 3), rectangleArea(8, 5),
                rectanglePerimeter(8, 5)));
    }

    public static double rectangleArea(double w, double h) { return w * h; }
    public static double rectanglePerimeter(double w, double h) { return 2 * w + 2 * h; }
    public static double triangleArea(double b, double h) { return rectangleArea(b, h) / 2; }
    public static double circleArea(double r) { return triangleArea(circleCircumference(r), r); }
    public static double circleCircumference(double r) { return Math.TAU * r; }
}
