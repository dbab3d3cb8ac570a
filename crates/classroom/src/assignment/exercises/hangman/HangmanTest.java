import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import java.util.*;
import org.junit.jupiter.api.*;

class HangmanTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(Hangman.class);

    @Test
    @DisplayName("pickWord can pick every word of the list")
    void picksEveryWord() {
        // A right method misses a word less than once in 10^17 tries.
        Set<String> words = new TreeSet<>(List.of("ant", "bee", "cat")), picked = new TreeSet<>();
        for (int i = 0; i < 100; i++) {
            picked.add(String.valueOf(Hangman.pickWord(new ArrayList<>(words))));
        }
        assertEquals(words, picked, "The words that 100 calls of pickWord picked from " + words);
    }

    @Test
    @DisplayName("hide shows the guessed letters, and a dash for each of the others")
    void hides() {
        checkHide("-----", "tiger", "");
        checkHide("t---r", "tiger", "rt");
        checkHide("--n-n-", "banana", "nx");
        checkHide("-a-a-a", "banana", "a");
        checkHide("banana", "banana", "nzab");
    }

    @Test
    @DisplayName("play shows the hidden word before each guess")
    void showsProgress() {
        ProgramRunner.Run run = play("banana", "a x b n");
        String[] boards = {"------", "-a-a-a", "-a-a-a", "ba-a-a"};
        for (int i = 0; i < boards.length; i++) {
            checkBoard(run, i, boards[i], "banana");
        }
    }

    @Test
    @DisplayName("Finding every letter wins, even after five misses")
    void winsByLetters() {
        play("banana", "n a b").checkWin();
        play("tiger", "a t b i c g d e f r").checkWin();
    }

    @Test
    @DisplayName("Guessing the whole word wins, even after five misses")
    void winsByWord() {
        play("tiger", "tiger").checkWin();
        play("tiger", "a b t c d timer tiger").checkWin();
    }

    @Test
    @DisplayName("The sixth wrong letter loses, and the word is shown")
    void losesByLetters() {
        play("tiger", "a b c d f h").checkLoss("tiger");
        play("banana", "c a d e n f g h").checkLoss("banana");
    }

    @Test
    @DisplayName("A wrong word is one miss, and uncovers no letters")
    void losesByWords() {
        ProgramRunner.Run run = play("tiger", "timer tig tigers great a otter");
        run.checkLoss("tiger");
        checkBoard(run, 5, "-----", "tiger");
    }

    @Test
    @DisplayName("main plays a game with a random word from words.txt")
    void playsWholeGame() throws Exception {
        List<String> words = Files.readAllLines(Path.of("words.txt"));
        Set<String> secrets = new TreeSet<>();
        for (int game = 0; game < 8; game++) {
            // Every word of the list needs more than these letters, and lacks at least six of them.
            Iterator<String> letters = List.of("a e z q x j v w k f y b h g".split(" ")).iterator();
            ProgramRunner.Run run = PROGRAM.main(screen -> letters.hasNext() ? letters.next() : null);
            run.check(run.typed.size() >= 6, "main should play until the sixth miss.");
            String word = words.stream().filter(run.last()::contains).findFirst().orElse(null);
            run.check(word != null, "After a loss, print the word. It must come from words.txt.");
            run.checkLoss(word);
            for (int i = 0; i < run.typed.size(); i++) {
                checkBoard(run, i, Hangman.hide(word, String.join("", run.typed.subList(0, i))), word);
            }
            secrets.add(word);
        }
        // A right program has one word in all eight games less than once in 10^11 tries.
        PROGRAM.check(secrets.size() > 1, "Eight games all had the word " + secrets + ". Pick a random one.");
    }

    static ProgramRunner.Run play(String word, String guesses) {
        return PROGRAM.call("play(\"" + word + "\", in)",
                () -> Hangman.play(word, new Scanner(System.in)), guesses.split(" "));
    }

    static void checkHide(String expected, String word, String guessed) {
        assertEquals(expected, Hangman.hide(word, guessed), "hide(\"" + word + "\", \"" + guessed + "\")");
    }

    static void checkBoard(ProgramRunner.Run run, int guesses, String board, String word) {
        String when = "Before guess " + (guesses + 1);
        run.check(run.words(guesses).contains(board), when + ", print the word as " + board + ".");
        run.check(!run.words(guesses).contains(word), when + ", the word " + word + " must stay secret.");
    }
}
