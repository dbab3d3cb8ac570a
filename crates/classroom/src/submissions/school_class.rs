//! A school class as read from its downloads: its students, and the status of each file.

use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

use super::Gradebook;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SchoolClass {
    /// Sorted by username.
    pub students: Vec<Student>,
    /// Sentences for the teacher about how unclear folders were interpreted, and which rows of the roster were skipped.
    pub notes: Vec<String>,
    /// The path and the status of every file that was given. The path of a file in a zip starts with the zip's own.
    pub files: Vec<(String, FileStatus)>,
    /// Set if the roster is a gradebook that we can fill in.
    pub gradebook: Option<Gradebook>,
    /// Set if the roster could not be used. It says why.
    pub roster_refusal: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Student {
    /// A unique key, which stays the same as more files and a roster are added, once the student has sent something.
    pub key: String,
    /// The keys that this student, or their group, has had or would have with fewer of the files.
    pub other_keys: Vec<String>,
    /// The course site's id for the student, or else the username.
    pub id: String,
    pub name: String,
    /// A unique name, which is the first column of `marks.csv`.
    pub username: String,
    pub work: Work,
    /// A hash of the work, which shows whether it has changed since the teacher marked it.
    pub work_id: i32,
    /// The student's other and earlier programs, any of which the teacher can mark instead.
    pub other_programs: Vec<OtherProgram>,
    /// Sentences for the teacher, such as "Not on the roster."
    pub note: String,
    /// Whether nothing shows whose these files are, so that the teacher must say.
    pub is_unnamed: bool,
    /// The student's place among the roster's students.
    pub roster_entry: Option<usize>,
    /// The number by which Moodle takes feedback for this student, if it is known.
    pub moodle_id: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherProgram {
    /// The path of its main file, or other words that tell it from the rest.
    pub path: String,
    /// Its main file, and then the files that it needs.
    pub files: Vec<SourceFile>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// The student is on the roster, but sent nothing.
    #[default]
    Missing,
    /// The main file, and then the rest of its project. Names have no folders, and lines end in `\n`.
    Sources(Vec<SourceFile>),
    /// The student sent no Java. These are the names of the files that they did send.
    NoJava(Vec<String>),
    /// The work cannot be marked, for this reason.
    Unreadable(String),
    /// The student has no file in a Canvas group assignment, and Canvas will give them their group's mark.
    InGroup,
}

/// What was done with a file. Each string is the key of the student who sent it.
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
    Junk,
    /// A file whose path does not show whose it is.
    NotUnderstood,
}

impl FileStatus {
    pub fn text(&self) -> &'static str {
        match self {
            Self::Marked(_) => "marked",
            Self::Superseded(_) => "not marked: an older version, or another project",
            Self::Other(_) => "not Java",
            Self::Unreadable(_) => "could not be read",
            Self::Opened => "opened",
            Self::Junk => "not a submission",
            Self::NotUnderstood => "student not known",
        }
    }
}
