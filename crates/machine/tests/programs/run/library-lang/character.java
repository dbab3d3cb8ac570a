//// every character of the basic plane, and a sample of the rest
void main() {
    int hash = 0;
    for (int c = 0; c <= Character.MAX_CODE_POINT; c += c < 0x10000 ? 1 : c < 0x20000 ? 3 : 997) {
        boolean[] tests = {
            Character.isDigit(c), Character.isLetter(c), Character.isLetterOrDigit(c),
            Character.isUpperCase(c), Character.isLowerCase(c), Character.isWhitespace(c),
            Character.isSpaceChar(c), Character.isAlphabetic(c), Character.isISOControl(c),
            Character.isJavaIdentifierStart(c), Character.isJavaIdentifierPart(c),
        };
        for (boolean test : tests) hash = 31 * hash + (test ? 1 : 0);
        String s = Character.toString(c);
        hash = 31 * hash + Character.toUpperCase(c) + 7 * Character.toLowerCase(c)
                + 99 * Character.digit(c, 36);
        hash = 31 * hash + s.toUpperCase().hashCode() + 7 * s.toLowerCase().hashCode();
        if (c % 16 == 15) {
            IO.println(Integer.toHexString(c) + " " + hash);
            hash = 0;
        }
    }
}

//// digits
void main() {
    for (char c = 0; c < 128; c++) {
        IO.println(Character.getNumericValue(c) + " " + Character.digit(c, 8) + " "
                + (int) Character.forDigit(c, 16));
    }
    show(() -> Character.toChars(-1));
    show(() -> Character.valueOf('a').compareTo('d'));
    show(() -> Character.digit('1', -1));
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
