package java.io;

import java.util.Objects;

public class BufferedWriter extends Writer {
    private final Writer target;
    private final int size;
    private final StringBuilder held = new StringBuilder();
    private boolean isClosed;

    public BufferedWriter(Writer target) { this(target, 8192); }

    public BufferedWriter(Writer target, int size) {
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.target = Objects.requireNonNull(target);
        this.size = size;
    }

    public void newLine() throws IOException { write("\n"); }

    boolean isOpen() { return !isClosed && target.isOpen(); }

    void put(String text) {
        held.append(text);
        int start = 0;
        for (; held.length() - start >= size; start += size) target.put(held.substring(start, start + size));
        if (start > 0) held.delete(0, start);
    }

    void drain() {
        target.put(held.toString());
        held.setLength(0);
        target.drain();
    }

    void shut() {
        if (isOpen()) drain();
        isClosed = true;
        target.shut();
    }
}
