//// arguments and readers
void main(String[] args) throws IOException {
    IO.println(Arrays.toString(args));
    try (Scanner in = new Scanner(new File(args[0]))) {
        while (in.hasNext()) IO.println(in.next() + "=" + in.nextDouble());
    }
    try (BufferedReader in = new BufferedReader(new FileReader(args[0]))) {
        IO.println((char) in.read() + "|" + in.readLine() + "|" + in.lines().count() + in.readLine());
    }
    IO.println(Files.readAllLines(Path.of(args[0]), StandardCharsets.ISO_8859_1).get(1).length());
    IO.println(Files.lines(Paths.get("data", "scores.txt")).map(String::toUpperCase).toList());
    IO.println(new Scanner(args[0]).next() + new FileInputStream(args[0]).readAllBytes().length);
    IO.println(args[3]);
}
//// argument data/scores.txt
//// argument two words
//// argument -5
//// data data/scores.txt
Ann 91.5
Zoë 78
//// writers
void main() throws IOException {
    try (PrintWriter out = new PrintWriter("report.txt")) { out.printf("%-5s%5.1f%n", "é", 2.25); }
    try (BufferedWriter out = new BufferedWriter(new FileWriter("log.txt", true))) { out.write("second"); out.newLine(); }
    new PrintWriter(new FileWriter("unclosed.txt")).println("lost");
    new PrintStream(new File("stream.txt")).println("kept");
    PrintWriter large = new PrintWriter("large.txt");
    for (int i = 0; i < 5000; i++) large.println(i);
    FileWriter closed = new FileWriter("emptied.txt");
    closed.close();
    try { closed.write("x"); } catch (IOException e) { IO.println(e); }
    Files.write(Path.of("lines.txt"), List.of("a", "b"));
    Files.writeString(Path.of("lines.txt"), "c", StandardOpenOption.APPEND);
    try (var out = new DataOutputStream(new FileOutputStream("numbers.bin"))) { out.writeInt(-2); out.writeUTF("é"); out.writeDouble(0.5); }
    try (var file = new RandomAccessFile("numbers.bin", "rw")) { IO.println(file.readInt() + file.readUTF()); file.seek(20); file.write(7); }
    System.setOut(new PrintStream("out.txt"));
    System.out.println("redirected");
    System.exit(3);
}
//// data log.txt
first
//// data emptied.txt
old
//// failures and folders
interface Action { Object run() throws IOException; }

void show(Action action) {
    try { IO.println(action.run()); } catch (IOException | RuntimeException e) { IO.println(e); }
}

void main() {
    Path a = Path.of("a.txt"), folder = Path.of("d/e");
    show(() -> new Scanner(new File("A.txt")));
    show(() -> new FileWriter("none/b.txt"));
    show(() -> new FileReader("a.txt/b"));
    show(() -> new FileReader(""));
    show(() -> Files.readString(Path.of("b.txt")));
    show(() -> Files.createFile(a));
    show(() -> Files.createDirectory(folder));
    show(() -> new File("d/e").mkdirs() + " " + new File("d").mkdir() + " " + new File("d").delete());
    show(() -> new FileReader("d"));
    show(() -> Files.copy(a, folder.resolve("c.txt")));
    show(() -> Files.copy(a, folder.resolve("c.txt")));
    show(() -> Files.deleteIfExists(folder));
    show(() -> new File("a.txt").renameTo(new File("d", "moved.txt")) + " " + Files.exists(a));
    show(() -> Files.walk(Path.of("d")).sorted().toList());
    show(() -> new TreeSet<>(List.of(new File("d").list())) + " " + new File("none").list());
    show(() -> new File("d//moved.txt").getParent() + new File("d/moved.txt").length());
    show(() -> Path.of("x/./y/../z.txt").normalize() + " " + folder.relativize(a) + " " + folder.getFileName());
    for (String text : List.of("é", "éA", "café au lait", "über", "señor", "ña", "Ãa", "é\u0080")) {
        show(() -> Files.readString(Files.writeString(Path.of("bad.txt"), text, StandardCharsets.ISO_8859_1)));
        show(() -> Files.readAllLines(Path.of("bad.txt")));
    }
    show(() -> new BufferedReader(new FileReader("bad.txt")).readLine());
}
//// data a.txt
text
