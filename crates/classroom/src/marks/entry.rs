//! One student's row of a class's marks.

use serde::{Deserialize, Serialize};

use super::{Annotation, Field, Marked};
use crate::{
    assignment::{Finding, Verdict, points},
    submissions::{Student, Work},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MarkEntry {
    pub student: Student,
    /// `None` until the checker has marked this student.
    pub marked: Option<Marked>,
    /// One for each [`Field`].
    pub(super) annotations: [Annotation; 4],
    /// Whether the gradebook says that the student need not do this assignment.
    pub is_excused: bool,
    /// What the class's marks are out of.
    pub total: f64,
}

impl MarkEntry {
    pub fn annotation(&self, field: Field) -> &Annotation {
        &self.annotations[field as usize]
    }

    /// The text of a choice, which holds only for the work that it was made about.
    pub fn choice(&self, field: Field) -> &str {
        let choice = self.annotation(field);
        if choice.work_id == self.student.work_id { &choice.text } else { "" }
    }

    /// The id and the username, where they add to the name. They tell namesakes apart.
    pub fn other_names(&self) -> String {
        let mut names = vec![&*self.student.id, &self.student.username];
        names.dedup();
        names.retain(|name| !name.is_empty() && *name != self.label());
        names.join(" ")
    }

    pub fn comment(&self) -> &str {
        self.annotation(Field::Comment).text.trim()
    }

    /// The work that is marked.
    pub fn work(&self) -> Work {
        let chosen =
            self.student.other_programs.iter().find(|other| other.path == self.choice(Field::Program));
        chosen.map_or_else(|| self.student.work.clone(), |other| Work::Sources(other.files.clone()))
    }

    /// The teacher's mark if there is one, and otherwise the automatic mark, out of 100.
    pub fn percent(&self) -> Option<f64> {
        self.teachers_percent().or(self.checkers_percent())
    }

    fn teachers_percent(&self) -> Option<f64> {
        self.annotation(Field::Mark).percent().ok().flatten()
    }

    fn checkers_percent(&self) -> Option<f64> {
        self.marked.as_ref()?.mark.filter(|_| !self.is_exempt()).map(f64::from)
    }

    /// The mark out of the class's total.
    pub fn mark(&self) -> Option<f64> {
        self.percent().map(|percent| points(percent, self.total))
    }

    pub fn checkers_mark(&self) -> Option<f64> {
        self.checkers_percent().map(|percent| points(percent, self.total))
    }

    /// Whether the student has no file, and needs no mark from us.
    fn is_exempt(&self) -> bool {
        self.student.work == Work::InGroup || self.is_excused && self.student.work_id == 0
    }

    /// Whether the work has changed since the teacher entered this field.
    pub fn is_outdated(&self, field: Field) -> bool {
        let annotation = self.annotation(field);
        !annotation.text.trim().is_empty() && annotation.work_id != self.student.work_id
    }

    pub(super) fn has_unusable_mark(&self) -> bool {
        self.annotation(Field::Mark).percent().is_err()
    }

    /// Whether the teacher still has to give a mark, or to look again at one that they gave.
    pub fn awaits_teacher(&self) -> bool {
        self.marked.is_some()
            && (self.percent().is_none() && !self.is_exempt()
                || self.is_outdated(Field::Mark)
                || self.has_unusable_mark())
    }

    /// The reason for the mark. Code stands between backticks.
    pub fn reason(&self) -> String {
        let reason = match &self.marked {
            None => "Not marked yet.".into(),
            Some(_) if self.is_excused && self.is_exempt() => "Excused.".into(),
            Some(marked) if matches!(self.student.work, Work::Sources(_)) => {
                format!("{}. {}", marked.verdict.text(), marked.reason)
            }
            Some(marked) => marked.reason.clone(),
        };
        let note = match self.choice(Field::Program) {
            "" => self.student.note.clone(),
            path => format!("You chose to mark {path}."),
        };
        let outdated = match [Field::Mark, Field::Comment].map(|field| self.is_outdated(field)) {
            _ if self.has_unusable_mark() => "The mark that you typed cannot be used, so please correct it.",
            [true, _] => "The work has changed since you gave your mark.",
            [_, true] => "The work has changed since you wrote your comment.",
            _ => "",
        };
        [outdated, &reason, &note].join(" ").trim().into()
    }

    pub fn findings(&self) -> &[Finding] {
        self.marked.as_ref().map_or(&[], |marked| &marked.findings)
    }

    /// The text under the reason in a row: the findings, and the teacher's mark and comment.
    pub fn remarks(&self) -> String {
        let finding = |finding: &Finding| match finding.place {
            Some(place) => format!("Line {}: {}.", place.line, finding.title),
            None => format!("{}.", finding.title),
        };
        // Skip a compile error, because the reason already gives it.
        let has_run = |marked: &&Marked| marked.verdict != Verdict::DoesNotCompile;
        let mut remarks: Vec<_> =
            self.marked.iter().filter(has_run).flat_map(|marked| &marked.findings).map(finding).collect();
        remarks.extend(
            self.annotation(Field::Mark)
                .percent()
                .map_or_else(Some, |mark| mark.map(|_| "You gave this mark.".into())),
        );
        remarks.extend(
            Some(self.comment()).filter(|text| !text.is_empty()).map(|text| format!("Your comment: {text}")),
        );
        remarks.join(" ")
    }

    /// The student's name, or their username if the name is not known.
    pub fn label(&self) -> &str {
        if self.student.name.is_empty() { &self.student.username } else { &self.student.name }
    }

    /// If only a JDK can run this program, the command that marks it with the plain pack.
    pub fn jdk_command(&self) -> Option<String> {
        if !self.marked.as_ref()?.needs_jdk {
            return None;
        }
        // No quoting is safe in every shell, so any other id is left out of the command.
        let id = &self.student.id;
        let is_plain = id.starts_with(char::is_alphanumeric)
            && id.chars().all(|c| c.is_alphanumeric() || " ._-@/".contains(c));
        Some(if is_plain {
            format!("node grade.mjs --jdk --only \"{id}\" submissions")
        } else {
            "node grade.mjs --jdk submissions".into()
        })
    }
}
