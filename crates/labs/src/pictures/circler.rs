//! The circle through its two points, on a grid.

use sameseed_base::drawing::Drawing;

use super::{MIDDLE, WIDTH, brief};
use crate::{circler::Circle, notation::trimmed};

/// Half the side of the square grid, in drawing units.
const HALF_SIDE: f64 = 130.0;
const CENTRE: (f64, f64) = (MIDDLE + 20.0, HALF_SIDE + 4.0);

pub(super) fn draw(&Circle { a, b, centre, radius }: &Circle) -> Drawing {
    let point = |(x, y)| format!("({}, {})", brief(x), brief(y));
    let ends = format!("A {} and B {}", point(a), point(b));
    let measures = format!("centre {}, radius {}", point(centre), brief(radius));
    let description = format!("The circle with {ends} as its diameter: {measures}.");
    let mut drawing = Drawing::new(WIDTH, 2.0 * HALF_SIDE + 64.0, description);

    // A radius this small prints as 0 with six decimals, so the circle is drawn as a point.
    let is_point = radius < 5e-7;
    let span = if is_point { 2.0 } else { radius * 1.45 };
    let scale = HALF_SIDE / span;
    let place = |(x, y): (f64, f64)| (CENTRE.0 + (x - centre.0) * scale, CENTRE.1 - (y - centre.1) * scale);

    drawing.circle("tint", CENTRE, radius * scale);
    let (left, right, top, bottom) =
        (CENTRE.0 - HALF_SIDE, CENTRE.0 + HALF_SIDE, CENTRE.1 - HALF_SIDE, CENTRE.1 + HALF_SIDE);
    for value in ticks(centre.0, span) {
        let x = place((value, 0.0)).0;
        grid_line(&mut drawing, value, [(x, top), (x, bottom)], "small", (x, bottom + 14.0));
    }
    for value in ticks(centre.1, span) {
        let y = place((0.0, value)).1;
        grid_line(&mut drawing, value, [(left, y), (right, y)], "small end", (left - 5.0, y + 4.0));
    }
    drawing.circle("accent", CENTRE, radius * scale);

    let (a, b) = (place(a), place(b));
    drawing.line("ink dashed", a, CENTRE);
    drawing.line("ink", CENTRE, b);
    drawing.circle("ink hollow", CENTRE, 3.5);
    for (name, (x, y)) in [("A", a), ("B", b)] {
        drawing.circle("solid", (x, y), 5.0);
        if !is_point {
            let outside = (x + (x - CENTRE.0) * 0.18, y + (y - CENTRE.1) * 0.18 + 5.0);
            drawing.label("strong", outside, name.into());
        }
    }
    if is_point {
        drawing.label("strong", (CENTRE.0, CENTRE.1 - 12.0), "A = B".into());
    }
    drawing.label("", (MIDDLE, bottom + 37.0), ends);
    drawing.label("plain", (MIDDLE, bottom + 54.0), measures);
    drawing
}

/// Draws one grid line and its label. The line at zero is drawn as an axis.
fn grid_line(
    drawing: &mut Drawing,
    value: f64,
    [from, to]: [(f64, f64); 2],
    class: &'static str,
    at: (f64, f64),
) {
    drawing.line(if value == 0.0 { "axis heavy" } else { "grid" }, from, to);
    // Longer labels would overlap.
    if trimmed(value).len() <= 6 {
        drawing.label(class, at, trimmed(value));
    }
}

/// Chooses round values for the grid lines, within `span` of `middle`.
fn ticks(middle: f64, span: f64) -> Vec<f64> {
    let mut step = 1e-7;
    for factor in [2.0, 2.5, 2.0].iter().cycle() {
        if step * 4.0 >= span {
            break;
        }
        step *= factor;
    }
    let nearest = (middle / step).round();
    (-4..5)
        .map(|index| (nearest + f64::from(index)) * step)
        .filter(|value| (value - middle).abs() < span * 0.95)
        .collect()
}
