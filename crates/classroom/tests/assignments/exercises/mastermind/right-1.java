import java.util.Scanner;

public class Mastermind {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        play(makeCode(), in);
    }

    public static String makeCode() {
        String code = "";
        while (code.length() < 4) code += (int) (Math.random() * 6) + 1;
        return code;
    }

    public static int countRightSpot(String code, String guess) {
        int right = 0;
        for (int spot = 0; spot < 4; spot++) {
            if (code.charAt(spot) == guess.charAt(spot)) right++;
        }
        return right;
    }

    public static int countCorrect(String code, String guess) {
        boolean[] used = new boolean[4];
        int correct = 0;
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                if (!used[j] && guess.charAt(i) == code.charAt(j)) {
                    used[j] = true;
                    correct++;
                    break;
                }
            }
        }
        return correct;
    }

    public static void play(String code, Scanner in) {
        for (int turn = 1; turn <= 10; turn++) {
            System.out.print("Your guess: ");
            String guess = in.nextLine();
            if (guess.equals(code)) {
                System.out.println("You win!");
                return;
            }
            int correct = countCorrect(code, guess), right = countRightSpot(code, guess);
            System.out.println(correct + " correct, " + right + " in the right spot");
        }
        System.out.println("You lose. The code was " + code);
    }
}
