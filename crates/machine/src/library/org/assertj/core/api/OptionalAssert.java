package org.assertj.core.api;

import java.util.Optional;

/** Serves the optionals of primitives too. */
public class OptionalAssert<T> extends AbstractAssert<OptionalAssert<T>, Object> {
    private final Optional<T> content;

    OptionalAssert(Object actual, Optional<T> content) {
        super(actual, null);
        this.content = content;
    }

    public OptionalAssert<T> isPresent() { return isNotNull().check(content.isPresent(), "to have a value"); }
    public OptionalAssert<T> isEmpty() { return isNotNull().check(content.isEmpty(), "to be empty"); }
    public OptionalAssert<T> isNotEmpty() { return isPresent(); }
    public OptionalAssert<T> isNotPresent() { return isEmpty(); }
    public OptionalAssert<T> contains(T expected) { return hasValue(expected); }
    public OptionalAssert<T> hasValue(T expected) { return isPresent().equal(content.get(), expected); }
    public ObjectAssert<T> get() { return isPresent().derived(new ObjectAssert<T>(content.get())); }
}
