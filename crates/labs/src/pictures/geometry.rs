//! The three shapes, labelled, each to its own scale.

use sameseed_base::{drawing::Drawing, printf::fixed};

use super::{WIDTH, brief};
use crate::geometry::Shapes;

const LEFT: f64 = 6.0;
const TEXT: f64 = 150.0;
/// The maximum width and height of a shape, in drawing units.
const MAX_SIZE: (f64, f64) = (112.0, 68.0);

pub(super) fn draw(&Shapes { lengths, answers }: &Shapes) -> Drawing {
    let [w, h, b, a, r] = lengths.map(brief);
    let [rectangle, perimeter, triangle, circle, circumference] = answers.map(|answer| fixed(answer, 2));
    let facts = [
        [
            "Rectangle".into(),
            format!("w = {w}, h = {h}"),
            format!("A = {rectangle}"),
            format!("P = {perimeter}"),
        ],
        ["Triangle".into(), format!("b = {b}, h = {a}"), format!("A = {triangle}"), String::new()],
        ["Circle".into(), format!("r = {r}"), format!("A = {circle}"), format!("C = {circumference}")],
    ];
    let mut drawing = Drawing::new(WIDTH, 290.0, facts.as_flattened().join(" "));
    for (row, lines) in facts.into_iter().enumerate() {
        for (index, line) in lines.into_iter().enumerate() {
            let class = ["start strong", "start", "start plain", "start plain"][index];
            drawing.label(class, (TEXT, 18.0 + 100.0 * row as f64 + 18.0 * index as f64), line);
        }
    }

    let size = frame(&mut drawing, "ink tint", 6.0, (lengths[0], lengths[1]));
    drawing.label("letter", (LEFT + size.0 / 2.0, 22.0 + size.1), "w".into());
    let (base, height) = frame(&mut drawing, "axis dashed", 106.0, (lengths[2], lengths[3]));
    drawing.path("ink tint", format!("M{LEFT} {}h{base}L{} 106Z", 106.0 + height, LEFT + base * 0.35));
    drawing.label("letter", (LEFT + base / 2.0, 122.0 + height), "b".into());

    let centre = (LEFT + MAX_SIZE.0 / 2.0, 246.0);
    drawing.circle("ink tint", centre, 40.0);
    drawing.line("accent", centre, (centre.0 + 39.0, centre.1));
    drawing.circle("solid", centre, 3.0);
    drawing.label("letter", (centre.0 + 20.0, centre.1 - 6.0), "r".into());
    drawing
}

/// Draws a box of these proportions with its height labelled, and returns its drawn size.
fn frame(drawing: &mut Drawing, class: &'static str, top: f64, (width, height): (f64, f64)) -> (f64, f64) {
    let scale = (MAX_SIZE.0 / width).min(MAX_SIZE.1 / height);
    let size = (width * scale, height * scale);
    drawing.rectangle(class, (LEFT, top), size);
    drawing.label("letter", (LEFT + size.0 + 10.0, top + size.1 / 2.0 + 5.0), "h".into());
    size
}
