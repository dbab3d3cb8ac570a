public class Geometry {
    public static void main(String[] args) {
        // TODO: Print each equation, and then its worked example.
    }

    /** Returns the area of a rectangle. */
    public static double rectangleArea(double width, double height) {
        return 0; // TODO
    }

    /** Returns the distance around a rectangle. */
    public static double rectanglePerimeter(double width, double height) {
        return 0; // TODO
    }

    /** Returns the area of a triangle. */
    public static double triangleArea(double base, double height) {
        return 0; // TODO
    }

    /** Returns the area of a circle. */
    public static double circleArea(double radius) {
        return 0; // TODO
    }

    /** Returns the distance around a circle. */
    public static double circleCircumference(double radius) {
        return 0; // TODO
    }
}
