package java.io;

import java.util.Objects;

/** Holds text back as a JDK does, so that a program which forgets to flush loses the same text. */
public class OutputStreamWriter extends Writer {
    private static final int LARGEST_SIZE = 8192;

    private final PrintStream target;
    private final StringBuilder held = new StringBuilder();
    private int size = 512;
    /** The size of `held` in UTF-8 bytes. */
    private int bytes;
    private boolean isClosed;

    public OutputStreamWriter(OutputStream target) {
        this.target = (PrintStream) Objects.requireNonNull(target);
    }

    boolean isOpen() { return !isClosed; }

    void put(String text) {
        if (size < LARGEST_SIZE && text.length() > size / 3) {
            drain();
            size = (int) Math.min(3L * text.length(), LARGEST_SIZE);
        }
        for (char c : text.toCharArray()) {
            int needed = c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0xd800 || c >= 0xe000 ? 3 : c < 0xdc00 ? 4 : 0;
            if (bytes + needed > size) drain();
            held.append(c);
            bytes += needed;
        }
    }

    void drain() {
        target.print(held.toString());
        held.setLength(0);
        bytes = 0;
    }

    void shut() {
        drain();
        isClosed = true;
        target.close();
    }
}
