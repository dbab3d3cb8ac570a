package org.junit.runner;

public class Description {
    private final Class<?> type;
    private final String method;

    Description(Class<?> type, String method) {
        this.type = type;
        this.method = method;
    }

    public Class<?> getTestClass() { return type; }
    public String getClassName() { return type.getName(); }
    public String getMethodName() { return method; }
    public String getDisplayName() { return method + "(" + type.getName() + ")"; }
    public String toString() { return getDisplayName(); }
}
