//// Thread
void main() { new Thread(() -> IO.println(1)).start(); }

//// GERMANY
void main() { IO.println(String.format(Locale.GERMANY, "%.1f", 1.5)); }

//// stripIndent
void main() { IO.println(" a".stripIndent()); }

