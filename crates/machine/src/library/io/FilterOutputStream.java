package java.io;

public class FilterOutputStream extends OutputStream {
    protected OutputStream out;
    private boolean isShut;

    public FilterOutputStream(OutputStream out) { this.out = out; }

    public void write(int value) throws IOException { out.write(value); }
    public void flush() throws IOException { out.flush(); }

    public void close() throws IOException {
        if (isShut) return;
        isShut = true;
        try {
            flush();
        } finally {
            out.close();
        }
    }

    void noteHeld(int change) {
        if (out != null) out.noteHeld(change);
    }
}
