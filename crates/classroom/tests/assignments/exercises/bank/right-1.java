public class Bank {
    public static void main(String[] args) {
        double balance = randomBalance(), rate = randomRate();
        int minimum = randomMinimum();
        System.out.printf("Opening balance: $%.2f%n", balance);
        System.out.printf("Interest rate: %.2f%%%n", rate * 100);
        System.out.println("Minimum balance: $" + minimum);
        System.out.printf("Closing balance: $%.2f%n", closingBalance(balance, rate, minimum));
    }

    public static double randomBalance() { return Math.random() * 10000; }
    public static double randomRate() { return Math.random() * 0.1; }
    public static int randomMinimum() { return (int) (Math.random() * 51) * 100; }

    public static double closingBalance(double balance, double rate, int minimum) {
        if (balance < minimum) {
            balance -= 100;
        } else if (balance >= 2 * minimum) {
            rate *= 2;
        }
        return balance + balance * rate;
    }
}
