//! The range of possible secrets after each guess. Only the clues are used, so the picture cannot give the
//! secret away.

use sameseed_base::{
    drawing::Drawing,
    guess::{Clue, RANGE},
    text::counted,
};

use super::WIDTH;
use crate::guess::Attempts;

const MAX_ROWS: usize = 12;
const ROW: f64 = 30.0;

pub(super) fn draw(attempts: &Attempts) -> Drawing {
    let mut possible = RANGE;
    let mut rows = vec![(*RANGE.start(), *RANGE.end(), None)];
    for &(guess, clue) in &attempts.guesses {
        possible = clue.narrow(possible, guess);
        rows.push((*possible.start(), *possible.end(), Some((guess, clue))));
    }
    let (low, high) = possible.into_inner();
    let guesses = counted(attempts.guesses.len(), "guess", "guesses");
    let description = format!("After {guesses}, the secret is at least {low} and at most {high}.");
    let rows = &rows[rows.len().saturating_sub(MAX_ROWS)..];

    let mut drawing = Drawing::new(WIDTH, rows.len() as f64 * ROW + 4.0, description);
    let x = |number: i32| 5.0 + f64::from(number.clamp(0, 101)) / 101.0 * (WIDTH - 10.0);
    for (index, &(low, high, guess)) in rows.iter().enumerate() {
        let y = index as f64 * ROW + 22.0;
        drawing.line("grid", (x(1), y), (x(100), y));
        drawing.rectangle("bar", (x(low) - 1.5, y - 4.0), (x(high) - x(low) + 3.0, 8.0));
        let said = match guess {
            None => "Start".into(),
            Some((guess, clue)) => {
                drawing.circle("solid", (x(guess), y), 4.0);
                let answer = match clue {
                    Clue::Higher => "higher",
                    Clue::Lower => "lower",
                    Clue::Correct => "got it",
                };
                format!("{guess}: {answer}")
            }
        };
        drawing.label("start plain", (x(1), y - 8.0), said);
        drawing.label(
            "end",
            (x(100), y - 8.0),
            if low == high { low.to_string() } else { format!("{low} to {high}") },
        );
    }
    drawing
}
