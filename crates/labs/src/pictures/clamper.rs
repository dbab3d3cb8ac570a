//! Three number lines: the input, the value after `max`, and the value after `min`.

use sameseed_base::drawing::Drawing;

use super::{MIDDLE, WIDTH};
use crate::clamper::Clamp;

pub(super) fn draw(&Clamp { low, high, number, raised, clamped }: &Clamp) -> Drawing {
    let steps = [
        (number, number, format!("The number is {}", exact(number))),
        (number, raised, format!("max({}, {}) = {}", exact(number), exact(low), exact(raised))),
        (raised, clamped, format!("min({}, {}) = {}", exact(raised), exact(high), exact(clamped))),
    ];
    let mut drawing = Drawing::new(WIDTH, 190.0, format!("{}; {}; {}.", steps[0].2, steps[1].2, steps[2].2));

    let half = if low < high { 75.0 } else { 0.0 };
    let x = |value: f64| {
        let offset = value - (low + high) / 2.0;
        if offset == 0.0 {
            MIDDLE
        } else {
            MIDDLE + (offset / (high - low).abs() * 150.0).clamp(-145.0, 145.0)
        }
    };
    for (index, (from, to, text)) in steps.into_iter().enumerate() {
        let y = 36.0 + 58.0 * index as f64;
        drawing.label(if index == 2 { "strong" } else { "plain" }, (MIDDLE, y - 18.0), text);
        drawing.rectangle("bar", (MIDDLE - half, y - 9.0), (2.0 * half, 18.0));
        drawing.line("axis", (4.0, y), (WIDTH - 4.0, y));
        if from != to {
            drawing.line("accent dashed", (x(from), y), (x(to), y));
            drawing.circle("ink hollow", (x(from), y), 5.0);
        }
        drawing.circle("solid", (x(to), y), 6.5);
    }
    drawing.label("", (MIDDLE - half, 180.0), exact(low));
    if low < high {
        drawing.label("", (MIDDLE + half, 180.0), exact(high));
    }
    drawing
}

/// Formats a number without rounding, so that two different bounds never look the same.
fn exact(value: f64) -> String {
    let plain = value.to_string();
    if plain.len() <= 18 { plain } else { format!("{value:e}") }
}
