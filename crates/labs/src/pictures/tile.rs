//! Letter tiles, shared by the usernamer, ticker and crossworder pictures.

use sameseed_base::drawing::Drawing;

use crate::notation::letters;

pub(super) const SIDE: f64 = 26.0;

pub(super) fn tile(drawing: &mut Drawing, class: &'static str, (x, y): (f64, f64), width: f64, letter: &str) {
    drawing.rectangle(class, (x + 1.0, y + 1.0), (width - 2.0, SIDE - 2.0));
    let ink = if class == "solid" { "letter reversed" } else { "letter" };
    drawing.label(ink, (x + width / 2.0, y + 18.0), letter.into());
}

/// At most `limit` letters, ending in an ellipsis if there were more.
pub(super) fn first_letters(text: &str, limit: usize) -> Vec<String> {
    let mut letters = letters(text);
    if letters.len() > limit {
        letters.truncate(limit);
        letters[limit - 1] = "…".into();
    }
    letters
}
