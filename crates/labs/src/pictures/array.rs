//! The array as three bar charts: in its original order, reversed and sorted.

use sameseed_base::{drawing::Drawing, text::grouped};

use super::WIDTH;
use crate::array::Array;

const BAR_HEIGHT: f64 = 58.0;
const ROW: f64 = 102.0;

pub(super) fn draw(&Array { length, ref sample, average }: &Array) -> Drawing {
    let count = sample.len();
    let note = (count < length).then(|| format!("{count} of {}, evenly spaced", grouped(length)));
    let mut sorted = sample.clone();
    sorted.sort_unstable();
    let rows = [
        ("As drawn", sample.clone()),
        ("Reversed", sample.iter().rev().copied().collect()),
        ("Sorted", sorted),
    ];

    let mut description = format!("Bars for {}.", note.as_deref().unwrap_or("the numbers"));
    for (title, bars) in &rows {
        description += &format!(" {title}:");
        for number in bars {
            description += &format!(" {number}");
        }
        description.push('.');
    }
    let mut drawing = Drawing::new(WIDTH, 3.0 * ROW - 4.0, description);
    if let Some(note) = note {
        drawing.label("end", (WIDTH - 4.0, 14.0), note);
    }

    let step = (WIDTH - 8.0) / count.max(6) as f64;
    let scale = BAR_HEIGHT / (2 * length) as f64;
    let first_drawn = [0, count - 1, sample.iter().filter(|number| **number < sample[0]).count()];
    for (row, (title, bars)) in rows.into_iter().enumerate() {
        let base = row as f64 * ROW + 22.0 + BAR_HEIGHT;
        drawing.label("strong start", (4.0, row as f64 * ROW + 14.0), title.into());
        let (mut plain, mut marked) = (String::new(), String::new());
        for (index, number) in bars.iter().enumerate() {
            let (left, height) = (4.0 + step * index as f64, f64::from(*number) * scale + 1.0);
            let path = if index == first_drawn[row] { &mut marked } else { &mut plain };
            path.push_str(&Drawing::outline((left + 1.0, base - height), (step - 2.0, height)));
            if step >= 15.0 {
                drawing.label("small", (left + step / 2.0, base + 13.0), number.to_string());
            }
        }
        drawing.path("bar", plain);
        drawing.path("bar marked", marked);
        let level = base - average * scale - 1.0;
        drawing.line("axis heavy dashed", (4.0, level), (WIDTH - 4.0, level));
    }
    drawing
}
