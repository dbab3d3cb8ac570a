//! Gregorian dates from year 1 to 9999.
//!
//! A date is parsed as year, month and day, separated by `-`, `/`, `.` or spaces. Leading zeros are optional.
//! A year that comes last, or has two digits, is refused as ambiguous.

use std::{fmt, str::FromStr};

use crate::{
    scanner::is_fancy_minus,
    text::{invisible_name, quoted},
};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
pub const WEEKDAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

pub fn is_leap_year(year: i32) -> bool {
    year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
}

pub fn days_in_month(year: i32, month: i32) -> i32 {
    match month {
        2 if is_leap_year(year) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Date {
    pub year: i32,
    pub month: i32,
    pub day: i32,
}

impl Date {
    pub const LAST: Self = Self { year: 9999, month: 12, day: 31 };

    /// Validates a date. The error is a clause for a message, such as "months run from 1 to 12".
    pub fn new(year: i32, month: i32, day: i32) -> Result<Self, String> {
        let date = Self { year, month, day };
        let length = days_in_month(year, month);
        if !(1..=9999).contains(&year) {
            Err("years run from 1 to 9999".into())
        } else if !(1..=12).contains(&month) {
            Err("months run from 1 to 12".into())
        } else if !(1..=length).contains(&day) {
            let why = if (month, day) == (2, 29) { ", as that is not a leap year" } else { "" };
            Err(format!("{} has {length} days{why}", date.month_title()))
        } else {
            Ok(date)
        }
    }

    pub fn day_of_year(self) -> i32 {
        (1..self.month).map(|month| days_in_month(self.year, month)).sum::<i32>() + self.day
    }

    /// Numbers the days consecutively. Day 1 is 0001-01-01, a Monday.
    fn day_number(self) -> i32 {
        let years = self.year - 1;
        365 * years + years / 4 - years / 100 + years / 400 + self.day_of_year()
    }

    /// An index into [`WEEKDAYS`].
    pub fn day_of_week(self) -> usize {
        (self.day_number() % 7) as usize
    }

    /// The number of days from this date to `other`. It is negative if `other` is earlier.
    pub fn days_until(self, other: Self) -> i32 {
        other.day_number() - self.day_number()
    }

    /// The index of `day` in this month's calendar grid. Cell 0 is the Sunday of the first week.
    pub fn cell_of(self, day: i32) -> usize {
        Self { day: 1, ..self }.day_of_week() + day as usize - 1
    }

    /// The month and year, such as `February 2024`.
    pub fn month_title(self) -> String {
        format!("{} {}", MONTHS[self.month as usize - 1], self.year)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        read(text).map_err(|fault| format!("{} {fault}.", quoted(text)))
    }
}

fn read(text: &str) -> Result<Date, String> {
    const WRONG_FORMAT: &str = "is not a date in digits: write year-month-day, such as 2024-02-29";
    let mut spaced = String::new();
    for c in text.chars() {
        let is_separator = matches!(c, '-' | '/' | '.') || c.is_whitespace() || is_fancy_minus(c);
        if c.is_ascii_digit() {
            spaced.push(c);
        } else if is_separator && !spaced.is_empty() {
            spaced.push(' ');
        } else if let Some(name) = invisible_name(c) {
            return Err(format!(
                "has an invisible {name} in it, which comes with copied text: type it again"
            ));
        } else {
            return Err(WRONG_FORMAT.into());
        }
    }
    let parts: Vec<&str> = spaced.split_whitespace().collect();
    let [first, second, third] = parts[..] else { return Err(WRONG_FORMAT.into()) };

    // Parsing can only fail by overflow, and `i32::MAX` is then reported as out of range.
    let number = |part: &str| part.parse().unwrap_or(i32::MAX);
    let (a, b, c) = (number(first), number(second), number(third));

    if first.len() <= 2 && third.len() > 2 {
        Err(match (Date::new(c, a, b), Date::new(c, b, a)) {
            (Ok(one), Ok(other)) if one != other => {
                format!(
                    "is ambiguous: the month or the day could be first. Write year-month-day: {one} or {other}"
                )
            }
            (Ok(date), _) | (_, Ok(date)) => format!("has its year last. Write year-month-day: {date}"),
            // Only a number above 12 is sure to be the day.
            (Err(month_first), Err(day_first)) => {
                let reason = if a > 12 { day_first } else { month_first };
                format!("is not a valid date: {reason}. Write year-month-day, such as 2024-02-29")
            }
        })
    } else if first.len() == 2 || (first.len() == 1 && !text.contains('-')) {
        Err("is ambiguous: write year-month-day, with all four digits of the year".into())
    } else {
        Date::new(a, b, c).map_err(|reason| format!("is not a valid date: {reason}"))
    }
}
