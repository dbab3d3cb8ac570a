import java.time.*;
import java.time.temporal.ChronoUnit;
import java.util.Scanner;

public class CalendarTester {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int y = in.nextInt(), m = in.nextInt(), d = in.nextInt();
        if (!isValidDate(y, m, d)) {
            System.out.println("Not a valid date");
            return;
        }
        System.out.println("Leap year: " + isLeapYear(y) + "\nDays in month: " + daysInMonth(y, m));
        System.out.println("Day of year: " + dayOfYear(y, m, d) + "\nDay of week: " + dayOfWeek(y, m, d));
        printMonth(y, m);
        System.out.println("Days between: " + daysBetween(y, m, d, in.nextInt(), in.nextInt(), in.nextInt()));
    }

    public static boolean isLeapYear(int year) {
        return LocalDate.of(year, 1, 1).isLeapYear();
    }

    public static int daysInMonth(int year, int month) {
        return LocalDate.of(year, month, 1).lengthOfMonth();
    }

    public static boolean isValidDate(int year, int month, int day) {
        try {
            return LocalDate.of(year, month, day).getYear() >= 1 && year <= 9999;
        } catch (DateTimeException impossible) {
            return false;
        }
    }

    public static int dayOfYear(int year, int month, int day) {
        return LocalDate.of(year, month, day).getDayOfYear();
    }

    public static int daysBetween(int y1, int m1, int d1, int y2, int m2, int d2) {
        return (int) ChronoUnit.DAYS.between(LocalDate.of(y1, m1, d1), LocalDate.of(y2, m2, d2));
    }

    public static String dayOfWeek(int year, int month, int day) {
        String name = LocalDate.of(year, month, day).getDayOfWeek().name();
        return name.charAt(0) + name.substring(1).toLowerCase();
    }

    public static void printMonth(int year, int month) {
        LocalDate date = LocalDate.of(year, month, 1);
        String text = "Su Mo Tu We Th Fr Sa\n" + "   ".repeat(date.getDayOfWeek().getValue() % 7);
        for (; date.getMonthValue() == month; date = date.plusDays(1)) {
            text += String.format("%2d", date.getDayOfMonth());
            text += date.getDayOfWeek() == DayOfWeek.SATURDAY ? "\n" : " ";
        }
        System.out.println(text.stripTrailing());
    }
}
