package java.net;

import java.io.IOException;
import java.io.InputStream;

/** Declared so that course helpers which can also read from a network compile. No program can make one. */
public abstract class URLConnection {
    private URLConnection() {}

    public InputStream getInputStream() throws IOException { return null; }
}
