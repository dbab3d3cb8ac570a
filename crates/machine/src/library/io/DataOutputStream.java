package java.io;

public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;

    public DataOutputStream(OutputStream target) { super(target); }

    public void write(int value) throws IOException {
        out.write(value);
        written++;
    }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        out.write(bytes, offset, count);
        written += count;
    }

    public final int size() { return written; }
    public final void writeBoolean(boolean value) throws IOException { number(value ? 1 : 0, 1); }
    public final void writeByte(int value) throws IOException { number(value, 1); }
    public final void writeShort(int value) throws IOException { number(value, 2); }
    public final void writeChar(int value) throws IOException { number(value, 2); }
    public final void writeInt(int value) throws IOException { number(value, 4); }
    public final void writeLong(long value) throws IOException { number(value, 8); }
    public final void writeFloat(float value) throws IOException { writeInt(Float.floatToIntBits(value)); }
    public final void writeDouble(double value) throws IOException { writeLong(Double.doubleToLongBits(value)); }

    public final void writeBytes(String text) throws IOException {
        for (char c : text.toCharArray()) number(c, 1);
    }

    public final void writeChars(String text) throws IOException {
        for (char c : text.toCharArray()) number(c, 2);
    }

    public final void writeUTF(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (char c : text.toCharArray()) {
            int more = c > 0 && c < 0x80 ? 0 : c < 0x800 ? 1 : 2;
            bytes.write(more == 0 ? c : -0x80 >> more | c >> 6 * more);
            while (more-- > 0) bytes.write(0x80 | c >> 6 * more & 0x3f);
        }
        if (bytes.size() > 0xffff) throw System.unsupported("`writeUTF` cannot write more than 65,535 bytes.");
        number(bytes.size(), 2);
        bytes.writeTo(this);
    }

    private void number(long value, int size) throws IOException {
        byte[] bytes = new byte[size];
        for (int i = 0; i < size; i++) bytes[i] = (byte) (value >> 8 * (size - 1 - i));
        write(bytes, 0, size);
    }
}
