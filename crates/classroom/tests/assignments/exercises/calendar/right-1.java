import java.util.Scanner;

public class CalendarTester {
    static final String[] NAMES = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Date (year month day): ");
        int y = in.nextInt(), m = in.nextInt(), d = in.nextInt();
        if (!isValidDate(y, m, d)) {
            System.out.println("Not a valid date");
            return;
        }
        System.out.println("Leap year: " + isLeapYear(y));
        System.out.println("Days in month: " + daysInMonth(y, m));
        System.out.println("Day of year: " + dayOfYear(y, m, d));
        System.out.println("Day of week: " + dayOfWeek(y, m, d));
        printMonth(y, m);
        System.out.print("Second date: ");
        System.out.println("Days between: " + daysBetween(y, m, d, in.nextInt(), in.nextInt(), in.nextInt()));
    }

    public static boolean isLeapYear(int year) {
        return year % 4 == 0 && year % 100 != 0 || year % 400 == 0;
    }

    public static int daysInMonth(int year, int month) {
        if (month == 2) return isLeapYear(year) ? 29 : 28;
        return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }

    public static boolean isValidDate(int year, int month, int day) {
        if (year < 1 || year > 9999 || month < 1 || month > 12) return false;
        return day >= 1 && day <= daysInMonth(year, month);
    }

    public static int dayOfYear(int year, int month, int day) {
        for (int m = 1; m < month; m++) day += daysInMonth(year, m);
        return day;
    }

    static int dayNumber(int year, int month, int day) {
        int days = dayOfYear(year, month, day);
        for (int y = 1; y < year; y++) days += isLeapYear(y) ? 366 : 365;
        return days;
    }

    public static int daysBetween(int y1, int m1, int d1, int y2, int m2, int d2) {
        return dayNumber(y2, m2, d2) - dayNumber(y1, m1, d1);
    }

    public static String dayOfWeek(int year, int month, int day) {
        return NAMES[dayNumber(year, month, day) % 7];
    }

    public static void printMonth(int year, int month) {
        System.out.println("Su Mo Tu We Th Fr Sa");
        int start = dayNumber(year, month, 1) % 7;
        System.out.print("   ".repeat(start));
        for (int day = 1; day <= daysInMonth(year, month); day++) {
            System.out.printf("%2d ", day);
            if ((start + day) % 7 == 0) System.out.println();
        }
        System.out.println();
    }
}
