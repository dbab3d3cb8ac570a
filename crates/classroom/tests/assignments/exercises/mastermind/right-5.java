import java.util.*;

public class Mastermind {
    record Clue(int correct, int placed) {
        static Clue of(String code, String guess) {
            List<Character> unmatched = new ArrayList<>(), others = new ArrayList<>();
            for (int i = 0; i < code.length(); i++) {
                if (code.charAt(i) != guess.charAt(i)) {
                    unmatched.add(code.charAt(i));
                    others.add(guess.charAt(i));
                }
            }
            for (Character digit : others) unmatched.remove(digit);
            return new Clue(4 - unmatched.size(), 4 - others.size());
        }
    }

    public static void main(String[] args) {
        play(makeCode(), new Scanner(System.in));
    }

    public static String makeCode() {
        String inBaseSix = Integer.toString(1296 + new Random().nextInt(1296), 6).substring(1);
        return "" + (Integer.parseInt(inBaseSix) + 1111);
    }

    public static int countRightSpot(String code, String guess) {
        return Clue.of(code, guess).placed();
    }

    public static int countCorrect(String code, String guess) {
        return Clue.of(code, guess).correct();
    }

    public static void play(String code, Scanner in) {
        String result = "You lose [" + code + "]";
        for (int turn = 0; turn < 10 && in.hasNext(); turn++) {
            Clue clue = Clue.of(code, in.next());
            if (clue.placed() == 4) {
                result = "You win";
                break;
            }
            System.out.println("Clue: " + clue.correct() + " Correct, " + clue.placed()
                    + " in the right spot");
        }
        System.out.println(result);
    }
}
