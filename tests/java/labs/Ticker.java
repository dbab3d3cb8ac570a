import java.util.Scanner;

/** The ticker lab. */
public class Ticker {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("First team: ");
        String first = in.nextLine().strip();
        System.out.print("Second team: ");
        String second = in.nextLine().strip();
        System.out.print("First score: ");
        int firstScore = in.nextInt();
        System.out.print("Second score: ");
        int secondScore = in.nextInt();
        System.out.printf("%n%-15s|%4d%n%-15s|%4d%n", first, firstScore, second, secondScore);
    }
}
