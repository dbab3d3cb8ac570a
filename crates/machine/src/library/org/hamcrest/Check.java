package org.hamcrest;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.platform.Values;

/** The class of all the library's matchers. */
final class Check<T> extends BaseMatcher<T> {
    private final Supplier<String> expectation;
    /** Returns how a value fails to match, or null if it matches. */
    private final Function<Object, String> judge;

    Check(Supplier<String> expectation, Function<Object, String> judge) {
        this.expectation = expectation;
        this.judge = judge;
    }

    public boolean matches(Object actual) { return judge.apply(actual) == null; }
    public void describeTo(Description description) { description.appendText(expectation.get()); }
    public void describeMismatch(Object actual, Description description) {
        description.appendText(Objects.toString(judge.apply(actual), was(actual)));
    }

    static <T> Matcher<T> that(Supplier<String> expectation, Predicate<Object> test) {
        return new Check<T>(expectation, actual -> test.test(actual) ? null : was(actual));
    }

    /** Anything that is not of the type fails to match. */
    static <T, V> Matcher<T> typed(Class<V> type, Supplier<String> expectation, Function<V, String> judge) {
        return new Check<T>(
                expectation, actual -> type.isInstance(actual) ? judge.apply((V) actual) : wrongType(actual));
    }

    static <T, V> Matcher<T> feature(
            Class<V> type, Function<V, Object> part, String expectation, String name, Matcher<?> matcher) {
        return Check.<T, V>typed(type, () -> expectation + " " + expectation(matcher), actual -> {
            String mismatch = mismatch(matcher, part.apply(actual));
            return mismatch == null ? null : name + " " + mismatch;
        });
    }

    static Matcher<String> text(String relation, String part, Predicate<String> test) {
        if (part == null) throw new IllegalArgumentException("missing substring");
        return Check.<String, String>typed(String.class,
                ()
                        -> "a string " + relation.replace("…", StringDescription.shown(part)),
                actual -> test.test(actual) ? null : "was \"" + actual + "\"");
    }

    static String expectation(SelfDescribing matcher) {
        return new StringDescription().appendDescriptionOf(matcher).toString();
    }
    static String was(Object actual) { return "was " + StringDescription.shown(actual); }

    static String wrongType(Object actual) {
        return actual == null ? "was null"
                              : "was a " + Values.className(actual) + " (" + StringDescription.shown(actual) + ")";
    }

    /** Null if the value matches. */
    static String mismatch(Matcher<?> matcher, Object actual) {
        if (matcher instanceof Check<?> own) return own.judge.apply(actual);
        if (matcher.matches(actual)) return null;
        StringDescription description = new StringDescription();
        matcher.describeMismatch(actual, description);
        return description.toString();
    }

    static List<Matcher<?>> equalToEach(Object[] values) {
        ArrayList<Matcher<?>> matchers = new ArrayList<Matcher<?>>();
        for (Object value : values) matchers.add(CoreMatchers.equalTo(value));
        return matchers;
    }
}
