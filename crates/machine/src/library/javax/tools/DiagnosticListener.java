package javax.tools;

public interface DiagnosticListener<S> {}
