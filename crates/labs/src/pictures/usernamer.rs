//! The full name with its dropped letters struck out, above the resulting username.

use sameseed_base::drawing::Drawing;

use super::{
    MIDDLE, WIDTH,
    tile::{SIDE, first_letters, tile},
};
use crate::usernamer::Username;

const TILES_PER_ROW: usize = 12;

pub(super) fn draw(Username { first_name, last_name, username }: &Username) -> Drawing {
    let mut name = first_letters(first_name, 2 * TILES_PER_ROW);
    let dropped = 1..=name.len();
    name.push(" ".into());
    name.append(&mut first_letters(last_name, 3 * TILES_PER_ROW));
    let result = first_letters(username, 3 * TILES_PER_ROW);

    let depth = |letters: &[String]| letters.len().div_ceil(TILES_PER_ROW) as f64 * SIDE;
    let lower = depth(&name) + 50.0;
    let description = format!("The first letter of {first_name} and all of {last_name} make {username}.");
    let mut drawing = Drawing::new(WIDTH, lower + depth(&result) + 4.0, description);
    let place = |letters: &[String], index: usize, top: f64| {
        let left = MIDDLE - letters.len().min(TILES_PER_ROW) as f64 * SIDE / 2.0;
        (left + (index % TILES_PER_ROW) as f64 * SIDE, top + (index / TILES_PER_ROW) as f64 * SIDE)
    };
    for (index, letter) in name.iter().enumerate() {
        let (x, y) = place(&name, index, 4.0);
        let is_dropped = dropped.contains(&index) || letter == " ";
        tile(&mut drawing, if is_dropped { "grid" } else { "bar" }, (x, y), SIDE, letter);
        if is_dropped {
            drawing.line("struck", (x + 4.0, y + SIDE - 4.0), (x + SIDE - 4.0, y + 4.0));
        }
    }
    drawing.path("ink", format!("M{MIDDLE} {}v26m-6-6 6 6 6-6", lower - 36.0));
    drawing.label("start", (MIDDLE + 14.0, lower - 19.0), "toLowerCase()".into());
    for (index, letter) in result.iter().enumerate() {
        tile(&mut drawing, "solid", place(&result, index, lower), SIDE, letter);
    }
    drawing
}
