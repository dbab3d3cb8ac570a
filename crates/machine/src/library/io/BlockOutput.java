package java.io;

/** The bytes of an object stream. Primitive values that the program writes are framed in blocks, and objects are not. */
final class BlockOutput extends OutputStream {
    private final OutputStream target;
    private final byte[] buffer = new byte[1024];
    private int count;
    private boolean isFramed;

    BlockOutput(OutputStream target) { this.target = target; }

    /** Returns whether it was framing before. */
    boolean frame(boolean frames) throws IOException {
        if (frames == isFramed) return frames;
        drain();
        isFramed = frames;
        return !frames;
    }

    private void drain() throws IOException {
        if (count == 0) return;
        if (isFramed) {
            target.write(count < 256 ? new byte[] {SerialClass.BLOCK, (byte) count}
                                     : new byte[] {SerialClass.LONG_BLOCK, 0, 0, (byte) (count >> 8), (byte) count});
        }
        target.write(buffer, 0, count);
        count = 0;
    }

    public void write(int value) throws IOException {
        if (count == buffer.length) drain();
        buffer[count++] = (byte) value;
    }

    public void flush() throws IOException {
        drain();
        target.flush();
    }

    public void close() throws IOException {
        flush();
        target.close();
    }
}
