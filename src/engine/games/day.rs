//! The date of a daily run. It is calendar arithmetic only, so no change of the clocks can repeat or skip one.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: i32,
    pub month: i32,
    pub day: i32,
}

impl Day {
    /// Reads yyyymmdd. Only two centuries count, so that a drawn seed is hardly ever taken for a date.
    pub fn from_seed(seed: i32) -> Option<Self> {
        let date = Self { year: seed / 10_000, month: seed / 100 % 100, day: seed % 100 };
        let is_date = (2000..2200).contains(&date.year)
            && (1..=12).contains(&date.month)
            && (1..=date.days_in_month()).contains(&date.day);
        is_date.then_some(date)
    }

    pub fn seed(self) -> i32 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    #[must_use]
    pub fn next(self) -> Self {
        if self.day < self.days_in_month() {
            Self { day: self.day + 1, ..self }
        } else {
            Self { year: self.year + self.month / 12, month: self.month % 12 + 1, day: 1 }
        }
    }

    fn days_in_month(self) -> i32 {
        match self.month {
            2 => 28 + i32::from(self.year % 4 == 0 && (self.year % 100 != 0 || self.year % 400 == 0)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
