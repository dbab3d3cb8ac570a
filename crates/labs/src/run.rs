//! A lab with the lines typed into it so far. Every change runs the program again from its start.

use sameseed_base::text::grouped;

use super::{Console, Form, Lab, LabResult, Setup, Stop, Transcript, console::Extent};

pub const MAX_LINES: usize = 1000;
pub const MAX_LINE_LENGTH: usize = 1000;

/// Why some input was not added to a run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    #[error("That is too many lines: a console takes at most {}.", grouped(MAX_LINES))]
    TooManyLines,
    #[error("That line is too long: a console takes at most {} characters a line.", grouped(MAX_LINE_LENGTH))]
    LineTooLong,
    #[error("That line has a control character in it, which a console cannot show.")]
    ControlCharacter,
    #[error("The line is empty. Type a value, then press Enter.")]
    Blank,
    #[error("The program has ended. Take back a line, or start over.")]
    Ended,
    #[error("This program reads no input: it has already printed everything.")]
    TakesNoInput,
    #[error("{0}")]
    Refused(String),
    #[error("Stopped at line {number}, keeping the lines before it. {cause}")]
    AtLine { number: usize, cause: Box<InputError> },
}

impl InputError {
    /// The lines of the entered `text` that were not added to the run.
    pub fn unread_lines(&self, text: &str) -> Vec<String> {
        let taken = if let Self::AtLine { number, .. } = self { number - 1 } else { 0 };
        lines_of(text).split_off(taken)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    setup: Setup,
    transcript: Transcript,
    result: Option<LabResult>,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Waiting,
    Deferred,
    Finished,
}

impl Run {
    pub fn start(lab: Lab) -> Self {
        Self::with(Setup::new(lab))
    }

    pub fn with(setup: Setup) -> Self {
        Self::replay(&setup, &[]).0
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The program's result, or `None` until it has read enough input.
    pub fn result(&self) -> Option<&LabResult> {
        self.result.as_ref()
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// Whether the program needs no more input. A deferred run counts as finished.
    pub fn is_finished(&self) -> bool {
        self.state != State::Waiting
    }

    /// Whether the program stopped before slow work. [`Self::completed`] does that work.
    pub fn is_deferred(&self) -> bool {
        self.state == State::Deferred
    }

    /// Runs the program including its slow work. Long arrays are still shortened for the screen.
    #[must_use]
    pub fn completed(&self) -> Self {
        Self::execute(&self.setup, &self.lines(), Extent::Screen).0
    }

    /// Everything that the program prints, with every array in full. This can reach 25 MB.
    pub fn whole_text(&self, form: Form) -> String {
        Self::execute(&self.setup, &self.lines(), Extent::Whole).0.transcript.text(form)
    }

    pub fn takes_input(&self) -> bool {
        !self.is_finished() || self.transcript.typed_lines().next().is_some()
    }

    pub fn lines(&self) -> Vec<String> {
        self.transcript.typed_lines().map(String::from).collect()
    }

    /// Enters one or more typed or pasted lines. Any line endings and a byte-order mark are accepted. If the
    /// text exceeds a limit, none of it is entered.
    pub fn enter(&mut self, text: &str) -> Result<(), InputError> {
        if self.is_finished() {
            return Err(if self.takes_input() { InputError::Ended } else { InputError::TakesNoInput });
        }
        let before = self.transcript.typed_lines().count();
        self.feed(&entered_lines(text, before)?)?;
        if self.transcript.typed_lines().count() == before { Err(InputError::Blank) } else { Ok(()) }
    }

    /// Adds lines up to the first that is refused. Those that the program never reads are dropped.
    pub fn feed(&mut self, new_lines: &[String]) -> Result<(), InputError> {
        let mut lines = self.lines();
        let before = lines.len();
        let mut refusal = None;
        for line in new_lines {
            refusal = check_limits(lines.len(), line).err();
            if refusal.is_some() {
                break;
            }
            lines.push(line.clone());
        }

        let (mut run, refused) = Self::replay(&self.setup, &lines);
        if let Some((index, reason)) = refused {
            lines.truncate(index);
            run = Self::replay(&self.setup, &lines).0;
            refusal = Some(InputError::Refused(reason));
        }
        *self = run;
        match refusal {
            None => Ok(()),
            Some(cause) if new_lines.len() == 1 => Err(cause),
            Some(cause) => Err(InputError::AtLine { number: lines.len() - before + 1, cause: cause.into() }),
        }
    }

    /// Removes the last line, and returns it.
    pub fn take_back(&mut self) -> Option<String> {
        let mut lines = self.lines();
        let last = lines.pop()?;
        *self = Self::replay(&self.setup, &lines).0;
        Some(last)
    }

    pub fn start_over(&mut self) {
        *self = Self::with(self.setup.clone());
    }

    /// Runs the same lines with other parameters.
    pub fn change_setup(&mut self, setup: &Setup) {
        *self = Self::replay(setup, &self.lines()).0;
    }

    /// Runs the lines without slow work. If the program refuses a line, also returns that line's index and
    /// the reason.
    fn replay(setup: &Setup, lines: &[String]) -> (Self, Option<(usize, String)>) {
        Self::execute(setup, lines, Extent::Quick)
    }

    fn execute(setup: &Setup, lines: &[String], extent: Extent) -> (Self, Option<(usize, String)>) {
        let mut console = Console::with_extent(lines, extent);
        let (state, refused) = match setup.lab().main()(&mut console, setup) {
            Ok(()) => (State::Finished, None),
            Err(Stop::Deferred) => (State::Deferred, None),
            Err(Stop::Waiting) => (State::Waiting, None),
            Err(Stop::Refused(reason)) => {
                (State::Waiting, Some((console.lines_read().saturating_sub(1), reason)))
            }
        };
        let result = console.take_result();
        (Self { setup: setup.clone(), transcript: console.into_transcript(), result, state }, refused)
    }
}

/// Splits typed or pasted text into lines and checks the console's limits. `before` is the number of lines
/// already entered.
pub fn entered_lines(text: &str, before: usize) -> Result<Vec<String>, InputError> {
    let lines = lines_of(text);
    for (index, line) in lines.iter().enumerate() {
        check_limits(before + index, line)?;
    }
    Ok(lines)
}

/// Splits text into at most `MAX_LINES + 1` lines, which is enough to detect that there are too many.
fn lines_of(text: &str) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let text = text.strip_suffix(['\n', '\r']).unwrap_or(&text);
    text.split(['\n', '\r']).take(MAX_LINES + 1).map(String::from).collect()
}

fn check_limits(index: usize, line: &str) -> Result<(), InputError> {
    if index >= MAX_LINES {
        Err(InputError::TooManyLines)
    } else if line.chars().nth(MAX_LINE_LENGTH).is_some() {
        Err(InputError::LineTooLong)
    } else if line.contains(|c: char| c.is_control() && c != '\t') {
        Err(InputError::ControlCharacter)
    } else {
        Ok(())
    }
}
