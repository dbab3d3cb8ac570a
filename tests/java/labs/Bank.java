import java.util.Random;

/** The bank lab. Argument: the seed. */
public class Bank {
    public static void main(String[] args) {
        Random random = new Random(Integer.parseInt(args[0]));
        double balance = random.nextDouble() * 10000;
        double rate = random.nextDouble() * 0.1;
        double minimum = random.nextInt(51) * 100;
        System.out.printf("Opening balance: $%.2f%nInterest rate: %.2f%%%nMinimum balance: $%.2f%n",
                balance, rate * 100, minimum);
        if (balance < minimum) {
            balance -= 100;
            System.out.println("Below the minimum: $100.00 fee");
        } else if (balance >= 2 * minimum) {
            rate *= 2;
            System.out.println("Twice the minimum or more: rate doubled");
        } else {
            System.out.println("Minimum met: no fee, no bonus");
        }
        System.out.printf("Interest at %.2f%%: %s%n", rate * 100, dollars(balance * rate));
        System.out.printf("Closing balance: %s%n", dollars(balance + balance * rate));
    }

    static String dollars(double amount) {
        return String.format("%s$%.2f", amount < 0 ? "-" : "", Math.abs(amount));
    }
}
