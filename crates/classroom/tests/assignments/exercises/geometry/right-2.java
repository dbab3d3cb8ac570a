public class Geometry {
    public static void main(String[] args) {
        show("A=w*h", "w=8, h=5", rectangleArea(8, 5));
        show("P=2*(w+h)", "w=8, h=5", rectanglePerimeter(8, 5));
        show("A=b*h/2", "b=7, h=3", triangleArea(7, 3));
        show("A=pi*r^2", "r=3", circleArea(3));
        show("C=2*pi*r", "r=3", circleCircumference(3));
    }

    static void show(String equation, String lengths, double answer) {
        System.out.println(equation + ", so " + lengths + " gives " + answer + ".");
    }

    public static double rectangleArea(double w, double h) { return h * w; }
    public static double rectanglePerimeter(double w, double h) { return w + h + w + h; }
    public static double triangleArea(double b, double h) { return 0.5 * b * h; }
    public static double circleArea(double r) { return Math.PI * Math.pow(r, 2); }
    public static double circleCircumference(double r) { return Math.PI * (r + r); }
}
