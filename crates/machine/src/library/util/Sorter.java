package java.util;

/**
 * Sorts objects by Tim Peters's merge sort. It asks the comparator the same questions as a JDK, in the same
 * order, so one that counts its calls or contradicts itself has the same effect.
 */
final class Sorter {
    private static final int SHORTEST_MERGED = 32;
    private static final int LONG_STREAK = 7;

    private final Object[] items;
    private final Comparator<?> order;
    /** The sorted runs that wait to be merged lie between these indexes. */
    private final int[] edges = new int[50];
    private int runs;
    /** How many times in a row a side must win before a merge starts to gallop. */
    private int patience = LONG_STREAK;

    private Sorter(Object[] items, Comparator<?> order) {
        this.items = items;
        this.order = order;
    }

    /** Without a comparator, the order is the natural one. */
    static int compare(Comparator<?> order, Object a, Object b) {
        if (order != null) return ((Comparator<Object>) order).compare(a, b);
        // The commonest case is worth the two tests, which save a virtual call.
        if (a instanceof Integer first && b instanceof Integer second) {
            return first < second ? -1 : first > second ? 1 : 0;
        }
        return ((Comparable<Object>) a).compareTo(b);
    }

    static void sort(Object[] items, int from, int to, Comparator<?> order) {
        if (to - from < 2 || order == null && Arrays.sortPlain(items, from, to)) return;
        new Sorter(items, order).sort(from, to);
    }

    private void sort(int from, int to) {
        int halvings = 0;
        while (to - from >> halvings >= SHORTEST_MERGED) halvings++;
        int shortest = (to - from - 1 >> halvings) + 1;
        edges[0] = from;
        while (from < to) {
            int end = endOfRun(from, to);
            for (int goal = Math.min(from + shortest, to); end < goal; end++) insert(from, end);
            edges[++runs] = from = end;
            while (isUnbalanced()) mergeShorterPair();
        }
        while (runs > 1) mergeShorterPair();
    }

    /** Finds how far the items are already in order, and reverses them if they are descending. */
    private int endOfRun(int from, int to) {
        if (from + 1 == to) return to;
        boolean falls = compare(order, items[from + 1], items[from]) < 0;
        int end = from + 2;
        while (end < to && compare(order, items[end], items[end - 1]) < 0 == falls) end++;
        for (int low = from, high = end - 1; falls && low < high; low++, high--) {
            Object item = items[low];
            items[low] = items[high];
            items[high] = item;
        }
        return end;
    }

    private void insert(int from, int index) {
        Object item = items[index];
        int place = bisect(item, 0, items, from, index);
        System.arraycopy(items, place, items, place + 1, index - place);
        items[place] = item;
    }

    /** Finds the key's place in a range: after its equals if `bias` is 0, and before them if it is 1. */
    private int bisect(Object key, int bias, Object[] run, int from, int to) {
        while (from < to) {
            int middle = (from + to) >>> 1;
            if (compare(order, key, run[middle]) >= bias) from = middle + 1;
            else to = middle;
        }
        return from;
    }

    /** Like `bisect`, but first narrows the range by doubling strides from one end of it. */
    private int gallop(Object key, int bias, Object[] run, int from, int to, boolean isForward) {
        int start = isForward ? from : to - 1;
        for (int stride = 0; ; stride = 2 * stride + 1) {
            int probe = isForward ? start + stride : start - stride;
            if (probe < from || probe >= to) break;
            boolean isAfter = compare(order, key, run[probe]) >= bias;
            if (isAfter) from = probe + 1;
            else to = probe;
            if (isAfter != isForward) break;
        }
        return bisect(key, bias, run, from, to);
    }

    /** The length of a waiting run, counting back from the newest. */
    private int length(int age) { return edges[runs - age] - edges[runs - age - 1]; }

    private boolean isUnbalanced() {
        return runs > 1 && length(1) <= length(0)
                || runs > 2 && length(2) <= length(1) + length(0)
                || runs > 3 && length(3) <= length(2) + length(1);
    }

