import java.time.LocalDate;

/** What java.time says of each day of years 1 to 9999, one to a line. */
public class EveryDay {
    public static void main(String[] args) {
        LocalDate first = LocalDate.of(1, 1, 1);
        StringBuilder lines = new StringBuilder();
        for (LocalDate date = first; date.getYear() <= 9999; date = date.plusDays(1)) {
            lines.append(date)
                    .append(' ').append(date.isLeapYear())
                    .append(' ').append(date.lengthOfMonth())
                    .append(' ').append(date.getDayOfYear())
                    .append(' ').append(date.getDayOfWeek().getValue() % 7)
                    .append(' ').append(date.toEpochDay() - first.toEpochDay())
                    .append('\n');
            if (date.getDayOfYear() == date.lengthOfYear()) {
                System.out.print(lines);
                lines.setLength(0);
            }
        }
    }
}
