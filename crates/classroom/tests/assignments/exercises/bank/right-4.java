public class Bank {
    static double balance, rate;
    static int minimum;

    public static void main(String[] args) {
        balance = randomBalance();
        rate = randomRate();
        minimum = randomMinimum();
        System.out.printf("Opening balance: %,12.2f%nInterest rate: %13.2f%%%n", balance, rate * 100);
        System.out.printf("Minimum balance: %,9d%n", minimum);
        System.out.printf("Closing balance: %,12.2f%n", closingBalance(balance, rate, minimum));
    }

    static int upTo(int top) { return (int) (Math.random() * (top + 1)); }
    public static double randomBalance() { return upTo(10000); }
    public static double randomRate() { return upTo(10) / 100.0; }
    public static int randomMinimum() { return upTo(50) * 100; }

    public static double closingBalance(double balance, double rate, int minimum) {
        if (balance / 2 >= minimum) {
            rate = rate * 2;
            System.out.printf("Your interest rate doubles to %.2f%%.%n", rate * 100);
        }
        if (minimum > balance) {
            balance = balance - 100;
            System.out.println("Below the minimum balance: $100 fee.");
        }
        return balance * rate + balance;
    }
}
