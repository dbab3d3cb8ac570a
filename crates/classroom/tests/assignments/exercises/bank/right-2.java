import java.text.NumberFormat;
import java.util.Random;

public class Bank {
    static final Random RANDOM = new Random();

    public static void main(String[] args) {
        NumberFormat money = NumberFormat.getCurrencyInstance(java.util.Locale.US);
        int minimum = randomMinimum();
        double rate = randomRate(), balance = randomBalance();
        System.out.println("Minimum balance: " + money.format(minimum));
        System.out.println("Interest rate: " + String.format("%.3f %%", 100 * rate));
        System.out.println("Opening balance: " + money.format(balance));
        System.out.println("Closing balance: " + money.format(closingBalance(balance, rate, minimum)));
    }

    public static double randomBalance() { return RANDOM.nextInt(1000001) / 100.0; }
    public static double randomRate() { return RANDOM.nextInt(1001) / 10000.0; }
    public static int randomMinimum() { return 100 * RANDOM.nextInt(51); }

    public static double closingBalance(double balance, double rate, int minimum) {
        double fee = balance < minimum ? 100 : 0, factor = balance >= minimum * 2 ? 2 : 1;
        return Math.round((balance - fee) * (1 + factor * rate) * 100) / 100.0;
    }
}
