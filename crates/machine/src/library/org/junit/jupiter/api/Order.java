package org.junit.jupiter.api;

public @interface Order {
    int DEFAULT = Integer.MAX_VALUE / 2;
    
    int value();
}
