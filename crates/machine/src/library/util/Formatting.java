package java.util;

import java.io.IOException;

/** The code that printf and format share. */
final class Formatting {
    private Formatting() {}

    /** A faulty format writes nothing. A faulty argument leaves what came before it written. */
    static void write(Appendable out, String format, Object[] arguments) {
        FormatPiece first = FormatPiece.parse(format);
        int next = 0;
        int index = -1;
        for (FormatPiece piece = first; piece != null; piece = piece.next) {
            String text = piece.text;
            if (text == null) {
                if (!piece.has('<')) index = piece.index > 0 ? piece.index - 1 : next++;
                if (index < 0 || arguments != null && index >= arguments.length) {
                    throw new MissingFormatArgumentException(piece.describe());
                }
                text = piece.format(arguments == null ? null : arguments[index]);
            }
            try {
                out.append(text);
            } catch (IOException ignored) {
                // A formatter does not pass on its target's exceptions.
            }
        }
    }
}
