package java.util;

import java.io.Serializable;

/** Only the locales that write numbers and change case as the default one does. */
public final class Locale implements Cloneable, Serializable {
    public static final Locale US = new Locale("en_US");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale ROOT = new Locale("");

    private final String name;

    private Locale(String name) { this.name = name; }

    public static Locale getDefault() { return US; }

    public static void setDefault(Locale locale) {
        if (locale != US) throw System.unsupported("The default locale here is always `Locale.US`.");
    }

    public String getLanguage() { return this == ROOT ? "" : "en"; }
    public String getCountry() { return this == US ? "US" : ""; }
    public Object clone() { throw System.unsupported("Cloning a `Locale` is not supported here."); }
    public final String toString() { return name; }
    public int hashCode() { return this == US ? 3118343 : name.hashCode(); }
}
