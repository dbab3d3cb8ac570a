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
mod jobs;
mod link;
mod list;
pub mod notation;
mod pictures;
pub mod range;
mod run;
mod setup;
pub mod ticker;
mod transcript;
pub mod usernamer;

pub use console::{Console, Stop};
pub use jobs::{CompleteRun, DrawPicture, WholeText};
pub use link::LabLink;
pub use list::{Bin, Lab, LabResult};
pub use run::{InputError, MAX_LINE_LENGTH, MAX_LINES, Run, entered_lines};
pub use setup::{Parameter, ParameterError, Setup, Unfit};
pub use transcript::{Form, Span, Transcript};
