import java.util.*;

public class CalendarTester {
    static final Scanner KEYS = new Scanner(System.in);
    static final int[] LENGTHS = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    static final List<String> NAMES =
            List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday");

    public static void main(String[] args) {
        int[] a = read();
        if (isValidDate(a[0], a[1], a[2])) {
            System.out.printf("LEAP YEAR: %B%nDAYS IN MONTH: %d%n", isLeapYear(a[0]),
                    daysInMonth(a[0], a[1]));
            System.out.printf("DAY OF YEAR: %d%n", dayOfYear(a[0], a[1], a[2]));
            System.out.printf("DAY OF WEEK: %S%n", dayOfWeek(a[0], a[1], a[2]));
            printMonth(a[0], a[1]);
            int[] b = read();
            System.out.printf("DAYS BETWEEN: %,d%n", daysBetween(a[0], a[1], a[2], b[0], b[1], b[2]));
        } else {
            System.out.println("That is not a valid date.");
        }
    }

    static int[] read() {
        System.out.println("Type a date, such as 2020 1 31.");
        return Arrays.stream(KEYS.nextLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    public static boolean isLeapYear(int year) {
        return year % (year % 100 == 0 ? 400 : 4) == 0;
    }

    public static int daysInMonth(int year, int month) {
        return LENGTHS[month - 1] + (month == 2 && isLeapYear(year) ? 1 : 0);
    }

    public static boolean isValidDate(int y, int m, int d) {
        return 0 < y && y < 10000 && 0 < m && m < 13 && 0 < d && d <= daysInMonth(y, m);
    }

    public static int dayOfYear(int year, int month, int day) {
        return month == 1 ? day : dayOfYear(year, month - 1, day + daysInMonth(year, month - 1));
    }

    public static int daysBetween(int y1, int m1, int d1, int y2, int m2, int d2) {
        if (y2 < y1) return -daysBetween(y2, m2, d2, y1, m1, d1);
        int days = dayOfYear(y2, m2, d2) - dayOfYear(y1, m1, d1);
        for (int year = y1; year < y2; year++) days += dayOfYear(year, 12, 31);
        return days;
    }

    public static String dayOfWeek(int year, int month, int day) {
        return NAMES.get(daysBetween(1, 1, 1, year, month, day) % 7);
    }

    public static void printMonth(int year, int month) {
        System.out.println(month + "/" + year + "\n Su Mo Tu We Th Fr Sa");
        int column = (NAMES.indexOf(dayOfWeek(year, month, 1)) + 1) % 7;
        for (int i = 0; i < column; i++) System.out.print("   ");
        for (int day = 1; day <= daysInMonth(year, month); day++) {
            System.out.printf(++column % 7 == 0 ? "%3d%n" : "%3d", day);
        }
        System.out.println("\n");
    }
}
