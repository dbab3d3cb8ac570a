package org.junit.runners.model;

import java.util.concurrent.TimeUnit;

public class TestTimedOutException extends Exception {
    public TestTimedOutException(long amount, TimeUnit unit) {
        super("test timed out after " + amount + " " + unit.name().toLowerCase());
    }
}
