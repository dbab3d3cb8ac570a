package java.net;

import java.io.Serializable;

/** Declared so that course helpers which mention it compile. No program can make one. */
public final class URI implements Comparable<URI>, Serializable {
    private URI() {}

    public static URI create(String address) {
        throw System.unsupported("`URI` is not supported here, as programs have no network.");
    }
    public int compareTo(URI other) { return toString().compareTo(other.toString()); }
}
