import java.util.Scanner;

/** The crossworder lab. */
public class Crossworder {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("vertical: ");
        String vertical = in.next();
        System.out.print("horizontal: ");
        String horizontal = in.next();
        for (int crossing = 0; crossing < vertical.length(); crossing++) {
            int column = horizontal.toLowerCase().indexOf(vertical.toLowerCase().charAt(crossing));
            if (column >= 0) {
                for (int row = 0; row < vertical.length(); row++) {
                    System.out.println(row == crossing ? horizontal : " ".repeat(column) + vertical.charAt(row));
                }
                return;
            }
        }
        System.out.println("The words have no letter in common, so they cannot cross.");
    }
}
