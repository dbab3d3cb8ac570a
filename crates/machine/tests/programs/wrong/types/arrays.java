//// an index on a string
void main() {
    String s = "abc";
    IO.println(s[0]);
}
//// an index on a list
void main() {
    List<Integer> list = List.of(1);
    IO.println(list[0]);
}
//// one index too many
void main() {
    int[] a = {1};
    a[0][0] = 1;
}
//// one index too few
void main() {
    int[][] grid = {{1}};
    int n = grid[0];
}
//// a double as an index
void main() {
    int[] a = {1};
    IO.println(a[Math.random() * 1]);
}
//// a long as a size
void main() {
    long n = 3;
    int[] a = new int[n];
}
//// an array in an int
void main() {
    int a = new int[3];
}
//// a number in an array
void main() {
    int[] a = 3;
}
//// ints in an array of doubles
void main() {
    double[] a = new int[3];
}
//// ints in an array of objects
void main() {
    Object[] a = new int[3];
}
//// a wrong element
void main() {
    int[] a = {1,
        2.5};
}
//// braces for an int
void main() {
    int a = {1, 2};
}
//// a flat list for a grid
void main() {
    int[][] a = {
        1, 2};
}
//// assigning to length
void main() {
    int[] a = {1};
    a.length = 2;
}
//// adding to an array
void main() {
    int[] a = {1};
    a.add(2);
}
//// for-each over a string
void main() {
    for (char c : "abc") {}
}
//// for-each over a map
void main() {
    Map<String, String> map = new HashMap<>();
    for (String key : map) {}
}
//// for-each with a narrower variable
void main() {
    for (int n : new double[1]) {}
}
//// for-each over a raw list
void main() {
    ArrayList list = new ArrayList();
    for (String s : list) {}
}
