//// elements start at zero
void main() {
    IO.println(new int[1][0].length + " " + (new long[1])[0] + (new double[1])[0] + (new float[1])[0] + (new boolean[1])[0]);
    IO.println((int) (new char[1])[0] + " " + (new String[1])[0] + (new byte[1])[0] + (new short[1])[0] + (new int[1][])[0]);
}
//// brackets go before or after a name
int sum(int row[], int[] grid[])[] { return new int[] {row[0] + grid[0][0]}; }
void main() {
    int a[] = {1}, b = 2, c[][] = {{3}};
    int[] d = {4,}, e[] = {d, {}}, f = {,};
    IO.println(sum(a, c)[0] + b + e[0][0] + f.length);
}
//// rows of different lengths
void main() {
    int[][] triangle = new int[5][];
    for (int r = 0; r < triangle.length; r++) {
        triangle[r] = new int[r + 1];
        triangle[r][0] = triangle[r][r] = 1;
        for (int c = 1; c < r; c++) triangle[r][c] = triangle[r - 1][c - 1] + triangle[r - 1][c];
    }
    IO.println(Arrays.deepToString(triangle));
}
//// three and four dimensions
void main() {
    long[][][] cube = new long[2][3][4];
    cube[1][2][3] = 5;
    String[][][][] partial = new String[1][2][][];
    IO.println(Arrays.deepToString(cube) + Arrays.deepToString(partial) + new int[0][5].length);
}
//// an array is shared and a primitive copied
void change(int[] a, int n) { a[0] = 9; n = 9; a = new int[] {7}; }
void main() {
    int[] a = {1}, b = a;
    int n = 1;
    change(a, n);
    IO.println(b[0] + " " + n + " " + (a == b) + " " + a.equals(new int[] {9}));
}
//// a clone is shallow
void main() {
    int[][] grid = {{1}, {2}}, copy = grid.clone();
    copy[0][0] = 5;
    copy[1] = grid[1].clone();
    copy[1][0] = 6;
    IO.println(Arrays.deepToString(grid) + Arrays.deepToString(copy));
}
//// an index out of bounds
void main() {
    int[] a = new int[3];
    for (int i : new int[] {-1, 3, Integer.MIN_VALUE, Integer.MAX_VALUE})
        try { a[i] = 1; } catch (ArrayIndexOutOfBoundsException e) { IO.println(e.getMessage()); }
    for (int i = 0; i <= a.length; i++) IO.println(a[i]);
}
//// a negative size
void main() {
    int n = -2;
    try { IO.println(new int[0][n].length); } catch (NegativeArraySizeException e) { IO.println(e); }
    String[] names = new String[n];
}
//// a store checks the array's own type
void main() {
    Object[] objects = new Number[2];
    objects[0] = 1;
    objects[1] = null;
    Object[] rows = new int[1][];
    try { rows[0] = new long[0]; } catch (ArrayStoreException e) { IO.println(e.getMessage()); }
    objects[1] = "text";
}
//// casts of arrays
void main() {
    Object o = new String[] {"a"};
    IO.println(((Comparable<?>[]) o)[0] + ((String[]) o)[0]);
    String[] wrong = (String[]) new Object[] {"a"};
}
//// the names of array classes
class Pet {}
void main() {
    for (Object o : new Object[] {new int[0], new boolean[0][0], new String[0], new long[0], new Pet[0][]})
        IO.println(o.getClass().getName() + " " + o.getClass().getSimpleName());
}
//// a character as an index
void main() {
    int[] counts = new int['z' + 1];
    for (char c : "banana".toCharArray()) counts[c]++;
    byte b = 98;
    IO.println(counts['a'] + " " + counts[b] + " " + new int[] {4, 5}[1]);
}
//// an array of objects starts with none
class Dog { String name = "Rex"; }
void main() {
    Dog[] dogs = new Dog[2];
    dogs[0] = new Dog();
    for (Dog dog : dogs) IO.println(dog.name);
}
//// small elements keep their sign
void main() {
    byte[] b = {(byte) 200};
    short[] s = {(short) 40000};
    char[] c = {(char) -1};
    IO.println(b[0] + s[0] + c[0]);
}
//// an array of lists
@SuppressWarnings("unchecked")
void main() {
    List<Integer>[] buckets = new ArrayList[2];
    List<?>[] any = new List<?>[1];
    for (int i = 0; i < 2; i++) buckets[i] = new ArrayList<>();
    buckets[1].add(4);
    IO.println(buckets[1].get(0) + 1 + Arrays.toString(buckets) + any[0]);
}
