import java.util.Scanner;

/** The clamper lab. Arguments: the low and high bounds. */
public class Clamper {
    public static void main(String[] args) {
        double low = Double.parseDouble(args[0]), high = Double.parseDouble(args[1]);
        System.out.print("Number: ");
        double number = new Scanner(System.in).nextDouble();
        System.out.println();
        System.out.println("Clamped to [" + low + ", " + high + "]: " + Math.min(Math.max(number, low), high));
    }
}
