//! Format 1 of a class, which is only read. It holds the students, and not the files that they were read from.

use sameseed_compiler::source::SourceFile;
use serde::Deserialize;

use crate::{
    intake::Upload,
    submissions::{self as current, SchoolClass, submission::Delivery},
};

#[derive(Deserialize)]
pub struct KeptClass {
    class: Class,
    gradebook: Option<Gradebook>,
}

#[derive(Deserialize)]
struct Class {
    students: Vec<Student>,
    notes: Vec<String>,
    files: Vec<(String, FileStatus)>,
}

#[derive(Deserialize)]
struct Gradebook {
    name: String,
    bytes: Option<Vec<u8>>,
}

#[derive(Deserialize)]
struct Student {
    key: String,
    id: String,
    name: String,
    username: String,
    work: Work,
    note: String,
}

#[derive(Deserialize)]
enum Work {
    Missing,
    Sources(Vec<File>),
    NoJava(Vec<String>),
    Unreadable(String),
}

#[derive(Deserialize)]
struct File {
    name: String,
    text: String,
}

#[derive(Deserialize)]
enum FileStatus {
    Marked(String),
    Superseded(String),
    Other(String),
    Unreadable(String),
    Opened,
    Litter,
    NotUnderstood,
}

impl KeptClass {
    pub fn into_parts(self) -> (Delivery, Option<Upload>) {
        let student = |Student { key, id, name, username, work, note }| {
            let work = match work {
                Work::Missing => current::Work::Missing,
                Work::Sources(files) if files.is_empty() => current::Work::Missing,
                Work::Sources(files) => current::Work::Sources(
                    files.into_iter().map(|File { name, text }| SourceFile { name, text }).collect(),
                ),
                Work::NoJava(names) => current::Work::NoJava(names),
                Work::Unreadable(cause) => current::Work::Unreadable(cause),
            };
            current::Student { key, id, name, username, work, note, ..current::Student::default() }
        };
        let file = |(path, status)| {
            let status = match status {
                FileStatus::Marked(key) => current::FileStatus::Marked(key),
                FileStatus::Superseded(key) => current::FileStatus::Superseded(key),
                FileStatus::Other(key) => current::FileStatus::Other(key),
                FileStatus::Unreadable(key) => current::FileStatus::Unreadable(key),
                FileStatus::Opened => current::FileStatus::Opened,
                FileStatus::Litter => current::FileStatus::Junk,
                FileStatus::NotUnderstood => current::FileStatus::NotUnderstood,
            };
            (path, status)
        };
        let Class { students, notes, files } = self.class;
        let (students, files) =
            (students.into_iter().map(student).collect(), files.into_iter().map(file).collect());
        let gradebook = self.gradebook.map(|Gradebook { name, bytes }| Upload { name, size: 0, bytes });
        (Delivery::Students(SchoolClass { students, notes, files, ..SchoolClass::default() }), gradebook)
    }
}
