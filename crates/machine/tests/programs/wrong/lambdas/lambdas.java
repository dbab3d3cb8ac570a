//// for an object
void main() {
    Object o = () -> {};
}
//// for an interface with two methods
void main() {
    Iterator<String> it = () -> true;
}
//// too few parameters
void main() {
    Comparator<String> c = a -> 0;
}
//// a parameter of the wrong type
void main() {
    Function<String, String> f = (Integer n) -> "";
}
//// a result of the wrong type
void main() {
    Supplier<Integer> s = () ->
        "text";
}
//// a boolean from a comparator
void main() {
    List<Integer> list = new ArrayList<>();
    list.sort((a, b) -> a > b);
}
//// a double from a comparator
void main() {
    List<Double> list = new ArrayList<>();
    Collections.sort(list, (a, b) -> a - b);
}
//// a block without a result
void main() {
    Supplier<Integer> s = () -> {
        IO.println();
    };
}
//// a result on only one path
void main() {
    IntPredicate p = n -> {
        if (n > 0) return true;
    };
}
//// a result from a runnable
void main() {
    Runnable r = () -> {
        return 1;
    };
}
//// a value as a runnable's body
void main() {
    Runnable r = () -> 1;
}
//// a fault inside an argument's body
void main() {
    List.of("a").forEach(s -> {
        IO.println(s.size());
    });
}
//// a chain loses the parameter's type
void main() {
    List<String> list = new ArrayList<>();
    list.sort(Comparator.comparing(s -> s.length()).reversed());
}
//// a lambda is called like a method
void main() {
    Runnable r = () -> {};
    r();
}
//// a reference to an unknown method
void main() {
    Function<String, Integer> f = String::size;
}
//// a reference with the wrong result
void main() {
    Function<String, String> f = String::length;
}
//// a reference that fits both ways
void main() {
    Function<Integer, String> f = Integer::toString;
}
//// a reference to an instance method without an object
void main() {
    Supplier<Integer> s = String::length;
}
//// a reference to a static method through an object
void main() {
    Supplier<String> s = "text"::valueOf;
}
//// a reference to an abstract constructor
void main() {
    Supplier<Number> s = Number::new;
}
//// a reference throws too much
void risky() throws Exception {}
void main() {
    Runnable r = this::risky;
}
