//// which tokens are numbers
void main() {
    String tokens = "0 -0 +5 007 1,000 1,00 0,001 12,345,678 1,000.5 ,1 1, 128 40000 2147483648 "
            + "-2,147,483,649 99999999999999999999 1. .5 . 1e3 1e 1E-2 1e999 1f 1L 0x1 ff 1,00f 12 NaN "
            + "-Infinity nan - + --1 5- (5) $5 5% ١٢ ١.٢ true FALSE yes 1_000 1.2.3";
    for (String t : tokens.split(" ")) {
        IO.println("== " + t);
        Scanner s = new Scanner(t);
        IO.println(List.of(s.hasNextByte(), s.hasNextShort(), s.hasNextInt(), s.hasNextLong(),
                s.hasNextInt(2), s.hasNextDouble(), s.hasNextBoolean(), s.hasNextBigInteger(),
                s.hasNextBigDecimal()));
        show(() -> new Scanner(t).nextByte());
        show(() -> new Scanner(t).nextInt());
        show(() -> new Scanner(t).nextLong());
        show(() -> new Scanner(t).nextInt(2));
        show(() -> new Scanner(t).useRadix(16).nextInt());
        show(() -> new Scanner(t).nextDouble());
        show(() -> new Scanner(t).nextFloat());
        show(() -> new Scanner(t).nextBoolean());
        if (t.charAt(0) < 128) show(() -> new Scanner(t).nextBigInteger());
        show(() -> new Scanner(t).nextBigDecimal());
    }
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }

//// random calls on random text
void main() {
    String[] pieces = {"1", "23", "a", "4.5", " ", " ", "\n", "\n", "\r\n", "\r", "\t", ",", ",",
            "99999999999"};
    String[] delimiters = {null, null, null, ",", "\\s*,\\s*", "\n", "", "[,\\s]+", "\\s"};
    Random random = new Random(5);
    for (int i = 0; i < 2500; i++) {
        String text = "";
        for (int n = random.nextInt(12); n > 0; n--) text += pieces[random.nextInt(pieces.length)];
        Scanner s = new Scanner(text);
        String delimiter = delimiters[random.nextInt(delimiters.length)];
        if (delimiter != null) s.useDelimiter(delimiter);
        String line = text + " by " + delimiter + ":";
        for (int n = 0; n < 8; n++) {
            int call = random.nextInt(12);
            line += " " + call + "=";
            try {
                line += switch (call) {
                    case 0 -> s.hasNext();
                    case 1 -> s.hasNextInt();
                    case 2 -> s.hasNextLine();
                    case 3 -> s.next();
                    case 4, 5 -> s.nextInt();
                    case 6, 7 -> s.nextLine();
                    case 8 -> s.nextDouble();
                    case 9 -> s.next("[a-z]+");
                    case 10 -> s.findInLine("\\d");
                    default -> s.skip("\\s?") == s;
                };
            } catch (NoSuchElementException e) {
                line += e.getClass().getSimpleName() + e.getMessage();
            }
        }
        IO.println(line.replace("\n", "\\n").replace("\r", "\\r"));
    }
}

//// a mismatched token stays unread
void main() {
    Scanner in = new Scanner(System.in);
    show(() -> in.nextInt());
    show(() -> in.nextInt());
    show(() -> in.nextLine());
    show(() -> in.nextDouble());
    show(() -> in.nextLine());
    show(() -> in.nextLine());
    show(() -> in.hasNext());
    show(() -> in.next());
    show(() -> in.nextLine());
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }
//// input
1

  two words
2.5
é😀
//// closing closes the standard input
void main() {
    Scanner in = new Scanner(System.in);
    IO.println(in.nextLine());
    in.close();
    show(() -> in.next());
    show(() -> in.hasNextLine());
    show(() -> new Scanner(System.in).hasNext());
    show(() -> new Scanner(System.in).nextInt());
    show(() -> System.in.read());
    show(() -> new Scanner("1").nextInt(1));
}

void show(Callable call) {
    try {
        Object value = call.call();
        IO.println(value instanceof Object[] parts ? parts.length + Arrays.toString(parts) : value);
    } catch (Exception e) {
        IO.println(e);
    }
}

interface Callable { Object call() throws Exception; }
//// input
a
1
