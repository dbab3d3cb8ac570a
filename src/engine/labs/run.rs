//! A lab with the lines typed into it so far. Every change runs the program again from its start.

use super::{Console, Lab, Outcome, Setup, Stop, Transcript};
use crate::engine::text::grouped;

pub const MAX_LINES: usize = 1000;
pub const MAX_LINE_LENGTH: usize = 1000;

/// Input that stayed out of the run.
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

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    setup: Setup,
    transcript: Transcript,
    outcome: Option<Outcome>,
    finished: bool,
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

    /// What the program has found, once it has read enough.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn takes_input(&self) -> bool {
        !self.finished || self.transcript.typed_lines().next().is_some()
    }

    pub fn lines(&self) -> Vec<String> {
        self.transcript.typed_lines().map(String::from).collect()
    }

    /// Enters typed or pasted text: one line or several, with any line endings and byte-order mark.
    /// Text that is past a limit is refused whole.
    pub fn enter(&mut self, text: &str) -> Result<(), InputError> {
        if self.finished {
            return Err(if self.takes_input() { InputError::Ended } else { InputError::TakesNoInput });
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let text = text.strip_suffix(['\n', '\r']).unwrap_or(&text);
        let lines: Vec<String> = text.split(['\n', '\r']).take(MAX_LINES + 1).map(String::from).collect();
        let before = self.transcript.typed_lines().count();
        for (index, line) in lines.iter().enumerate() {
            check_limits(before + index, line)?;
        }
        self.feed(&lines)?;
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

    /// Runs the same lines with other settings.
    pub fn change_setup(&mut self, setup: &Setup) {
        *self = Self::replay(setup, &self.lines()).0;
    }

    /// The run, and the index of a line that the program refused, with the reason.
    fn replay(setup: &Setup, lines: &[String]) -> (Self, Option<(usize, String)>) {
        let mut console = Console::new(lines);
        let result = setup.lab().main()(&mut console, setup);
        let finished = result.is_ok();
        let refused = match result {
            Err(Stop::Refused(reason)) => Some((console.lines_read().saturating_sub(1), reason)),
            _ => None,
        };
        let outcome = console.take_outcome();
        (Self { setup: setup.clone(), transcript: console.into_transcript(), outcome, finished }, refused)
    }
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
