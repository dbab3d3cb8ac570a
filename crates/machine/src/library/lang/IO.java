package java.lang;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public final class IO {
    private static BufferedReader reader;

    private IO() {}

    public static void print(Object value) { System.out.print(value); }
    public static void println(Object value) { System.out.println(value); }
    public static void println() { System.out.println(); }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static String readln() {
        if (reader == null) reader = new BufferedReader(new InputStreamReader(System.in));
        try {
            return reader.readLine();
        } catch (IOException closed) {
            throw System.unsupported("`IO.readln` after `System.in` was closed is not supported here.");
        }
    }
}
