package org.hamcrest;

public class MatcherAssert {
    public static <T> void assertThat(T actual, Matcher<? super T> matcher) { assertThat("", actual, matcher); }

    public static <T> void assertThat(String reason, T actual, Matcher<? super T> matcher) {
        String mismatch = Check.mismatch(matcher, actual);
        if (mismatch != null) {
            throw new AssertionError(reason + "\nExpected: " + Check.expectation(matcher) + "\n     but: " + mismatch);
        }
    }

    public static void assertThat(String reason, boolean holds) {
        if (!holds) throw new AssertionError(reason);
    }
}
