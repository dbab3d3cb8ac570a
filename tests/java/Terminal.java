import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * Runs a console program many times, typed and piped, in one JVM.
 *
 * <p>Each case on standard input is its arguments, U+0001, its input, U+0000. Each answer is the
 * typed transcript, U+0001, the piped one, U+0000. An exception is printed as the JVM would.
 */
public class Terminal {
    public static void main(String[] args) throws Exception {
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        PrintStream answers = System.out;
        for (String request : new String(System.in.readAllBytes(), UTF_8).split("\0")) {
            String[] parts = request.split("\1", 2);
            String[] arguments = parts[0].isEmpty() ? new String[0] : parts[0].split(" ");
            answers.print(run(main, arguments, parts[1], true) + "\1");
            answers.print(run(main, arguments, parts[1], false) + "\0");
        }
        answers.flush();
    }

    private static String run(Method main, String[] arguments, String input, boolean echo)
            throws IllegalAccessException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        byte[] keys = input.getBytes(UTF_8);
        System.setIn(echo ? new Keyboard(keys, screen) : new ByteArrayInputStream(keys));
        System.setOut(new PrintStream(screen, true, UTF_8));
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException crash) {
            System.out.print("Exception in thread \"main\" ");
            crash.getCause().printStackTrace(System.out);
        }
        return screen.toString(UTF_8);
    }

    /** Gives one line when asked, and echoes it, as a terminal does. */
    private static final class Keyboard extends ByteArrayInputStream {
        private final ByteArrayOutputStream screen;

        Keyboard(byte[] keys, ByteArrayOutputStream screen) {
            super(keys);
            this.screen = screen;
        }

        @Override
        public synchronized int read(byte[] into, int offset, int length) {
            int end = pos;
            while (end < count && buf[end] != '\n') {
                end++;
            }
            int read = super.read(into, offset, Math.min(length, end - pos + 1));
            screen.write(into, offset, Math.max(read, 0));
            return read;
        }

        @Override
        public synchronized int available() {
            return 0;
        }
    }
}
