package org.junit.jupiter.api;

import java.util.concurrent.TimeUnit;

public @interface Timeout {
    enum ThreadMode { INFERRED, SAME_THREAD, SEPARATE_THREAD }
    
    long value();
    TimeUnit unit() default TimeUnit.SECONDS;
    ThreadMode threadMode() default ThreadMode.INFERRED;
}
