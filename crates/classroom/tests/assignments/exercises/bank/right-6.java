public class Bank {
    public static void main(String[] args) {
        double[] draws = {randomMinimum(), randomBalance(), randomRate()};
        line("Opening balance", draws[1]);
        System.out.println("  Interest rate - " + cut(draws[2] * 100) + "%");
        line("Minimum balance", draws[0]);
        line("Closing balance", closingBalance(draws[1], draws[2], (int) draws[0]));
    }

    static double cut(double value) { return (int) (value * 100) / 100.0; }

    static void line(String label, double amount) {
        System.out.println("  " + label + " - " + (amount < 0 ? "-$" : "$") + cut(Math.abs(amount)));
    }

    public static double randomBalance() { return 1e4 - 1e4 * Math.random(); }
    public static double randomRate() { return randomBalance() / 1e5; }

    public static int randomMinimum() {
        int hundreds;
        do hundreds = (int) (Math.random() * 64);
        while (hundreds > 50);
        return hundreds * 100;
    }

    public static double closingBalance(double balance, double rate, int minimum) {
        double interest = balance * rate;
        if (balance < minimum) return balance + interest - 100 * (1 + rate);
        return balance + (balance < minimum * 2 ? interest : interest * 2);
    }
}
