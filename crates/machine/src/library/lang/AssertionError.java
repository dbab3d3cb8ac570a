package java.lang;

public class AssertionError extends Error {
    /** The expected and the actual value, if a test library compared two. */
    String expectedText, actualText;

    public AssertionError() {}
    public AssertionError(String message, Throwable cause) { super(message, cause); }
    public AssertionError(boolean detail) { super(String.valueOf(detail)); }
    public AssertionError(char detail) { super(String.valueOf(detail)); }
    public AssertionError(int detail) { super(String.valueOf(detail)); }
    public AssertionError(long detail) { super(String.valueOf(detail)); }
    public AssertionError(float detail) { super(String.valueOf(detail)); }
    public AssertionError(double detail) { super(String.valueOf(detail)); }

    public AssertionError(Object detail) {
        super(String.valueOf(detail));
        if (detail instanceof Throwable cause) initCause(cause);
    }

    AssertionError comparing(String expected, String actual) {
        expectedText = expected;
        actualText = actual;
        return this;
    }
}
