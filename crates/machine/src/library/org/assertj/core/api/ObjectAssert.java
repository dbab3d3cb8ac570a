package org.assertj.core.api;

import java.util.function.Function;

public class ObjectAssert<T> extends AbstractAssert<ObjectAssert<T>, T> {
    ObjectAssert(T actual) { super(actual, null); }

    public <R> ObjectAssert<R> extracting(Function<? super T, R> part) {
        return derived(new ObjectAssert<R>(part.apply(present())));
    }
    public <R> ObjectAssert<T> returns(R expected, Function<T, R> part) {
        return equal(part.apply(present()), expected);
    }
}
