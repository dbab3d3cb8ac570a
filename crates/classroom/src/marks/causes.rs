//! Groups a class by the causes of its mistakes.

use std::{cmp::Reverse, collections::BTreeMap};

use sameseed_compiler::source::SourceFile;

use super::{MarkEntry, program_of};
use crate::{
    assignment::{Assignment, Verdict},
    draft::{Draft, split_files},
    storage::Storage,
    submissions::Work,
};

/// How many classmates' programs a diagnosis borrows from. Each one more makes it slower.
const MAX_RIGHT_PROGRAMS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Code in it stands between backticks.
    pub name: String,
    /// The indexes of the students who have this mistake.
    pub students: Vec<usize>,
}

impl Cause {
    /// The commonest comes first.
    pub fn all(entries: &[MarkEntry]) -> Vec<Self> {
        let mut causes = BTreeMap::<_, Vec<_>>::new();
        for (index, entry) in entries.iter().enumerate() {
            for name in entry.findings().iter().filter_map(|finding| finding.cause()) {
                let students = causes.entry(name).or_default();
                students.extend((students.last() != Some(&index)).then_some(index));
            }
        }
        let mut causes: Vec<_> = causes.into_iter().map(|(name, students)| Self { name, students }).collect();
        causes.sort_by_key(|cause| Reverse(cause.students.len()));
        causes
    }

    /// The line of a student's program that has this mistake, if one is known.
    pub fn line_of(&self, assignment: &Assignment, entry: &MarkEntry) -> Option<String> {
        let place =
            entry.findings().iter().find(|finding| finding.cause().as_ref() == Some(&self.name))?.place?;
        let Work::Sources(files) = entry.work() else { return None };
        let files = program_of(assignment, &files);
        Some(
            files
                .get(usize::from(place.file.0))?
                .text
                .lines()
                .nth(place.line.checked_sub(1)? as usize)?
                .trim()
                .into(),
        )
    }
}

/// The files of the teacher's solution, if this browser has it, and of a few different programs of the class that
/// pass everything.
pub fn right_files(storage: &Storage, assignment: &Assignment, entries: &[MarkEntry]) -> Vec<SourceFile> {
    let (mut fingerprints, mut right) =
        (Vec::new(), split_files(&Draft::load(storage, &assignment.id).reference, ""));
    for entry in entries {
        if let Some(marked) = entry.marked.as_ref().filter(|marked| marked.verdict == Verdict::Matches)
            && fingerprints.len() < MAX_RIGHT_PROGRAMS
            && !fingerprints.contains(&marked.fingerprint)
            && let Work::Sources(files) = entry.work()
        {
            fingerprints.push(marked.fingerprint);
            right.extend(program_of(assignment, &files));
        }
    }
    right
}
