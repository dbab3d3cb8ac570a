//! What a class's marks add up to.

use std::collections::BTreeMap;

use sameseed_base::text::{counted, grouped};

use super::{Cause, MarkEntry};
use crate::{assignment::Finding, course::Progress};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub students: usize,
    pub checked: usize,
    /// The indexes of the students whom the teacher has still to mark.
    pub unmarked: Vec<usize>,
    pub full_marks: usize,
    pub awaiting_diagnosis: usize,
    pub causes: Vec<Cause>,
    /// How many students have a wrong result whose cause we looked for and did not find.
    pub without_cause: usize,
    /// Each group of students, by index, whose programs have the same fingerprint.
    pub alike: Vec<Vec<usize>>,
}

impl Totals {
    pub fn of(entries: &[MarkEntry]) -> Self {
        let mut totals = Self { students: entries.len(), causes: Cause::all(entries), ..Self::default() };
        let mut alike = BTreeMap::<u64, Vec<usize>>::new();
        for (index, entry) in entries.iter().enumerate() {
            let Some(marked) = &entry.marked else { continue };
            totals.checked += 1;
            totals.unmarked.extend(entry.awaits_teacher().then_some(index));
            totals.full_marks += usize::from(entry.percent() == Some(100.0));
            totals.awaiting_diagnosis += usize::from(marked.undiagnosed.is_some());
            let is_symptom = |finding: &Finding| finding.is_mistake() && finding.cause().is_none();
            totals.without_cause += usize::from(marked.findings.iter().any(is_symptom));
            marked
                .fingerprint
                .into_iter()
                .for_each(|fingerprint| alike.entry(fingerprint).or_default().push(index));
        }
        totals.alike = alike.into_values().filter(|set| set.len() > 1).collect();
        totals
    }

    pub fn progress(&self, revision: u64) -> Progress {
        let for_teacher = self.unmarked.len();
        Progress { revision, students: self.students, marked: self.checked - for_teacher, for_teacher }
    }

    /// Progress from 0 to 1: first of the marking, and then of the search for causes.
    pub fn share_done(&self) -> f64 {
        let done =
            if self.checked < self.students { self.checked } else { self.students - self.awaiting_diagnosis };
        done as f64 / self.students.max(1) as f64
    }

    pub fn standing(&self, is_running: bool) -> String {
        let students = counted(self.students, "student", "students");
        if self.students == 0 {
            return String::new();
        } else if self.checked < self.students {
            return format!(
                "{} {} of {students}.",
                if is_running { "Marking:" } else { "Stopped at" },
                grouped(self.checked)
            );
        }
        let mut text = format!("{students}: {} with full marks", grouped(self.full_marks));
        if !self.unmarked.is_empty() {
            text += &format!(", and {} for you to mark", grouped(self.unmarked.len()));
        }
        if self.awaiting_diagnosis > 0 {
            text += &format!(". Causes still to find: {}", grouped(self.awaiting_diagnosis));
        }
        text + "."
    }
}
