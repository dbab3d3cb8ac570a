//! The library's Java files. Class `java.util.Map` is in `util/Map.java`.

macro_rules! sources {
    ($($path:literal)*) => {
        &[$(($path, include_str!(concat!($path, ".java")))),*]
    };
}

/// The source of a top-level class, such as `java.util.Map`.
pub fn source(class: &str) -> Option<&'static str> {
    let path = class.strip_prefix("java.")?.replace('.', "/");
    SOURCES.iter().find(|(known, _)| *known == path).map(|(_, text)| *text)
}

/// The full name of each top-level class.
pub fn classes() -> impl Iterator<Item = String> {
    SOURCES.iter().map(|(path, _)| format!("java.{}", path.replace('/', ".")))
}

const SOURCES: &[(&str, &str)] = sources! {
    "io/Serializable"

    "lang/Runnable"

    "util/AbstractCollection"
    "util/AbstractList"
    "util/AbstractMap"
    "util/AbstractSet"
    "util/ArrayDeque"
    "util/ArrayList"
    "util/ArrayView"
    "util/Arrays"
    "util/Bounds"
    "util/Collection"
    "util/Collections"
    "util/Comparator"
    "util/ConcurrentModificationException"
    "util/Deque"
    "util/EmptyStackException"
    "util/Enumeration"
    "util/Frozen"
    "util/HashMap"
    "util/HashSet"
    "util/Iterator"
    "util/LinkedHashMap"
    "util/LinkedHashSet"
    "util/LinkedList"
    "util/List"
    "util/ListIterator"
    "util/Map"
    "util/NavigableMap"
    "util/NavigableSet"
    "util/Objects"
    "util/Optional"
    "util/PriorityQueue"
    "util/Queue"
    "util/RandomAccess"
    "util/ReadOnly"
    "util/ReversedList"
    "util/SequencedCollection"
    "util/SequencedMap"
    "util/SequencedSet"
    "util/Set"
    "util/SortedMap"
    "util/SortedSet"
    "util/Sorter"
    "util/Stack"
    "util/StringJoiner"
    "util/StringTokenizer"
    "util/SubList"
    "util/Tree"
    "util/TreeKeys"
    "util/TreeMap"
    "util/TreeRange"
    "util/TreeSet"
    "util/Vector"
    "util/function/BiConsumer"
    "util/function/BiFunction"
    "util/function/BiPredicate"
    "util/function/BinaryOperator"
    "util/function/BooleanSupplier"
    "util/function/Consumer"
    "util/function/DoubleBinaryOperator"
    "util/function/DoubleConsumer"
    "util/function/DoubleFunction"
    "util/function/DoublePredicate"
    "util/function/DoubleSupplier"
    "util/function/DoubleToIntFunction"
    "util/function/DoubleUnaryOperator"
    "util/function/Function"
    "util/function/IntBinaryOperator"
    "util/function/IntConsumer"
    "util/function/IntFunction"
    "util/function/IntPredicate"
    "util/function/IntSupplier"
    "util/function/IntToDoubleFunction"
    "util/function/IntToLongFunction"
    "util/function/IntUnaryOperator"
    "util/function/LongBinaryOperator"
    "util/function/LongConsumer"
    "util/function/LongFunction"
    "util/function/LongPredicate"
    "util/function/LongUnaryOperator"
    "util/function/Predicate"
    "util/function/Supplier"
    "util/function/ToDoubleFunction"
    "util/function/ToIntFunction"
    "util/function/ToLongFunction"
    "util/function/UnaryOperator"
};
