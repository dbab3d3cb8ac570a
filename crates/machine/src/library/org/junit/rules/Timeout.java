package org.junit.rules;

import java.util.concurrent.TimeUnit;
import org.junit.platform.Guard;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;
import org.junit.runners.model.TestTimedOutException;

public class Timeout implements TestRule {
    private final long amount;
    private final TimeUnit unit;

    public Timeout(int millis) { this(millis, TimeUnit.MILLISECONDS); }

    public Timeout(long amount, TimeUnit unit) {
        this.amount = amount;
        this.unit = unit;
    }

    public static Timeout millis(long millis) { return new Timeout(millis, TimeUnit.MILLISECONDS); }
    public static Timeout seconds(long seconds) { return new Timeout(seconds, TimeUnit.SECONDS); }

    public Statement apply(Statement base, Description description) {
        return amount == 0 ? base : Statement.of(() -> {
            if (!Guard.endsWithin(unit.toMillis(amount), () -> base.evaluate())) {
                throw new TestTimedOutException(amount, unit);
            }
        });
    }
}
