//! All of `#/java` that needs no browser: editing a program, keeping it, sharing it, and running it for a console.
//!
//! The page itself uses only the plain data and the editing. Only the jobs call the compiler and the machine, which
//! keeps those out of the page's download.

mod comparison;
mod data_files;
mod earlier;
pub mod highlight;
pub mod indent;
mod link;
mod opening;
mod program;
mod report;
mod session;
mod share;
mod starter;
mod terminal;
mod tests_run;
mod transcript;
mod workspace;

pub use data_files::{NameError, preview};
pub use earlier::EarlierProgram;
pub use link::JavaLink;
pub use opening::{OpenFiles, OpenedFiles, is_worth_reading};
pub use program::{EditorFile, EditorProgram, TooLarge};
pub use report::{Phase, Remark, RemarkKind, RunReport};
pub use session::{Session, Slice, Start, Step};
pub use share::{PackProgram, UnpackProgram, ZipProgram};
pub use starter::WriteStarter;
pub use terminal::{Style, Terminal};
pub use tests_run::{TestList, TestRow, TestStatus};
pub use transcript::{PartSource, Transcript};
pub use workspace::{PROGRAMS, Workspace};
