//! What a student is told about their work. Everything that reaches a student is made from a [`Feedback`], which has
//! nothing of a hidden case but whether it passed.

use std::collections::HashSet;

use sameseed_base::job::FileJob;
use serde::{Deserialize, Serialize};

use super::{MarkEntry, program_of};
use crate::{
    archive,
    assignment::{Assignment, Basis, CaseResult, Finding, Kind, Report, State, check},
    submissions::Work,
};

const MAX_NAME: usize = 80;

pub struct Feedback {
    pub report: Report,
    /// A paragraph for each finding, with as much help as the teacher allows.
    pub findings: Vec<String>,
}

impl Feedback {
    /// `cause` is what diagnosis found.
    pub fn of(assignment: &Assignment, report: Report, cause: Option<&Finding>) -> Self {
        let report = report.for_student();
        let cause =
            cause.map(|cause| cause.clone().within(assignment.help)).filter(|cause| cause.place.is_some());
        let paragraph = |Finding { title, basis, place, evidence, advice, .. }| {
            let line =
                place.filter(|_| basis == Basis::Warning).map(|place| format!(" Line {}:", place.line));
            format!("{title}.{} {evidence} {advice}", line.unwrap_or_default()).trim_end().into()
        };
        Self { findings: cause.into_iter().chain(report.remarks()).map(paragraph).collect(), report }
    }

    /// The verdict with its reason, and then the findings.
    pub fn summary(&self) -> String {
        let verdict = format!("{}. {}", self.report.verdict.text(), self.report.reason);
        [&[verdict], &self.findings[..]].concat().join("\n\n")
    }

    /// A case's input, and the output that was expected and printed.
    pub fn details(case: &CaseResult) -> String {
        let [input, expected, actual] =
            [&case.input, &case.expected, &case.actual].map(|text| text.trim_end());
        let name = case.quoted_name();
        let arguments =
            if case.code.is_empty() { String::new() } else { format!(", with the arguments {}", case.code) };
        match case.kind {
            Kind::Run => format!(
                "Input of {name}{arguments}:\n{input}\n\nExpected:\n{expected}\n\nYour program printed:\n{actual}"
            ),
            Kind::Test if case.first_difference.is_none() => {
                format!("The test {name} did not pass. {}", case.code).trim().into()
            }
            Kind::Call | Kind::Test => {
                format!("In {name}, we expected:\n{expected}\n\nYour code gave:\n{actual}")
            }
        }
    }

    fn paragraphs(&self) -> Vec<String> {
        let Report { cases, rules, .. } = &self.report;
        let case = |case: &CaseResult| {
            format!("{}: {}. {}", case.state.text(), case.name, case.problem).trim_end().into()
        };
        let rules = rules.iter().map(|rule| format!("{}: {}", rule.state_text(), rule.rule));
        let list = cases.iter().map(case).chain(rules).collect::<Vec<String>>().join("\n");
        let failed = cases.iter().find(|case| case.state == State::Failed && !case.is_hidden);
        [self.summary(), list].into_iter().chain(failed.map(Self::details)).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteFeedback {
    pub assignment: Assignment,
    pub entries: Vec<MarkEntry>,
}

impl FileJob for WriteFeedback {
    const NAME: &'static str = "feedback";

    fn write(self) -> Vec<u8> {
        let mut taken = HashSet::new();
        let file = |entry: &MarkEntry| {
            let stem = safe_file_stem(&entry.student.username, &mut taken);
            let name = match &entry.student.moodle_id {
                // Moodle splits a name at its underscores, and takes the second part for the student's number.
                Some(id) => format!("{}_{id}_assignsubmission_file_feedback.txt", moodle_name(entry.label())),
                // The prefix keeps the name from being a command-line option or a Windows device name.
                None => format!("feedback-{stem}.txt"),
            };
            (name, letter(&self.assignment, entry))
        };
        archive::write(&self.entries.iter().map(file).collect::<Vec<_>>())
    }
}

fn moodle_name(name: &str) -> String {
    let name: String =
        name.chars().take(MAX_NAME).map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
    Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Participant").into()
}

/// A username as the start of a file name that is safe on any system, and is not yet among those `taken`.
pub fn safe_file_stem(username: &str, taken: &mut HashSet<String>) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || " -@".contains(c) || c == '.' && !username.starts_with('.');
    let mut stem: String =
        username.chars().take(MAX_NAME).map(|c| if is_plain(c) { c } else { '_' }).collect();
    if !taken.insert(stem.to_lowercase()) {
        // Parentheses were removed from every stem, so this name cannot clash with another.
        stem = format!("{stem} ({})", taken.len());
        taken.insert(stem.to_lowercase());
    }
    stem
}

fn letter(assignment: &Assignment, entry: &MarkEntry) -> String {
    let mark = entry.mark().map_or("none yet".into(), |mark| format!("{mark} of {}", entry.total));
    let mut parts =
        vec![format!("{}: {}\nMark: {mark}", assignment.title, entry.label()), entry.comment().into()];
    match entry.work() {
        Work::Sources(files) => {
            let is_cause = |finding: &&Finding| finding.case.is_some() && finding.is_mistake();
            let cause = entry.findings().iter().find(is_cause);
            parts.extend(
                Feedback::of(assignment, check(assignment, &program_of(assignment, &files)), cause)
                    .paragraphs(),
            );
        }
        // The reason may name another student's file.
        Work::Unreadable(_) if entry.student.work_id == 0 => {}
        _ if entry.is_excused => {}
        _ => parts.extend(entry.marked.as_ref().map(|marked| marked.reason.clone())),
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}
