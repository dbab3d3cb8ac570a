package org.assertj.core.api;

public class ListAssert<T> extends AbstractIterableAssert<ListAssert<T>, Iterable<? extends T>, T> {
    ListAssert(Iterable<? extends T> actual) { super(actual); }
}
