import java.util.Scanner;
import java.util.stream.*;

public class CalendarTester {
    enum Day { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

    public static void main(String[] args) {
        try (var in = new Scanner(System.in)) {
            int y = in.nextInt(), m = in.nextInt(), d = in.nextInt();
            if (!isValidDate(y, m, d)) {
                System.out.println("Not a valid date!");
                return;
            }
            System.out.println("""
                    Leap year:     %s
                    Days in month: %d
                    Day of year:   %d
                    Day of week:   %s
                    """.formatted(isLeapYear(y), daysInMonth(y, m), dayOfYear(y, m, d), dayOfWeek(y, m, d)));
            printMonth(y, m);
            int days = daysBetween(y, m, d, in.nextInt(), in.nextInt(), in.nextInt());
            System.out.println("Days between:  " + days + " days");
        }
    }

    public static boolean isLeapYear(int year) {
        return IntStream.of(4, 100, 400).filter(n -> year % n == 0).count() % 2 == 1;
    }

    public static int daysInMonth(int year, int month) {
        return switch (month) {
            case 2 -> isLeapYear(year) ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            case 1, 3, 5, 7, 8, 10, 12 -> 31;
            default -> 0;
        };
    }

    public static boolean isValidDate(int year, int month, int day) {
        return year >= 1 && year <= 9999 && day >= 1 && day <= daysInMonth(year, month);
    }

    public static int dayOfYear(int year, int month, int day) {
        return IntStream.range(1, month).map(m -> daysInMonth(year, m)).sum() + day;
    }

    private static int serial(int year, int month, int day) {
        int past = year - 1;
        return past * 365 + past / 4 - past / 100 + past / 400 + dayOfYear(year, month, day);
    }

    public static int daysBetween(int y1, int m1, int d1, int y2, int m2, int d2) {
        return serial(y2, m2, d2) - serial(y1, m1, d1);
    }

    public static String dayOfWeek(int year, int month, int day) {
        return Day.values()[serial(year, month, day) % 7].name();
    }

    public static void printMonth(int year, int month) {
        System.out.println("Su Mo Tu We Th Fr Sa");
        int last = daysInMonth(year, month);
        for (int sunday = 1 - serial(year, month, 1) % 7; sunday <= last; sunday += 7) {
            System.out.println(IntStream.range(sunday, sunday + 7)
                    .mapToObj(day -> day < 1 || day > last ? "  " : "%2d".formatted(day))
                    .collect(Collectors.joining(" ")));
        }
    }
}
