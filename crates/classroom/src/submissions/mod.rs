//! Works out which student sent each file of a course site's downloads, and reads rosters and fills gradebooks.

mod enrolling;
mod finder;
mod gradebook;
mod gradescope;
mod jobs;
mod joining;
mod matching;
mod owners;
mod project;
mod reading;
mod roster;
mod school_class;
mod stored;
mod submission;
mod table;
mod tree;
mod words;

pub use self::{
    gradebook::{Column, FillGradebook, Gradebook, GradebookKind, grade},
    jobs::{OpenClass, TakeFiles, Taken, read_class},
    project::read_project,
    school_class::{FileStatus, OtherProgram, SchoolClass, Student, Work},
    submission::{BY_ID, BY_KEY, BY_ROSTER},
};
use super::intake::{file_name, has_extension, is_zip};

const MAX_FILES: usize = 500_000;
const MAX_BYTES: u64 = 600 << 20;
const MAX_SOURCE: u64 = 1 << 20;
pub const MAX_ROSTER: u64 = 20 << 20;
const TOO_MANY_FILES: &str = "That is more than 500,000 files. Mark the class in parts.";

/// Whether the page needs to read this file's bytes. For any other file the name is enough, so a large video costs
/// nothing.
pub fn is_worth_reading(path: &str, size: u64) -> bool {
    is_zip(path) && size <= MAX_BYTES
        || is_java(path) && size <= MAX_SOURCE
        || may_be_roster(path) && size <= MAX_ROSTER
        || file_name(path) == gradescope::METADATA && size <= gradescope::MAX_METADATA
}

/// Whether a dropped file is a table, or is named as a list of students, and is not deep inside somebody's work.
fn may_be_roster(path: &str) -> bool {
    let is_list = has_extension(path, "txt")
        && ["roster", "names", "students"]
            .iter()
            .any(|word| file_name(path).to_ascii_lowercase().contains(word));
    (has_extension(path, "csv") || has_extension(path, "tsv") || is_list) && path.matches('/').count() <= 1
}

/// Refuses a drop by its files' names and sizes, before the page reads any of them.
pub fn check_drop(files: &[(String, u64)]) -> Result<(), String> {
    let read = files.iter().filter(|(path, size)| is_worth_reading(path, *size));
    if files.len() > MAX_FILES {
        Err(TOO_MANY_FILES.into())
    } else if read.map(|(_, size)| size).sum::<u64>() > MAX_BYTES {
        Err("That is more than 600 MB of zips and Java. Unpack the zips and choose their folder, or mark the \
            class in parts.".into())
    } else {
        Ok(())
    }
}

fn is_java(path: &str) -> bool {
    has_extension(path, "java")
}
