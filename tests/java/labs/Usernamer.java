import java.util.Scanner;

/** The usernamer lab. */
public class Usernamer {
    public static void main(String[] args) {
        System.out.print("Full name: ");
        String[] names = new Scanner(System.in).nextLine().strip().split("\\s+", 2);
        String initial = Character.toString(names[0].codePointAt(0));
        System.out.printf("%nUsername: %s%n", (initial + names[1].replaceAll("\\s", "")).toLowerCase());
    }
}
