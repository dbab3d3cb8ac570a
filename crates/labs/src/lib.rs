//! The labs: small console exercises from a first Java course, and a picture of each one's result.
//!
//! Invariants:
//!
//! - A lab is a straight-line function over a [`Console`], and reads like the Java program that it mirrors.
//!   Tests compare their output byte for byte on a real JDK.
//! - A [`Run`] depends only on its [`Setup`] and the lines typed. So a lab never blocks for input: it stops,
//!   and is run again from the start when another line arrives.
//! - A [`LabLink`] holds everything needed to repeat a run.
//! - Slow work and pictures are jobs, which the page sends to its worker.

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
pub use setup::{InvalidValue, Parameter, ParameterError, Setup};
pub use transcript::{Form, Span, Transcript};
