public class Art {
    static char[][] canvas = new char[16][32];

    static void triangle(int row, int column, int size) {
        if (size == 1) {
            canvas[row][column] = '^';
            return;
        }
        triangle(row, column, size / 2);
        triangle(row + size / 2, column - size / 2, size / 2);
        triangle(row + size / 2, column + size / 2, size / 2);
    }

    public static void main(String[] args) {
        for (char[] row : canvas) java.util.Arrays.fill(row, ' ');
        triangle(0, 15, 16);
        for (char[] row : canvas) System.out.println(row);
    }
}
