//! The two words crossing, with the indexes that place them.

use sameseed_base::drawing::Drawing;

use super::{
    WIDTH,
    tile::{SIDE, tile},
};
use crate::crossworder::Crossword;

/// Draws the crossing with index `choice`. If there is none, the words are drawn side by side.
pub(super) fn draw(words: &Crossword, choice: usize) -> Drawing {
    let Crossword { vertical, horizontal, crossings } = words;
    let crossing = crossings.get(choice).copied();
    let (down, across) = (vertical.concat(), horizontal.concat());
    let (description, columns) = match crossing {
        Some((row, column)) => (
            format!(
                "{down} crosses {across} at {}: row {row}, column {column}, counting from 0.",
                vertical[row]
            ),
            horizontal.len(),
        ),
        None => (format!("{down} and {across} have no letter in common."), horizontal.len() + 2),
    };
    let (wide, tall) = (columns as f64 * SIDE, vertical.len() as f64 * SIDE + 24.0);
    let width = WIDTH.max(wide + 48.0).max(tall * 0.7);
    let mut drawing = Drawing::new(width, tall, description);
    let place =
        |row: usize, column: usize| ((width - wide) / 2.0 + column as f64 * SIDE, 20.0 + row as f64 * SIDE);

    let (row, column) = crossing.unwrap_or_default();
    for (index, letter) in vertical.iter().enumerate() {
        let (x, y) = place(index, 0);
        let is_crossing = crossing == Some((index, column));
        drawing.label(
            if is_crossing { "strong end" } else { "small end" },
            (x - 6.0, y + 17.0),
            index.to_string(),
        );
        if !is_crossing {
            let is_shared = crossings.iter().any(|other| other.0 == index);
            tile(&mut drawing, tile_class(is_shared), place(index, column), SIDE, letter);
        }
    }
    for (index, letter) in horizontal.iter().enumerate() {
        let (x, y) = place(row, columns - horizontal.len() + index);
        let is_crossing = crossing == Some((row, index));
        drawing.label(
            if is_crossing { "strong" } else { "small" },
            (x + SIDE / 2.0, 13.0),
            index.to_string(),
        );
        let is_shared = crossings.iter().any(|other| other.1 == index);
        tile(&mut drawing, if is_crossing { "solid" } else { tile_class(is_shared) }, (x, y), SIDE, letter);
    }
    drawing
}

fn tile_class(is_shared: bool) -> &'static str {
    if is_shared { "bar" } else { "axis hollow" }
}
