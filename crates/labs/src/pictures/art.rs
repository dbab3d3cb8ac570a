//! The ASCII scene, redrawn as a line drawing.

use sameseed_base::drawing::Drawing;

use super::WIDTH;
use crate::art::{self, Scene};

const ANIMAL: [(&str, &str); 7] = [
    ("ink sand", "M70 122q-22-16-48-10c-18 6-14 26 6 28q26 2 42-4Z"),
    ("struck", "M26 118l14 16m-2-17 13 14m-1-13 9 10M24 132l14-15m-1 19 15-17"),
    ("ink hide", "M172 72c-8-14 10-20 13-5m25 0c4-15 21-9 12 6"),
    (
        "ink hide",
        "M166 80C100 60 60 88 62 124q1 22 14 32v20h28v-14q24 6 50 0v14h28v-24q16-6 22-16c44-4 36-70-6-72q-22-1-32 16Z",
    ),
    ("ink hollow", "M226 130l4 12 5-12m14 0 4 12 5-12"),
    (
        "ink sand",
        "M204 112q8-12 26-8c24-6 56-4 56 14s-44 15-64 13q-20-2-18-19ZM76 174l-6 9 12-3 8 4 8-4 14 3-8-9Zm78 0-6 9 12-3 8 4 8-4 14 3-8-9Z",
    ),
    ("ink", "M212 118q30 9 72 1M256 109h2m10 0h2M100 98h2m22-6h2m-12 20h2m24-6h2"),
];
const EYES: [(&str, &str); 3] = [
    ("awake", "M192 88v5m24-5v5"),
    ("happy", "M187 93q5-9 10 0m14 0q5-9 10 0"),
    ("asleep", "M187 90q5 5 10 0m14 0q5 5 10 0"),
];

pub(super) fn draw(scene: &Scene) -> Drawing {
    let (expression, eyes) = EYES[scene.eyes];
    let sky = if scene.night { "the moon and stars" } else { "the sun and birds" };
    let description = format!(
        "A platypotamus, {expression}, under {sky}, by a river with reeds and {} fish.",
        scene.fish.len()
    );
    let mut drawing = Drawing::new(WIDTH, 236.0, description);
    drawing.rectangle(if scene.night { "night" } else { "day" }, (0.0, 0.0), (WIDTH, 180.0));
    drawing.rectangle("tint", (0.0, 180.0), (WIDTH, 56.0));
    drawing.path("accent", format!("M0 180{}", "q10 5 20 0".repeat(16)));
    let stamp = |drawing: &mut Drawing, class, column: usize, y: usize, shape: &str| {
        drawing.path(class, format!("M{} {y}{shape}", column * WIDTH as usize / art::WIDTH));
    };

    let (mark, light) = if scene.night {
        (("gold", "m8-4v8m-4-4h8"), "m30 0a19 19 0 1 0 14 30 17 17 0 0 1-14-30Z")
    } else {
        (("ink", "m4 0q5-5 8 2 3-7 8-2"), "m28 0a17 17 0 1 0 .1 0Z")
    };
    for &(column, row) in &scene.sky {
        stamp(&mut drawing, mark.0, column, 10 + row * 12, mark.1);
    }
    stamp(&mut drawing, "sand", scene.light, 8, light);
    for &column in &scene.reeds {
        stamp(&mut drawing, "accent", column, 186, "m4 0q-3-14 0-26m-1 0v-12h2v12");
    }
    for (class, shape) in ANIMAL {
        drawing.path(class, shape.into());
    }
    drawing.path("ink", eyes.into());
    for (row, &column) in scene.fish.iter().enumerate() {
        let shape = if row == 1 {
            "m8 0q12-11 24 0l8-5v10l-8-5q-12 11-24 0Z"
        } else {
            "m40 0q-12-11-24 0l-8-5v10l8-5q12 11 24 0Z"
        };
        stamp(&mut drawing, "solid", column, 196 + row * 15, shape);
    }
    drawing
}
