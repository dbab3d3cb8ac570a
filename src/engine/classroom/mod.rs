//! Checking a student's output, and writing test packs.

mod link;

pub use link::ClassroomLink;

use super::job::Handler;

pub const JOBS: &[Handler] = &[];
