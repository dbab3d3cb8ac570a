package java.text;

import java.io.Serializable;

public abstract class Format implements Serializable, Cloneable {
    Format() {}

    abstract String text(Object value);

    public final String format(Object value) { return text(value); }

    public boolean equals(Object other) { throw System.unsupported("We cannot compare formats."); }

    public Object clone() { throw System.unsupported("We cannot copy a format."); }

    public String toString() { throw System.unsupported("We cannot print a format itself."); }
}
