package org.junit.platform;

import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Mirror;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EmptySource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.commons.PreconditionViolationException;

/** The arguments of a `@ParameterizedTest`, with a name for each set of them. */
final class ArgumentSources {
    final List<Object[]> rows = new ArrayList<Object[]>();
    final List<String> names = new ArrayList<String>();

    private final Class<?> type;
    /** The object that a factory method may run on, or null if it must be static. */
    private final Object object;
    private final Method test;

    ArgumentSources(Class<?> type, Object object, Method test) {
        this.type = type;
        this.object = object;
        this.test = test;
    }

    /** Returns the number of rows. */
    int read() {
        for (Annotation annotation : test.getAnnotations()) {
            if (annotation instanceof ValueSource source) readValues(source);
            if (annotation instanceof CsvSource source) readCsv(source);
            if (annotation instanceof EnumSource source) readConstants(source);
            if (Mirror.isUsed(MethodSource.class) && annotation instanceof MethodSource source) {
                readFactories(source.value().length == 0 ? new String[] {""} : source.value());
            }
            if (annotation instanceof NullSource || annotation instanceof NullAndEmptySource) add(null);
            if (Mirror.isUsed(EmptySource.class) || Mirror.isUsed(NullAndEmptySource.class)) {
                if (annotation instanceof EmptySource || annotation instanceof NullAndEmptySource) add(empty(firstType()));
            }
        }
        String pattern = JupiterClass.find(test.entry, ParameterizedTest.class).name().trim();
        for (Object[] row : rows) names.add(name(pattern, names.size() + 1, row));
        return rows.size();
    }

    private void add(Object value) { rows.add(new Object[] {value}); }

    private Class<?> firstType() {
        if (test.getParameterCount() == 0) {
            throw new PreconditionViolationException("This source of arguments needs a method with a parameter.");
        }
        return test.getParameterTypes()[0];
    }

    private static Object empty(Class<?> type) {
        if (type == String.class) return "";
        if (type == List.class || type == Set.class || type == Map.class) {
            return type == List.class ? List.of() : type == Set.class ? Set.of() : Map.of();
        }
        if (type.isArray()) return Array.newInstance(type.getComponentType(), 0);
        throw System.unsupported("`@EmptySource` is supported here for a String, a List, a Set, a Map or an array.");
    }

    private void readValues(ValueSource source) {
        Object[] arrays = {source.shorts(), source.bytes(), source.ints(), source.longs(), source.floats(),
                source.doubles(), source.chars(), source.booleans(), source.strings(), source.classes()};
        int used = 0;
        for (Object array : arrays) {
            used += Math.min(Array.getLength(array), 1);
            for (Object value : Array.toList(array)) add(value);
        }
        if (used != 1) {
            throw new PreconditionViolationException(
                    "Exactly one type of input must be provided in the @ValueSource annotation, but there were "
                    + used);
        }
    }

    private void readConstants(EnumSource source) {
        Class<?> enumType = source.value() == Enum.class ? firstType() : source.value();
        if (!enumType.isEnum()) throw new PreconditionViolationException("@EnumSource needs an enum.");
        List<String> named = new ArrayList<String>(Arrays.asList(source.names()));
        boolean takesAll = named.isEmpty();
        for (Object constant : enumType.getEnumConstants()) {
            if (named.remove(((Enum<?>) constant).name()) == (source.mode() == EnumSource.Mode.INCLUDE) || takesAll) {
                add(constant);
            }
        }
        if (!named.isEmpty()) {
            throw new PreconditionViolationException("Invalid enum constant name(s) in @EnumSource: " + named);
        }
    }

    private void readFactories(String[] factories) {
        for (String factory : factories) {
            int mark = factory.indexOf('#');
            Class<?> owner = mark < 0 ? type : Mirror.find(factory.substring(0, mark));
            String name = factory.isBlank() ? test.getName() : factory.substring(mark + 1).replace("()", "");
            List<Method> found = owner == null
                    ? List.<Method>of()
                    : Launcher.joined(Launcher.methodsByClass(owner,
                              method -> method.getName().equals(name) && method.getParameterCount() == 0, false));
            if (found.isEmpty()) {
                throw new JUnitException(
                        "Could not find factory method [" + name + "] in class [" + type.getName() + "]");
            }
            if (!Modifier.isStatic(found.get(0).getModifiers()) && !owner.isInstance(object)) {
                throw new PreconditionViolationException(
                        "Cannot invoke non-static method [" + found.get(0).toGenericString() + "] on a null target.");
            }
            for (Object item : items(Mirror.call(found.get(0).entry, object, new Object[0]))) {
                boolean isRow = item instanceof Object[] && !item.getClass().getComponentType().isArray();
                rows.add(item instanceof Arguments arguments ? arguments.get()
                                : isRow                      ? (Object[]) item
                                                             : new Object[] {item});
            }
        }
    }

