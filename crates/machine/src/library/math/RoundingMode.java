package java.math;

public enum RoundingMode {
    UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY;

    public static RoundingMode valueOf(int number) {
        if (number < 0 || number >= values().length) {
            throw new IllegalArgumentException("argument out of range");
        }
        return values()[number];
    }
}
