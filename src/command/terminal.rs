//! Connects a Java run to the terminal, and reports what became of it.

use std::{
    io::{self, Read, Write},
    time::{Duration, SystemTime},
};

use sameseed_compiler::{
    diagnostic::{Diagnostic, Severity},
    source::{FileId, SourceFile},
};
use sameseed_machine::{Limit, Outcome, Place, Run, Status, Stream, TestResult};

pub const WRONG_ARGUMENTS: u8 = 64;
pub const OUTPUT_CLOSED: u8 = 74;
/// Output is passed on each time that the program has taken this many steps.
const FUEL: u32 = 1_000_000;

pub fn nanos_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as i64
}

/// `on_result` is given each test's result, and returns the text to print for it.
pub fn run_to_end(run: &mut Run, mut on_result: impl FnMut(&TestResult) -> String) -> io::Result<Outcome> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut is_mid_line = false;
    loop {
        run.set_time(nanos_now());
        let status = run.step(FUEL);
        for piece in run.take_output() {
            is_mid_line = !piece.text.ends_with('\n');
            match piece.stream {
                Stream::Out => out.write_all(piece.text.as_bytes())?,
                Stream::Err => out.flush().and_then(|()| io::stderr().write_all(piece.text.as_bytes()))?,
            }
        }
        for result in run.take_test_results() {
            let start = if std::mem::take(&mut is_mid_line) { "\n" } else { "" };
            write!(out, "{start}{}", on_result(&result))?;
        }
        out.flush()?;
        match status {
            Status::Running => {}
            Status::Waiting { .. } => {
                let mut bytes = [0; 8192];
                match io::stdin().read(&mut bytes)? {
                    0 => run.close_input(),
                    count => run.give_input(&bytes[..count]),
                }
            }
            Status::Sleeping { millis } => std::thread::sleep(Duration::from_millis(millis)),
            Status::Ended(outcome) => return Ok(outcome),
        }
    }
}

pub fn report(diagnostics: &[Diagnostic], files: &[SourceFile]) {
    for Diagnostic { severity, span, message, advice } in diagnostics {
        let kind = match severity {
            Severity::Error => "error",
            Severity::Unsupported => "not supported",
            Severity::Warning => "warning",
        };
        eprintln!("{}{kind}: {message}", prefix(Some(Place { file: span.file, line: span.line }), files));
        advice.iter().for_each(|advice| eprintln!("    {advice}"));
    }
}

pub fn report_outcome(outcome: &Outcome, files: &[SourceFile]) {
    match outcome {
        Outcome::Finished { .. } => {}
        Outcome::Crashed(crash) => {
            eprint!("{}", crash.report);
            crash.meaning.iter().chain(&crash.advice).for_each(|sentence| eprintln!("    {sentence}"));
        }
        Outcome::Uncompiled(error) => report(std::slice::from_ref(error), files),
        Outcome::Unsupported { message, place } => {
            eprintln!("{}not supported: {message}", prefix(*place, files))
        }
        Outcome::Stopped { limit, place, is_in_loop } => {
            let what = match limit {
                Some(Limit::Output) => "output",
                Some(Limit::Files) => "the size or the number of its files",
                _ => "steps",
            };
            let culprit = if *is_in_loop { "This loop" } else { "The program" };
            eprintln!("{}stopped: {culprit} reached the limit on {what}.", prefix(*place, files));
        }
    }
}

/// Such as `Guess.java:12: `.
pub fn prefix(place: Option<Place>, files: &[SourceFile]) -> String {
    let name = |FileId(index)| files.get(usize::from(index)).map_or("library", |file| &file.name);
    place.map_or(String::new(), |place| format!("{}:{}: ", name(place.file), place.line))
}
