package java.lang.reflect;

public class InvocationTargetException extends ReflectiveOperationException {
    public InvocationTargetException(Throwable thrown) { this(thrown, null); }
    public InvocationTargetException(Throwable thrown, String message) { super(message, thrown); }

    public Throwable getTargetException() { return getCause(); }
}
