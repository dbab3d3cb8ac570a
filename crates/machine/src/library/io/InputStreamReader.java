package java.io;

import java.util.Objects;

public class InputStreamReader extends Reader {
    private final InputStream source;

    public InputStreamReader(InputStream source) { this.source = Objects.requireNonNull(source); }

    public void close() throws IOException {
        super.close();
        source.close();
    }

    String take(int wanted) throws IOException { return source.pull(wanted, this); }
}
