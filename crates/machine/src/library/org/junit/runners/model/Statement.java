package org.junit.runners.model;

import org.junit.jupiter.api.function.Executable;

public abstract class Statement {
    public abstract void evaluate() throws Throwable;

    static Statement of(Executable code) {
        return new Statement() {
            public void evaluate() throws Throwable { code.execute(); }
        };
    }
}
