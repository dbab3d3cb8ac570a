package org.hamcrest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.platform.Values;

public class Matchers extends CoreMatchers {
    public static <T extends Comparable<T>> Matcher<T> lessThan(T value) { return ordered(value, -1, -1, "less than"); }
    public static <T extends Comparable<T>> Matcher<T> lessThanOrEqualTo(T value) {
        return ordered(value, -1, 0, "less than or equal to");
    }
    public static <T extends Comparable<T>> Matcher<T> comparesEqualTo(T value) {
        return ordered(value, 0, 0, "equal to");
    }
    public static <T extends Comparable<T>> Matcher<T> greaterThanOrEqualTo(T value) {
        return ordered(value, 0, 1, "equal to or greater than");
    }
    public static <T extends Comparable<T>> Matcher<T> greaterThan(T value) {
        return ordered(value, 1, 1, "greater than");
    }

    public static Matcher<Double> closeTo(double value, double error) {
        return Check.<Double, Double>typed(
                Double.class, () -> "a numeric value within <" + error + "> of <" + value + ">", actual -> {
                    double excess = Math.abs(actual - value) - error;
                    return excess <= 0
                            ? null
                            : "<" + actual + "> differed by <" + excess + "> more than delta <" + error + ">";
                });
    }

    public static Matcher<String> equalToIgnoringCase(String text) {
        return Check.text("equal to … ignoring case", text, actual -> actual.equalsIgnoreCase(text));
    }
    public static Matcher<String> matchesPattern(String regex) {
        return Check.text("matching the pattern '" + regex + "'", regex, actual -> actual.matches(regex));
    }
    public static Matcher<String> emptyString() {
        return Check.<String>that(() -> "an empty string", actual -> "".equals(actual));
    }
    public static Matcher<String> emptyOrNullString() { return CoreMatchers.<String>anyOf(nullValue(), emptyString()); }
    public static <T> Matcher<T> hasToString(String text) {
        return Check.<T, Object>feature(
                Object.class, actual -> actual.toString(), "with toString()", "toString()", equalTo(text));
    }
    public static <T> Matcher<T> oneOf(T... values) { return in(Arrays.asList(values)); }
    public static <T> Matcher<T> in(Collection<T> values) {
        return Check.<T>that(()
                                     -> StringDescription.listed(Values.toList(values), "one of {", ", ", "}"),
                actual -> values.contains(actual));
    }

    public static <E> Matcher<Collection<? extends E>> empty() {
        return Check.<Collection<? extends E>, Collection>typed(Collection.class,
                () -> "an empty collection", actual -> actual.isEmpty() ? null : StringDescription.shown(actual));
    }

    public static <E> Matcher<Collection<? extends E>> hasSize(int size) { return Matchers.<E>hasSize(equalTo(size)); }

    public static <E> Matcher<Collection<? extends E>> hasSize(Matcher<? super Integer> size) {
        return Check.<Collection<? extends E>, Collection>feature(
                Collection.class, actual -> actual.size(), "a collection with size", "collection size", size);
    }

    public static <E> Matcher<E[]> arrayWithSize(int size) {
        return Check.<E[], Object[]>feature(
                Object[].class, actual -> actual.length, "an array with size", "array size", equalTo(size));
    }

    public static <E> Matcher<E[]> hasItemInArray(E item) {
        return withItem(Object[].class, "an array containing ", equalTo(item));
    }
    public static <E> Matcher<E[]> arrayContaining(E... items) {
        return inOrder(Object[].class, "", Check.equalToEach(items));
    }
    public static <E> Matcher<E[]> arrayContainingInAnyOrder(E... items) {
        return inAnyOrder(Object[].class, "", Check.equalToEach(items));
    }
    public static <E> Matcher<Iterable<? extends E>> contains(E... items) {
        return inOrder(Iterable.class, "iterable containing ", Check.equalToEach(items));
    }
    public static <E> Matcher<Iterable<? extends E>> contains(Matcher<? super E>... items) {
        return inOrder(Iterable.class, "iterable containing ", Arrays.asList(items));
    }
    public static <E> Matcher<Iterable<? extends E>> containsInAnyOrder(E... items) {
        return inAnyOrder(Iterable.class, "iterable with items ", Check.equalToEach(items));
    }
    public static <E> Matcher<Iterable<? extends E>> containsInAnyOrder(Matcher<? super E>... items) {
        return inAnyOrder(Iterable.class, "iterable with items ", Arrays.asList(items));
    }

