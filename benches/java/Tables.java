import java.util.Random;

/** Arrays: a sieve, a bubble sort, and a product of matrices. */
public class Tables {
    static int sieve(int limit) {
        boolean[] isComposite = new boolean[limit];
        int primes = 0;
        for (int i = 2; i < limit; i++) {
            if (isComposite[i]) continue;
            primes++;
            for (int j = 2 * i; j < limit; j += i) isComposite[j] = true;
        }
        return primes;
    }

    static void sort(int[] numbers) {
        for (int end = numbers.length - 1; end > 0; end--) {
            for (int i = 0; i < end; i++) {
                if (numbers[i] > numbers[i + 1]) {
                    int larger = numbers[i];
                    numbers[i] = numbers[i + 1];
                    numbers[i + 1] = larger;
                }
            }
        }
    }

    static double[][] square(double[][] matrix) {
        double[][] product = new double[matrix.length][matrix.length];
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < matrix.length; j++) {
                for (int k = 0; k < matrix.length; k++) product[i][j] += matrix[i][k] * matrix[k][j];
            }
        }
        return product;
    }

    public static void main(String[] args) {
        long start = System.nanoTime();
        Random random = new Random(0);
        int[] numbers = new int[5000];
        for (int i = 0; i < numbers.length; i++) numbers[i] = random.nextInt(1_000_000);
        sort(numbers);
        double[][] matrix = new double[220][220];
        for (double[] row : matrix) {
            for (int i = 0; i < row.length; i++) row[i] = random.nextDouble();
        }
        System.out.println(sieve(5_000_000) + " " + numbers[2500] + " " + square(matrix)[7][9]);
        System.out.println((System.nanoTime() - start) / 1_000_000 + " ms");
    }
}
