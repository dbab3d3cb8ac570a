package javax.tools;

import java.io.IOException;

public interface JavaFileObject {
    enum Kind {
        SOURCE(".java"), CLASS(".class"), HTML(".html"), OTHER("");

        public final String extension;

        Kind(String extension) { this.extension = extension; }
    }

    Kind getKind();
    CharSequence getCharContent(boolean ignoresErrors) throws IOException;
}
