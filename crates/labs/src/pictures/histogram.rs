//! A histogram, with a line across each bar at its expected count.

use sameseed_base::{drawing::Drawing, text::grouped};

use super::{MIDDLE, WIDTH};
use crate::Bin;

const TOP: f64 = 40.0;
const BASE: f64 = 190.0;

/// The bar whose range contains `marked` is highlighted.
pub(super) fn draw(bins: &[Bin], title: String, marked: Option<i64>) -> Drawing {
    let mut description = format!("{title}.");
    let mut tallest: f64 = 0.0;
    for bin in bins {
        description += &format!(" {}: {}, expected {:.1}.", name(bin), bin.count, bin.expected);
        tallest = tallest.max(bin.expected).max(bin.count.into());
    }
    let mut drawing = Drawing::new(WIDTH, BASE + 40.0, description);
    drawing.label("plain", (MIDDLE, BASE + 35.0), title);
    drawing.rectangle("bar", (160.0, 3.0), (12.0, 12.0));
    drawing.label("start", (177.0, 13.0), "counted".into());
    drawing.line("ink", (240.0, 9.0), (254.0, 9.0));
    drawing.label("start", (260.0, 13.0), "expected".into());

    let y = |count: f64| BASE - count / tallest * (BASE - TOP);
    let most = bins.iter().map(|bin| bin.count).max().unwrap_or(0);
    drawing.line("grid", (4.0, y(most.into())), (WIDTH - 4.0, y(most.into())));
    drawing.label("start small", (4.0, y(most.into()) - 6.0), grouped(most as usize));

    let step = (WIDTH - 8.0) / bins.len() as f64;
    let names_fit = bins.iter().all(|bin| name(bin).len() as f64 * 7.0 + 2.0 <= step);
    for (index, bin) in bins.iter().enumerate() {
        let (left, right) = (5.0 + step * index as f64, 3.0 + step * (index + 1) as f64);
        let is_marked = marked.is_some_and(|value| bin.low <= value && Some(value) <= bin.high);
        let top = y(bin.count.into());
        drawing.rectangle(
            if is_marked { "bar marked" } else { "bar" },
            (left, top),
            (right - left, BASE - top),
        );
        drawing.line("ink", (left, y(bin.expected)), (right, y(bin.expected)));

        let below = BASE + 15.0;
        if names_fit {
            drawing.label("small", ((left + right) / 2.0, below), name(bin));
        } else if index + 1 == bins.len() {
            drawing.label(
                "small end",
                (right, below),
                bin.high.map_or_else(|| name(bin), |high| high.to_string()),
            );
        } else if index == 0 || (index % 5 == 0 && index + 4 < bins.len() && bin.low.abs() < 10_000) {
            drawing.line("axis", (left, BASE), (left, BASE + 4.0));
            drawing.label("small start", (left, below), bin.low.to_string());
        }
    }
    drawing.line("axis", (4.0, BASE), (WIDTH - 4.0, BASE));
    drawing
}

fn name(bin: &Bin) -> String {
    match bin.high {
        None => format!("{}+", bin.low),
        Some(high) if high == bin.low => high.to_string(),
        Some(high) => format!("{} to {high}", bin.low),
    }
}
