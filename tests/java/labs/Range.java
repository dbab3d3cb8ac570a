import java.util.Random;
import java.util.Scanner;

/** The range lab. Argument: the seed. */
public class Range {
    public static void main(String[] args) {
        Random random = new Random(Integer.parseInt(args[0]));
        Scanner in = new Scanner(System.in);
        System.out.print("Low: ");
        long low = in.nextInt();
        System.out.print("High: ");
        long high = in.nextInt();
        System.out.printf("%nRandom integer: %d%n", low + (long) (random.nextDouble() * (high - low + 1)));
    }
}
