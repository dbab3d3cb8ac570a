package java.net;

/** Declared so that it can be caught. Nothing here throws it. */
public class URISyntaxException extends Exception {
    private URISyntaxException() {}
}
