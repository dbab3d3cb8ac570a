package java.util;

import java.io.Serializable;

/** Only the locales that write numbers and change case as the default one does. */
public final class Locale implements Cloneable, Serializable {
    public static final Locale US = new Locale("en_US");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale ROOT = new Locale("");

    private final String name;

    private Locale(String name) { this.name = name; }

    public Locale(String language, String country) { this(of(language, country).name); }

    public static Locale of(String language, String country) {
        if (language.equalsIgnoreCase("en") && country.equalsIgnoreCase("US")) return US;
        throw System.unsupported("The only locale here is that of the US.");
    }

    public boolean equals(Object other) { return other instanceof Locale locale && name.equals(locale.name); }

    public static Locale getDefault() { return US; }

    public static void setDefault(Locale locale) {
        if (!US.equals(locale)) throw System.unsupported("The default locale here is always `Locale.US`.");
    }

    public String getLanguage() { return this == ROOT ? "" : "en"; }
    public String getCountry() { return equals(US) ? "US" : ""; }
    public Object clone() { throw System.unsupported("Cloning a `Locale` is not supported here."); }
    public final String toString() { return name; }
    public int hashCode() { return equals(US) ? 3118343 : name.hashCode(); }
}
