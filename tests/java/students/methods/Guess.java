package course.week3;

import java.util.Random;
import java.util.Scanner;

/** Guess, by recursion, in a package. */
public class Guess {
    private final Scanner keyboard = new Scanner(System.in);

    private int ask(String question) {
        System.out.print(question + ": ");
        return keyboard.nextInt();
    }

    private int play(int target) {
        int sign = Integer.compare(target, ask("Guess my number between 1 and 100"));
        if (sign == 0) {
            return 1;
        }
        System.out.println("Guess a " + (sign > 0 ? "higher" : "lower") + " number");
        return 1 + play(target);
    }

    public static void main(String[] args) {
        Guess game = new Guess();
        int start = game.ask("Enter a positive integer");
        System.out.println("Seed value is: " + start);
        int total = game.play(1 + new Random(start).nextInt(100));
        System.out.println("GOT IT IN " + total + " GUESSES!!");
    }
}
