//// random operations on a calendar
void main() {
    Random random = new Random(12);
    int[] settable = {Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND};
    SimpleDateFormat format = new SimpleDateFormat("EEEE, MMMM d yy 'at' h:mm:ss.SSS a z (MM/dd/yyyy)");
    for (int round = 0; round < 300; round++) {
        Calendar calendar =
                new GregorianCalendar(1700 + random.nextInt(500), random.nextInt(13), random.nextInt(33));
        Calendar start = (Calendar) calendar.clone();
        for (int step = 0; step < 4; step++) {
            int field = 1 + random.nextInt(14);
            switch (random.nextInt(4)) {
                case 0 -> calendar.add(field == Calendar.AM_PM
                        ? Calendar.MONTH : field, random.nextInt(41) - 20);
                case 1 -> IO.println(calendar.getActualMaximum(Calendar.DAY_OF_MONTH) + " "
                        + calendar.after(start));
                default -> calendar.set(settable[field % 5], random.nextInt(40) - 2);
            }
        }
        for (int field = Calendar.ERA; field <= Calendar.MILLISECOND; field++) {
            IO.print(calendar.get(field) + " ");
        }
        IO.println(calendar.getTime() + " " + calendar.getTimeInMillis() + format.format(calendar.getTime()));
    }
    for (long time = 10_000; time < 1e16; time *= 10) {
        IO.println(new Date(time) + " " + new Date(time).hashCode());
    }
}

//// random local dates
Random random = new Random(13);

LocalDate draw() {
    return LocalDate.ofEpochDay(random.nextInt(random.nextBoolean() ? 900 : 900_000) - 400);
}

void main() {
    DateTimeFormatter formatter = DateTimeFormatter.ofPattern("E EEEE d MMM MMMM yy, M/dd/yyyy");
    for (int step = 0; step < 300; step++) {
        LocalDate a = draw(), b = draw();
        int amount = random.nextInt(9000) - 4500;
        IO.println(a.format(formatter) + a.getDayOfYear() + a.getDayOfWeek() + a.getMonth() + a.hashCode());
        IO.println(a.plusMonths(amount) + " " + a.minusYears(amount) + " " + a.plusWeeks(99 * amount));
        IO.println(Period.between(a, b) + " " + ChronoUnit.MONTHS.between(a, b)
                + ChronoUnit.WEEKS.between(a, b));
        IO.println(a.compareTo(b) + " " + a.isBefore(b) + YearMonth.of(a.getYear(), a.getMonth()));
        show(() -> LocalDate.of(b.getYear(), random.nextInt(14), 27 + random.nextInt(6)));
        LocalTime time = LocalTime.of(0, 0).plusMinutes(amount).minusSeconds(step % 3);
        IO.println(LocalDateTime.of(a, time) + time.format(DateTimeFormatter.ofPattern(" h:mm a HH ss")));
    }
    show(() -> DayOfWeek.of(0));
    show(() -> Month.of(13));
    show(() -> LocalTime.of(24, 0));
    IO.println(Month.MAY.plus(9).getDisplayName(TextStyle.SHORT, Locale.US) + Year.of(1900).length());
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}

//// reading dates
void main() {
    String texts =
            "2024-02-29,2023-02-29,2023-13-01,2023-1-01,23-01-01,2023-01-011,2023/01/01,,today,12023-01-01,"
            + "2/3/2020,02/31/2020,12/32/2020,1/1/20,20200431,2023-01-00,1/1/20201";
    for (String text : texts.split(",")) {
        show(() -> LocalDate.parse(text));
        show(() -> LocalDate.parse(text, DateTimeFormatter.ofPattern("M/d/yyyy")));
        show(() -> LocalDate.parse(text, DateTimeFormatter.ofPattern("yyyy-MM-dd")));
    }
    IO.println(LocalDate.parse("20200431", DateTimeFormatter.ofPattern("yyyyMMdd")));
}

/** Prints what an operation gives or throws. */
void show(Supplier<Object> operation) {
    try {
        IO.println(operation.get());
    } catch (NullPointerException | ClassCastException e) {
        IO.println(e.getClass().getName());
    } catch (RuntimeException e) {
        IO.println(e);
    }
}
//// the old constructors and getters of Date
void main() {
    for (Date date : List.of(new Date(124, 1, 29), new Date(99, 12, 32, 25, 61), new Date(2020, -1, 0, 3, 4, 5), new Date(-1))) {
        IO.println(date + " " + date.getTime() + " " + date.getYear() + " " + date.getMonth() + " " + date.getDate());
        IO.println(date.getDay() + " " + date.getHours() + " " + date.getMinutes() + " " + date.getSeconds());
    }
}
//// SimpleDateFormat reads numbers, leniently or not
void main() {
    String[][] samples = {
        {"yyyy-MM-dd", "2024-2-29", "2023-02-29", "2024-13-01 and more", " 2024- 1-\t5", "2024/01/05", "2024-01", "2024-01-", "2024-01- ", "", "soon", "2024--1-5", "2024-+1-5", "2024-1.5-2"},
        {"dd/MM/yyyy HH:mm:ss", "31/12/1999 23:59:59", "1/1/2000 24:00:00", "1/1/2000 1:60:00", "1/1/2000  1:2:3", "1/1/2000"},
        {"yyyyMMdd", "20240229", "2024022", "202402291", "20240", "2024 229", "202"},
        {"M/d/yy", "7/4/1776", "7/4/55"},
        {"yyyy-MM-dd'T'HH:mm", "2024-05-06T07:08", "2024-05-06 07:08"},
        {"HH:mm", "09:30", "9.30"},
    };
    for (String[] sample : samples) {
        DateFormat format = new SimpleDateFormat(sample[0]);
        for (int i = 1; i < 2 * sample.length - 1; i++) {
            format.setLenient(i % 2 == 0);
            try {
                IO.println(format.parse(sample[(i + 1) / 2]));
            } catch (ParseException e) {
                IO.println(e + " at " + e.getErrorOffset());
            }
        }
    }
}
