//! Checking a student's output, writing test packs, and replaying calls to `Random`.

pub mod archive;
pub mod batch;
pub mod calls;
pub mod check;
mod link;
pub mod pack;

pub use link::ClassroomLink;

use super::job::Handler;

pub const JOBS: &[Handler] = &[Handler::of::<batch::Output>(), Handler::of::<batch::Batch>()];
