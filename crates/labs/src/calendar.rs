//! Prints facts about a date, the calendar of its month, and the number of days to a second date.

use sameseed_base::{
    date::{Date, WEEKDAYS, days_in_month, is_leap_year},
    printf::right_aligned,
};

use super::{Console, LabResult, Setup, Stop};

#[derive(Clone, Debug, PartialEq)]
pub struct Dates {
    pub first: Date,
    pub second: Option<Date>,
}

pub(super) fn run(console: &mut Console, _: &Setup) -> Result<(), Stop> {
    console.print("Date (year-month-day): ");
    let first: Date = console.next_line()?.parse().map_err(Stop::Refused)?;
    console.println("");
    console.print_value("Leap year", &is_leap_year(first.year));
    console.print_value("Days in month", &days_in_month(first.year, first.month));
    console.print_value("Day of year", &first.day_of_year());
    console.print_value("Day of week", &WEEKDAYS[first.day_of_week()]);
    console.println("");
    print_month(console, first);
    console.println("");
    console.report(LabResult::Calendar(Dates { first, second: None }));

    console.print("Second date (or empty): ");
    let line = console.next_line_or_empty()?;
    if !line.is_empty() {
        let second = line.parse().map_err(Stop::Refused)?;
        console.println("");
        console.print_value("Days between", &first.days_until(second));
        console.report(LabResult::Calendar(Dates { first, second: Some(second) }));
    }
    Ok(())
}

fn print_month(console: &mut Console, date: Date) {
    console.println(&date.month_title());
    console.println("Su Mo Tu We Th Fr Sa");
    console.print(&"   ".repeat(date.cell_of(1)));
    let length = days_in_month(date.year, date.month);
    for day in 1..=length {
        console.print(&right_aligned(&day.to_string(), 2));
        console.print(if day == length || date.cell_of(day) % 7 == 6 { "\n" } else { " " });
    }
}
