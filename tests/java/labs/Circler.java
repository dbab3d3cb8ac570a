import java.math.BigDecimal;
import java.util.Scanner;

/** The circler lab. */
public class Circler {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double ax = ask(in, "ax"), ay = ask(in, "ay"), bx = ask(in, "bx"), by = ask(in, "by");
        double radius = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay)) / 2;
        System.out.printf("%n(x - %s)^2 + (y - %s)^2 = %s^2%n",
                trimmed((ax + bx) / 2), trimmed((ay + by) / 2), trimmed(radius));
    }

    private static double ask(Scanner in, String name) {
        System.out.print(name + ": ");
        return in.nextDouble();
    }

    private static String trimmed(double value) {
        return new BigDecimal(String.format("%.6f", value)).stripTrailingZeros().toPlainString();
    }
}
