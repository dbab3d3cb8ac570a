public class Grid {
    public static void main(String[] args) {
        int[][] table = new int[3][4];
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 4; c++) {
                table[r][c] = (r + 1) * (c + 1);
            }
        }
        int[] last = table[2];
        last[0] = 99;
    }
}
