//! Two teams' scores in columns, with `%-15s|%4d`.

use sameseed_base::printf::{left_aligned, right_aligned};

use super::{Console, LabResult, Setup, Stop};

pub const NAME_WIDTH: usize = 15;
pub const SCORE_WIDTH: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// Padded to its column, as is the score.
    pub name: String,
    pub score: String,
}

pub(super) fn run(console: &mut Console, _: &Setup) -> Result<(), Stop> {
    console.print("First team: ");
    let first = console.next_line()?;
    console.print("Second team: ");
    let second = console.next_line()?;
    console.print("First score: ");
    let first_score = console.next_int()?;
    console.print("Second score: ");
    let second_score = console.next_int()?;

    console.println("");
    let teams = [print_row(console, first, first_score), print_row(console, second, second_score)];

    console.report(LabResult::Ticker(teams));
    Ok(())
}

fn print_row(console: &mut Console, name: &str, score: i32) -> Team {
    let (name, score) = (left_aligned(name, NAME_WIDTH), right_aligned(&score.to_string(), SCORE_WIDTH));
    console.println(&format!("{name}|{score}"));
    Team { name, score }
}
