package java.nio.file;

import java.net.URI;

public final class Paths {
    private Paths() {}

    public static Path get(String first, String... more) { return Path.of(first, more); }

    // Private, so that a call is reported as not supported.
    private static Path get(URI address) { return null; }
}
