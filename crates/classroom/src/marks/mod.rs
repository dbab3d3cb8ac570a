//! Marks a class: each student's result, the teacher's overrides, and the files that are handed back.

mod annotation;
mod book;
mod causes;
mod entry;
mod feedback;
mod fingerprint;
mod posting;
mod spreadsheet;
mod totals;

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

pub use self::{
    annotation::{Annotation, Field},
    book::Markbook,
    causes::{Cause, right_files},
    entry::MarkEntry,
    feedback::{Feedback, WriteFeedback, safe_file_stem},
    posting::{Posting, PostingRow},
    totals::Totals,
};
use super::{
    assignment::{Assignment, FaultyCase, Finding, Marking, Report, Verdict, check},
    submissions::Work,
};

/// The automatic result for one student's work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marked {
    pub verdict: Verdict,
    pub mark: Option<u8>,
    pub reason: String,
    /// Why the program could not run, or else the cause of a failed case, the rules that it breaks and any warnings.
    pub findings: Vec<Finding>,
    /// The case that did not pass, until its cause has been looked for.
    pub undiagnosed: Option<FaultyCase>,
    /// Whether a JDK might give the mark that we cannot.
    pub needs_jdk: bool,
    /// Equal for programs that differ only in names, comments and spacing.
    pub fingerprint: Option<u64>,
}

/// Marks a few students. A class is split into many such jobs, so that the page can show progress and stop.
#[derive(Serialize, Deserialize)]
pub struct MarkWork {
    pub assignment: Assignment,
    pub works: Vec<Work>,
}

impl Job for MarkWork {
    const NAME: &'static str = "mark-work";
    type Output = Vec<Marked>;

    fn run(self, _: Progress) -> Vec<Marked> {
        self.works.iter().map(|work| mark(&self.assignment, work)).collect()
    }
}

pub fn mark(assignment: &Assignment, work: &Work) -> Marked {
    let without_program = |verdict, mark, reason| Marked { verdict, mark, reason, ..Marked::default() };
    match work {
        Work::Missing => without_program(Verdict::Differs, Some(0), "No submission.".into()),
        Work::Unreadable(cause) => without_program(Verdict::CantTell, None, cause.clone()),
        Work::InGroup => without_program(
            Verdict::CantTell,
            None,
            "They sent no file themselves. If their group sent work, Canvas gives them its mark.".into(),
        ),
        Work::NoJava(names) => {
            let names = names.iter().take(3).map(String::as_str).collect::<Vec<_>>().join(", ");
            let reason = format!("There is no .java file, only {names}.");
            // The file may still hold a program, so it gets a mark only under the rubric, which has one for a wrong
            // name.
            without_program(Verdict::Differs, (assignment.marking == Marking::Rubric).then_some(50), reason)
        }
        Work::Sources(files) => {
            let files = program_of(assignment, files);
            Marked::of(&check(assignment, &files), &files)
        }
    }
}

/// The files that are marked, out of those of a [`Work::Sources`].
pub fn program_of(assignment: &Assignment, files: &[SourceFile]) -> Vec<SourceFile> {
    assignment.materials.project(files, assignment.main_class(), Some(0)).files
}

impl Marked {
    pub fn of(report: &Report, files: &[SourceFile]) -> Self {
        Self {
            verdict: report.verdict,
            mark: report.mark,
            reason: report.reason.clone(),
            findings: report.findings.iter().take(1).cloned().chain(report.remarks()).collect(),
            undiagnosed: report.faulty_case(),
            needs_jdk: report.needs_jdk(),
            fingerprint: fingerprint::of(files),
        }
    }
}
