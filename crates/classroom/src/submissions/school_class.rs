//! A class as it was read: its students, and what became of each file.

use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SchoolClass {
    /// Sorted by username.
    pub students: Vec<Student>,
    /// The readings that were taken, and the roster's rows that were not read.
    pub notes: Vec<String>,
    /// Every file given, once. One in a zip has the zip's path before its own.
    pub files: Vec<(String, FileStatus)>,
    /// The roster is a gradebook of this site's, which can be filled.
    pub gradebook: Option<Site>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Student {
    /// Unique, and the same whenever the same files are read.
    pub key: String,
    /// The course site's, or else the username.
    pub id: String,
    pub name: String,
    /// The first column of `marks.csv`. Unique.
    pub username: String,
    pub work: Work,
    /// Sentences for the teacher, such as "Not on the roster."
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// On the roster, and sent nothing.
    Missing,
    /// The main file, then the rest of its project. Names are as sent, without folders. Lines end in LF.
    Sources(Vec<SourceFile>),
    /// The names of what was sent instead.
    NoJava(Vec<String>),
    /// Why there can be no mark.
    Unreadable(String),
}

/// What became of a file. The strings are students' keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileStatus {
    Marked(String),
    /// Java of an earlier attempt, or of another project.
    Superseded(String),
    /// A student's, but not Java.
    Other(String),
    Unreadable(String),
    /// A zip, whose files are listed themselves.
    Opened,
    /// Left by an operating system, an editor or the course site.
    #[serde(rename = "Litter")]
    Junk,
    /// Nobody's, as far as its path shows.
    NotUnderstood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    Canvas,
    Moodle,
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Self::Canvas => "Canvas",
            Self::Moodle => "Moodle",
        }
    }
}

impl FileStatus {
    pub fn text(&self) -> &'static str {
        match self {
            Self::Marked(_) => "marked",
            Self::Superseded(_) => "superseded",
            Self::Other(_) => "not Java",
            Self::Unreadable(_) => "could not be read",
            Self::Opened => "opened",
            Self::Junk => "not a submission",
            Self::NotUnderstood => "not understood",
        }
    }
}
