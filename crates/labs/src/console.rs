//! `System.out` and a `Scanner` on `System.in`, over the lines typed so far.

use std::fmt::Display;

use sameseed_base::{
    scanner::{self, Mismatch},
    text::grouped,
};

use super::{LabResult, Transcript};

/// The most numbers that one run reads. A line can hold many, so the limit on lines is not enough to keep a
/// transcript small.
const MAX_NUMBERS: usize = 10_000;
/// The longest array that the screen shows in full. A longer one shows only its two ends.
const MAX_SHOWN_NUMBERS: usize = 200;
const SHOWN_AT_EACH_END: usize = 10;

/// How much of a run's output to compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    /// Stop before any work that is too slow for the page's thread.
    Quick,
    /// Run to the end, but leave out the middle of each long array.
    Screen,
    /// Run to the end, and print every array in full.
    Whole,
}

/// Why a program returned before its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The program needs another line of input.
    Waiting,
    /// The program has all its input, and the remaining work is slow enough to need the worker.
    Deferred,
    /// The last line read is invalid. The text tells the user why.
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
    extent: Extent,
    lines_read: usize,
    numbers_read: usize,
    /// The unread part of the current line.
    rest: &'a str,
    transcript: Transcript,
    result: Option<LabResult>,
}

impl<'a> Console<'a> {
    pub fn new(lines: &'a [String]) -> Self {
        Self::with_extent(lines, Extent::Whole)
    }

    pub(super) fn with_extent(lines: &'a [String], extent: Extent) -> Self {
        Self {
            lines,
            extent,
            lines_read: 0,
            numbers_read: 0,
            rest: "",
            transcript: Transcript::default(),
            result: None,
        }
    }

    pub fn print(&mut self, text: &str) {
        self.transcript.print(text);
    }

    pub fn println(&mut self, text: &str) {
        self.print(text);
        self.print("\n");
    }

    /// Prints a line such as `Total: 12`.
    pub(super) fn print_value(&mut self, label: &str, value: &dyn Display) {
        self.println(&format!("{label}: {value}"));
    }

    /// Prints an array as `Arrays.toString` does, shortened if the [`Extent`] asks for that.
    pub(super) fn print_array(&mut self, label: &str, numbers: &[i32]) {
        if self.extent == Extent::Whole || numbers.len() <= MAX_SHOWN_NUMBERS {
            return self.print_value(label, &format_args!("{numbers:?}"));
        }
        let list = |numbers: &[i32]| numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
        let (first, last) =
            (list(&numbers[..SHOWN_AT_EACH_END]), list(&numbers[numbers.len() - SHOWN_AT_EACH_END..]));
        let left_out = grouped(numbers.len() - 2 * SHOWN_AT_EACH_END);
        self.print_value(label, &format_args!("[{first}, … {left_out} more …, {last}]"));
        self.transcript.is_shortened = true;
    }

    /// A program calls this after its last read, before slow work. An [`Extent::Quick`] run stops here, and
    /// the worker completes it.
    pub(super) fn begin_long_work(&self) -> Result<(), Stop> {
        if self.extent == Extent::Quick { Err(Stop::Deferred) } else { Ok(()) }
    }

    /// Records the result for the picture. A program may call this before it ends, and a later call replaces
    /// the result.
    pub(super) fn report(&mut self, result: LabResult) {
        self.result = Some(result);
    }

    pub(super) fn take_result(&mut self) -> Option<LabResult> {
        self.result.take()
    }

    pub fn next_int(&mut self) -> Result<i32, Stop> {
        Ok(scanner::int(self.next_number()?)?)
    }

    pub fn next_double(&mut self) -> Result<f64, Stop> {
        Ok(scanner::double(self.next_number()?)?)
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

    /// Like [`Self::next_line`], but accepts a blank line instead of skipping it.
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

    /// `Scanner.next()`. Each word is echoed at its own prompt, even if several were typed on one line.
    pub(super) fn next_word(&mut self) -> Result<&'a str, Stop> {
        self.fill()?;
        let word = self.take_token();
        self.transcript.echo(word);
        Ok(word)
    }

    fn next_number(&mut self) -> Result<&'a str, Stop> {
        if let Some(line) = self.fill()? {
            self.transcript.echo(line);
        }
        self.numbers_read += 1;
        if self.numbers_read > MAX_NUMBERS {
            return Err(Stop::Refused("That is too many numbers: a run reads at most 10,000.".into()));
        }
        Ok(self.take_token())
    }

    /// Reads lines until a token is available, skipping blank ones as Java does. Returns the token's line if
    /// it was newly read, so that the caller can echo it.
    fn fill(&mut self) -> Result<Option<&'a str>, Stop> {
        let mut taken = None;
        while scanner::split_token(self.rest).is_none() {
            self.rest = self.take_line()?;
            taken = Some(self.rest);
        }
        Ok(taken)
    }

    fn take_token(&mut self) -> &'a str {
        let (token, rest) = scanner::split_token(self.rest).unwrap_or_default();
        self.rest = rest;
        token
    }

    fn take_line(&mut self) -> Result<&'a str, Stop> {
        let line = self.lines.get(self.lines_read).ok_or(Stop::Waiting)?;
        self.lines_read += 1;
        Ok(line)
    }
}
