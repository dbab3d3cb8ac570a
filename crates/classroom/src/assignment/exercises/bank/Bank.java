public class Bank {
    public static void main(String[] args) {
        // TODO: Draw the three values. Print them, and then the closing balance.
    }

    /** Returns a random amount from 0 to 10,000. */
    public static double randomBalance() {
        return 0; // TODO
    }

    /** Returns a random rate from 0 to 0.1. */
    public static double randomRate() {
        return 0; // TODO
    }

    /** Returns one of 0, 100, 200 and so on, up to 5,000, at random. */
    public static int randomMinimum() {
        return 0; // TODO
    }

    /** Returns the balance after any fee and the interest. A rate of 0.04 is 4%. */
    public static double closingBalance(double balance, double rate, int minimum) {
        return 0; // TODO
    }
}
