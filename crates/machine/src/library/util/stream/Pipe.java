package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.SortedSet;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A stage of a stream, which pulls items from the stage before it, one at a time. */
final class Pipe<T> implements Stream<T> {
    /** What a source returns when it has no more items. */
    static final Object END = new Object();

    Supplier<Object> source;
    /** Supplies the number of items, if that is known without pulling them. `count` then skips them. */
    Supplier<Long> size;
    /** Whether the items are known to be in their natural order, so that `sorted` need not wait for them. */
    boolean isSorted;

    Pipe(Supplier<Object> source, Supplier<Long> size, boolean isSorted) {
        this.source = source;
        this.size = size;
        this.isSorted = isSorted;
    }

    static <T> Stream<T> of(Collection<T> items) {
        boolean isSorted = items instanceof SortedSet<T> set && set.comparator() == null;
        return new Pipe<T>(new Walk(items), () -> (long) items.size(), isSorted);
    }

    static <T> Stream<T> indexed(long from, long to, boolean isSorted, LongFunction<T> item) {
        long[] next = {from};
        Supplier<Object> source = () -> next[0] < to ? item.apply(next[0]++) : END;
        return new Pipe<T>(source, () -> Math.max(to - from, 0), isSorted);
    }

    /** Hands the source to the one operation that may use it. */
    Supplier<Object> take() {
        Supplier<Object> taken = source;
        if (taken == null) throw new IllegalStateException("stream has already been operated upon or closed");
        source = null;
        return taken;
    }

    /** A source that is made only when its first item is wanted. */
    static Supplier<Object> later(Supplier<Stream<?>> maker) {
        ArrayList<Supplier<Object>> made = new ArrayList<Supplier<Object>>();
        return () -> {
            if (made.isEmpty()) made.add(((Pipe<?>) maker.get()).take());
            return made.get(0).get();
        };
    }

    /** Changing a collection during its stream is not supported, since each JDK class reacts differently. */
    private static final class Walk implements Supplier<Object> {
        private final Collection<?> items;
        private Iterator<?> cursor;
        private int size;

        Walk(Collection<?> items) { this.items = items; }

        public Object get() {
            if (cursor == null) {
                cursor = items.iterator();
                size = items.size();
            }
            try {
                if (cursor.hasNext()) return cursor.next();
                if (items.size() == size) return END;
            } catch (ConcurrentModificationException changed) {
                // Refused below.
            }
            throw System.unsupported("We cannot run a stream whose collection changes under it.");
        }
    }

    /** It has either a stream of boxes or a source of plain numbers, and makes the other when that is needed. */
    static final class OfInt implements IntStream {
        /** What a source of numbers returns when it has no more. No `int` has this value. */
        static final long END = Long.MIN_VALUE;

        private Pipe<Integer> boxes;
        private LongSupplier source;
        final Supplier<Long> size;
        final boolean isSorted;

        OfInt(Stream<Integer> items) {
            boxes = (Pipe<Integer>) items;
            size = boxes.size;
            isSorted = boxes.isSorted;
        }

        OfInt(LongSupplier source, Supplier<Long> size, boolean isSorted) {
            this.source = source;
            this.size = size;
            this.isSorted = isSorted;
        }

        Stream<Integer> boxes() {
            if (boxes != null) return boxes;
            LongSupplier numbers = take();
            return boxes = new Pipe<Integer>(() -> {
                long item = numbers.getAsLong();
                return item == END ? Pipe.END : (Object) (int) item;
            }, size, isSorted);
        }

        /** Hands the numbers to the one operation that may use them. */
        LongSupplier take() {
            LongSupplier taken = source;
            source = null;
            if (taken != null) return taken;
            if (boxes == null) boxes = new Pipe<Integer>(null, null, false);
            Supplier<Object> items = boxes.take();
            return () -> items.get() instanceof Integer item ? (long) item : END;
        }

        void shut() {
            source = null;
            if (boxes != null) boxes.close();
        }
    }

    static final class OfLong implements LongStream {
        final Stream<Long> items;

        OfLong(Stream<Long> items) { this.items = items; }
    }

    static final class OfDouble implements DoubleStream {
        final Stream<Double> items;

        OfDouble(Stream<Double> items) { this.items = items; }
    }
}
