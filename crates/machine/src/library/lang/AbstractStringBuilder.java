package java.lang;

/** The methods of StringBuilder and StringBuffer that do not return the builder. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    AbstractStringBuilder(String text, int spare) { init(text, spare); }

    public native int length();
    public native int capacity();
    public native void ensureCapacity(int capacity);
    public native void trimToSize();
    public native void setLength(int length);
    public native char charAt(int index);
    public native void setCharAt(int index, char c);
    public native String substring(int start, int end);
    public native int indexOf(String part, int from);
    public native int lastIndexOf(String part, int from);

    public String substring(int start) { return substring(start, length()); }
    public CharSequence subSequence(int start, int end) { return substring(start, end); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }
    public String toString() { return substring(0, length()); }
    public void getChars(int start, int end, char[] to, int at) { toString().getChars(start, end, to, at); }

    private native void init(String text, int spare);

    static String part(CharSequence text, int start, int end) {
        String whole = String.valueOf(text);
        if (start >= 0 && start <= end && end <= whole.length()) return whole.substring(start, end);
        throw new IndexOutOfBoundsException(
                "Range [" + start + ", " + end + ") out of bounds for length " + whole.length());
    }
}
