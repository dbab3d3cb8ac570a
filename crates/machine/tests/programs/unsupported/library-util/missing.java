//// parallel
void main() { IO.println(IntStream.range(0, 3).parallel().sum()); }

//// Date
void main() { IO.println(new Date("1/2/2020")); }

//// parse
void main() throws Exception { IO.println(NumberFormat.getInstance().parse("1,000")); }

//// Characteristics
abstract class Gatherer implements Collector<String, String, String> {
    Characteristics only;
}

void main() {}
