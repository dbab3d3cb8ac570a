public class Counter {
    static int made;
    double total = 0.5;

    void add(Integer amount) {
        Runnable step = () -> total += amount;
        step.run();
    }

    public static void main(String[] args) {
        Counter counter = new Counter();
        made++;
        try {
            counter.add(Integer.parseInt(args[0]));
        } catch (RuntimeException e) {
            System.out.println("No number");
        }
    }
}
