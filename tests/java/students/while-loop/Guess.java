/*
 * Guess: the player looks for a number from 1 to 100.
 */
import java.util.Random;
import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter a positive integer: ");
        int seed = in.nextInt();
        System.out.println("Seed value is: " + seed);
        Random random = new Random(seed);
        int secret = random.nextInt(100) + 1;
        int count = 0;
        int guess = -1000;
        while (guess != secret) {
            System.out.print("Guess my number between 1 and 100: ");
            guess = in.nextInt();
            count++;
            if (guess < secret) {
                System.out.println("Guess a higher number");
            } else if (guess > secret) {
                System.out.println("Guess a lower number");
            }
        }
        System.out.println("GOT IT IN " + count + " GUESSES!!");
    }
}
