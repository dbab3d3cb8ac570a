package org.junit;

import org.junit.runners.MethodSorters;

public @interface FixMethodOrder {
    MethodSorters value() default MethodSorters.DEFAULT;
}
