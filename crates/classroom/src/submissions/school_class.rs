//! A school class as read from a download: its students, and the status of each file.

use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SchoolClass {
    /// Sorted by username.
    pub students: Vec<Student>,
    /// Sentences for the teacher about how unclear folders were interpreted, and which rows of the roster were skipped.
    pub notes: Vec<String>,
    /// The path and the status of every file that was given. The path of a file in a zip starts with the zip's own.
    pub files: Vec<(String, FileStatus)>,
    /// Set if the roster is a gradebook from this site, which we can fill in.
    pub gradebook: Option<Site>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Student {
    /// A unique key, which is the same whenever the same files are read.
    pub key: String,
    /// The course site's id for the student, or else the username.
    pub id: String,
    pub name: String,
    /// A unique name, which is the first column of `marks.csv`.
    pub username: String,
    pub work: Work,
    /// The student's other programs, any of which the teacher can mark instead.
    #[serde(default)]
    pub other_programs: Vec<OtherProgram>,
    /// Sentences for the teacher, such as "Not on the roster."
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherProgram {
    /// The path of its main file.
    pub path: String,
    /// Its main file, and then the files that it needs.
    pub files: Vec<SourceFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// The student is on the roster, but sent nothing.
    Missing,
    /// The main file, and then the rest of its project. Names have no folders, and lines end in `\n`.
    Sources(Vec<SourceFile>),
    /// The student sent no Java. These are the names of the files that they did send.
    NoJava(Vec<String>),
    /// The work cannot be marked, for this reason.
    Unreadable(String),
}

/// What was done with a file. Each string is the key of the student who sent it. The variants' names are stored with a
/// class, so they must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileStatus {
    Marked(String),
    /// A Java file from an earlier upload, or from another project.
    Superseded(String),
    /// A student's file that is not Java.
    Other(String),
    Unreadable(String),
    /// A zip whose files are listed separately.
    Opened,
    /// A file that an operating system, an editor or the course site left behind.
    #[serde(rename = "Litter")]
    Junk,
    /// A file whose path does not show whose it is.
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
