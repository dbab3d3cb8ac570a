package org.assertj.core.api;

public class AssertionsForClassTypes extends Assertions {}
