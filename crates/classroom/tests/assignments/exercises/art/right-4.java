public class Art {
    public static void main(String[] args) {
        int[] towers = new int[8];
        for (int i = 0; i < towers.length; i++) towers[i] = 1 + i + (int) (Math.random() * 2);
        for (int floor = 9; floor > 0; floor--) {
            for (int height : towers) System.out.print(height >= floor ? "|::|" : "    ");
            System.out.println();
        }
    }
}
