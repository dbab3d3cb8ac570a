package javax.tools;

import java.io.IOException;
import java.net.URI;
import java.util.Objects;

public class SimpleJavaFileObject implements JavaFileObject {
    protected final URI uri;
    protected final Kind kind;

    protected SimpleJavaFileObject(URI uri, Kind kind) {
        this.uri = Objects.requireNonNull(uri);
        this.kind = Objects.requireNonNull(kind);
    }

    public Kind getKind() { return kind; }
    public CharSequence getCharContent(boolean ignoresErrors) throws IOException {
        throw new UnsupportedOperationException();
    }
}
