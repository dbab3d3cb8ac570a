package org.junit.internal;

public class ArrayComparisonFailure extends AssertionError {
    ArrayComparisonFailure(String message) { super((Object) message); }
}
