//! The three labs about text, with a tile for each letter.

use super::{MIDDLE, WIDTH};
use crate::{
    engine::labs::{
        crossworder::Crossword,
        notation::letters,
        ticker::{NAME_WIDTH, SCORE_WIDTH, Team},
        usernamer::Username,
    },
    ui::widgets::Drawing,
};

const SIDE: f64 = 26.0;
const PLAIN: &str = "axis hollow";

fn tile(drawing: &mut Drawing, class: &'static str, (x, y): (f64, f64), width: f64, letter: &str) {
    drawing.rectangle(class, (x + 1.0, y + 1.0), (width - 2.0, SIDE - 2.0));
    let ink = if class == "solid" { "letter reversed" } else { "letter" };
    drawing.label(ink, (x + width / 2.0, y + 18.0), letter.into());
}

/// At most `limit` letters, ending in an ellipsis if there were more.
fn first_letters(text: &str, limit: usize) -> Vec<String> {
    let mut letters = letters(text);
    if letters.len() > limit {
        letters.truncate(limit);
        letters[limit - 1] = "…".into();
    }
    letters
}

pub(super) fn username(Username { first_name, last_name, username }: &Username) -> Drawing {
    const ACROSS: usize = 12;
    let mut name = first_letters(first_name, 2 * ACROSS);
    let dropped = 1..=name.len();
    name.push(" ".into());
    name.append(&mut first_letters(last_name, 3 * ACROSS));
    let result = first_letters(username, 3 * ACROSS);

    let depth = |letters: &[String]| letters.len().div_ceil(ACROSS) as f64 * SIDE;
    let lower = depth(&name) + 50.0;
    let description = format!("The first letter of {first_name} and all of {last_name} make {username}.");
    let mut drawing = Drawing::new(WIDTH, lower + depth(&result) + 4.0, description);
    let place = |letters: &[String], index: usize, top: f64| {
        let left = MIDDLE - letters.len().min(ACROSS) as f64 * SIDE / 2.0;
        (left + (index % ACROSS) as f64 * SIDE, top + (index / ACROSS) as f64 * SIDE)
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

pub(super) fn ticker(teams: &[Team; 2]) -> Drawing {
    const CELL: f64 = 15.6;
    const MAX_NAME: usize = 28;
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

    // Java counts a letter outside the basic plane, or one with a separate accent, as two columns.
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

/// Without a crossing, the horizontal word stands beside the vertical one.
pub(in super::super) fn crossing(words: &Crossword, choice: usize) -> Drawing {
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
            tile(&mut drawing, if is_shared { "bar" } else { PLAIN }, place(index, column), SIDE, letter);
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
        tile(
            &mut drawing,
            if is_crossing {
                "solid"
            } else if is_shared {
                "bar"
            } else {
                PLAIN
            },
            (x, y),
            SIDE,
            letter,
        );
    }
    drawing
}
