/** Prints stack traces with causes, a suppressed exception and a circle, and then crashes. */
public class Traces {
    static class Trouble extends Exception {
        Trouble(String message, Throwable cause) {
            super(message, cause);
        }
    }

    static void divide(int by) throws Trouble {
        try {
            System.out.println(1 / by);
        } catch (ArithmeticException e) {
            throw new Trouble("no", e);
        }
    }

    public static void main(String[] args) throws Trouble {
        try {
            divide(0);
        } catch (Trouble e) {
            e.addSuppressed(new Error("also"));
            e.printStackTrace(System.out);
            System.out.println(e.getStackTrace()[1].getLineNumber());
        }
        Exception first = new Exception("a"), second = new Exception("b", first);
        first.initCause(second);
        first.printStackTrace(System.out);
        divide(0);
    }
}
