package java.io;

/** The class of System.in. */
public class BufferedInputStream extends InputStream {
    BufferedInputStream() {}
}
