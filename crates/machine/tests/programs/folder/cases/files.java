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
//// a helper that can also read a resource or an address
import java.io.*;
import java.net.*;
public class Main {
    static InputStream open(Socket socket) throws IOException { return socket.getInputStream(); }

    static InputStream open(String name) throws IOException, URISyntaxException {
        if (new File(name).exists()) return new FileInputStream(name);
        URL address = Main.class.getResource(name);
        if (address == null) address = Main.class.getClassLoader().getResource(name);
        System.out.println(address + " " + new URI(name) + " " + new URI(name).isAbsolute());
        URLConnection site = (address != null ? address : new URL(name)).openConnection();
        return site.getInputStream();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(open("here.txt").read());
        System.out.println(Main.class.getResourceAsStream("/no.txt") + " " + ClassLoader.getSystemClassLoader().getResource("no.txt"));
        try {
            open("data/missing.txt");
        } catch (MalformedURLException e) {
            System.out.println(e);
        }
    }
}
//// data here.txt
A
//// object streams write a JDK's bytes, and read them back
import java.io.*;
import java.util.*;
import java.util.function.Supplier;
public class Main {
    enum Suit { CLUBS, HEARTS { public String toString() { return "hearts"; } } }
    record Card(Suit suit, int rank, String... notes) implements Serializable {
        public String toString() { return suit + " " + rank + Arrays.toString(notes); }
    }
    public static abstract class Animal implements Serializable, Comparable<Animal>, Cloneable {
        public static final int LEGS = 4;
        static final String KIND = "pet" + LEGS;
        protected String name;
        transient int cache = 5;
        Animal(String name) { this.name = name; System.out.println("made " + name); }
        public int compareTo(Animal other) { return name.compareTo(other.name); }
        protected abstract Animal young(int... ages);
    }
    public static final class Dog extends Animal implements Supplier<List<String>> {
        private static int count = 3;
        volatile long z = -1; final double weight; float f = 1.5f; char c = 'x'; byte b = -2; short s = 300; boolean is = true;
        Dog friend;
        Object toy;
        private Dog() { this("", 0); }
        Dog(String name, double weight) { super(name); this.weight = weight; }
        @Override protected synchronized Dog young(int... ages) { Runnable r = () -> count++; return this; }
        @Override public Dog clone() { return this; }
        public List<String> get() { return null; }
        public String toString() { return name + cache + " " + z + weight + f + c + b + s + is + " " + toy + (friend != null && friend.friend == this); }
    }
    static class Checked implements Serializable {
        static final Integer BOXED = 1;
        int[][] grid = {{1, 2}, null, {}};
        void f(Checked[] others, long n) { assert n > 0; }
        public String toString() { return Arrays.deepToString(grid); }
    }
    private static class Secret implements Serializable {
        private static final long serialVersionUID = 7L;
        String open = "open";
        transient String hidden = "hidden";
        private void writeObject(ObjectOutputStream out) throws IOException { out.defaultWriteObject(); out.writeUTF(hidden); out.writeObject(open); }
        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException { in.defaultReadObject(); hidden = in.readUTF() + (in.readObject() == open); }
        public String toString() { return open + hidden; }
    }
    static class Plain implements Serializable { public String toString() { return "plain"; } }

    public static void main(String[] args) throws Exception {
        Dog rex = new Dog("Rex", 20.5), fido = new Dog("Fido", 3);
        rex.friend = fido;
        fido.friend = rex;
        rex.toy = new Card(Suit.HEARTS, 12, "CLUBS", "caf\u00e9");
        HashMap<String, Integer> ages = new HashMap<>();
        for (int i = 0; i < 13; i++) ages.put("key" + 7 * i, i % 3);
        Object[] all = {rex, fido, null, Suit.CLUBS, "CLUBS", new Checked(), new Secret(), new Plain(), new Dog[] {rex}, ages, new HashMap<>(), new HashMap<>(100),
                new ArrayList<>(List.of(1L, 2.0, 3f, 'c', true, (byte) 1, (short) 2, 1000)), new LinkedList<>(List.of("a", "a")), new Date(86_400_000),
                new Object[] {new double[] {1}, new float[] {1}, new long[] {1}, new char[] {'a'}, new byte[] {1}, new short[] {1}, new boolean[] {true}, new String[] {"s"}, new Secret[0], new Suit[] {Suit.CLUBS}}};
        try (var out = new ObjectOutputStream(new FileOutputStream("all.bin"))) {
            for (int i = 0; i < 400; i++) out.writeInt(i);
            out.writeUTF("text");
            for (Object item : all) out.writeObject(item);
            out.reset();
            out.writeObject(fido);
            out.writeDouble(2.5);
        }
        try (var in = new ObjectInputStream(new BufferedInputStream(new FileInputStream("all.bin")))) {
            int sum = 0;
            for (int i = 0; i < 400; i++) sum += in.readInt();
            System.out.println(sum + " " + in.available() + in.readUTF() + in.available() + in.read());
            for (int i = 0; i <= all.length; i++) System.out.println(Arrays.deepToString(new Object[] {in.readObject()}));
            System.out.println(in.readDouble());
            in.readObject();
        } catch (EOFException end) {
            System.out.println(end);
        }
    }
}
//// the usual mistakes with object streams
import java.io.*;
import java.nio.file.*;
public class Main {
    static class Dog {}
    static class Cat implements Serializable { private static final long serialVersionUID = 1; Object friend; }
    static class Cot implements Serializable { private static final long serialVersionUID = 2; Object friend; }

    static void read(byte[] bytes) {
        try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            System.out.println(in.readObject().getClass().getName() + (in.readObject() == Integer.valueOf(1)));
        } catch (IOException | ClassNotFoundException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 2; i++) {
            var out = new ObjectOutputStream(new FileOutputStream("cats.bin", true));
            out.writeObject(new Cat());
            out.writeInt(1);
        }
        byte[] twice = Files.readAllBytes(Path.of("cats.bin"));
        read(twice);
        for (String name : new String[] {"Cot", "Cut"}) read(new String(twice, "ISO-8859-1").replace("Cat", name).getBytes("ISO-8859-1"));
        read(new byte[0]);
        read("Some text".getBytes());
        var bytes = new ByteArrayOutputStream();
        var out = new ObjectOutputStream(bytes);
        out.writeObject("one");
        out.writeObject(1);
        read(bytes.toByteArray());
        Cat cat = new Cat();
        cat.friend = new Dog();
        try {
            out.writeObject(cat);
        } catch (NotSerializableException e) {
            System.out.println(e);
        }
    }
}
