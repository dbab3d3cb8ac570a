package org.assertj.core.api;

import java.lang.reflect.Array;

public class ObjectArrayAssert<T> extends AbstractIterableAssert<ObjectArrayAssert<T>, T[], T> {
    ObjectArrayAssert(T[] actual) { super(actual); }

    public ObjectArrayAssert<T> isDeepEqualTo(T[] expected) { return isEqualTo(expected); }

    public ObjectArrayAssert<T> hasDimensions(int rows, int columns) {
        for (Object row : hasSize(rows).items()) {
            check(Array.getLength(row) == columns, "to have rows of length", columns);
        }
        return this;
    }
}
