public class Swap {
    static void swap(int a, int b) {
        int kept = a;
        a = b;
        b = kept;
    }

    public static void main(String[] args) {
        int x = 1;
        int y = 2;
        swap(x, y);
        System.out.println(x + " " + y);
    }
}
