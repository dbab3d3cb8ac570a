package org.assertj.core.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Sorter;
import org.junit.platform.Values;

/** The assertions that arrays and iterables share. Items are compared by content, even if they are arrays. */
public abstract class AbstractEnumerableAssert<SELF extends AbstractEnumerableAssert<SELF, ACTUAL>, ACTUAL>
        extends AbstractSizedAssert<SELF, ACTUAL> {
    AbstractEnumerableAssert(ACTUAL actual) { super(actual); }

    List<Object> items() { return Values.toList(present()); }
    int count() { return items().size(); }

    public SELF doesNotHaveDuplicates() {
        List<Object> items = items();
        for (int i = 0; i < items.size(); i++) {
            check(indexOf(items, items.get(i)) == i, "not to have a duplicate of", items.get(i));
        }
        return myself;
    }

    public SELF isSorted() {
        List<Object> items = items();
        for (int i = 1; i < items.size(); i++) {
            check(Sorter.compare(null, items.get(i - 1), items.get(i)) <= 0, "to be sorted");
        }
        return myself;
    }

    SELF containsItems(List<?> values) {
        check(!values.isEmpty() || count() == 0, "to be empty");
        return check(absent(values, items()).isEmpty(), "to contain", values);
    }

    SELF containsOnlyItems(List<?> values) {
        return check(absent(values, items()).isEmpty() && absent(items(), values).isEmpty(), "to contain only", values);
    }
    SELF containsAnyOfItems(List<?> values) {
        return check(values.isEmpty() ? count() == 0 : absent(values, items()).size() < values.size(),
                "to contain one of", values);
    }
    SELF startsWithItems(List<?> values) { return check(hasAt(items(), 0, values), "to start with", values); }
    SELF endsWithItems(List<?> values) {
        return check(values.isEmpty() || hasAt(items(), count() - values.size(), values), "to end with", values);
    }

    SELF doesNotContainItems(List<?> values) {
        if (values.isEmpty()) throw new IllegalArgumentException("The array of values to look for should not be empty");
        return check(absent(values, items()).size() == values.size(), "not to contain", values);
    }

    SELF containsExactlyItems(List<?> values) {
        List<Object> items = items();
        if (items.size() == values.size() && hasAt(items, 0, values)) return myself;
        String text = "\nExpecting actual:\n  " + shown(items) + "\nto contain exactly, in the same order:\n  "
                + shown(values);
        throw new AssertionError(message(text)).comparing(shown(values), shown(items));
    }

    SELF containsExactlyInAnyOrderItems(List<?> values) {
        List<Object> unused = items();
        boolean isSame = unused.size() == values.size();
        for (int i = 0; isSame && i < values.size(); i++) {
            int index = indexOf(unused, values.get(i));
            if (isSame = index >= 0) unused.remove(index);
        }
        return check(isSame, "to contain exactly, in any order", values);
    }

    SELF containsSequenceItems(List<?> values) {
        List<Object> items = items();
        int start = 0;
        while (start < items.size() && !hasAt(items, start, values)) start++;
        return check(hasAt(items, start, values), "to contain the sequence", values);
    }

    /** As in AssertJ, no values are found only among no items. */
    private static boolean hasAt(List<Object> items, int start, List<?> values) {
        if (values.isEmpty() || start < 0 || start + values.size() > items.size()) {
            return values.isEmpty() && items.isEmpty();
        }
        return Arrays.deepEquals(items.subList(start, start + values.size()).toArray(), values.toArray());
    }

    static List<Object> absent(List<?> values, List<?> items) {
        ArrayList<Object> absent = new ArrayList<Object>(values);
        absent.removeIf(value -> indexOf(items, value) >= 0);
        return absent;
    }
}
