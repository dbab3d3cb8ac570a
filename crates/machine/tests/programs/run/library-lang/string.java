//// indexes at and past each end
void main() {
    for (String s : new String[] {"", "a", "abcab", "a😀b"}) {
        for (int i : new int[] {Integer.MIN_VALUE, -1, 0, 1, 2, 3, 5, 6, Integer.MAX_VALUE}) {
            show(() -> (int) s.charAt(i));
            show(() -> s.codePointAt(i));
            show(() -> s.substring(i).length());
            for (String part : new String[] {"", "a", "ab", "z"}) {
                IO.println(s.indexOf(part, i) + " " + s.lastIndexOf(part, i) + " " + s.startsWith(part, i));
            }
            for (int c : new int[] {-1, 'a', 'b', 0x1f600, 0xde00}) {
                IO.println(s.indexOf(c, i) + " " + s.lastIndexOf(c, i));
            }
            for (int j : new int[] {-1, 0, 1, 3, 5, Integer.MAX_VALUE}) {
                show(() -> s.substring(i, j).hashCode());
                show(() -> s.codePointCount(i, j));
                show(() -> s.indexOf('b', i, j));
                show(() -> s.indexOf("", i, j));
                show(() -> new String(s.toCharArray(), i, j).hashCode());
                show(() -> s.regionMatches(true, i, "xAB", 1, j));
            }
        }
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

//// long parts
void main() {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
        String text = "";
        for (int j = 0; j < 200; j++) text += random.nextInt(12) == 0 ? 'b' : 'a';
        int start = random.nextInt(150);
        String part = text.substring(start, start + 10 + random.nextInt(20)) + "ab".charAt(i % 2);
        IO.println(text.indexOf(part) + " " + text.lastIndexOf(part, 120) + " "
                + text.replace(part, "-").length());
    }
}

//// comparing
void main() {
    String[] words = {"", "a", "A", "ab", "aB", "b", "_", "é", "É", "ß", "İ", "ı", "i", "ſ", "𐐀", "𐐨", "ΣΑΣ",
            "ǅ"};
    for (String a : words) {
        IO.println(a.hashCode() + " " + a.toUpperCase() + " " + a.toLowerCase() + " " + a.equals(null)
                + a.equals(1));
        IO.println(Arrays.toString(a.getBytes()) + new String(a.getBytes()));
        for (String b : words) {
            IO.println(a.compareTo(b) + " " + a.equalsIgnoreCase(b) + a.endsWith(b) + a.contains(b)
                    + a.replace(b, "<>"));
            if (a.length() < 2 && b.length() < 2) IO.println(String.CASE_INSENSITIVE_ORDER.compare(a, b));
        }
    }
}

//// which methods give the same object
void same(String original, String result) {
    IO.print((result == original ? "same" : result == "" ? "literal" : "new") + " ");
}

void main() {
    for (String s : new String[] {"", new String(), " ", "a", "yes", "YES", " aa "}) {
        String[] results = {
            s.trim(), s.strip(), s.stripLeading(), s.stripTrailing(), s.toLowerCase(), s.toUpperCase(),
            s.substring(0), s.substring(s.length()), s.concat(""), "".concat(s), s.repeat(0), s.repeat(1),
            s.repeat(2), s.replace('a', 'a'), s.replace('z', 'y'), s.replace("z", "y"), s.replace("a", "a"),
            s.replace("aa", "aa"), s.replace("a", ""), s.replaceAll("z", ""), s.replaceAll("a", ""),
            s.toString(), String.valueOf(s), new String(s), s + "", new StringBuilder(s).toString(),
            String.join("", s), String.format("%s", s), s.split(",")[0], s.split(" ", -1)[0],
            s.split("\\s", -1)[0], String.valueOf(s.toCharArray()), new StringBuilder(s).substring(0),
            new Scanner(s + "\n").nextLine(), new StringBuffer(s).toString(), s.intern(),
        };
        for (String result : results) same(s, result);
        IO.println();
    }
    IO.println((String.valueOf(true) == "true") + " " + (String.valueOf(1) == "1")
            + (String.valueOf('a') == "a"));
    IO.println((new Scanner("a").next() == "a") + " " + (new Scanner("a").nextLine() == "a"));
}

//// building
void main() {
    for (String s : new String[] {"", "\t a\u2003\u00a0 \u001f", " a\n  b\r\n\rc\n", "\0a\0"}) {
        IO.println(List.of(s.trim(), s.strip(), s.isBlank(), s.indent(2), s.indent(-1), s.lines().toList()));
    }
    show(() -> "ab".repeat(-1));
    show(() -> "ab".repeat(3));
    show(() -> String.join(", ", "a", null, new StringBuilder("c")));
    show(() -> String.join("-", List.of("a", "b")));
    show(() -> new String(new int[] {97, 0x1f600}, 0, 2));
    show(() -> new String(new int[] {-1}, 0, 1));
    show(() -> "a😀".chars().sum());
    show(() -> "a😀".codePoints().sum());
    show(() -> "%d!".formatted(3));
    show(() -> "ab".transform(String::length));
    show(() -> "ab".contentEquals(new StringBuilder("ab")));
    char[] chars = {'-', '-', '-'};
    "hello".getChars(1, 3, chars, 1);
    System.out.println(chars);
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
