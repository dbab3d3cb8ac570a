package java.nio.file;

import java.io.Disk;

final class UnixPath implements Path {
    private final String text;

    UnixPath(String text) {
        if (text.indexOf(0) >= 0) throw new InvalidPathException(text, "Nul character not allowed");
        this.text = Disk.tidied(text);
    }

    public boolean equals(Object other) { return other instanceof UnixPath path && text.equals(path.text); }
    public String toString() { return text; }

    public int hashCode() {
        int hash = 0;
        for (byte part : text.getBytes()) hash = 31 * hash + (part & 0xff);
        return hash;
    }
}
