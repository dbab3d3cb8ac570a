//// lines
void main() throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    IO.println(in.read() + " " + in.readLine() + " " + (in.readLine() == ""));
    for (String line; (line = in.readLine()) != null; ) IO.println("[" + line + "]");
    in.close();
    show(() -> in.readLine());
    BufferedReader text = new BufferedReader(new StringReader("a\r\nb\rc\n\nd"));
    for (int i = 0; i < 7; i++) IO.println(i == 1 ? text.read() : text.readLine());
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
ab

é c
//// bytes
void main() throws IOException {
    for (int b; (b = System.in.read()) >= 0; ) IO.println(b);
}
//// input
aé
//// prompts
void main() {
    IO.println(IO.readln("Name? ") + IO.readln() + IO.readln());
}
//// input
Ada
L
//// a writer holds text until it is flushed
void main() throws IOException {
    PrintWriter out = new PrintWriter(System.out);
    out.println("held");
    System.out.println("direct");
    out.printf("%d%n", 1).flush();
    PrintWriter eager = new PrintWriter(System.out, true);
    eager.print('a');
    eager.println(2.5);
    eager.print("lost");
    BufferedWriter buffered = new BufferedWriter(new OutputStreamWriter(System.out));
    buffered.write("last");
    buffered.newLine();
    buffered.close();
    System.out.println("after closing");
}

//// a writer that is never flushed spills
void main() throws IOException {
    PrintWriter out = new PrintWriter(System.out);
    Writer plain = new OutputStreamWriter(System.out);
    for (int i = 0; i < 9000; i++) {
        out.println(i);
        plain.write("-".repeat(i % 1000 == 999 ? i / 10 : 1));
        if (i % 100 == 0) System.out.print("!");
    }
}

//// a toString that gives null
void main() {
    Object odd = new Object() {
        public String toString() { return null; }
    };
    System.out.println(odd);
    System.out.printf("%s%n", odd);
    System.out.print(odd);
}
