package java.net;

import java.io.Serializable;

/** Course helpers try a name as an address when there is no such file. A plain file name is all that this can hold. */
public final class URI implements Comparable<URI>, Serializable {
    private final String name;

    public URI(String name) throws URISyntaxException { this.name = plain(name); }

    static String plain(String name) {
        for (char c : name.toCharArray()) {
            if (!Character.isLetterOrDigit(c) && "./-_".indexOf(c) < 0 || name.startsWith("//")) throw noNetwork(name);
        }
        return name;
    }

    static Error noNetwork(String address) {
        throw System.unsupported("Using `" + address + "` as an address is not supported here, as programs have no network.");
    }

    public static URI create(String address) { throw noNetwork(address); }
    public boolean isAbsolute() { return false; }
    public URL toURL() throws MalformedURLException { throw new IllegalArgumentException("URI is not absolute"); }
    public int compareTo(URI other) { throw noNetwork(name); }
    public int hashCode() { throw noNetwork(name); }
    public boolean equals(Object other) { throw noNetwork(name); }
    public String toString() { return name; }
}
