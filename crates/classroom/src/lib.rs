//! Assignments, their marks and test packs; checking a program's output alone; and replaying calls to `Random`.

pub mod archive;
pub mod assignment;
pub mod batch;
pub mod calls;
pub mod check;
pub mod csv;
pub mod diagnosis;
pub mod intake;
mod link;
pub mod marks;
mod output;
pub mod pack;
pub mod playground;
mod route;
pub mod submissions;

pub use link::ToolLink;
pub use output::Output;
pub use route::ClassroomRoute;
