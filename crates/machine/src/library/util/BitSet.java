package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class BitSet implements Cloneable, Serializable {
    private long[] words;
    /** No word from this one on has a bit that is set. */
    private int used;

    public BitSet() { this(64); }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(bits - 1 >> 6) + 1];
    }

    private static int checked(int index, String name) {
        if (index < 0) throw new IndexOutOfBoundsException(name + " < 0: " + index);
        return index;
    }

    private static void checkRange(int from, int to) {
        if (checked(from, "fromIndex") > checked(to, "toIndex")) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }

    private long word(int index) { return index < used ? words[index] : 0; }

    private void reach(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(2 * words.length, count));
        used = Math.max(used, count);
    }

    private int wordCount() {
        while (used > 0 && words[used - 1] == 0) used--;
        return used;
    }

    public boolean get(int index) { return (word(checked(index, "bitIndex") >> 6) >> index & 1) != 0; }
    public void clear(int index) { set(index, false); }
    public void clear(int from, int to) { set(from, to, false); }
    public void set(int index) { set(index, true); }
    public void set(int from, int to) { set(from, to, true); }
    public void flip(int index) { set(index, !get(index)); }
    public void clear() { and(new BitSet()); }
    public int size() { return 64 * words.length; }
    public int length() { return wordCount() == 0 ? 0 : 64 * used - Long.numberOfLeadingZeros(words[used - 1]); }
    public boolean isEmpty() { return wordCount() == 0; }
    public long[] toLongArray() { return Arrays.copyOf(words, wordCount()); }
    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), index -> index >= 0, index -> nextSetBit(index + 1));
    }
    public boolean equals(Object other) {
        return other instanceof BitSet set && Arrays.equals(toLongArray(), set.toLongArray());
    }
    public String toString() {
        return stream().<String>mapToObj(index -> "" + index).collect(Collectors.joining(", ", "{", "}"));
    }

    public void set(int index, boolean value) {
        int at = checked(index, "bitIndex") >> 6;
        if (value && at >= used) reach(at + 1);
        if (at < used) words[at] = value ? words[at] | 1L << index : words[at] & ~(1L << index);
    }

    public void set(int from, int to, boolean value) {
        checkRange(from, to);
        if (value && from < to) reach((to - 1 >> 6) + 1);
        for (int index = from; index < to && index >> 6 < used; index++) set(index, value);
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        if (from < to) reach((to - 1 >> 6) + 1);
        for (int index = from; index < to; index++) flip(index);
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(Math.max(Math.min(to, length()) - from, 0));
        for (int index = nextSetBit(from); index >= 0 && index < to; index = nextSetBit(index + 1)) {
            part.set(index - from);
        }
        return part;
    }

    public int nextSetBit(int from) { return next(from, 0); }
    public int nextClearBit(int from) { return next(from, -1); }

    private int next(int from, long inversion) {
        int at = checked(from, "fromIndex") >> 6;
        for (long bits = (word(at) ^ inversion) & -1L << from; ; bits = word(++at) ^ inversion) {
            if (bits != 0) return 64 * at + Long.numberOfTrailingZeros(bits);
            if (at >= used) return -1;
        }
    }

    public int previousSetBit(int from) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        int index = Math.min(from, length() - 1);
        while (index >= 0 && !get(index)) index--;
        return index;
    }

    public int cardinality() {
        int count = 0;
        for (int at = 0; at < used; at++) count += Long.bitCount(words[at]);
        return count;
    }

    public void and(BitSet other) { combine(other, 0, (a, b) -> a & b); }
    public void andNot(BitSet other) { combine(other, 0, (a, b) -> a & ~b); }
    public void or(BitSet other) { combine(other, other.wordCount(), (a, b) -> a | b); }
    public void xor(BitSet other) { combine(other, other.wordCount(), (a, b) -> a ^ b); }

    private void combine(BitSet other, int count, LongBinaryOperator operator) {
        reach(count);
        for (int at = 0; at < used; at++) words[at] = operator.applyAsLong(words[at], other.word(at));
    }

    public boolean intersects(BitSet other) {
        BitSet both = (BitSet) clone();
        both.and(other);
        return !both.isEmpty();
    }

    public Object clone() {
        BitSet copy = (BitSet) ((Object) this).copy();
        copy.words = words.clone();
        return copy;
    }

    public int hashCode() {
        long hash = 1234;
        for (int at = 0; at < used; at++) hash ^= words[at] * (at + 1);
        return Long.hashCode(hash);
    }
}
