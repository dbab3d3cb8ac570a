//! `System.out` and a `Scanner` on `System.in`, over the lines typed so far.

use std::fmt::Display;

use super::{Outcome, Transcript, listing::Listing};
use crate::engine::java::scanner::{self, Mismatch};

/// A line may hold many numbers, so lines alone do not bound a transcript.
const MAX_NUMBERS: usize = 10_000;

/// Why a program returned before its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It needs another line.
    Waiting,
    /// The line that it read last is unusable, for this reason.
    Refused(String),
}

impl From<Mismatch> for Stop {
    fn from(mismatch: Mismatch) -> Self {
        let java = if mismatch.problem.throws_in_java() {
            " Java would throw InputMismatchException here."
        } else {
            ""
        };
        Self::Refused(format!("{mismatch}{java}"))
    }
}

pub struct Console<'a> {
    lines: &'a [String],
    lines_read: usize,
    numbers_read: usize,
    /// What the tokens read so far have left of the current line.
    rest: &'a str,
    transcript: Transcript,
    outcome: Option<Outcome>,
}

impl<'a> Console<'a> {
    pub fn new(lines: &'a [String]) -> Self {
        Self {
            lines,
            lines_read: 0,
            numbers_read: 0,
            rest: "",
            transcript: Transcript::default(),
            outcome: None,
        }
    }

    pub fn print(&mut self, text: &str) {
        self.transcript.print(text);
    }

    pub fn println(&mut self, text: &str) {
        self.print(text);
        self.print("\n");
    }

    /// A line such as `Total: 12`.
    pub(super) fn print_value(&mut self, label: &str, value: &dyn Display) {
        self.println(&format!("{label}: {value}"));
    }

    pub(super) fn print_listing(&mut self, label: &str, listing: Listing) {
        self.print(label);
        self.print(": ");
        self.transcript.list(listing);
        self.println("");
    }

    /// Hands over the result for the picture. A program may do so before it ends.
    pub(super) fn report(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    pub(super) fn take_outcome(&mut self) -> Option<Outcome> {
        self.outcome.take()
    }

    pub fn next_int(&mut self) -> Result<i32, Stop> {
        Ok(scanner::int(self.next_token()?)?)
    }

    pub fn next_double(&mut self) -> Result<f64, Stop> {
        Ok(scanner::double(self.next_token()?)?)
    }

    /// The next line that has any text, without the spaces around it.
    pub(super) fn next_line(&mut self) -> Result<&'a str, Stop> {
        loop {
            let line = self.take_line()?;
            if !line.trim().is_empty() {
                self.transcript.echo(line);
                return Ok(line.trim());
            }
        }
    }

    /// Like [`Self::next_line`], where an empty line is an answer too.
    pub(super) fn next_line_or_empty(&mut self) -> Result<&'a str, Stop> {
        let line = self.take_line()?;
        self.transcript.echo(line);
        Ok(line.trim())
    }

    /// How many lines the program has taken, blank ones included.
    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    pub fn into_transcript(self) -> Transcript {
        self.transcript
    }

    /// `next()`. Blank lines are passed over, as in Java, and leave no trace.
    pub(super) fn next_token(&mut self) -> Result<&'a str, Stop> {
        let (token, rest) = match scanner::split_token(self.rest) {
            Some(split) => split,
            None => loop {
                let line = self.take_line()?;
                if let Some(split) = scanner::split_token(line) {
                    self.transcript.echo(line);
                    break split;
                }
            },
        };
        self.rest = rest;
        self.numbers_read += 1;
        if self.numbers_read > MAX_NUMBERS {
            return Err(Stop::Refused("That is too many numbers: a run reads at most 10,000.".into()));
        }
        Ok(token)
    }

    fn take_line(&mut self) -> Result<&'a str, Stop> {
        let line = self.lines.get(self.lines_read).ok_or(Stop::Waiting)?;
        self.lines_read += 1;
        Ok(line)
    }
}
