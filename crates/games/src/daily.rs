//! Converts between dates and daily seeds. The seed is the date as yyyymmdd, so daylight saving cannot repeat
//! or skip a run.

use sameseed_base::date::Date;

pub fn seed(date: Date) -> i32 {
    date.year * 10_000 + date.month * 100 + date.day
}

/// The date that a seed stands for. Only the years 2000 to 2199 count, so that a random seed is rarely
/// mistaken for a date.
pub fn date(seed: i32) -> Option<Date> {
    Date::new(seed / 10_000, seed / 100 % 100, seed % 100)
        .ok()
        .filter(|date| (2000..2200).contains(&date.year))
}
