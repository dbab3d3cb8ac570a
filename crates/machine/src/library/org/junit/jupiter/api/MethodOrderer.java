package org.junit.jupiter.api;

public sealed interface MethodOrderer permits MethodOrderer.DisplayName, MethodOrderer.MethodName,
        MethodOrderer.OrderAnnotation {
    final class DisplayName implements MethodOrderer {}
    final class MethodName implements MethodOrderer {}
    final class OrderAnnotation implements MethodOrderer {}
}
