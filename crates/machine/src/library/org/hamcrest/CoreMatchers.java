package org.hamcrest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.junit.platform.Values;

public class CoreMatchers {
    public static <T> Matcher<T> equalTo(T value) {
        return Check.<T>that(() -> StringDescription.shown(value), actual -> Objects.deepEquals(actual, value));
    }

    public static <T> Matcher<T> is(T value) { return CoreMatchers.<T>is(equalTo(value)); }
    public static <T> Matcher<T> is(Matcher<T> matcher) {
        return new Check<T>(() -> "is " + Check.expectation(matcher), actual -> Check.mismatch(matcher, actual));
    }
    public static <T> Matcher<T> not(T value) { return CoreMatchers.<T>not(equalTo(value)); }
    public static <T> Matcher<T> not(Matcher<T> matcher) {
        return Check.<T>that(() -> "not " + Check.expectation(matcher), actual -> !matcher.matches(actual));
    }
    public static <T> Matcher<T> isA(Class<T> type) { return CoreMatchers.<T>is(CoreMatchers.<T>instanceOf(type)); }
    public static <T> Matcher<T> any(Class<T> type) { return CoreMatchers.<T>instanceOf(type); }
    public static Matcher<Object> anything() { return Check.<Object>that(() -> "ANYTHING", actual -> true); }
    public static Matcher<Object> nullValue() { return equalTo(null); }
    public static Matcher<Object> notNullValue() { return not(nullValue()); }
    public static <T> Matcher<T> nullValue(Class<T> type) { return CoreMatchers.<T>equalTo(null); }
    public static <T> Matcher<T> notNullValue(Class<T> type) { return CoreMatchers.<T>not(nullValue(type)); }

    public static <T> Matcher<T> sameInstance(T value) {
        return Check.<T>that(() -> "sameInstance(" + StringDescription.shown(value) + ")", actual -> actual == value);
    }

    public static <T> Matcher<T> instanceOf(Class<?> type) {
        if (type.isPrimitive()) {
            throw System.unsupported("`instanceOf` is supported here for a class, but not for a primitive type.");
        }
        return new Check<T>(()
                                    -> "an instance of " + type.getName(),
                actual
                -> type.isInstance(actual) ? null
                        : actual == null   ? "null"
                                           : StringDescription.shown(actual) + " is a " + Values.className(actual));
    }

    public static Matcher<String> containsString(String part) {
        return Check.text("containing …", part, actual -> actual.contains(part));
    }
    public static Matcher<String> startsWith(String part) {
        return Check.text("starting with …", part, actual -> actual.startsWith(part));
    }
    public static Matcher<String> endsWith(String part) {
        return Check.text("ending with …", part, actual -> actual.endsWith(part));
    }

    public static Matcher<String> containsStringIgnoringCase(String part) {
        return Check.text(
                "containing … ignoring case", part, actual -> actual.toLowerCase().contains(part.toLowerCase()));
    }

    public static <T> Matcher<T> allOf(Matcher<? super T>... matchers) { return all(Arrays.asList(matchers)); }
    public static <T> Matcher<T> allOf(Iterable<Matcher<? super T>> matchers) { return all(Values.toList(matchers)); }

    public static <T> Matcher<T> anyOf(Matcher<? super T>... matchers) {
        return Check.<T>that(() -> StringDescription.listed(Arrays.asList(matchers), "(", " or ", ")"), actual -> {
            for (Matcher<?> matcher : matchers) {
                if (matcher.matches(actual)) return true;
            }
            return false;
        });
    }

    public static <T> Matcher<Iterable<? super T>> hasItem(T item) { return CoreMatchers.<T>hasItem(equalTo(item)); }

    public static <T> Matcher<Iterable<? super T>> hasItem(Matcher<? super T> matcher) {
        return CoreMatchers.<Iterable<? super T>>withItem(Iterable.class, "a collection containing ", matcher);
    }

    public static <T> Matcher<Iterable<T>> hasItems(T... items) { return withItems(Check.equalToEach(items)); }
    public static <T> Matcher<Iterable<T>> hasItems(Matcher<? super T>... matchers) {
        return withItems(Arrays.asList(matchers));
    }

    public static <U> Matcher<Iterable<? extends U>> everyItem(Matcher<U> matcher) {
        return Check.<Iterable<? extends U>, Iterable>typed(
                Iterable.class, () -> "every item is " + Check.expectation(matcher), actual -> {
                    for (Object item : Values.toList(actual)) {
                        String mismatch = Check.mismatch(matcher, item);
                        if (mismatch != null) return "an item " + mismatch;
                    }
                    return null;
                });
    }

    private static <T> Matcher<T> withItems(List<? extends Matcher<?>> matchers) {
        ArrayList<Object> each = new ArrayList<Object>();
        for (Matcher<?> matcher : matchers) each.add(withItem(Iterable.class, "a collection containing ", matcher));
        return all(each);
    }

    static <T> Matcher<T> withItem(Class<?> type, String start, Matcher<?> matcher) {
        return Check.<T, Object>typed((Class<Object>) type, () -> start + Check.expectation(matcher), actual -> {
            StringJoiner mismatches = new StringJoiner(", ", "mismatches were: [", "]").setEmptyValue("was empty");
            for (Object item : Values.toList(actual)) {
                String mismatch = Check.mismatch(matcher, item);
                if (mismatch == null) return null;
                mismatches.add(mismatch);
            }
            return mismatches.toString();
        });
    }

    private static <T> Matcher<T> all(List<?> matchers) {
        return new Check<T>(() -> StringDescription.listed(matchers, "(", " and ", ")"), actual -> {
            for (Object matcher : matchers) {
                String mismatch = Check.mismatch((Matcher<?>) matcher, actual);
                if (mismatch != null) return Check.expectation((Matcher<?>) matcher) + " " + mismatch;
            }
            return null;
        });
    }
}
