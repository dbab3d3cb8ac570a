//! Solves Mastermind from nothing: `cargo run --profile bench --example solve -- 4 6`.

use std::{env, process::ExitCode};

use sameseed_solver::{Board, fewest_total_guesses};

const USAGE: &str = "usage: solve PLACES DIGITS, with 1 to 4 places and 1 to 6 digits";

fn main() -> ExitCode {
    let arguments: Vec<String> =
        env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    match solve(&arguments) {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("{cause}\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

fn solve(arguments: &[String]) -> Result<String, String> {
    let [places, digits] = arguments else {
        return Err(format!("expected 2 arguments, got {}", arguments.len()));
    };
    let unsupported = || format!("cannot solve {places} places by {digits} digits");
    let board = Board::new(number(places)?, number(digits)?, true).ok_or_else(unsupported)?;
    let total = fewest_total_guesses(board).ok_or_else(unsupported)?;
    let codes = board.codes().len();
    let average = f64::from(total) / codes as f64;
    Ok(format!("{total} guesses over {codes} codes, {average:.4} on average"))
}

fn number(text: &str) -> Result<u8, String> {
    text.parse().map_err(|_| format!("{text:?} is not a number of places or digits"))
}
