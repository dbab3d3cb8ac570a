import java.util.Random;
import java.util.stream.Stream;

/** The art lab. Argument: the seed. */
public class Art {
    private static final String[] PLATYPOTAMUS = {
        "                     ()____()",
        "          _.-------._/      \\",
        "        .'   .    .          \\_____",
        " .---. /   .    .          .' o  o `.",
        "(#####(       .           (__________)",
        " `---' \\                 __`._V__V_.'",
        "        \\   /`-.____.\\   /",
        "        |   |        |   |",
        "~~~~~~~~/^^^\\~~~~~~~~/^^^\\~~~~~~~~~~~~~~",
    };

    public static void main(String[] args) {
        Random random = new Random(Integer.parseInt(args[0]));
        StringBuilder[] canvas =
                Stream.generate(() -> new StringBuilder(" ".repeat(40))).limit(16).toArray(StringBuilder[]::new);
        boolean night = random.nextBoolean();
        int light = random.nextInt(34);
        for (int mark = 0; mark < 6; mark++) {
            stamp(canvas, random.nextInt(38), random.nextInt(4), night ? "*" : "-v-");
        }
        if (night) {
            stamp(canvas, light, 0, "  .-,", " ( (", "  `-'");
        } else {
            stamp(canvas, light, 0, " \\ | /", "-( O )-", " / | \\");
        }
        stamp(canvas, 0, 4, PLATYPOTAMUS);
        char eye = "@^-".charAt(random.nextInt(3));
        stamp(canvas, 23, 6, eye + "  " + eye);
        for (int reed = 0; reed < 4; reed++) {
            stamp(canvas, 28 + random.nextInt(12), 10, "!", "|", "|");
        }
        int fish = 1 + random.nextInt(3);
        for (int row = 0; row < fish; row++) {
            stamp(canvas, random.nextInt(35), 13 + row, row == 1 ? "<'))><" : "><(('>");
        }
        for (int row = 0; row < 13 + fish; row++) {
            System.out.println(canvas[row].toString().stripTrailing());
        }
    }

    private static void stamp(StringBuilder[] canvas, int left, int top, String... lines) {
        for (String line : lines) {
            canvas[top++].replace(left, left + line.length(), line);
        }
    }
}
