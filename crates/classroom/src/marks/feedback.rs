//! Writes a feedback file for each student. It never shows the input or output of a hidden case.

use std::collections::HashSet;

use sameseed_base::job::FileJob;
use serde::{Deserialize, Serialize};

use super::{MarkEntry, needed};
use crate::{
    archive,
    assignment::{Assignment, CaseResult, Finding, State, check},
    submissions::Work,
};

const MAX_NAME: usize = 80;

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
            (file_name(&entry.student.username, &mut taken), feedback(&self.assignment, entry))
        };
        archive::write(&self.entries.iter().map(file).collect::<Vec<_>>())
    }
}

/// A unique file name that is safe on any system. The prefix keeps it from being a hidden file, a command-line option
/// or a Windows device name.
fn file_name(username: &str, taken: &mut HashSet<String>) -> String {
    let plain = |c: char| if c.is_alphanumeric() || " -@".contains(c) { c } else { '_' };
    let stem: String = username.chars().take(MAX_NAME).map(plain).collect();
    let mut name = format!("feedback-{stem}.txt");
    if !taken.insert(name.to_lowercase()) {
        // Parentheses were removed from every stem, so this name cannot clash with another.
        name = format!("feedback-{stem} ({}).txt", taken.len());
        taken.insert(name.to_lowercase());
    }
    name
}

fn feedback(assignment: &Assignment, entry: &MarkEntry) -> String {
    let mark = entry.mark().map_or("none yet".into(), |mark| format!("{mark} of 100"));
    let mut parts = vec![format!("{}: {}\nMark: {mark}", assignment.title, entry.label())];
    parts.extend(Some(entry.change.comment.trim().into()).filter(|comment: &String| !comment.is_empty()));
    match &entry.student.work {
        Work::Sources(files) => {
            let report = check(assignment, &needed(files));
            parts.push(format!("{}.", report.verdict.text()));
            parts.extend(report.cases.is_empty().then(|| report.reason.clone()));
            let is_about_cases =
                |finding: &&Finding| report.rules.iter().all(|rule| rule.finding.as_ref() != Some(finding));
            let found = entry.findings().iter().filter(is_about_cases).filter(|_| !report.cases.is_empty());
            parts.extend(
                found
                    .map(|finding| finding.clone().within(assignment.help))
                    .filter(|finding| finding.place.is_some())
                    .map(|Finding { title, evidence, advice, .. }| {
                        format!("{title}. {evidence} {advice}").trim_end().into()
                    }),
            );
            let rules = report.rules.iter().map(|rule| {
                format!("{}: {}", if rule.finding.is_some() { "Broken" } else { "Kept" }, rule.rule)
            });
            parts.push(report.cases.iter().map(case_line).chain(rules).collect::<Vec<_>>().join("\n"));
            parts.extend(
                report
                    .cases
                    .iter()
                    .find(|case| case.state == State::Failed && !case.is_hidden)
                    .map(case_in_full),
            );
        }
        _ => parts.extend(entry.marked.as_ref().map(|marked| marked.reason.clone())),
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

fn case_line(case: &CaseResult) -> String {
    let problem = if case.is_hidden { "" } else { &case.problem };
    format!("{}: {}. {problem}", case.state.text(), case.name).trim_end().into()
}

fn case_in_full(case: &CaseResult) -> String {
    let [input, expected, actual] = [&case.input, &case.expected, &case.actual].map(|text| text.trim_end());
    format!("Input of “{}”:\n{input}\n\nExpected:\n{expected}\n\nYour program printed:\n{actual}", case.name)
}
