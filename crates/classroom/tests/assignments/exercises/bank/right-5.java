import java.util.concurrent.ThreadLocalRandom;

public class Bank {
    record Account(double balance, double rate, int minimum) {
        Account afterRules() {
            if (balance < minimum) return new Account(balance - 100, rate, minimum);
            return balance < 2.0 * minimum ? this : new Account(balance, 2 * rate, minimum);
        }

        double withInterest() { return balance * (rate + 1); }
    }

    public static void main(String[] args) {
        var a = new Account(randomBalance(), randomRate(), randomMinimum());
        System.out.print("""
                == STATEMENT FOR 1 YEAR ==
                OPENING BALANCE: USD %.2f
                INTEREST RATE: %.4f%%
                MINIMUM BALANCE: USD %d.00
                CLOSING BALANCE: USD %.2f
                """.formatted(a.balance, a.rate * 100, a.minimum, a.afterRules().withInterest()));
    }

    public static double randomBalance() { return ThreadLocalRandom.current().nextDouble(0, 10000); }
    public static double randomRate() { return ThreadLocalRandom.current().nextDouble(0.1); }
    public static int randomMinimum() { return 5000 - ThreadLocalRandom.current().nextInt(0, 51) * 100; }

    public static double closingBalance(double balance, double rate, int minimum) {
        return new Account(balance, rate, minimum).afterRules().withInterest();
    }
}
