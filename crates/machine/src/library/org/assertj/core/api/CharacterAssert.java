package org.assertj.core.api;

public class CharacterAssert extends AbstractComparableAssert<CharacterAssert, Character> {
    CharacterAssert(Character actual) { super(actual); }

    public CharacterAssert isLowerCase() { return check(Character.isLowerCase(present()), "to be in lower case"); }
    public CharacterAssert isUpperCase() { return check(Character.isUpperCase(present()), "to be in upper case"); }
}
