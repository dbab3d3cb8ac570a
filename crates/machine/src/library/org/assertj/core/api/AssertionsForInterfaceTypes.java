package org.assertj.core.api;

public class AssertionsForInterfaceTypes extends Assertions {}
