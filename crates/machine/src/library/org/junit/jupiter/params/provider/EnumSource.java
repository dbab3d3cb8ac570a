package org.junit.jupiter.params.provider;

public @interface EnumSource {
    enum Mode { INCLUDE, EXCLUDE }
    
    Class<?> value() default Enum.class;
    String[] names() default {};
    Mode mode() default Mode.INCLUDE;
}
