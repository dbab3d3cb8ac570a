package java.lang;

/** Its results are specified to the bit, so it has only the functions whose every bit we can match. */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;

    private StrictMath() {}

    public static native double exp(double x);
    public static native double tan(double x);
    public static native double pow(double x, double y);

    public static double random() { return Math.random(); }
    public static double sqrt(double x) { return Math.sqrt(x); }
    public static double asin(double x) { return Math.asin(x); }
    public static double acos(double x) { return Math.acos(x); }
    public static double atan(double x) { return Math.atan(x); }
    public static double toRadians(double x) { return Math.toRadians(x); }
    public static double toDegrees(double x) { return Math.toDegrees(x); }
    public static double ceil(double x) { return Math.ceil(x); }
    public static double floor(double x) { return Math.floor(x); }
    public static double rint(double x) { return Math.rint(x); }
    public static double atan2(double y, double x) { return Math.atan2(y, x); }
    public static int round(float x) { return Math.round(x); }
    public static long round(double x) { return Math.round(x); }
    public static int abs(int x) { return Math.abs(x); }
    public static long abs(long x) { return Math.abs(x); }
    public static float abs(float x) { return Math.abs(x); }
    public static double abs(double x) { return Math.abs(x); }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static int min(int a, int b) { return Math.min(a, b); }
    public static long min(long a, long b) { return Math.min(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }
}
