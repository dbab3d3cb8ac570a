import java.util.Scanner;

public class CalendarTester {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // TODO: Read a date, and print its facts and its month.
        // TODO: Read a second date, and print the days between the two.
    }

    /** Returns whether the year has a February 29. */
    public static boolean isLeapYear(int year) {
        return false; // TODO
    }

    /** Returns the number of days in the month. January is month 1. */
    public static int daysInMonth(int year, int month) {
        return 0; // TODO
    }

    /** Returns whether the date exists, in a year from 1 to 9999. */
    public static boolean isValidDate(int year, int month, int day) {
        return false; // TODO
    }

    /** Returns which day of its year the date is. January 1 is day 1. */
    public static int dayOfYear(int year, int month, int day) {
        return 0; // TODO
    }

    /** Returns the days from the first date to the second, which is negative if the second is earlier. */
    public static int daysBetween(int year1, int month1, int day1, int year2, int month2, int day2) {
        return 0; // TODO
    }

    /** Returns the name of the date's day of the week, such as "Friday". */
    public static String dayOfWeek(int year, int month, int day) {
        return ""; // TODO
    }

    /** Prints the month, with one line for each week. A week starts on Sunday. */
    public static void printMonth(int year, int month) {
        // TODO
    }
}
