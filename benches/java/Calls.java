/** Recursion, small objects, and calls through an interface. */
public class Calls {
    interface Shape {
        double area();
    }

    record Square(double side) implements Shape {
        public double area() {
            return side() * side();
        }
    }

    record Circle(double radius) implements Shape {
        public double area() {
            return Math.PI * radius() * radius();
        }
    }

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) {
        long start = System.nanoTime();
        long divisors = 0;
        double area = 0;
        for (int i = 1; i < 1_000_000; i++) {
            divisors += gcd(i, 720_720);
            Shape shape = i % 3 == 0 ? new Square(i % 10) : new Circle(i % 7);
            area += shape.area();
        }
        System.out.println(fibonacci(34) + " " + divisors + " " + area);
        System.out.println((System.nanoTime() - start) / 1_000_000 + " ms");
    }
}
