//! Runs a lab in the terminal, typed or piped: `cargo run --example lab -- guess`.
//!
//! Standard output gets only what the program prints, as with Java; refusals go to standard error.

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use sameseed::engine::labs::{Form, InputError, Lab, Run};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let lab = match arguments.as_slice() {
        [name] => Lab::named(name),
        _ => None,
    };
    let Some(lab) = lab else {
        eprintln!("usage: lab NAME, where NAME is one of: {}", Lab::ALL.map(Lab::name).join(", "));
        return ExitCode::from(2);
    };
    match converse(Run::start(lab)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\n{error}");
            ExitCode::FAILURE
        }
    }
}

fn converse(mut run: Run) -> io::Result<()> {
    let mut lines = io::stdin().lines();
    let mut stdout = io::stdout();
    let mut shown = 0;
    loop {
        let printed = run.transcript().text(Form::Piped);
        stdout.write_all(&printed.as_bytes()[shown..])?;
        stdout.flush()?;
        shown = printed.len();
        if run.is_finished() {
            return Ok(());
        }
        let line = lines.next().ok_or_else(|| {
            io::Error::other(
                "The input ended before the program did. Java would throw NoSuchElementException here.",
            )
        })??;
        match run.enter(&line) {
            Ok(()) | Err(InputError::Blank) => {}
            Err(error @ InputError::TooManyLines) => return Err(io::Error::other(error)),
            Err(error) => eprintln!("{error}"),
        }
    }
}
