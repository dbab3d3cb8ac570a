package java.io;

import java.nio.charset.Charset;

public class FileWriter extends OutputStreamWriter {
    public FileWriter(String path) throws IOException { this(path, false); }
    public FileWriter(File file) throws IOException { this(file, false); }
    public FileWriter(String path, boolean appends) throws IOException { this(path, Charset.UTF_8, appends); }
    public FileWriter(File file, boolean appends) throws IOException { this(file, Charset.UTF_8, appends); }
    public FileWriter(String path, Charset charset) throws IOException { this(path, charset, false); }
    public FileWriter(File file, Charset charset) throws IOException { this(file, charset, false); }
    public FileWriter(String path, Charset charset, boolean appends) throws IOException {
        this(new File(path), charset, appends);
    }
    public FileWriter(File file, Charset charset, boolean appends) throws IOException {
        super(new FileOutputStream(file, appends), charset);
    }
}
