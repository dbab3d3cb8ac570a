//// StringTokenizer and StringJoiner
void main() {
    for (boolean keeps : new boolean[] {false, true}) {
        StringTokenizer tokens = new StringTokenizer(" 1+(22 * x) ", "+*() ", keeps);
        StringJoiner joiner = new StringJoiner("|", "<", ">").setEmptyValue("none");
        IO.println(tokens.countTokens() + " " + joiner);
        while (tokens.hasMoreTokens()) joiner.add(tokens.nextToken());
        IO.println(joiner + " " + joiner.length());
        show(tokens::nextToken);
    }
    StringTokenizer line = new StringTokenizer("a b\tc,d");
    IO.println(line.nextToken() + line.nextToken(",") + line.countTokens());
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}

//// Optional and functions
void main() {
    Function<Integer, Integer> twice = x -> 2 * x;
    Predicate<String> isShort = word -> word.length() < 3;
    IO.println(twice.andThen(x -> x + 1).compose((String text) -> text.length()).apply("abc"));
    for (String word : new String[] {"hi", "hello", null}) {
        Optional<String> maybe = Optional.ofNullable(word);
        IO.println(maybe.filter(isShort.negate()).map(String::length) + maybe.orElse("none"));
        show(maybe::get);
        show(() -> maybe.orElseThrow(() -> new IllegalStateException("gone")));
    }
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}
