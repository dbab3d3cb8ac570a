package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

public class InputStreamReader extends PieceReader {
    public InputStreamReader(InputStream source) { super(Objects.requireNonNull(source).asText()); }
    public InputStreamReader(InputStream source, Charset charset) {
        super(charset.read(Objects.requireNonNull(source)));
    }

    public InputStreamReader(InputStream source, String charset) throws UnsupportedEncodingException {
        this(source, Charset.forName(charset));
    }
}
