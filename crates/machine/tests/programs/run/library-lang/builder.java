//// indexes at and past each end
StringBuilder hello() { return new StringBuilder("hello"); }

void main() {
    int[] places = {-1, 0, 2, 5, 6};
    char[] chars = {'x', 'y', 'z'};
    for (int i : places) {
        show(() -> hello().charAt(i));
        show(() -> hello().deleteCharAt(i));
        show(() -> hello().insert(i, 1.5));
        show(() -> hello().substring(i));
        show(() -> hello().repeat("ab", i));
        show(() -> hello().indexOf("l", i) + " " + hello().lastIndexOf("l", i));
        show(() -> new StringBuilder(i).capacity());
        show(() -> { var b = hello(); b.setLength(i); return b; });
        show(() -> { var b = hello(); b.setCharAt(i, '!'); return b; });
        for (int j : places) {
            show(() -> hello().delete(i, j));
            show(() -> hello().replace(i, j, "--"));
            show(() -> hello().substring(i, j));
            show(() -> hello().append("abc", i, j));
            show(() -> hello().append(chars, i, j));
            show(() -> hello().insert(1, "abc", i, j));
            show(() -> hello().insert(1, chars, i, j));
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

//// each kind of value
void main() {
    StringBuffer b = new StringBuffer();
    b.append(1).append(2L).append('c').append(1.5f).append(1e10).append(true).append(new char[] {'x'});
    b.append((Object) null).append((String) null).append(b).appendCodePoint(0x1f600).append((byte) 7);
    b.insert(0, 'c').insert(1, 3).insert(2, false).insert(0, (String) null).insert(0, List.of(1));
    IO.println(b + " " + b.length() + b.isEmpty() + b.compareTo(new StringBuffer("["))
            + b.equals(new StringBuffer(b)));
    IO.println(b.reverse());
}

//// capacity
void main() {
    StringBuilder b = new StringBuilder("abc");
    for (int i = 0; i < 40; i++) IO.println(b.append("x".repeat(i * i % 70)).capacity());
    b.trimToSize();
    IO.println(b.capacity());
    b.ensureCapacity(b.length() + 1);
    IO.println(b.capacity());
}
