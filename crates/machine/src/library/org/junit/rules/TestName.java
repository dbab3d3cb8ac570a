package org.junit.rules;

import org.junit.runner.Description;

public class TestName extends TestWatcher {
    private String name;

    protected void starting(Description description) { name = description.getMethodName(); }
    public String getMethodName() { return name; }
}
