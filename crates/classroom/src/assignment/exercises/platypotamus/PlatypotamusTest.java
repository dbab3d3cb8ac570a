import java.nio.file.*;
import java.util.*;
import org.junit.jupiter.api.*;

class PlatypotamusTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(Platypotamus.class);

    /** These guesses lose Hangman, Scramble and, nearly always, Mastermind. */
    static final String SIX_WORDS = "one two three four five six";
    static final String FIVE_WORDS = "one two three four five";
    static final String TEN_CODES = "1234 1122 3345 6543 5566 2161 4444 6215 2356 3525";

    @Test
    @DisplayName("playHangman shows the hidden word, and can be won or lost")
    void playsHangman() {
        ProgramRunner.Run run = hangman("banana", "a x b n");
        String[] boards = {"------", "-a-a-a", "-a-a-a", "ba-a-a"};
        for (int i = 0; i < boards.length; i++) {
            run.check(run.words(i).contains(boards[i]),
                    "Before guess " + (i + 1) + ", print " + boards[i] + ".");
        }
        run.checkWin();
        hangman("tiger", "a b t c d timer tiger").checkWin();
        hangman("tiger", "a t b c timer e d f").checkLoss("tiger");
    }

    @Test
    @DisplayName("playScramble shows the scrambled word, and can be won or lost")
    void playsScramble() {
        ProgramRunner.Run run = scramble("giraffe", "gireffa one two three giraffe");
        run.check(unscramble(run.screen(0), List.of("giraffe")) != null, "First print giraffe, scrambled.");
        run.check(!run.screen(0).contains("giraffe"), "The word giraffe must stay secret.");
        run.checkWin();
        scramble("tiger", FIVE_WORDS).checkLoss("tiger");
    }

    @Test
    @DisplayName("playMastermind gives both counts, and can be won or lost")
    void playsMastermind() {
        ProgramRunner.Run run = mastermind("3626", "1111 2233 6623 6661 6145 3626");
        run.checkShows(1, "0 correct, 0 in the right spot");
        run.checkShows(2, "2 correct, 0 in the right spot");
        run.checkShows(3, "4 correct, 2 in the right spot");
        run.checkShows(4, "2 correct, 1 in the right spot");
        run.checkShows(5, "1 correct, 0 in the right spot");
        run.checkWin();
        mastermind("3525", TEN_CODES).checkWin();
        mastermind("3626", TEN_CODES).checkLoss("3626");
    }

    @Test
    @DisplayName("The menu names the three games, and 4 ends the program")
    void showsMenu() {
        checkMenu(PROGRAM.main("4"), 0);
    }

    @Test
    @DisplayName("1 starts Hangman, and y plays it again with a new word")
    void repeatsHangman() throws Exception {
        ProgramRunner.Run run = playEightGames("1", SIX_WORDS);
        checkSecrets(run, words());
        String word = words().stream().filter(run.screen(7)::contains).findFirst().orElseThrow();
        run.check(run.words(1).contains("-".repeat(word.length())), "After 1, show the word as dashes.");
    }

    @Test
    @DisplayName("2 starts Scramble, and y plays it again with a new word")
    void repeatsScramble() throws Exception {
        ProgramRunner.Run run = playEightGames("2", FIVE_WORDS);
        checkSecrets(run, words());
        run.check(unscramble(run.screen(1), words()) != null, "After 2, show the word scrambled.");
    }

    @Test
    @DisplayName("3 starts Mastermind, and y plays it again with a new code")
    void repeatsMastermind() {
        ProgramRunner.Run run = playEightGames("3", TEN_CODES);
        Set<String> codes = new TreeSet<>();
        for (int end : endsOfGames(run)) {
            if (run.screen(end).contains("you win")) {
                codes.add(run.typed.get(end - 1));
                continue;
            }
            run.checkShows(end - 1, "in the right spot");
            List<String> shown = run.words(end).stream()
                    .filter(word -> word.matches("[1-6]{4}") && !TEN_CODES.contains(word)).toList();
            run.check(!shown.isEmpty(), "After a loss, print the code: four digits from 1 to 6.");
            codes.add(String.join(" ", shown));
        }
        PROGRAM.check(codes.size() > 1,
                "Eight games all had the code " + codes + ". Make a new one each time.");
    }

    @Test
    @DisplayName("After each game, n goes back to the menu")
    void returnsToMenu() {
        ProgramRunner.Run run = type("3 " + TEN_CODES + " n 1 " + SIX_WORDS + " n 2 " + FIVE_WORDS + " n 1 "
                + SIX_WORDS + " n 4");
        for (int end : endsOfGames(run)) {
            checkMenu(run, end + 1);
        }
    }

    @Test
    @DisplayName("The player can also play again after a win")
    void repeatsAfterWin() throws Exception {
        List<String> words = words();
        Deque<String> lines = new ArrayDeque<>(List.of("2", "?", "y", "?", "n", "4"));
        ProgramRunner.Run run = PROGRAM.main(screen -> {
            String line = lines.poll();
            return "?".equals(line) ? Objects.requireNonNullElse(unscramble(screen, words), "?") : line;
        });
        run.check(lines.isEmpty(), "Your program ended too soon. Only 4 at the menu should end it.");
        run.checkShows(2, "You win");
        run.checkShows(4, "You win");
    }

    static ProgramRunner.Run hangman(String word, String guesses) {
        return PROGRAM.call("playHangman(\"" + word + "\", in)",
                () -> Platypotamus.playHangman(word, new Scanner(System.in)), guesses.split(" "));
    }

    static ProgramRunner.Run scramble(String word, String guesses) {
        return PROGRAM.call("playScramble(\"" + word + "\", in)",
                () -> Platypotamus.playScramble(word, new Scanner(System.in)), guesses.split(" "));
    }

    static ProgramRunner.Run mastermind(String code, String guesses) {
        return PROGRAM.call("playMastermind(\"" + code + "\", in)",
                () -> Platypotamus.playMastermind(code, new Scanner(System.in)), guesses.split(" "));
    }

    /** A right program has one secret in all eight games less than once in 10^11 tries. */
    static ProgramRunner.Run playEightGames(String choice, String guesses) {
        return type(choice + " " + (guesses + " y ").repeat(7) + guesses + " n 4");
    }

    /** Runs main with these lines. If a code wins by luck, the rest of that game's codes are left out. */
    static ProgramRunner.Run type(String input) {
        Deque<String> lines = new ArrayDeque<>(List.of(input.split(" ")));
        ProgramRunner.Run run = PROGRAM.main(screen -> {
            // Before the first guess, "you win" can only be part of the instructions.
            boolean won = screen.contains("you win") && !"1234".equals(lines.peek());
            while (won && !lines.isEmpty() && lines.peek().matches("\\d{4}")) {
                lines.poll();
            }
            return lines.poll();
        });
        run.check(lines.isEmpty(), "Your program ended too soon. Only 4 at the menu should end it.");
        for (int end : endsOfGames(run)) {
            if (!run.screen(end).contains("you win")) {
                run.checkShows(end, "You lose");
            }
        }
        return run;
    }

    /** Returns the screens that are answered with y or n. */
    static List<Integer> endsOfGames(ProgramRunner.Run run) {
        List<Integer> ends = new ArrayList<>();
        for (int i = 0; i < run.typed.size(); i++) {
            if (List.of("y", "n").contains(run.typed.get(i))) {
                ends.add(i);
            }
        }
        return ends;
    }

    static void checkMenu(ProgramRunner.Run run, int screen) {
        for (String game : List.of("Hangman", "Scramble", "Mastermind")) {
            run.checkShows(screen, game);
        }
    }

    static void checkSecrets(ProgramRunner.Run run, List<String> words) {
        Set<String> secrets = new TreeSet<>();
        for (int end : endsOfGames(run)) {
            String word = words.stream().filter(run.screen(end)::contains).findFirst().orElse(null);
            run.check(word != null, "After a loss, print the word. It must come from words.txt.");
            secrets.add(word);
        }
        PROGRAM.check(secrets.size() > 1,
                "Eight games all had the word " + secrets + ". Pick a new one each time.");
    }

    static List<String> words() throws Exception {
        return Files.readAllLines(Path.of("words.txt"));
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
