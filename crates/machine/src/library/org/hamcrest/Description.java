package org.hamcrest;

public interface Description {
    Description appendText(String text);
    Description appendValue(Object value);
    Description appendDescriptionOf(SelfDescribing value);
}
