package java.awt.geom;

public abstract class Point2D implements Cloneable {
    protected Point2D() {}

    public abstract double getX();
    public abstract double getY();
    public abstract void setLocation(double x, double y);

    public void setLocation(Point2D other) { setLocation(other.getX(), other.getY()); }
    public double distance(double x, double y) { return Math.sqrt(distanceSq(x, y)); }
    public double distance(Point2D other) { return distance(other.getX(), other.getY()); }
    public double distanceSq(double x, double y) { return (x - getX()) * (x - getX()) + (y - getY()) * (y - getY()); }
    public double distanceSq(Point2D other) { return distanceSq(other.getX(), other.getY()); }
    public Object clone() { return ((Object) this).copy(); }
    public boolean equals(Object other) {
        return other instanceof Point2D point && getX() == point.getX() && getY() == point.getY();
    }
    public int hashCode() {
        return Long.hashCode(Double.doubleToLongBits(getX()) ^ Double.doubleToLongBits(getY()) * 31);
    }
}
