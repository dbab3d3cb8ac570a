package org.junit.runners.model;

import java.util.List;

public class InvalidTestClassError extends Exception {
    InvalidTestClassError(Class<?> type, List<String> faults) { super(listed(type, faults)); }

    private static String listed(Class<?> type, List<String> faults) {
        String text = "Invalid test class '" + type.getName() + "':";
        for (int i = 0; i < faults.size(); i++) text += "\n  " + (i + 1) + ". " + faults.get(i);
        return text;
    }
}
