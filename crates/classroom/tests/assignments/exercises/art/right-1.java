public class Art {
    public static void main(String[] args) {
        System.out.println("    /\\");
        System.out.println("   /  \\__");
        System.out.println("  /    \\ |");
        System.out.println(" /______\\|");
        System.out.println(" | [] _ |");
        System.out.println("_|___|_||___");
    }
}
