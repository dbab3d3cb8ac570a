//! Checking a student's output, writing test packs, and replaying calls to `Random`.

pub mod archive;
pub mod assignment;
pub mod batch;
pub mod calls;
pub mod check;
pub mod csv;
pub mod diagnosis;
pub mod intake;
mod link;
mod output;
pub mod pack;
pub mod submissions;

pub use link::ClassroomLink;
pub use output::Output;
