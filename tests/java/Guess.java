import java.util.Random;
import java.util.Scanner;

/** The Guess assignment, solved. */
public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter a positive integer: ");
        int seed = in.nextInt();
        System.out.println("Seed value is: " + seed);
        int secret = new Random(seed).nextInt(100) + 1;

        for (int guesses = 1; ; guesses++) {
            System.out.print("Guess my number between 1 and 100: ");
            int guess = in.nextInt();
            if (guess == secret) {
                System.out.println("GOT IT IN " + guesses + " GUESSES!!");
                return;
            }
            System.out.println(guess < secret ? "Guess a higher number" : "Guess a lower number");
        }
    }
}
