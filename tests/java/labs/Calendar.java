import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Scanner;

/** The calendar lab, answered by java.time. */
public class Calendar {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Date (year-month-day): ");
        LocalDate date = LocalDate.parse(in.nextLine());
        System.out.printf("%nLeap year: %b%nDays in month: %d%nDay of year: %d%nDay of week: %s%n%n",
                date.isLeapYear(), date.lengthOfMonth(), date.getDayOfYear(),
                date.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.US));

        System.out.println(date.getMonth().getDisplayName(TextStyle.FULL, Locale.US) + " " + date.getYear());
        System.out.println("Su Mo Tu We Th Fr Sa");
        String week = "   ".repeat(date.withDayOfMonth(1).getDayOfWeek().getValue() % 7);
        for (int day = 1; day <= date.lengthOfMonth(); day++) {
            week += String.format("%2d ", day);
            if (day == date.lengthOfMonth() || date.withDayOfMonth(day).getDayOfWeek() == DayOfWeek.SATURDAY) {
                System.out.println(week.stripTrailing());
                week = "";
            }
        }

        System.out.printf("%nSecond date (or empty): ");
        String second = in.nextLine();
        if (!second.isEmpty()) {
            System.out.printf("%nDays between: %d%n", ChronoUnit.DAYS.between(date, LocalDate.parse(second)));
        }
    }
}
