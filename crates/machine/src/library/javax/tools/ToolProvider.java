package javax.tools;

/** This package is declared so that course helpers which mention it compile. No program can get a compiler. */
public class ToolProvider {
    private ToolProvider() {}

    public static JavaCompiler getSystemJavaCompiler() {
        throw System.unsupported("Compiling Java from inside a program is not supported here.");
    }
}