    public static <K> Matcher<Map<? extends K, ?>> hasKey(K key) {
        return entry(key instanceof Matcher<?> own ? own : equalTo(key), anything());
    }
    public static <V> Matcher<Map<?, ? extends V>> hasValue(V value) {
        return entry(anything(), value instanceof Matcher<?> own ? own : equalTo(value));
    }
    public static <K, V> Matcher<Map<? extends K, ? extends V>> hasEntry(K key, V value) {
        return entry(equalTo(key), equalTo(value));
    }
    public static <K, V> Matcher<Map<? extends K, ? extends V>> hasEntry(
            Matcher<? super K> key, Matcher<? super V> value) {
        return entry(key, value);
    }

    private static <T> Matcher<T> ordered(Object value, int least, int most, String relation) {
        String shown = StringDescription.shown(value);
        return Check.<T, Object>typed(Object.class, () -> "a value " + relation + " " + shown, actual -> {
            try {
                int sign = Integer.signum(((Comparable<Object>) actual).compareTo(value));
                if (sign >= least && sign <= most) return null;
                return StringDescription.shown(actual) + " was "
                        + (sign < 0 ? "less than "
                                        : sign > 0 ? "greater than "
                                                   : "equal to ")
                        + shown;
            } catch (ClassCastException incomparable) {
                return Check.wrongType(actual);
            }
        });
    }

    private static <T> Matcher<T> inOrder(Class<?> type, String start, List<? extends Matcher<?>> matchers) {
        if (matchers.isEmpty()) throw new IllegalArgumentException("Should specify at least one expected element");
        return Check.<T, Object>typed(
                (Class<Object>) type, () -> StringDescription.listed(matchers, start + "[", ", ", "]"), actual -> {
                    List<Object> items = Values.toList(actual);
                    for (int i = 0; i < items.size(); i++) {
                        if (i == matchers.size()) return "not matched: " + StringDescription.shown(items.get(i));
                        String mismatch = Check.mismatch(matchers.get(i), items.get(i));
                        if (mismatch != null) return "item " + i + ": " + mismatch;
                    }
                    return items.size() == matchers.size()
                            ? null
                            : "no item was " + Check.expectation(matchers.get(items.size()));
                });
    }

    private static <T> Matcher<T> inAnyOrder(Class<?> type, String start, List<? extends Matcher<?>> matchers) {
        return Check.<T, Object>typed((Class<Object>) type,
                () -> StringDescription.listed(matchers, start + "[", ", ", "] in any order"), actual -> {
                    ArrayList<Matcher<?>> unused = new ArrayList<Matcher<?>>(matchers);
                    List<Object> items = Values.toList(actual);
                    for (Object item : items) {
                        int index = 0;
                        while (index < unused.size() && !unused.get(index).matches(item)) index++;
                        if (index == unused.size()) {
                            return (index == 0 ? "no match for: " : "not matched: ") + StringDescription.shown(item);
                        }
                        unused.remove(index);
                    }
                    if (unused.isEmpty()) return null;
                    return StringDescription.listed(unused, "no item matches: ", ", ", " in ")
                            + StringDescription.listed(items, "[", ", ", "]");
                });
    }

    private static <T> Matcher<T> entry(Matcher<?> key, Matcher<?> value) {
        return Check.<T, Map>typed(Map.class,
                () -> "map containing [" + Check.expectation(key) + "->" + Check.expectation(value) + "]", actual -> {
            Set<? extends Map.Entry<?, ?>> entries = ((Map<?, ?>) actual).entrySet();
            for (Map.Entry<?, ?> entry : entries) {
                if (key.matches(entry.getKey()) && value.matches(entry.getValue())) return null;
            }
            return StringDescription.listed(Values.toList(entries), "map was [", ", ", "]");
                });
    }
}
