import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import java.util.*;
import org.junit.jupiter.api.*;

class ScrambleTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(Scramble.class);

    @Test
    @DisplayName("pickWord can pick every word of the list")
    void picksEveryWord() {
        // A right method misses a word less than once in 10^17 tries.
        Set<String> words = new TreeSet<>(List.of("ant", "bee", "cat")), picked = new TreeSet<>();
        for (int i = 0; i < 100; i++) {
            picked.add(String.valueOf(Scramble.pickWord(new ArrayList<>(words))));
        }
        assertEquals(words, picked, "The words that 100 calls of pickWord picked from " + words);
    }

    @Test
    @DisplayName("scramble keeps the letters, but never returns the word itself")
    void keepsLetters() {
        for (String word : List.of("ox", "eel", "banana", "elephant")) {
            for (int i = 0; i < 30; i++) {
                String result = String.valueOf(Scramble.scramble(word));
                String call = "scramble(\"" + word + "\") returned \"" + result + "\".";
                assertEquals(sorted(word), sorted(result), call + " Its letters, from A to Z");
                PROGRAM.check(!word.equals(result), call + " Shuffle again when that happens.");
            }
        }
    }

    @Test
    @DisplayName("scramble gives many orders, and can move any letter to any other place")
    void shufflesWell() {
        // A fair shuffle fails here less than once in 10^12 tries.
        Set<String> orders = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            orders.add(String.valueOf(Scramble.scramble("tiger")));
        }
        PROGRAM.check(orders.size() >= 15, "200 calls of scramble(\"tiger\") gave only " + orders + ".");
        for (char letter : "tiger".toCharArray()) {
            Set<Integer> places = new HashSet<>(List.of("tiger".indexOf(letter)));
            orders.forEach(order -> places.add(order.indexOf(letter)));
            assertEquals(Set.of(0, 1, 2, 3, 4), places,
                    "The indexes where scramble(\"tiger\") put " + letter);
        }
    }

    @Test
    @DisplayName("play shows the word scrambled, and keeps it secret")
    void showsScramble() {
        ProgramRunner.Run run = play("giraffe", "gireffa garifef giraffe");
        run.check(unscramble(run.screen(0), List.of("giraffe")) != null, "First print giraffe, scrambled.");
        for (int i = 0; i < 3; i++) {
            run.check(!run.screen(i).contains("giraffe"), "The word giraffe must stay secret.");
        }
    }

    @Test
    @DisplayName("Guessing the word wins, even at the fifth guess")
    void wins() {
        play("tiger", "tiger").checkWin();
        play("tiger", "tigre tig tigers timer tiger").checkWin();
    }

    @Test
    @DisplayName("The fifth wrong guess loses, and the word is shown")
    void loses() {
        play("tiger", "tigre regit griet otter cat").checkLoss("tiger");
    }

    @Test
    @DisplayName("main plays a game with a random word from words.txt")
    void playsWholeGame() throws Exception {
        List<String> words = Files.readAllLines(Path.of("words.txt"));
        Set<String> secrets = new TreeSet<>();
        for (int game = 0; game < 8; game++) {
            List<String> screens = new ArrayList<>();
            ProgramRunner.Run run = PROGRAM.main(screen -> {
                // The second guess is right. If there is no word to find, all five guesses are wrong.
                screens.add(screen);
                String word = screens.size() == 2 ? unscramble(screens.get(0), words) : null;
                return word != null ? word : screens.size() <= 5 ? "wrong" : null;
            });
            String word = unscramble(run.screen(0), words);
            run.check(word != null, "main should first print a word from words.txt, scrambled.");
            run.check(!run.screen(0).contains(word), "The word " + word + " must stay secret.");
            run.check(run.typed.size() == 2, "The game should end at the second guess, which is right.");
            run.checkWin();
            secrets.add(word);
        }
        // A right program has one word in all eight games less than once in 10^11 tries.
        PROGRAM.check(secrets.size() > 1, "Eight games all had the word " + secrets + ". Pick a random one.");
    }

    static ProgramRunner.Run play(String word, String guesses) {
        return PROGRAM.call("play(\"" + word + "\", in)",
                () -> Scramble.play(word, new Scanner(System.in)), guesses.split(" "));
    }

    /** Returns the one of these words that a screen shows scrambled. */
    static String unscramble(String screen, List<String> words) {
        for (String shown : screen.split("[^a-z]+")) {
            for (String word : words) {
                if (shown.length() == word.length() && sorted(shown).equals(sorted(word))) {
                    return word;
                }
            }
        }
        return null;
    }

    static String sorted(String word) {
        char[] letters = word.toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }
}
