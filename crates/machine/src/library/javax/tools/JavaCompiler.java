package javax.tools;

import java.io.Writer;
import java.util.concurrent.Callable;

public interface JavaCompiler {
    interface CompilationTask extends Callable<Boolean> {
        Boolean call();
    }

    CompilationTask getTask(Writer out, JavaFileManager files, DiagnosticListener<? super JavaFileObject> listener,
            Iterable<String> options, Iterable<String> classes, Iterable<? extends JavaFileObject> sources);
}
