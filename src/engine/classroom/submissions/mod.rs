//! Whose each file is: course sites' downloads, rosters and gradebooks.

mod class;

pub use class::{Class, Fate, Site, Student, Work};
use serde::{Deserialize, Serialize};

use super::intake::{Upload, is_zip};
use crate::engine::job::{Job, Progress};

pub fn is_worth_reading(path: &str, size: u64) -> bool {
    is_zip(path) || path.to_ascii_lowercase().ends_with(".java") && size <= 1 << 20
}

pub fn check_drop(files: &[(String, u64)]) -> Result<(), String> {
    if files.len() > 500_000 { Err("That is too many files.".into()) } else { Ok(()) }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadClass {
    /// Each name is a path.
    pub uploads: Vec<Upload>,
    pub roster: Option<Upload>,
    /// Such as `Guess`: the file to prefer. May be empty.
    pub main_class: String,
}

impl Job for ReadClass {
    const NAME: &'static str = "read-class";
    type Output = Result<Class, String>;

    fn run(self, _: Progress) -> Self::Output {
        Err("Classes cannot be read yet.".into())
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
        Err("Gradebooks cannot be filled yet.".into())
    }
}
