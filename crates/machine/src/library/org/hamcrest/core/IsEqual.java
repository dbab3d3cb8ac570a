package org.hamcrest.core;

import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;

public class IsEqual {
    public static <T> Matcher<T> equalTo(T value) { return CoreMatchers.<T>equalTo(value); }
}
