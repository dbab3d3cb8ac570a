package java.util;

import java.io.Serializable;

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
    public int compareTo(UUID other) { return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low); }
    public boolean equals(Object other) { return other instanceof UUID id && compareTo(id) == 0; }
    public int hashCode() { return Long.hashCode(high ^ low); }
    public String toString() { return String.format("%016x%016x", high, low).replaceFirst("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-"); }
}
