//! Assignments and everything around them: checking a program, finding its mistake, marking a class and writing
//! test packs. The crate also holds the logic of the Java page, a checker for Guess's printed output, and a tool
//! that replays calls to `Random`.
//!
//! # Invariants
//!
//! - There is one checker of source. The student's page, the class page and diagnosis all run a program through
//!   `assignment`, and the same assignment and files always give the same report.
//! - A verdict or a mark is never a guess. When we cannot be sure, the verdict is "Can't tell".
//! - A cause is named only after an experiment: an edit made every case pass, or a known mistake reproduced the runs.
//! - Links, zips and rosters are untrusted. Their size is limited, and a bad one gives a message, not a panic.
//! - Whatever is stored or put in a link has a version and a fixture, and later releases must still open it.
//!   `docs/formats.md` lists these formats.
//! - Nothing here touches the browser, a clock or a source of entropy. The caller passes in storage and the time.
//!
//! # Order of the modules
//!
//! A module may use only those in the rows above its own.
//!
//! | Modules | What they do |
//! |---|---|
//! | `assignment`, `calls`, `output_check`, `intake` | Check source; replay `Random`; check Guess's output; limit dropped files |
//! | `archive`, `edits` | Read and write zips; list the small edits of a program |
//! | `diagnosis`, `draft` | Find the line of a mistake; turn a teacher's form into an assignment |
//! | `output_files`, `playground`, `submissions` | Read saved outputs; edit and run Java; find whose each file is |
//! | `batch`, `pack` | Check many outputs; write test packs |
//! | `csv`, `link` | Write the results of a batch; parse the tools' addresses |
//! | `marks`, `route` | Mark a class; parse every classroom address |

pub mod archive;
pub mod assignment;
pub mod batch;
pub mod calls;
pub mod csv;
pub mod diagnosis;
pub mod draft;
pub mod edits;
pub mod intake;
mod link;
pub mod marks;
pub mod output_check;
pub mod output_files;
pub mod pack;
pub mod playground;
mod route;
pub mod submissions;

pub use link::ToolLink;
pub use route::ClassroomRoute;
