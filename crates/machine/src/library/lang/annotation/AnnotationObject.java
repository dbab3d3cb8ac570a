package java.lang.annotation;

/** The methods of Object, for the objects that reflection makes of annotations. */
abstract class AnnotationObject implements Annotation {
    public boolean equals(Object other) { throw lacking(); }
    public int hashCode() { throw lacking(); }
    public String toString() { throw lacking(); }

    private static Error lacking() {
        return System.unsupported("Printing or comparing an annotation is not supported here.");
    }
}