    private static List<?> items(Object made) {
        if (made instanceof Stream<?> stream) return stream.toList();
        if (made instanceof IntStream stream) return stream.boxed().toList();
        if (made instanceof LongStream stream) return stream.boxed().toList();
        if (made instanceof DoubleStream stream) return stream.boxed().toList();
        if (made instanceof Iterator<?> iterator) {
            return Values.toList((Iterable<Object>) () -> (Iterator<Object>) iterator);
        }
        if (made instanceof Iterable || Values.isArray(made)) return Values.toList(made);
        throw new PreconditionViolationException("Cannot convert " + made + " into a Stream");
    }

    private void readCsv(CsvSource source) {
        for (String line : source.value()) rows.add(cells(line, source));
        for (String line : source.textBlock().toLines()) {
            if (!line.isBlank() && !line.startsWith("#")) rows.add(cells(line, source));
        }
    }

    /** An empty cell is null, unless it is in quotes. */
    private static Object[] cells(String line, CsvSource source) {
        String delimiter = source.delimiter() != 0   ? "" + source.delimiter()
                : source.delimiterString().isEmpty() ? ","
                                                     : source.delimiterString();
        String quote = "" + source.quoteCharacter();
        boolean trims = source.ignoreLeadingAndTrailingWhitespace();
        ArrayList<Object> cells = new ArrayList<Object>();
        for (int start = 0, end; start <= line.length(); start = end + delimiter.length()) {
            while (trims && start < line.length() && line.charAt(start) <= ' ' && !line.startsWith(delimiter, start)) {
                start++;
            }
            int closing = line.startsWith(quote, start) ? closingQuote(line, start, quote) : start;
            end = line.indexOf(delimiter, closing);
            if (end < 0) end = line.length();
            String cell = trims ? line.substring(start, end).trim() : line.substring(start, end);
            if (closing > start) {
                if (!line.substring(closing + 1, end).isBlank()) throw unusualQuotes();
                cell = closing == start + 1 ? source.emptyValue()
                                            : line.substring(start + 1, closing).replace(quote + quote, quote);
            }
            cells.add(closing == start && cell.isEmpty() || Arrays.asList(source.nullValues()).contains(cell) ? null
                                                                                                              : cell);
        }
        return cells.toArray();
    }

    private static int closingQuote(String line, int start, String quote) {
        int closing = line.indexOf(quote, start + 1);
        while (closing >= 0 && line.startsWith(quote, closing + 1)) closing = line.indexOf(quote, closing + 2);
        if (closing < 0) throw unusualQuotes();
        return closing;
    }

    private static Error unusualQuotes() {
        return System.unsupported("In `@CsvSource`, quotes must be around a whole value on one line here.");
    }

    /** As in a MessageFormat, two quotes stand for one, and a single quote is dropped. */
    private String name(String pattern, int index, Object[] row) {
        StringJoiner all = new StringJoiner(", ");
        String name = pattern.replace("''", "\0").replace("'", "").replace('\0', '\'').replace("{index}", "" + index);
        for (int i = 0; i < Math.min(row.length, test.getParameterCount()); i++) {
            String value = Values.show(row[i]);
            all.add(value);
            name = name.replace("{" + i + "}", value);
        }
        return name.replace("{argumentsWithNames}", all.toString()).replace("{arguments}", all.toString());
    }

    /** The argument as the parameter's exact type. Text is parsed. */
    static Object converted(Object value, Class<?> type, java.lang.reflect.Executable method, int index) {
        Object exact = method.converted(value, type);
        if (exact != method) return exact;
        String reason = value == null ? "Cannot convert null to primitive value of type " + type.getName()
                                      : "No implicit conversion to convert object of type " + Values.className(value)
                        + " to type " + type.getName();
        try {
            if (value instanceof String text) return parsed(text, type);
        } catch (IllegalArgumentException wrong) {
            reason = "Failed to convert String \"" + value + "\" to type "
                    + (type == int.class ? Integer.class : type).getName();
        }
        throw new ParameterResolutionException("Error converting parameter at index " + index + ": " + reason);
    }

    private static Object parsed(String text, Class<?> type) {
        if (type == boolean.class || type == Boolean.class) return Boolean.valueOf(text);
        if (type == double.class || type == Double.class) return Double.valueOf(text.replace("_", ""));
        if (type == float.class || type == Float.class) return Float.valueOf(text.replace("_", ""));
        if (type == long.class || type == Long.class) return Long.decode(text.replace("_", ""));
        if (type == int.class || type == Integer.class) return Integer.decode(text.replace("_", ""));
        if (type == short.class || type == Short.class) {
            return Short.valueOf(Long.decode(text.replace("_", "")).toString());
        }
        if (type == byte.class || type == Byte.class) {
            return Byte.valueOf(Long.decode(text.replace("_", "")).toString());
        }
        if (type == char.class || type == Character.class) {
            if (text.length() != 1) throw new IllegalArgumentException();
            return text.charAt(0);
        }
        if (type.isEnum()) return Enum.find((Enum[]) type.getEnumConstants(), text, type.getName());
        throw System.unsupported("Turning text into a `" + type.getSimpleName()
                + "` for a test is not supported here. Take a `String`, and convert it in the test.");
    }
}
