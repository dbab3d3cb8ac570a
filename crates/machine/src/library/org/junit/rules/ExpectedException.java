package org.junit.rules;

import java.util.ArrayList;
import java.util.List;
import org.hamcrest.Check;
import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.junit.Assert;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;

public class ExpectedException implements TestRule {
    private final List<Matcher<? super Object>> matchers = new ArrayList<Matcher<? super Object>>();

    private ExpectedException() {}

    public static ExpectedException none() { return new ExpectedException(); }

    public void expect(Class<? extends Throwable> type) { expect(CoreMatchers.instanceOf(type)); }
    public void expect(Matcher<?> matcher) { matchers.add((Matcher<Object>) matcher); }
    public void expectMessage(String part) { expectMessage(CoreMatchers.containsString(part)); }

    public void expectMessage(Matcher<String> matcher) {
        expect(Check.feature(
                Throwable.class, thrown -> thrown.getMessage(), "exception with message", "message", matcher));
    }

    public Statement apply(Statement base, Description description) {
        return Statement.of(() -> {
            try {
                base.evaluate();
            } catch (Throwable thrown) {
                if (matchers.isEmpty()) throw thrown;
                MatcherAssert.assertThat(thrown, all());
                return;
            }
            if (!matchers.isEmpty()) Assert.fail("Expected test to throw " + all());
        });
    }

    private Matcher<? super Object> all() {
        return matchers.size() == 1 ? matchers.get(0) : CoreMatchers.<Object>allOf(matchers);
    }
}
