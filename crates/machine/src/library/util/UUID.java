package java.util;

import java.io.Serializable;
import java.math.BigInteger;

public final class UUID implements Serializable, Comparable<UUID> {
    private final long high, low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID randomUUID() {
        Random random = new Random();
        return new UUID(random.nextLong() & ~0xf000L | 0x4000, random.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public long getMostSignificantBits() { return high; }
    public long getLeastSignificantBits() { return low; }
    public int version() { return (int) (high >> 12) & 15; }
    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }
    public boolean equals(Object other) { return other instanceof UUID id && compareTo(id) == 0; }
    public int hashCode() { return Long.hashCode(high ^ low); }
    public String toString() {
        return String.format("%016x%016x", high, low).replaceFirst("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-");
    }

    public static UUID fromString(String text) {
        String[] parts = text.split("-", -1);
        if (text.length() > 36) throw new IllegalArgumentException("UUID string too large");
        if (parts.length != 5) throw new IllegalArgumentException("Invalid UUID string: " + text);
        if (!text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
            throw System.unsupported("`UUID.fromString` is supported here only for the usual form of 36 characters.");
        }
        return new UUID(new BigInteger(parts[0] + parts[1] + parts[2], 16).longValue(),
                new BigInteger(parts[3] + parts[4], 16).longValue());
    }
}
