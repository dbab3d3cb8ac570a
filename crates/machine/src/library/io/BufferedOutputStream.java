package java.io;

public class BufferedOutputStream extends FilterOutputStream {
    private final byte[] held;
    private int size;

    public BufferedOutputStream(OutputStream target) { this(target, 8192); }

    public BufferedOutputStream(OutputStream target, int capacity) {
        super(target);
        if (capacity <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        held = new byte[capacity];
    }

    public void write(int value) throws IOException {
        if (size == held.length) drain();
        if (size == 0) noteHeld(1);
        held[size++] = (byte) value;
    }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        if (count >= held.length || count > held.length - size) drain();
        if (count >= held.length) {
            out.write(bytes, offset, count);
            return;
        }
        System.arraycopy(bytes, offset, held, size, count);
        if (size == 0 && count > 0) noteHeld(1);
        size += count;
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        if (size == 0) return;
        out.write(held, 0, size);
        size = 0;
        noteHeld(-1);
    }
}
