//! The seed of a daily run is its date, as yyyymmdd, so no change of the clocks can repeat or skip one.

use sameseed_base::date::Date;

pub fn seed(date: Date) -> i32 {
    date.year * 10_000 + date.month * 100 + date.day
}

/// Only two centuries count, so that a drawn seed is hardly ever taken for a date.
pub fn date(seed: i32) -> Option<Date> {
    Date::new(seed / 10_000, seed / 100 % 100, seed % 100)
        .ok()
        .filter(|date| (2000..2200).contains(&date.year))
}
