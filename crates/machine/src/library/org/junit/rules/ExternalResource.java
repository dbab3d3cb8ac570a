package org.junit.rules;

import org.junit.runner.Description;
import org.junit.runners.model.Statement;

public abstract class ExternalResource implements TestRule {
    protected void before() throws Throwable {}
    protected void after() {}

    public Statement apply(Statement base, Description description) {
        return Statement.of(() -> {
            before();
            try {
                base.evaluate();
            } finally {
                after();
            }
        });
    }
}
