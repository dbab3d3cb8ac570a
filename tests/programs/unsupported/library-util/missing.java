//// Hashtable
void main() { IO.println(new Hashtable<String, String>()); }

//// parallel
void main() { IO.println(IntStream.range(0, 3).parallel().sum()); }

//// parse
void main() throws Exception { IO.println(NumberFormat.getInstance().parse("1,000")); }
