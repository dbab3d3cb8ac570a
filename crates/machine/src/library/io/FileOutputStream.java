package java.io;

import java.util.Objects;

public class FileOutputStream extends OutputStream {
    private final Disk file;

    public FileOutputStream(String path) throws FileNotFoundException { this(path, false); }
    public FileOutputStream(String path, boolean appends) throws FileNotFoundException {
        this(new File(path), appends);
    }
    public FileOutputStream(File target) throws FileNotFoundException { this(target, false); }

    public FileOutputStream(File target, boolean appends) throws FileNotFoundException {
        this(new Disk(Objects.requireNonNull(target).getPath(), appends ? Disk.APPEND : Disk.TRUNCATE));
    }

    FileOutputStream(Disk file) { this.file = file; }

    public void write(int value) throws IOException { file.opened().write(new byte[] {(byte) value}, 0, 1); }
    public void write(byte[] bytes) throws IOException { file.opened().write(bytes, 0, bytes.length); }
    public void write(byte[] bytes, int offset, int count) throws IOException {
        file.opened().write(bytes, offset, count);
    }
    public void close() throws IOException { file.close(); }

    void noteHeld(int change) { file.noteHeld(change); }
}
