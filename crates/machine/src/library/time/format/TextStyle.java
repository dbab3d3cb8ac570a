package java.time.format;

import java.util.Locale;

public enum TextStyle {
    FULL, FULL_STANDALONE, SHORT, SHORT_STANDALONE, NARROW, NARROW_STANDALONE;

    /** A month's or a weekday's name, from that of its constant. */
    String spell(String name, Locale locale) {
        if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH)) {
            throw System.unsupported("We name days and months only in English.");
        }
        int length = ordinal() < 2 ? name.length() : ordinal() < 4 ? 3 : 1;
        return name.charAt(0) + name.substring(1, length).toLowerCase();
    }
}
