package java.io;

import java.util.Objects;

public class BufferedWriter extends Writer {
    private final int capacity;
    private final StringBuilder held = new StringBuilder();
    private int size;
    /** Null once this is closed. */
    private Writer target;

    public BufferedWriter(Writer target) { this(target, 8192); }

    public BufferedWriter(Writer target, int capacity) {
        if (capacity <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.target = Objects.requireNonNull(target);
        this.capacity = capacity;
    }

    public void newLine() throws IOException { write("\n"); }

    public void write(int c) throws IOException {
        if (size >= capacity || target == null) drain();
        hold(String.valueOf((char) c));
    }

    public void write(char[] chars, int offset, int count) throws IOException {
        if (count < capacity) {
            put(String.valueOf(chars, offset, count));
        } else {
            drain();
            target.write(chars, offset, count);
        }
    }

    public void write(String text, int offset, int count) throws IOException {
        put(count == text.length() && offset == 0 ? text : text.substring(offset, offset + Math.max(count, 0)));
    }

    public void flush() throws IOException {
        drain();
        target.flush();
    }

    public void close() throws IOException {
        if (target == null) return;
        try (Writer closed = target) {
            drain();
        } finally {
            target = null;
        }
    }

    void noteHeld(int change) {
        if (target != null) target.noteHeld(change);
    }

    private void put(String text) throws IOException {
        if (target == null) drain();
        int next = 0;
        while (text.length() - next >= capacity - size) {
            hold(text.substring(next, next += capacity - size));
            drain();
        }
        hold(next == 0 ? text : text.substring(next));
    }

    private void hold(String text) {
        if (size == 0 && text.length() > 0) noteHeld(1);
        held.append(text);
        size += text.length();
    }

    private void drain() throws IOException {
        if (target == null) throw new IOException("Stream closed");
        if (size == 0) return;
        target.write(held.toString().toCharArray(), 0, size);
        held.setLength(size = 0);
        noteHeld(-1);
    }
}
