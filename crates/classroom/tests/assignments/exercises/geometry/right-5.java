import java.text.DecimalFormat;

public class Geometry {
    static final DecimalFormat SHORT = new DecimalFormat("#.##");

    public static void main(String[] args) {
        String[] equations = {"A = w x h", "P = 2 x (w + h)", "A = b x h / 2", "A = PI x r^2",
                "C = 2 x PI x r"};
        double[] answers = {
            rectangleArea(8, 5), rectanglePerimeter(8, 5), triangleArea(7, 3), circleArea(3),
            circleCircumference(3),
        };
        for (int i = 0; i < 5; i++) {
            String worked = equations[i].replace("w", "8").replace("b", "7").replace("r", "3");
            System.out.println(equations[i] + "\n" + worked.replace("h", i < 2 ? "5" : "3"));
            System.out.println("  = " + SHORT.format(answers[i]) + "\n--------");
        }
    }

    public static double rectangleArea(double w, double h) { return w * h; }
    public static double rectanglePerimeter(double w, double h) { return 2.0 * (h + w); }
    public static double triangleArea(double b, double h) { return 1.0 / 2 * b * h; }
    public static double circleArea(double r) { return r * r * Math.PI; }
    public static double circleCircumference(double r) { return 2 * r * Math.PI; }
}
