//! `System.out` and a `Scanner` on `System.in`, over the lines typed so far.

use super::transcript::Transcript;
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
}

impl<'a> Console<'a> {
    pub fn new(lines: &'a [String]) -> Self {
        Self { lines, lines_read: 0, numbers_read: 0, rest: "", transcript: Transcript::default() }
    }

    pub fn print(&mut self, text: &str) {
        self.transcript.print(text);
    }

    pub fn println(&mut self, text: &str) {
        self.print(text);
        self.print("\n");
    }

    pub fn next_int(&mut self) -> Result<i32, Stop> {
        Ok(scanner::int(self.next_token()?)?)
    }

    pub fn next_double(&mut self) -> Result<f64, Stop> {
        Ok(scanner::double(self.next_token()?)?)
    }

    /// How many lines the program has taken, blank ones included.
    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    pub fn into_transcript(self) -> Transcript {
        self.transcript
    }

    /// Blank lines are passed over, as in Java, and leave no trace.
    fn next_token(&mut self) -> Result<&'a str, Stop> {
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
