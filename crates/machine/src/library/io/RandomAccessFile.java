package java.io;

public class RandomAccessFile implements DataOutput, DataInput, Closeable {
    private final Disk file;
    private final boolean canWrite;
    private final DataInputStream input = new DataInputStream(new InputStream() {
        public int read() throws IOException { return file.opened().readByte(); }
    });
    private final DataOutputStream output = new DataOutputStream(new OutputStream() {
        public void write(int value) throws IOException { RandomAccessFile.this.write(value); }
    });

    public RandomAccessFile(String path, String mode) throws FileNotFoundException { this(new File(path), mode); }

    public RandomAccessFile(File target, String mode) throws FileNotFoundException {
        canWrite = mode.equals("rw") || mode.equals("rws") || mode.equals("rwd");
        if (!canWrite && !mode.equals("r")) {
            throw new IllegalArgumentException(
                    "Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        }
        file = new Disk(target.getPath(), canWrite ? Disk.UPDATE : Disk.READ);
    }

    public long length() throws IOException { return file.opened().length(); }
    public long getFilePointer() throws IOException { return file.opened().position(); }
    public void close() throws IOException { file.close(); }

    public void seek(long position) throws IOException {
        if (position < 0) throw new IOException("Negative seek offset");
        file.opened().seek(position);
    }

    public void setLength(long length) throws IOException {
        if (!canWrite || length < 0) throw new IOException("Invalid argument");
        file.opened().resize(length);
    }

    public int read() throws IOException { return file.opened().readByte(); }
    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }
    public int read(byte[] bytes, int offset, int count) throws IOException {
        return file.opened().read(bytes, offset, count);
    }
    public final void readFully(byte[] bytes) throws IOException { input.readFully(bytes); }
    public final boolean readBoolean() throws IOException { return input.readBoolean(); }
    public final byte readByte() throws IOException { return input.readByte(); }
    public final int readUnsignedByte() throws IOException { return input.readUnsignedByte(); }
    public final short readShort() throws IOException { return input.readShort(); }
    public final char readChar() throws IOException { return input.readChar(); }
    public final int readInt() throws IOException { return input.readInt(); }
    public final long readLong() throws IOException { return input.readLong(); }
    public final float readFloat() throws IOException { return input.readFloat(); }
    public final double readDouble() throws IOException { return input.readDouble(); }
    public final String readUTF() throws IOException { return input.readUTF(); }

    public final String readLine() throws IOException {
        String line = input.readLine();
        if (input.hasPeeked) seek(getFilePointer() - 1);
        input.hasPeeked = false;
        return line;
    }

    public void write(int value) throws IOException { write(new byte[] {(byte) value}); }
    public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        file.opened();
        if (!canWrite) throw new IOException("Bad file descriptor");
        file.write(bytes, offset, count);
    }

    public final void writeBoolean(boolean value) throws IOException { output.writeBoolean(value); }
    public final void writeByte(int value) throws IOException { output.writeByte(value); }
    public final void writeShort(int value) throws IOException { output.writeShort(value); }
    public final void writeChar(int value) throws IOException { output.writeChar(value); }
    public final void writeInt(int value) throws IOException { output.writeInt(value); }
    public final void writeLong(long value) throws IOException { output.writeLong(value); }
    public final void writeFloat(float value) throws IOException { output.writeFloat(value); }
    public final void writeDouble(double value) throws IOException { output.writeDouble(value); }
    public final void writeBytes(String value) throws IOException { output.writeBytes(value); }
    public final void writeChars(String value) throws IOException { output.writeChars(value); }
    public final void writeUTF(String value) throws IOException { output.writeUTF(value); }
}
