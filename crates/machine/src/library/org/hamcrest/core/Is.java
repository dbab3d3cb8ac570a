package org.hamcrest.core;

import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;

public class Is {
    public static <T> Matcher<T> is(T value) { return CoreMatchers.<T>is(value); }
    public static <T> Matcher<T> is(Matcher<T> matcher) { return CoreMatchers.<T>is(matcher); }
}
