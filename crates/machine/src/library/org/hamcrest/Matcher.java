package org.hamcrest;

public interface Matcher<T> extends SelfDescribing {
    boolean matches(Object actual);
    void describeMismatch(Object actual, Description description);
}
