package java.io;

/** Where a reader or a scanner gets its text, a piece at a time. */
abstract class TextSource {
    /** The next piece, which is not empty, or null at the end. */
    abstract String take(int wanted) throws IOException;

    abstract boolean isReady() throws IOException;
    abstract void close() throws IOException;
}
