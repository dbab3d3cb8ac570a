package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;

/** The machine makes its own exceptions without a constructor, so every field starts as zero. */
public class Throwable implements java.io.Serializable {
    private String detailMessage;
    /** Set where a JDK's message would name its own internals, as for a null inside the library. */
    private boolean isMessageUnknown;
    private Throwable cause;
    private boolean isCauseSet;
    private Throwable[] suppressed;
    private boolean refusesSuppressed;
    private boolean refusesTrace;
    /** The last stack trace that this was printed in. */
    private Object printedIn;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        fillInStackTrace();
        detailMessage = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        refusesSuppressed = !enableSuppression;
        refusesTrace = !writableStackTrace;
        if (writableStackTrace) fillInStackTrace();
        detailMessage = message;
        this.cause = cause;
        isCauseSet = true;
    }

    public String getMessage() {
        if (isMessageUnknown) {
            throw System.unsupported("This exception's message depends on the inside of Java's library.");
        }
        return detailMessage;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (isCauseSet) {
            throw new IllegalStateException(
                    "Can't overwrite cause with " + (cause == null ? "a null" : cause.toString()), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        isCauseSet = true;
        return this;
    }

    public final void addSuppressed(Throwable exception) {
        if (exception == this) throw new IllegalArgumentException("Self-suppression not permitted", exception);
        if (exception == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (refusesSuppressed) return;
        Throwable[] earlier = getSuppressed();
        suppressed = new Throwable[earlier.length + 1];
        System.arraycopy(earlier, 0, suppressed, 0, earlier.length);
        suppressed[earlier.length] = exception;
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public Throwable fillInStackTrace() {
        if (!refusesTrace) record();
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        String[] parts = callParts();
        StackTraceElement[] trace = new StackTraceElement[parts.length / 4];
        for (int i = 0; i < trace.length; i++) trace[i] = new StackTraceElement(parts, 4 * i);
        return trace;
    }

    public void setStackTrace(StackTraceElement[] trace) {
        throw System.unsupported("Changing a stack trace is not supported here.");
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream stream) {
        stream.print(traceText(new Object(), null, "", ""));
    }

    public void printStackTrace(PrintWriter writer) {
        writer.print(traceText(new Object(), null, "", ""));
    }

    public String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName() + ": " + message;
    }

    private String traceHeading() {
        return isMessageUnknown ? getClass().getName() : "" + toString();
    }

    private String traceText(Object printing, Throwable enclosing, String indent, String caption) {
        if (printedIn == printing) return indent + caption + "[CIRCULAR REFERENCE: " + traceHeading() + "]\n";
        printedIn = printing;
        String text = indent + caption + traceHeading() + "\n" + calls(enclosing, indent);
        for (Throwable other : getSuppressed()) text += other.traceText(printing, this, indent + "\t", "Suppressed: ");
        Throwable next = getCause();
        return next == null ? text : text + next.traceText(printing, this, indent, "Caused by: ");
    }

    /** The machine calls this on an exception that nothing caught. */
    private void crash() {
        Object listing = new Object();
        for (Throwable next = this; next != null && next.printedIn != listing; next = next.getCause()) {
            next.printedIn = listing;
            next.addToCrash(next.traceHeading());
        }
        endRun(traceText(new Object(), null, "", "Exception in thread \"main\" "));
    }

    private native void record();

    private native String calls(Throwable enclosing, String indent);

    private native String[] callParts();

    private native void addToCrash(String heading);

    private native void endRun(String report);
}
