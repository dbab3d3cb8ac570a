//! The two rows under a ruler, with their padding shown.

use sameseed_base::drawing::Drawing;

use super::tile::{first_letters, tile};
use crate::{
    notation::letters,
    ticker::{NAME_WIDTH, SCORE_WIDTH, Team},
};

const CELL: f64 = 15.6;
const MAX_NAME: usize = 28;

pub(super) fn draw(teams: &[Team; 2]) -> Drawing {
    let mut description = String::new();
    let mut rows = Vec::new();
    for Team { name, score } in teams {
        let bar = name.encode_utf16().count() + 1;
        description +=
            &format!("{} has its bar in column {bar}, then {}. ", name.trim_end(), score.trim_start());
        let mut cells: Vec<(&str, String)> = Vec::new();
        let (name, text_length) = (first_letters(name, MAX_NAME), letters(name.trim_end()).len());
        for (index, letter) in name.into_iter().enumerate() {
            cells.push(if index < text_length { ("bar", letter) } else { ("grid", "·".into()) });
        }
        cells.push(("solid", "|".into()));
        for digit in letters(score) {
            cells.push(if digit == " " { ("grid", "·".into()) } else { ("bar", digit) });
        }
        rows.push(cells);
    }

    // Java pads by UTF-16 code units, so an emoji or a letter with a combining accent takes two columns.
    let columns_of =
        |cells: &[(&str, String)]| cells.iter().map(|cell| cell.1.encode_utf16().count()).sum::<usize>();
    let columns = columns_of(&rows[0]).max(columns_of(&rows[1]));
    let x = |column: usize| 4.0 + column as f64 * CELL;
    let mut drawing = Drawing::new(x(columns) + 4.0, 122.0, description);
    for column in 1..=columns {
        let (middle, is_numbered) = (x(column) - CELL / 2.0, column == 1 || column % 5 == 0);
        drawing.line("axis", (middle, if is_numbered { 17.0 } else { 21.0 }), (middle, 25.0));
        if is_numbered {
            drawing.label("small", (middle, 12.0), column.to_string());
        }
    }
    for (cells, top) in rows.iter().zip([28.0, 56.0]) {
        for (index, (class, letter)) in cells.iter().enumerate() {
            let width = columns_of(&cells[index..=index]) as f64 * CELL;
            tile(&mut drawing, class, (x(columns_of(&cells[..index])), top), width, letter);
        }
    }
    for (start, columns, format) in [(0, NAME_WIDTH, "%-15s"), (NAME_WIDTH + 1, SCORE_WIDTH, "%4d")] {
        let (left, right) = (x(start) + 1.0, x(start + columns) - 1.0);
        drawing.path("accent", format!("M{left} 90v7H{right}v-7"));
        drawing.label("letter", ((left + right) / 2.0, 115.0), format.into());
    }
    drawing
}
