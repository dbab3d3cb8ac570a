//! Two words that cross at a letter they share.

use sameseed_base::text::quoted;

use super::{Console, LabResult, Setup, Stop, notation::letters};

const MAX_LETTERS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Crossword {
    pub vertical: Vec<String>,
    pub horizontal: Vec<String>,
    /// The row and column of every possible crossing. The program prints the first.
    pub crossings: Vec<(usize, usize)>,
}

pub(super) fn run(console: &mut Console, _: &Setup) -> Result<(), Stop> {
    let vertical = ask(console, "vertical: ")?;
    let horizontal = ask(console, "horizontal: ")?;

    let crossings = crossings(&vertical, &horizontal);
    if let Some(&(crossing_row, column)) = crossings.first() {
        for (row, letter) in vertical.iter().enumerate() {
            let line = if row == crossing_row { horizontal.concat() } else { " ".repeat(column) + letter };
            console.println(&line);
        }
    } else {
        console.println("The words have no letter in common, so they cannot cross.");
    }

    console.report(LabResult::Crossworder(Crossword { vertical, horizontal, crossings }));
    Ok(())
}

fn ask(console: &mut Console, prompt: &str) -> Result<Vec<String>, Stop> {
    console.print(prompt);
    let word = console.next_word()?;
    let letters = letters(word);
    if letters.len() > MAX_LETTERS {
        return Err(Stop::Refused(format!(
            "{} is too long: the limit is {MAX_LETTERS} letters.",
            quoted(word)
        )));
    }
    Ok(letters)
}

fn crossings(vertical: &[String], horizontal: &[String]) -> Vec<(usize, usize)> {
    let across: Vec<String> = horizontal.iter().map(|letter| letter.to_lowercase()).collect();
    let mut crossings = Vec::new();
    for (row, letter) in vertical.iter().enumerate() {
        let letter = letter.to_lowercase();
        for (column, other) in across.iter().enumerate() {
            if letter == *other {
                crossings.push((row, column));
            }
        }
    }
    crossings
}
