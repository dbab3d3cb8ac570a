package java.lang.reflect;

import java.lang.annotation.Annotation;

public interface AnnotatedElement {
    <T extends Annotation> T getAnnotation(Class<T> type);
    Annotation[] getAnnotations();
    Annotation[] getDeclaredAnnotations();
    default <T extends Annotation> T getDeclaredAnnotation(Class<T> type) { return getAnnotation(type); }
    default boolean isAnnotationPresent(Class<? extends Annotation> type) { return getAnnotation(type) != null; }
}
