import java.util.*;
import org.junit.jupiter.api.*;

/** These tests check only that there is a picture. A person judges how good it is. */
class ArtTest {
    static final ProgramRunner PROGRAM = new ProgramRunner(Art.class);

    @Test
    @DisplayName("The picture has from 5 to 100 lines")
    void height() {
        int height = picture().size();
        PROGRAM.check(5 <= height && height <= 100,
                "Print from 5 to 100 lines. Your picture has " + height + ".");
    }

    @Test
    @DisplayName("The picture is from 10 to 100 characters wide")
    void width() {
        int width = picture().stream().mapToInt(line -> line.codePointCount(0, line.length())).max()
                .orElse(0);
        PROGRAM.check(10 <= width && width <= 100,
                "The widest line should have from 10 to 100 characters. Yours has " + width + ".");
    }

    @Test
    @DisplayName("At least 4 lines are different from each other")
    void variety() {
        int different = new HashSet<>(picture()).size();
        PROGRAM.check(different >= 4,
                "Print at least 4 different lines. Your picture has " + different + ".");
    }

    @Test
    @DisplayName("The picture is drawn with symbols")
    void symbols() {
        long symbols = String.join("", picture()).codePoints()
                .filter(c -> !Character.isLetterOrDigit(c) && !Character.isWhitespace(c)).count();
        PROGRAM.check(symbols >= 15,
                "Draw with at least 15 symbols, such as / or *. You have " + symbols + ".");
    }

    /** Returns the lines that main prints, without the empty ones. */
    static List<String> picture() {
        return PROGRAM.main().output().lines().filter(line -> !line.isBlank()).map(String::stripTrailing)
                .toList();
    }
}
