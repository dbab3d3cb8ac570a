//! The console exercises. Each is a straight-line function over a [`Console`] that reads like the Java it mirrors.

mod console;
pub mod guess;
mod link;
mod run;
mod transcript;

pub use console::{Console, Stop};
pub use link::LabLink;
pub use run::{InputError, MAX_LINE_LENGTH, MAX_LINES, Run};
pub use transcript::{Form, Piece, Transcript};

use super::job::Handler;

pub const JOBS: &[Handler] = &[];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lab {
    Guess,
}

impl Lab {
    pub const ALL: [Self; 1] = [Self::Guess];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lab| lab.name().eq_ignore_ascii_case(name))
    }

    /// As in its address.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guess => "guess",
        }
    }

    fn run(self, console: &mut Console) -> Result<(), Stop> {
        match self {
            Self::Guess => guess::run(console),
        }
    }
}
