//! The console exercises. Each is a straight-line function over a [`Console`] that reads like the Java it mirrors.

pub mod array;
pub mod art;
pub mod bank;
pub mod calendar;
pub mod circler;
pub mod clamper;
mod console;
pub mod crossworder;
pub mod dice;
pub mod experiment;
pub mod geometry;
pub mod guess;
mod link;
mod list;
pub mod listing;
pub mod notation;
pub mod range;
mod run;
mod setup;
pub mod ticker;
mod transcript;
pub mod usernamer;
mod whole_text;

pub use console::{Console, Stop};
pub use link::LabLink;
pub use list::{Bin, Lab, Outcome};
pub use run::{InputError, MAX_LINE_LENGTH, MAX_LINES, Run};
pub use setup::{Setting, SettingError, Setup};
pub use transcript::{Form, Piece, Transcript};
pub use whole_text::WholeText;

use super::job::Handler;

pub const JOBS: &[Handler] = &[Handler::of::<experiment::Experiment>(), Handler::of_file::<WholeText>()];
