//// a record pattern lacks a component
record Point(int x, int y) {}
void main() { Object o = null;
    if (o instanceof Point(int x)) IO.println(x);
}
//// a record pattern names a class
void main() { Object o = null;
    if (o instanceof String(int x)) IO.println(x);
}
//// record patterns leave a case out
record Box(Object content) {}
void main() { Box box = null;
    int n = switch (box) { case Box(String text) -> 1; };
}
//// a lock is a number
void main() { int n = 1;
    synchronized (n) {}
}
