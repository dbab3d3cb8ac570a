public class Art {
    public static void main(String[] args) {
        for (int row = 0; row < 7; row++) {
            String leaves = "*".repeat(2 * row + 1);
            System.out.println(" ".repeat(7 - row) + leaves);
        }
        System.out.println("      ###");
    }
}