    private void mergeShorterPair() {
        int seam = runs > 2 && length(2) < length(0) ? runs - 2 : runs - 1;
        int from = edges[seam - 1], middle = edges[seam], to = edges[seam + 1];
        System.arraycopy(edges, seam + 1, edges, seam, runs-- - seam);
        from = gallop(items[middle], 0, items, from, middle, true);
        if (from == middle) return;
        to = gallop(items[middle - 1], 1, items, middle, to, false);
        if (to > middle) new Merge(from, middle, to).run();
    }

    /** Merges two neighbouring runs, starting from the shorter one's end of the range. */
    private final class Merge {
        final boolean isForward;
        final int step;
        final Side left, right;
        int target;

        /** A copy of what remains of a run. */
        final class Side {
            final Object[] run;
            int next, count;
            /** How many items to hold back. The last item of the run where the merge starts must be moved last. */
            int reserve;

            Side(int from, int to) {
                count = to - from;
                run = new Object[count];
                System.arraycopy(items, from, run, 0, count);
                next = isForward ? 0 : count - 1;
            }

            /** Moves items to their places, and tells whether the merge goes on. */
            boolean give(int amount) {
                for (count -= amount; amount > 0; amount--, target += step, next += step) {
                    items[target] = run[next];
                }
                return count > reserve;
            }

            /** How many of the items come out before the key. */
            int lead(Object key, int bias) {
                return isForward
                        ? gallop(key, bias, run, next, next + count, true) - next
                        : count - gallop(key, bias, run, 0, count, false);
            }
        }

        Merge(int from, int middle, int to) {
            isForward = middle - from <= to - middle;
            step = isForward ? 1 : -1;
            target = isForward ? from : to - 1;
            left = new Side(from, middle);
            right = new Side(middle, to);
        }

        void run() {
            Side near = isForward ? left : right, far = isForward ? right : left;
            near.reserve = 1;
            if (far.give(1) && near.count > 1) {
                while (takeTurns(near, far) && takeStreaks()) patience = Math.max(patience, 0) + 2;
                patience = Math.max(patience, 1);
            }
            if (near.count == 0) {
                throw new IllegalArgumentException("Comparison method violates its general contract!");
            }
            far.give(far.count);
            near.give(near.count);
        }

        /** Most of a sort's time is spent here, so it works on variables and not on fields. */
        boolean takeTurns(Side near, Side far) {
            Object[] items = Sorter.this.items, nearRun = near.run, farRun = far.run;
            Comparator<?> order = Sorter.this.order;
            boolean isForward = this.isForward;
            int step = this.step, target = this.target, patience = Sorter.this.patience;
            int n = near.next, nearEnd = n + step * (near.count - near.reserve);
            int f = far.next, farEnd = f + step * (far.count - far.reserve);
            for (int nearWins = 0, farWins = 0; nearWins + farWins < patience; ) {
                boolean isFar = isForward
                        ? compare(order, farRun[f], nearRun[n]) < 0
                        : compare(order, nearRun[n], farRun[f]) < 0;
                items[target] = isFar ? farRun[f] : nearRun[n];
                target += step;
                if (isFar) {
                    farWins++;
                    nearWins = 0;
                    if ((f += step) == farEnd) break;
                } else {
                    nearWins++;
                    farWins = 0;
                    if ((n += step) == nearEnd) break;
                }
            }
            this.target = target;
            near.count -= step * (n - near.next);
            near.next = n;
            far.count -= step * (f - far.next);
            far.next = f;
            return n != nearEnd && f != farEnd;
        }

        boolean takeStreaks() {
            while (true) {
                int fromLeft = left.lead(right.run[right.next], 0);
                if (!left.give(fromLeft) || !right.give(1)) return false;
                int fromRight = right.lead(left.run[left.next], 1);
                if (!right.give(fromRight) || !left.give(1)) return false;
                patience--;
                if (fromLeft < LONG_STREAK && fromRight < LONG_STREAK) return true;
            }
        }
    }
}
