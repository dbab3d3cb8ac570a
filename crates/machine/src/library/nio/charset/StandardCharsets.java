package java.nio.charset;

public final class StandardCharsets {
    public static final Charset UTF_8 = Charset.UTF_8, US_ASCII = Charset.US_ASCII, ISO_8859_1 = Charset.ISO_8859_1;

    private StandardCharsets() {}
}
