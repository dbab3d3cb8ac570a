package org.hamcrest;

import java.lang.reflect.Method;
import org.junit.platform.Launcher;

public abstract class TypeSafeMatcher<T> extends BaseMatcher<T> {
    private Class<?> type;

    protected TypeSafeMatcher(Class<?> type) { this.type = type; }

    protected TypeSafeMatcher() {
        for (Method method : Launcher.joined(
                     Launcher.methodsByClass(getClass(), own -> own.getName().equals("matchesSafely"), false))) {
            if (type == null && method.getParameterCount() == 1) type = method.getParameterTypes()[0];
        }
    }

    protected abstract boolean matchesSafely(T actual);
    protected void describeMismatchSafely(T actual, Description description) {
        super.describeMismatch(actual, description);
    }
    public final boolean matches(Object actual) { return type.isInstance(actual) && matchesSafely((T) actual); }

    public final void describeMismatch(Object actual, Description description) {
        if (type.isInstance(actual)) describeMismatchSafely((T) actual, description);
        else description.appendText(Check.wrongType(actual));
    }
}
