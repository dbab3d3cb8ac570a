import java.util.Scanner;

public class CalendarTester {
    static Scanner keyboard = new Scanner(System.in);
    static int y, m, d;

    public static void main(String[] args) {
        y = keyboard.nextInt();
        m = keyboard.nextInt();
        d = keyboard.nextInt();
        if (isValidDate(y, m, d) == false) {
            System.out.println("Not a valid date");
        } else {
            System.out.println("Leap year? " + isLeapYear(y) + "\nDays in month = " + daysInMonth(y, m));
            System.out.println("Day of year = " + dayOfYear(y, m, d) + "\nDay of week = "
                    + dayOfWeek(y, m, d));
            printMonth(y, m);
            int y2 = keyboard.nextInt(), m2 = keyboard.nextInt(), d2 = keyboard.nextInt();
            System.out.println("Days between = " + daysBetween(y, m, d, y2, m2, d2));
        }
        keyboard.close();
    }

    public static boolean isLeapYear(int year) {
        if (year % 400 == 0) return true;
        else if (year % 100 == 0) return false;
        else return year % 4 == 0;
    }

    public static int daysInMonth(int year, int month) {
        if (month == 2 && isLeapYear(year)) return 29;
        if (month == 2) return 28;
        return month <= 7 ? 30 + month % 2 : 31 - month % 2;
    }

    public static boolean isValidDate(int year, int month, int day) {
        return !(year < 1 || year > 9999 || month < 1 || month > 12 || day < 1
                || day > daysInMonth(year, month));
    }

    public static int dayOfYear(int year, int month, int day) {
        while (--month > 0) day += daysInMonth(year, month);
        return day;
    }

    public static int daysBetween(int y1, int m1, int d1, int y2, int m2, int d2) {
        int days = 0;
        for (int year = Math.min(y1, y2); year < Math.max(y1, y2); year++) {
            days += isLeapYear(year) ? 366 : 365;
        }
        return (y1 < y2 ? days : -days) + dayOfYear(y2, m2, d2) - dayOfYear(y1, m1, d1);
    }

    public static String dayOfWeek(int year, int month, int day) {
        String[] starts = {"Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur", "Sun"};
        return starts[daysBetween(1, 1, 1, year, month, day) % 7] + "day";
    }

    public static void printMonth(int year, int month) {
        String heading = "Su Mo Tu We Th Fr Sa";
        System.out.println(heading);
        System.out.print(" ".repeat(heading.indexOf(dayOfWeek(year, month, 1).substring(0, 2))));
        for (int day = 1; day <= daysInMonth(year, month); day++) {
            System.out.print(day < 10 ? " " + day : day);
            System.out.print(dayOfWeek(year, month, day).equals("Saturday") ? "\n" : " ");
        }
        System.out.println();
    }
}
