import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

/** The geometry lab. Arguments: width, height, base, altitude and radius. */
public class Geometry {
    public static void main(String[] args) {
        double[] lengths = Arrays.stream(args).mapToDouble(Double::parseDouble).toArray();
        double w = lengths[0], h = lengths[1], b = lengths[2], a = lengths[3], r = lengths[4];
        System.out.println("Rectangle area: A = w * h");
        System.out.printf("  A = %s * %s = %.2f%n", plain(w), plain(h), w * h);
        System.out.println("Rectangle perimeter: P = 2 * (w + h)");
        System.out.printf("  P = 2 * (%s + %s) = %.2f%n", plain(w), plain(h), 2 * (w + h));
        System.out.println("Triangle area: A = b * h / 2");
        System.out.printf("  A = %s * %s / 2 = %.2f%n", plain(b), plain(a), b * a / 2);
        System.out.println("Circle area: A = pi * r^2");
        System.out.printf("  A = pi * %s^2 = %.2f%n", plain(r), Math.PI * r * r);
        System.out.println("Circle circumference: C = 2 * pi * r");
        System.out.printf("  C = 2 * pi * %s = %.2f%n", plain(r), 2 * Math.PI * r);
    }

    private static String plain(double length) {
        return BigDecimal.valueOf(length).setScale(6, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
    }
}
