//! The month's calendar, highlighting the first date and the days between it and the second.

use sameseed_base::{
    date::{WEEKDAYS, days_in_month, is_leap_year},
    drawing::Drawing,
    text::counted,
};

use super::{MIDDLE, WIDTH};
use crate::calendar::Dates;

const CELL: (f64, f64) = (44.0, 30.0);

pub(super) fn draw(&Dates { first, second }: &Dates) -> Drawing {
    let length = days_in_month(first.year, first.month);
    let year_length = 365 + i32::from(is_leap_year(first.year));
    let between = second.map_or(0, |second| first.days_until(second));
    let mut caption = format!("Day {} of {year_length}", first.day_of_year());
    if let Some(second) = second {
        let days = counted(between.unsigned_abs() as usize, "day", "days");
        caption += &format!("; {days} {} {second}", if between < 0 { "back to" } else { "to" });
    }
    let weekday = WEEKDAYS[first.day_of_week()];
    let description =
        format!("{} has {length} days. {first} is a {weekday}. {caption}.", first.month_title());

    let bottom = 58.0 + (first.cell_of(length) / 7 + 1) as f64 * CELL.1;
    let mut drawing = Drawing::new(WIDTH, bottom + 34.0, description);
    let corner = |cell: usize| (6.0 + (cell % 7) as f64 * CELL.0, 46.0 + (cell / 7) as f64 * CELL.1);
    drawing.label("strong", (MIDDLE, 16.0), first.month_title());
    for (cell, name) in WEEKDAYS.iter().enumerate() {
        drawing.label("", (corner(cell).0 + CELL.0 / 2.0, 38.0), name[..3].into());
    }
    for day in 1..=length {
        let (x, y) = corner(first.cell_of(day));
        let (class, ink) = match day - first.day {
            0 => ("solid", "letter reversed"),
            offset if (between.min(0)..=between.max(0)).contains(&offset) => ("bar", "letter"),
            _ => ("grid", "letter"),
        };
        drawing.rectangle(class, (x + 1.5, y + 1.5), (CELL.0 - 3.0, CELL.1 - 3.0));
        drawing.label(ink, (x + CELL.0 / 2.0, y + 20.0), day.to_string());
    }

    let year = WIDTH - 15.0;
    drawing.rectangle("sunken", (7.5, bottom), (year, 8.0));
    drawing.rectangle(
        "solid",
        (7.5, bottom),
        (year * f64::from(first.day_of_year()) / f64::from(year_length), 8.0),
    );
    drawing.label("plain", (MIDDLE, bottom + 27.0), caption);
    drawing
}
