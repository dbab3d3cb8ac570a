/* Guess, without Scanner, and with no newline after its last line. */
import java.io.*;
import java.util.Random;

public class Guess {
    public static void main(String[] args) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Enter a positive integer: ");
        int key = Integer.parseInt(lines.readLine().trim());
        Random dice = new Random();
        dice.setSeed(key);
        int answer = dice.nextInt(100) + 1;
        System.out.print("Seed value is: " + key + "\r\n");
        for (int turn = 1; ; turn++) {
            System.out.print("Guess my number between 1 and 100: ");
            int gap = answer - Integer.parseInt(lines.readLine().trim());
            if (gap == 0) {
                System.out.print("GOT IT IN " + turn + " GUESSES!!");
                return;
            }
            System.out.print(gap > 0 ? "Guess a higher number\n" : "Guess a lower number\n");
        }
    }
}
