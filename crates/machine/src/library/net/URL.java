package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;

/** Declared so that course helpers which can also read from a network compile. No program can make one. */
public final class URL implements Serializable {
    public URL(String address) throws MalformedURLException {
        throw new MalformedURLException("no protocol: " + URI.plain(address));
    }

    public String getFile() { return null; }
    public String getPath() { return null; }
    public URLConnection openConnection() throws IOException { return null; }
    public final InputStream openStream() throws IOException { return null; }
}
