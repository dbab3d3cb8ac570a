package java.lang;

import java.util.Objects;

public final class StackTraceElement implements java.io.Serializable {
    private final String className;
    private final String methodName;
    private final String fileName;
    private final int lineNumber;

    /** Built from the result of Throwable.callParts. */
    StackTraceElement(String[] parts, int first) {
        boolean isInLibrary = parts[first + 2].isEmpty();
        className = parts[first];
        methodName = parts[first + 1];
        fileName = isInLibrary ? null : parts[first + 2];
        lineNumber = isInLibrary ? -1 : Integer.parseInt(parts[first + 3]);
    }

    public String getClassName() {
        return className;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public boolean equals(Object other) {
        return other instanceof StackTraceElement && toString().equals(other.toString());
    }

    public int hashCode() {
        return Objects.hash(className, methodName, fileName, lineNumber);
    }

    public String toString() {
        String method = className + "." + methodName;
        return fileName == null ? "java.base/" + method + "(Unknown Source)" : method + "(" + fileName + ":" + lineNumber + ")";
    }
}
