//! Assignments and everything around them: checking a program, finding its mistake, marking a class and writing
//! test packs. The crate also holds the logic of the Java page, a checker for Guess's printed output, and a tool
//! that replays calls to `Random`.
//!
//! # Invariants
//!
//! - There is one checker of source. The student's page, the class page, diagnosis and the packs all run a program
//!   through `assignment`, and the same assignment and files always give the same report.
//! - Nothing that reaches a student shows a hidden case's input, output or exception message.
//! - A verdict or a mark is never a guess. When we cannot be sure, the verdict is "Can't tell".
//! - A cause is named only after an experiment: an edit helped, also on cases that the search did not use, or a known
//!   mistake reproduced the runs.
//! - Links, zips and rosters are untrusted. Their size is limited, and a bad one gives a message, not a panic.
//! - Whatever is stored or put in a link has a version and a fixture, and later releases must still open it.
//!   `docs/formats.md` lists these formats.
//! - Nothing that a user has entered is lost, unless they delete it or change it themselves.
//! - Nothing here touches the browser, a clock or a source of entropy. The caller passes in storage and the time.
//!
//! # Order of the modules
//!
//! A module may use only those in the rows above its own.
//!
//! | Modules | What they do |
//! |---|---|
//! | `intake`, `outline`, `versioned`, `word_diff` | Limit dropped files; find a file's classes; read and write stored JSON; compare outputs by words |
//! | `arguments`, `declarations`, `project`, `storage` | Split a command line; list a program's methods; pick its files; hold what the browser keeps, and merge backups |
//! | `assignment`, `calls`, `output_check` | Check source; replay `Random`; check Guess's output |
//! | `archive`, `edits` | Read and write zips; list the small edits of a program |
//! | `draft` | Turn a teacher's form into an assignment |
//! | `output_files`, `submissions` | Read saved outputs; find whose each file is |
//! | `course` | Keep a teacher's assignments, classes and units, and a student's assignments |
//! | `batch`, `playground` | Check many outputs; edit and run Java |
//! | `diagnosis` | Find the line of a mistake |
//! | `csv`, `marks` | Write spreadsheets; mark a class |
//! | `pack` | Write test packs, and be the command that they run |
//! | `link`, `route` | Parse every classroom address |

pub mod archive;
pub mod arguments;
pub mod assignment;
pub mod batch;
pub mod calls;
pub mod course;
pub mod csv;
mod declarations;
pub mod diagnosis;
pub mod draft;
pub mod edits;
pub mod intake;
mod link;
pub mod marks;
mod outline;
pub mod output_check;
pub mod output_files;
pub mod pack;
pub mod playground;
pub mod project;
mod route;
pub mod storage;
pub mod submissions;
mod versioned;
mod word_diff;

pub use link::ToolLink;
pub use route::ClassroomRoute;
