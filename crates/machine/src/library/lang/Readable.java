package java.lang;

/** Only the readers of java.io implement it. */
public interface Readable {}
