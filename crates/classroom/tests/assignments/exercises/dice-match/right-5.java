public class DiceMatch {
    public static void main(String[] args) {
        int base = rollDice();
        int[] signs = new int[3];
        System.out.println("The base is " + base + ".\nWe rolled " + chase(base, signs) + ".");
        System.out.println("Number of rolls = " + (signs[0] + signs[1] + signs[2]));
        System.out.println("Number higher = " + signs[2] + "\nNumber lower = " + signs[0]);
    }

    static String chase(int base, int[] signs) {
        int roll = rollDice();
        signs[Integer.signum(roll - base) + 1]++;
        return roll == base ? "" + roll : roll + ", " + chase(base, signs);
    }

    public static int rollDice() {
        int all = (int) (Math.random() * 216);
        return all / 36 + all / 6 % 6 + all % 6 + 3;
    }
}
