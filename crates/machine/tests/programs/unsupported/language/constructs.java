//// by a lambda
void run(Runnable r) { IO.println("runnable"); }
void run(Supplier<String> s) { IO.println("supplier"); }
void run(Consumer<String> c) { IO.println("consumer"); }
void main() { run(() -> {}); run(() -> "s"); run(() -> "s".trim()); run(() -> IO.print("")); run(s -> {}); run(() -> { throw new Error(); }); }
//// Choosing between
String m(ToIntFunction<String> f) { return "int"; }
String m(Function<String, Integer> f) { return "boxed"; }
void main() { IO.println(m((String s) -> s.length()) + m(String::length)); }
//// make objects of itself
void main() { int n = "ab".length(); class Node { Node next() { return n > 0 ? new Node() : null; } } }
