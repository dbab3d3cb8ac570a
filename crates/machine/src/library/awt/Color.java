package java.awt;

import java.io.Serializable;

public class Color implements Serializable {
    public static final Color white = new Color(0xffffff), WHITE = white;
    public static final Color lightGray = new Color(0xc0c0c0), LIGHT_GRAY = lightGray;
    public static final Color gray = new Color(0x808080), GRAY = gray;
    public static final Color darkGray = new Color(0x404040), DARK_GRAY = darkGray;
    public static final Color black = new Color(0x000000), BLACK = black;
    public static final Color red = new Color(0xff0000), RED = red;
    public static final Color pink = new Color(0xffafaf), PINK = pink;
    public static final Color orange = new Color(0xffc800), ORANGE = orange;
    public static final Color yellow = new Color(0xffff00), YELLOW = yellow;
    public static final Color green = new Color(0x00ff00), GREEN = green;
    public static final Color magenta = new Color(0xff00ff), MAGENTA = magenta;
    public static final Color cyan = new Color(0x00ffff), CYAN = cyan;
    public static final Color blue = new Color(0x0000ff), BLUE = blue;

    private static final double SHADE = 0.7;

    private final int bits;

    public Color(int rgb) { bits = 0xff000000 | rgb; }
    public Color(int red, int green, int blue) { this(red, green, blue, 255); }
    public Color(float red, float green, float blue) { this(red, green, blue, 1f); }
    public Color(float red, float green, float blue, float alpha) {
        this(scaled(red), scaled(green), scaled(blue), scaled(alpha));
    }

    public Color(int red, int green, int blue, int alpha) {
        String wrong =
                outside(alpha, " Alpha") + outside(red, " Red") + outside(green, " Green") + outside(blue, " Blue");
        if (!wrong.isEmpty()) throw new IllegalArgumentException("Color parameter outside of expected range:" + wrong);
        bits = alpha << 24 | red << 16 | green << 8 | blue;
    }

    private static int scaled(float share) { return (int) (share * 255 + 0.5); }
    private static String outside(int value, String name) { return value < 0 || value > 255 ? name : ""; }

    public int getRGB() { return bits; }
    public int getAlpha() { return bits >>> 24; }
    public int getRed() { return bits >> 16 & 0xff; }
    public int getGreen() { return bits >> 8 & 0xff; }
    public int getBlue() { return bits & 0xff; }
    public Color darker() {
        return new Color((int) (getRed() * SHADE), (int) (getGreen() * SHADE), (int) (getBlue() * SHADE), getAlpha());
    }
    public Color brighter() { return new Color(lit(getRed()), lit(getGreen()), lit(getBlue()), getAlpha()); }
    public boolean equals(Object other) { return other instanceof Color color && bits == color.bits; }
    public int hashCode() { return bits; }
    public String toString() {
        return getClass().getName() + "[r=" + getRed() + ",g=" + getGreen() + ",b=" + getBlue() + "]";
    }

    /** Below 3, dividing would not change a part, and black becomes a dark grey. */
    private int lit(int part) {
        return (bits & 0xffffff) == 0 ? 3 : part == 0 ? 0 : Math.min((int) (Math.max(part, 3) / SHADE), 255);
    }
}
