package java.io;

import java.util.Objects;

public class FileInputStream extends InputStream {
    private final Disk file;

    public FileInputStream(String path) throws FileNotFoundException { this(new File(path)); }

    public FileInputStream(File source) throws FileNotFoundException {
        file = new Disk(Objects.requireNonNull(source).getPath(), Disk.READ);
    }

    public int read() throws IOException { return file.opened().readByte(); }
    public int read(byte[] bytes) throws IOException { return file.opened().read(bytes, 0, bytes.length); }
    public int read(byte[] bytes, int offset, int count) throws IOException {
        return file.opened().read(bytes, offset, count);
    }
    public int available() throws IOException { return (int) Math.max(file.opened().length() - file.position(), 0); }
    public void close() throws IOException { file.close(); }

    public long skip(long count) throws IOException {
        if (file.opened().position() + count < 0) throw new IOException("Invalid argument");
        file.seek(file.position() + count);
        return count;
    }
}
