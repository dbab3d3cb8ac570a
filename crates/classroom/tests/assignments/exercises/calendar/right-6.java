import java.io.*;

public class CalendarTester {
    static final int[] BEFORE = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    static final String[] NAMES = "Saturday,Sunday,Monday,Tuesday,Wednesday,Thursday,Friday".split(",");

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] a = in.readLine().split("\\s+");
        int y = Integer.parseInt(a[0]), m = Integer.parseInt(a[1]), d = Integer.parseInt(a[2]);
        if (!isValidDate(y, m, d)) {
            System.out.println("Not a valid date: " + y + " " + m + " " + d);
            return;
        }
        printMonth(y, m);
        System.out.println("* Day of week: " + dayOfWeek(y, m, d) + "\n* Day of year: " + dayOfYear(y, m, d));
        System.out.println("* Days in month: " + daysInMonth(y, m) + "\n* Leap year: " + isLeapYear(y));
        String[] b = in.readLine().split("\\s+");
        int days = daysBetween(y, m, d, Integer.valueOf(b[0]), Integer.valueOf(b[1]), Integer.valueOf(b[2]));
        System.out.println("* Days between: " + days);
    }

    public static boolean isLeapYear(int year) {
        return year % 4 == 0 ^ year % 100 == 0 ^ year % 400 == 0;
    }

    public static int daysInMonth(int year, int month) {
        return dayOfYear(year, month + 1, 1) - dayOfYear(year, month, 1);
    }

    public static boolean isValidDate(int year, int month, int day) {
        boolean hasMonth = year > 0 && year <= 9999 && month > 0 && month <= 12;
        return hasMonth && day > 0 && day <= daysInMonth(year, month);
    }

    public static int dayOfYear(int year, int month, int day) {
        return BEFORE[month - 1] + day + (month > 2 && isLeapYear(year) ? 1 : 0);
    }

    /** The count starts in March, so that a leap day comes last in its year. */
    static int count(int y, int m, int d) {
        if (m < 3) return count(y - 1, m + 12, d);
        return 365 * y + y / 4 - y / 100 + y / 400 + 153 * (m + 1) / 5 + d;
    }

    public static int daysBetween(int y1, int m1, int d1, int y2, int m2, int d2) {
        return count(y2, m2, d2) - count(y1, m1, d1);
    }

    public static String dayOfWeek(int year, int month, int day) {
        return NAMES[count(year, month, day) % 7];
    }

    public static void printMonth(int year, int month) {
        StringBuilder cells = new StringBuilder("   ".repeat((count(year, month, 1) + 6) % 7));
        for (int day = 1; day <= daysInMonth(year, month); day++) cells.append(String.format("%2d ", day));
        System.out.println("Su Mo Tu We Th Fr Sa\n--------------------");
        for (int i = 0; i < cells.length(); i += 21) {
            System.out.println(cells.substring(i, Math.min(i + 21, cells.length())));
        }
    }
}
