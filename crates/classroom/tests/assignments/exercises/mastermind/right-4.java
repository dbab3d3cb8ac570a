import java.util.*;

public class Mastermind {
    static Scanner keyboard = new Scanner(System.in);
    static String history = "";
    static int turns;

    public static void main(String[] args) {
        play(makeCode(), keyboard);
        keyboard.close();
    }

    public static String makeCode() {
        List<String> digits = Arrays.asList("123456".repeat(4).split(""));
        Collections.shuffle(digits);
        return String.join("", digits.subList(0, 4));
    }

    public static int countRightSpot(String code, String guess) {
        if (code.isEmpty()) return 0;
        int rest = countRightSpot(code.substring(1), guess.substring(1));
        return code.charAt(0) == guess.charAt(0) ? rest + 1 : rest;
    }

    public static int countCorrect(String code, String guess) {
        for (String digit : guess.split("")) code = code.replaceFirst(digit, "");
        return 4 - code.length();
    }

    public static void play(String code, Scanner in) {
        while (turns < 10) {
            String guess = in.nextLine().trim();
            if (!guess.matches("[1-6]{4}")) {
                System.out.println("Type four digits from 1 to 6.");
                continue;
            }
            if (countRightSpot(code, guess) == 4) break;
            history += guess + " | " + countCorrect(code, guess) + " correct, ";
            history += countRightSpot(code, guess) + " in the right spot\n";
            System.out.print(history);
            turns++;
        }
        System.out.println(turns < 10 ? "You win!" : "You lose! Code: " + code);
    }
}
