package java.lang;

import java.util.stream.IntStream;

public interface CharSequence {
    int length();
    char charAt(int index);
    CharSequence subSequence(int start, int end);
    String toString();

    default boolean isEmpty() { return length() == 0; }
    default IntStream chars() { return IntStream.range(0, length()).map(index -> charAt(index)); }
    default IntStream codePoints() { return IntStream.of(toString().toCodePoints()); }

    static int compare(CharSequence a, CharSequence b) { return a.toString().compareTo(b.toString()); }
}
