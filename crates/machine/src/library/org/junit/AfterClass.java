package org.junit;

public @interface AfterClass {}
