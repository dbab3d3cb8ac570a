/** Arithmetic in loops: primes by trial division, Collatz chains, and a series for pi. */
public class Loops {
    public static void main(String[] args) {
        long start = System.nanoTime();
        int primes = 0;
        for (int n = 2; n < 600_000; n++) {
            boolean isPrime = true;
            for (int d = 2; d * d <= n && isPrime; d++) {
                if (n % d == 0) isPrime = false;
            }
            if (isPrime) primes++;
        }
        int longest = 0;
        for (int i = 1; i < 150_000; i++) {
            int steps = 0;
            for (long n = i; n != 1; steps++) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
            if (steps > longest) longest = steps;
        }
        double pi = 0;
        for (int i = 0; i < 15_000_000; i++) pi += (i % 2 == 0 ? 4.0 : -4.0) / (2 * i + 1);
        System.out.println(primes + " " + longest + " " + pi);
        System.out.println((System.nanoTime() - start) / 1_000_000 + " ms");
    }
}
