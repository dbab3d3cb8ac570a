public class Art {
    /** Prints a picture that is made of text. */
    public static void main(String[] args) {
        // TODO: Print your picture, one line at a time.
    }
}
