package org.assertj.core.api;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.platform.Values;

public abstract class AbstractIterableAssert<SELF extends AbstractIterableAssert<SELF, ACTUAL, T>, ACTUAL, T>
        extends AbstractEnumerableAssert<SELF, ACTUAL> {
    AbstractIterableAssert(ACTUAL actual) { super(actual); }

    private List<T> elements() { return (List<T>) items(); }

    public SELF contains(T... values) { return containsItems(Values.toList(values)); }
    public SELF containsOnly(T... values) { return containsOnlyItems(Values.toList(values)); }
    public SELF containsExactly(T... values) { return containsExactlyItems(Values.toList(values)); }
    public SELF containsExactlyInAnyOrder(T... values) { return containsExactlyInAnyOrderItems(Values.toList(values)); }
    public SELF containsSequence(T... values) { return containsSequenceItems(Values.toList(values)); }
    public SELF containsAnyOf(T... values) { return containsAnyOfItems(Values.toList(values)); }
    public SELF doesNotContain(T... values) { return doesNotContainItems(Values.toList(values)); }
    public SELF startsWith(T... values) { return startsWithItems(Values.toList(values)); }
    public SELF endsWith(T... values) { return endsWithItems(Values.toList(values)); }
    public SELF containsAll(Iterable<? extends T> values) {
        return check(absent(Values.toList(values), items()).isEmpty(), "to contain", values);
    }
    public SELF containsExactlyElementsOf(Iterable<? extends T> values) {
        return containsExactlyItems(Values.toList(values));
    }
    public SELF containsExactlyInAnyOrderElementsOf(Iterable<? extends T> values) {
        return containsExactlyInAnyOrderItems(Values.toList(values));
    }
    public SELF hasSameElementsAs(Iterable<? extends T> values) { return containsOnlyItems(Values.toList(values)); }
    public SELF doesNotContainAnyElementsOf(Iterable<? extends T> values) {
        return doesNotContainItems(Values.toList(values));
    }
    public SELF isSubsetOf(Iterable<? extends T> values) {
        return check(absent(items(), Values.toList(values)).isEmpty(), "to be a subset of", values);
    }
    public SELF isSubsetOf(T... values) { return isSubsetOf(Arrays.asList(values)); }
    public SELF containsNull() { return check(items().contains(null), "to contain null"); }
    public SELF doesNotContainNull() { return check(!items().contains(null), "not to contain null"); }
    public SELF allMatch(Predicate<? super T> test) {
        return check(elements().stream().allMatch(test), "to have only items that match the given predicate");
    }
    public SELF anyMatch(Predicate<? super T> test) {
        return check(elements().stream().anyMatch(test), "to have an item that matches the given predicate");
    }
    public SELF noneMatch(Predicate<? super T> test) {
        return check(elements().stream().noneMatch(test), "to have no item that matches the given predicate");
    }
    public <R> ListAssert<R> extracting(Function<? super T, R> part) {
        return derived(new ListAssert<R>(elements().stream().<R>map(part).toList()));
    }
    public ListAssert<T> filteredOn(Predicate<? super T> test) {
        return derived(new ListAssert<T>(elements().stream().filter(test).toList()));
    }
    public ObjectAssert<T> first() { return element(0); }
    public ObjectAssert<T> last() { return element(count() - 1); }
    public ObjectAssert<T> singleElement() { return hasSize(1).first(); }

    public ObjectAssert<T> element(int index) {
        check(index >= 0 && index < count(), "to have an item at index", index);
        return derived(new ObjectAssert<T>(elements().get(index)));
    }

    public SELF allSatisfy(Consumer<? super T> requirements) {
        elements().forEach(requirements);
        return myself;
    }
}
