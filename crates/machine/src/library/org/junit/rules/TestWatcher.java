package org.junit.rules;

import org.junit.AssumptionViolatedException;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;

public abstract class TestWatcher implements TestRule {
    protected void starting(Description description) {}
    protected void succeeded(Description description) {}
    protected void failed(Throwable thrown, Description description) {}
    protected void skipped(AssumptionViolatedException thrown, Description description) {}
    protected void finished(Description description) {}

    public Statement apply(Statement base, Description description) {
        return Statement.of(() -> {
            starting(description);
            try {
                base.evaluate();
                succeeded(description);
            } catch (Throwable thrown) {
                if (thrown instanceof AssumptionViolatedException assumption) skipped(assumption, description);
                else failed(thrown, description);
                throw thrown;
            } finally {
                finished(description);
            }
        });
    }
}
