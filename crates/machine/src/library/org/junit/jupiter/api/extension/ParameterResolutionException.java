package org.junit.jupiter.api.extension;

import org.junit.platform.commons.JUnitException;

public class ParameterResolutionException extends JUnitException {
    public ParameterResolutionException(String message) { super(message); }
    public ParameterResolutionException(String message, Throwable cause) { super(message, cause); }
}
