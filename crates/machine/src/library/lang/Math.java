package java.lang;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private Math() {}

    public static native double random();

    public static native double sqrt(double x);
    public static native double cbrt(double x);
    public static native double exp(double x);
    public static native double expm1(double x);
    public static native double log(double x);
    public static native double log10(double x);
    public static native double log1p(double x);
    public static native double sin(double x);
    public static native double cos(double x);
    public static native double tan(double x);
    public static native double asin(double x);
    public static native double acos(double x);
    public static native double atan(double x);
    public static native double sinh(double x);
    public static native double cosh(double x);
    public static native double tanh(double x);
    public static native double pow(double x, double y);
    public static native double hypot(double x, double y);
    public static native double IEEEremainder(double x, double y);
    public static native double atan2(double y, double x);
    public static double toRadians(double degrees) { return degrees * (PI / 180); }
    public static double toDegrees(double radians) { return radians * (180 / PI); }

    public static native double ceil(double x);
    public static native double floor(double x);
    public static native double rint(double x);
    public static native long round(double x);

    public static int round(float x) {
        return clamp(round((double) x), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public static int abs(int x) { return x < 0 ? -x : x; }
    public static long abs(long x) { return x < 0 ? -x : x; }
    public static float abs(float x) { return x <= 0 ? 0 - x : x; }
    public static double abs(double x) { return x <= 0 ? 0 - x : x; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static float max(float a, float b) { return (float) max((double) a, (double) b); }
    public static double max(double a, double b) { return a > b ? a : a < b ? b : -min(-a, -b); }
    public static int min(int a, int b) { return a < b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static float min(float a, float b) { return (float) min((double) a, (double) b); }
    public static native double min(double a, double b);
    public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static native float copySign(float magnitude, float sign);
    public static native double copySign(double magnitude, double sign);
    public static native float nextUp(float x);
    public static native double nextUp(double x);
    public static float nextDown(float x) { return -nextUp(-x); }
    public static double nextDown(double x) { return -nextUp(-x); }
    public static native float ulp(float x);
    public static native double ulp(double x);

    public static int clamp(long x, int min, int max) { return (int) clamp(x, (long) min, (long) max); }

    public static long clamp(long x, long min, long max) {
        if (min > max) throw new IllegalArgumentException(min + " > " + max);
        return x < min ? min : x > max ? max : x;
    }

    public static float clamp(float x, float min, float max) {
        if (min != min) throw new IllegalArgumentException("min is NaN");
        if (max != max) throw new IllegalArgumentException("max is NaN");
        if (Double.compare(min, max) > 0) throw new IllegalArgumentException(min + " > " + max);
        return max(min, min(x, max));
    }

    public static double clamp(double x, double min, double max) {
        if (min != min) throw new IllegalArgumentException("min is NaN");
        if (max != max) throw new IllegalArgumentException("max is NaN");
        if (Double.compare(min, max) > 0) throw new IllegalArgumentException(min + " > " + max);
        return max(min, min(x, max));
    }

    public static int floorDiv(int a, int b) { return (int) floorDiv((long) a, (long) b); }
    public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }
    public static long floorDiv(long a, long b) { return a % b != 0 && (a ^ b) < 0 ? a / b - 1 : a / b; }
    public static int floorMod(int a, int b) { return (a %= b) != 0 && (a ^ b) < 0 ? a + b : a; }
    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
    public static long floorMod(long a, long b) { return (a %= b) != 0 && (a ^ b) < 0 ? a + b : a; }
    public static int ceilDiv(int a, int b) { return (int) ceilDiv((long) a, (long) b); }
    public static long ceilDiv(long a, int b) { return ceilDiv(a, (long) b); }
    public static long ceilDiv(long a, long b) { return floorDiv(a, b) + (a % b == 0 ? 0 : 1); }

    public static int addExact(int a, int b) { return toIntExact((long) a + b); }
    public static native long addExact(long a, long b);
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    public static native long subtractExact(long a, long b);
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    public static native long multiplyExact(long a, long b);
    public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }
    public static int incrementExact(int x) { return addExact(x, 1); }
    public static long incrementExact(long x) { return addExact(x, 1); }
    public static int decrementExact(int x) { return subtractExact(x, 1); }
    public static long decrementExact(long x) { return subtractExact(x, 1); }
    public static int negateExact(int x) { return subtractExact(0, x); }
    public static long negateExact(long x) { return subtractExact(0, x); }

    public static int toIntExact(long x) {
        if (x != (int) x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }
}
