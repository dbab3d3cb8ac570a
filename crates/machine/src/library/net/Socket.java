package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Declared so that course helpers which can also use a network compile. No program can make one. */
public class Socket implements Closeable {
    private Socket() {}

    public InputStream getInputStream() throws IOException { return null; }
    public OutputStream getOutputStream() throws IOException { return null; }
    public void close() throws IOException {}
}
