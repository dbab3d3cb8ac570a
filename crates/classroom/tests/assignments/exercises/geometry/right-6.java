public class Geometry {
    public static void main(String[] args) {
        double w = 8, h = 5, b = 7, height = 3, r = 3;
        System.out.println("A = w * h = " + w + " * " + h + " = " + round(rectangleArea(w, h)));
        System.out.println("P = 2 * (w + h) = 2 * (" + w + " + " + h + ") = "
                + round(rectanglePerimeter(w, h)));
        System.out.println("A = b * h / 2 = " + b + " * " + height + " / 2 = "
                + round(triangleArea(b, height)));
        System.out.println("A = pi * r^2 = pi * " + r + "^2 = " + round(circleArea(r)));
        System.out.println("C = 2 * pi * r = 2 * pi * " + r + " = " + round(circleCircumference(r)));
    }

    static double round(double value) { return Math.round(value * 100) / 100.0; }
    public static double rectangleArea(double w, double h) { return w * h; }
    public static double rectanglePerimeter(double w, double h) { return w * 2 + h * 2; }
    public static double triangleArea(double b, double h) { return (b * h) / 2.0; }
    public static double circleArea(double r) { return circleCircumference(r) * r / 2; }
    public static double circleCircumference(double r) { return Math.PI * 2 * r; }
}
