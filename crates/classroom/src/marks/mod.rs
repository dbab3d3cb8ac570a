//! Marks a class: each student's result, the teacher's overrides, and the files that are handed back.

mod book;
mod feedback;
mod fingerprint;
mod keeping;
mod needed;
mod spreadsheet;

use sameseed_base::job::{Job, Progress};
use serde::{Deserialize, Serialize};

pub use self::{
    book::{MarkEntry, Markbook, Override, Totals},
    feedback::WriteFeedback,
    keeping::{KEPT_CLASS, KeptClass, PackClass, UnpackClass},
    needed::needed,
};
use super::{
    assignment::{Assignment, Finding, Marking, Verdict, check},
    submissions::Work,
};

/// The automatic result for one student's work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marked {
    pub verdict: Verdict,
    pub mark: Option<u8>,
    pub reason: String,
    /// Why the program could not run, or else the cause of a failed case and the rules that it breaks.
    pub findings: Vec<Finding>,
    /// Whether a case did not pass, and its cause has not been looked for yet.
    pub awaits_diagnosis: bool,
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
        Work::NoJava(names) => {
            let names = names.iter().take(3).map(String::as_str).collect::<Vec<_>>().join(", ");
            let reason = format!("There is no .java file, only {names}.");
            // The file may still hold a program, so it gets a mark only under the rubric, which has one for a wrong
            // name.
            without_program(Verdict::Differs, (assignment.marking == Marking::Rubric).then_some(50), reason)
        }
        Work::Sources(files) => {
            let files = &needed(files);
            let report = check(assignment, files);
            let awaits_diagnosis = report.first_fault().is_some();
            let broken = report.rules.into_iter().filter_map(|rule| rule.finding);
            Marked {
                verdict: report.verdict,
                mark: report.mark,
                reason: report.reason,
                findings: report.findings.into_iter().take(1).chain(broken).collect(),
                awaits_diagnosis,
                fingerprint: fingerprint::of(files),
            }
        }
    }
}
