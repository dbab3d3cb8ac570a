// The first guess is read before the loop,
// and the others at its foot.
import java.util.*;

public class Guess
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int count = 0;
        System.out.print("Enter a positive integer: ");
        long seed = in.nextLong();
        Random random = new Random(seed);
        int secret = random.nextInt(100) + 1;
        System.out.println("Seed value is: " + seed);
        System.out.print("Guess my number between 1 and 100: ");
        do
        {
            int guess = in.nextInt();
            count++;
            if (guess == secret)
                break;
            if (guess < secret)
                System.out.println("Guess a higher number");
            else
                System.out.println("Guess a lower number");
            System.out.print("Guess my number between 1 and 100: ");
        } while (true);
        System.out.println("GOT IT IN " + count + " GUESSES!!");
    }
}
