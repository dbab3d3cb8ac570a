//! Works out which student sent each file of a course site's download, and reads rosters and fills gradebooks.

mod enrolment;
mod finder;
mod gradebook;
mod owners;
mod project;
mod reading;
mod roster;
mod school_class;
mod table;
mod tree;
mod words;

use sameseed_base::job::{Job, Progress};
use serde::{Deserialize, Serialize};

use super::intake::{Upload, has_extension, is_zip};
pub use project::read_project;
pub use school_class::{FileStatus, OtherProgram, SchoolClass, Site, Student, Work};

const MAX_FILES: usize = 500_000;
const MAX_BYTES: u64 = 600 << 20;
const MAX_SOURCE: u64 = 1 << 20;
const TOO_MANY_FILES: &str = "That is more than 500,000 files. Mark the class in parts.";

/// Whether the page needs to read this file's bytes. For any other file the name is enough, so a large video costs
/// nothing.
pub fn is_worth_reading(path: &str, size: u64) -> bool {
    is_zip(path) && size <= MAX_BYTES || is_java(path) && size <= MAX_SOURCE
}

/// Refuses a drop by its files' names and sizes, before the page reads any of them.
pub fn check_drop(files: &[(String, u64)]) -> Result<(), String> {
    let read = files.iter().filter(|(path, size)| is_worth_reading(path, *size));
    if files.len() > MAX_FILES {
        Err(TOO_MANY_FILES.into())
    } else if read.map(|(_, size)| size).sum::<u64>() > MAX_BYTES {
        Err("That is more than 600 MB of zips and Java. Unpack the zips and give their folder, or mark the class in parts.".into())
    } else {
        Ok(())
    }
}

fn is_java(path: &str) -> bool {
    has_extension(path, "java")
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadClass {
    /// The dropped files. Each upload's name is its whole path.
    pub uploads: Vec<Upload>,
    pub roster: Option<Upload>,
    /// The class whose file is preferred, such as `Guess`. It may be empty.
    pub main_class: String,
}

impl Job for ReadClass {
    const NAME: &'static str = "read-class";
    type Output = Result<SchoolClass, String>;

    fn run(self, progress: Progress) -> Self::Output {
        reading::read(self, progress)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FillGradebook {
    pub roster: Upload,
    pub title: String,
    /// Each student, their mark out of 100 if they have one, and their feedback.
    pub marks: Vec<(Student, Option<f64>, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Filled {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub message: String,
}

impl Job for FillGradebook {
    const NAME: &'static str = "fill-gradebook";
    type Output = Result<Filled, String>;

    fn run(self, _: Progress) -> Self::Output {
        gradebook::fill(self)
    }
}
