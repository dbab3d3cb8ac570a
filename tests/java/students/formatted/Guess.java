import java.util.Scanner;

public class Guess {
    static final int TOP = 100;

    public static void main(String[] args) {
        try (Scanner input = new Scanner(System.in)) {
            System.out.printf("Enter a positive integer: ");
            int n = Integer.parseInt(input.nextLine());
            System.out.printf("Seed value is: %d%n", n);
            // This comment is not an opening one.
            int hidden = new java.util.Random(n).nextInt(TOP) + 1;
            int tries = 0;
            boolean found = false;
            while (!found) {
                System.out.printf("Guess my number between %d and %d: ", 1, TOP);
                int tried = Integer.parseInt(input.nextLine());
                tries += 1;
                found = tried == hidden;
                if (!found) {
                    System.out.printf("Guess a %s number%n", tried < hidden ? "higher" : "lower");
                }
            }
            System.out.printf("GOT IT IN %d GUESSES!!%n", tries);
        }
    }
}
