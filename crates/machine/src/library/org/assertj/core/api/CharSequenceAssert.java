package org.assertj.core.api;

public class CharSequenceAssert extends AbstractCharSequenceAssert<CharSequenceAssert, CharSequence> {
    CharSequenceAssert(CharSequence actual) { super(actual); }
}
