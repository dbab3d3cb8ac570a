import java.util.Random;

public class Bank {
    public static void main(String[] args) {
        double rate = randomRate(), balance = randomBalance();
        int minimum = randomMinimum();
        System.out.println("The opening balance is " + balance + " dollars.");
        System.out.println("The interest rate is " + rate * 100 + " percent.");
        System.out.println("The minimum balance is " + minimum + " dollars.");
        System.out.println("The closing balance is " + closingBalance(balance, rate, minimum) + " dollars.");
    }

    public static double randomBalance() { return new Random().nextDouble(10000); }
    public static double randomRate() { return new Random().nextDouble() / 10; }
    public static int randomMinimum() { return new Random().nextInt(5100) / 100 * 100; }

    public static double closingBalance(double balance, double rate, int minimum) {
        if (balance >= minimum + minimum) return balance * (1 + rate + rate);
        if (balance >= minimum) return balance * (1 + rate);
        return (balance - 100) * (1 + rate);
    }
}
