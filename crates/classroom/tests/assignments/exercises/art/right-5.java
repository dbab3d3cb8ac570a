import java.util.stream.*;

public class Art {
    public static void main(String[] args) {
        IntStream.rangeClosed(-6, 6).mapToObj(Art::row).forEach(System.out::println);
    }

    static String row(int y) {
        return IntStream.rangeClosed(-12, 12).mapToObj(x -> x * x + 4 * y * y < 140 ? "\u2588" : " ")
                .collect(Collectors.joining("", "\033[33m", "\033[0m"));
    }
}
