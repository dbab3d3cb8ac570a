//// nextLine after nextInt
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Age: ");
        int age = keyboard.nextInt();
        System.out.print("Name: ");
        String name = keyboard.nextLine();
        System.out.println("[" + name + "] is " + age + ", then " + keyboard.nextLine());
    }
}
//// input
17
Ann Lee
//// a loan table
public class Main {
    public static void main(String[] args) {
        double balance = 10000, rate = 0.07 / 12, payment = 865.27;
        System.out.printf("%-6s%12s%12s%n", "Month", "Interest", "Balance");
        for (int month = 1; month <= 12; month++) {
            double interest = (int) (balance * rate * 100) / 100.0;
            balance -= payment - interest;
            System.out.printf("%-6d%12.2f%,12.2f\n", month, interest, balance);
        }
        System.out.println(Math.round(balance * 100) / 100.0);
    }
}
//// a menu
import java.util.*;

public class Main {
    static Scanner in = new Scanner(System.in);
    static ArrayList<String> items = new ArrayList<String>();

    public static void main(String[] args) {
        char choice;
        do {
            choice = in.next().toLowerCase().charAt(0);
            switch (choice) {
                case 'a': items.add(in.nextLine().trim()); break;
                case 'r': System.out.println("Removed " + items.remove(in.nextInt() - 1)); break;
                case 'q': break;
                default: System.out.println("What?");
            }
        } while (choice != 'q');
        System.out.println(items);
    }
}
//// input
Add green tea
a milk
x
remove 1
Quit
//// a sieve
void main() {
    boolean[] crossed = new boolean[10_000];
    int count = 0;
    for (int n = 2; n < crossed.length; n++) if (!crossed[n]) { count++; for (int m = n * n; m < crossed.length; m += n) crossed[m] = true; }
    IO.println(count);
}
//// a cipher
void main() {
    String secret = "";
    for (char c : "Hello, World".toCharArray()) secret += Character.isLetter(c) ? (char) ((Character.toLowerCase(c) - 'a' + 13) % 26 + 'a') : c;
    IO.println(secret);
}
//// eight queens
int[] at = new int[8];
int place(int row) {
    if (row == 8) return 1;
    int ways = 0;
    next:
    for (at[row] = 0; at[row] < 8; at[row]++) {
        for (int r = 0; r < row; r++) if (at[r] == at[row] || Math.abs(at[r] - at[row]) == row - r) continue next;
        ways += place(row + 1);
    }
    return ways;
}
void main() { IO.println(place(0)); }
//// merge sort of seeded numbers
int[] sort(int[] a) {
    if (a.length < 2) return a;
    int[] l = sort(Arrays.copyOfRange(a, 0, a.length / 2)), r = sort(Arrays.copyOfRange(a, a.length / 2, a.length));
    for (int i = 0, j = 0, k = 0; k < a.length;) a[k++] = j == r.length || i < l.length && l[i] <= r[j] ? l[i++] : r[j++];
    return a;
}
void main() { Random random = new Random(42); int[] a = new int[20]; for (int i = 0; i < 20; i++) a[i] = random.nextInt(100); IO.println(Arrays.toString(sort(a))); }
//// a reader and a pause
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException, InterruptedException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int sum = 0;
        for (String line; (line = reader.readLine()) != null;) { sum += Integer.parseInt(line.trim()); Thread.sleep(1); }
        System.out.println(sum);
    }
}
//// input
 4
38
