//! The current marks of a class, with the teacher's overrides.

use std::collections::BTreeMap;

use sameseed_base::{
    hash::hash_code_with,
    store::{Store, StoreError},
    text::{counted, grouped, quoted},
};
use serde::{Deserialize, Serialize};

use super::Marked;
use crate::{
    assignment::{Finding, Verdict},
    submissions::{Student, Work},
};

const STORED: &str = "sameseed-class/change/";
const MAX_COMMENT: usize = 2000;

/// The mark and the comment that the teacher has typed for a student.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Override {
    /// The mark as it was typed. If it is empty, the automatic mark applies.
    pub mark: String,
    pub comment: String,
}

impl Override {
    pub fn parsed_mark(&self) -> Result<Option<f64>, String> {
        let text = self.mark.trim().trim_end_matches('%').trim_end();
        let mark = text.replace(',', ".").parse().ok().filter(|mark| (0.0..=100.0).contains(mark));
        let refusal = || format!("The mark cannot be {}: it must be a number from 0 to 100.", quoted(text));
        if text.is_empty() { Ok(None) } else { mark.map(|mark: f64| Some(mark + 0.0)).ok_or_else(refusal) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkEntry {
    pub student: Student,
    /// `None` until the checker has marked this student.
    pub marked: Option<Marked>,
    pub change: Override,
    /// The path of the other program that the teacher has chosen to mark. It is empty if they have chosen none.
    pub chosen_program: String,
}

impl MarkEntry {
    /// The work that is marked.
    pub fn work(&self) -> Work {
        let chosen = self.student.other_programs.iter().find(|other| other.path == self.chosen_program);
        chosen.map_or_else(|| self.student.work.clone(), |other| Work::Sources(other.files.clone()))
    }

    /// The teacher's mark if there is one, and otherwise the automatic mark.
    pub fn mark(&self) -> Option<f64> {
        self.change.parsed_mark().ok().flatten().or(self.checker_mark().map(f64::from))
    }

    pub fn checker_mark(&self) -> Option<u8> {
        self.marked.as_ref()?.mark
    }

    pub fn mark_text(&self) -> String {
        self.mark().map_or_else(String::new, |mark| mark.to_string())
    }

    pub fn is_changed(&self) -> bool {
        matches!(self.change.parsed_mark(), Ok(Some(_)))
    }

    /// The reason for the mark. Code stands between backticks.
    pub fn reason(&self) -> String {
        let reason = match &self.marked {
            None => "Not marked yet.".into(),
            Some(marked) if matches!(self.student.work, Work::Sources(_)) => {
                format!("{}. {}", marked.verdict.text(), marked.reason)
            }
            Some(marked) => marked.reason.clone(),
        };
        match &*self.chosen_program {
            "" => format!("{reason} {}", self.student.note).trim_end().into(),
            path => format!("{reason} You chose to mark {path}."),
        }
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
        remarks.extend(self.is_changed().then(|| "You gave this mark.".into()));
        remarks.extend(
            Some(self.change.comment.trim())
                .filter(|text| !text.is_empty())
                .map(|text| format!("Your comment: {text}")),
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

    /// The key includes a hash of the source, so that an override does not carry over to a resubmission.
    fn storage_key(&self, assignment: &str) -> String {
        let files = if let Work::Sources(files) = &self.student.work { &files[..] } else { &[] };
        let work = files.iter().fold(0, |hash, file| hash_code_with(hash, &file.text));
        format!("{STORED}{assignment}/{work}/{}", self.student.key)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub students: usize,
    pub checked: usize,
    /// The indexes of the students who were checked but got no mark.
    pub unmarked: Vec<usize>,
    pub full_marks: usize,
    pub awaiting_diagnosis: usize,
    /// The title of each mistake with the number of students who made it, commonest first.
    pub mistakes: Vec<(String, usize)>,
    /// Each group of students, by index, whose programs have the same fingerprint.
    pub alike: Vec<Vec<usize>>,
}

impl Totals {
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markbook {
    /// The assignment's key.
    assignment: String,
    pub entries: Vec<MarkEntry>,
}

impl Markbook {
    pub fn open(store: &dyn Store, assignment: String, students: Vec<Student>) -> Self {
        let entry = |student| MarkEntry {
            student,
            marked: None,
            change: Override::default(),
            chosen_program: String::new(),
        };
        let mut book = Self { assignment, entries: students.into_iter().map(entry).collect() };
        book.follow(store);
        book
    }

    /// Loads the stored overrides, which this tab or another may have written.
    pub fn follow(&mut self, store: &dyn Store) {
        for entry in &mut self.entries {
            if let Ok(stored) = store.get(&entry.storage_key(&self.assignment)) {
                let (mark, comment) =
                    stored.as_deref().and_then(|text| text.split_once('\n')).unwrap_or_default();
                entry.change = Override { mark: mark.into(), comment: comment.into() };
            }
            if let Ok(Some(path)) = store.get(&(entry.storage_key(&self.assignment) + "/program")) {
                entry.chosen_program = path;
            }
        }
    }

    /// Sets and stores a student's override. It applies in this tab even if storing it fails.
    pub fn change(&mut self, store: &dyn Store, index: usize, change: Override) -> Result<(), String> {
        if change.comment.chars().count() > MAX_COMMENT {
            return Err("That comment is too long: the limit is 2,000 characters.".into());
        }
        let Some(entry) = self.entries.get_mut(index) else { return Ok(()) };
        let (key, refusal) = (entry.storage_key(&self.assignment), change.parsed_mark().err());
        entry.change =
            Override { mark: if refusal.is_some() { String::new() } else { change.mark }, ..change };
        let unsaved = |error: StoreError| {
            format!("This will not survive a reload: {error}. Download the marks before you leave.")
        };
        if entry.change == Override::default() {
            store.remove(&key);
        } else {
            store
                .set(&key, &format!("{}\n{}", entry.change.mark.trim(), entry.change.comment))
                .map_err(unsaved)?;
        }
        refusal.map_or(Ok(()), Err)
    }

    /// Chooses which of a student's programs to mark, by its path. They must then be marked again.
    pub fn choose_program(
        &mut self,
        store: &dyn Store,
        index: usize,
        path: String,
    ) -> Result<(), StoreError> {
        let Some(entry) = self.entries.get_mut(index) else { return Ok(()) };
        (entry.chosen_program, entry.marked) = (path, None);
        store.set(&(entry.storage_key(&self.assignment) + "/program"), &entry.chosen_program)
    }

    pub fn forget_changes(&self, store: &dyn Store) {
        for key in self.entries.iter().map(|entry| entry.storage_key(&self.assignment)) {
            store.remove(&key);
            store.remove(&(key + "/program"));
        }
    }

    /// The indexes of the students who are still to be marked.
    pub fn unchecked(&self) -> Vec<usize> {
        (0..self.entries.len()).filter(|&index| self.entries[index].marked.is_none()).collect()
    }

    pub fn take_diagnosis(&mut self, index: usize, finding: Option<Finding>) {
        if let Some(marked) = self.entries.get_mut(index).and_then(|entry| entry.marked.as_mut()) {
            marked.undiagnosed = None;
            marked.findings.splice(..0, finding);
        }
    }

    /// Lists the first few of these students by name, for use in a sentence.
    pub fn labels(&self, indexes: &[usize]) -> String {
        const MAX: usize = 12;
        let labels: Vec<_> =
            indexes.iter().take(MAX).filter_map(|&index| Some(self.entries.get(index)?.label())).collect();
        match indexes.len().saturating_sub(MAX) {
            0 => labels.join("; "),
            more => format!("{}; and {more} more", labels.join("; ")),
        }
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals { students: self.entries.len(), ..Totals::default() };
        let (mut mistakes, mut alike) = (BTreeMap::<&str, usize>::new(), BTreeMap::<u64, Vec<usize>>::new());
        for (index, entry) in self.entries.iter().enumerate() {
            let Some(marked) = &entry.marked else { continue };
            totals.checked += 1;
            totals.unmarked.extend(entry.mark().is_none().then_some(index));
            totals.full_marks += usize::from(entry.mark() == Some(100.0));
            totals.awaiting_diagnosis += usize::from(marked.undiagnosed.is_some());
            for finding in marked.findings.iter().filter(|finding| finding.is_mistake()) {
                *mistakes.entry(&finding.title).or_default() += 1;
            }
            marked
                .fingerprint
                .into_iter()
                .for_each(|fingerprint| alike.entry(fingerprint).or_default().push(index));
        }
        totals.mistakes = mistakes.into_iter().map(|(title, count)| (title.into(), count)).collect();
        totals.mistakes.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        totals.alike = alike.into_values().filter(|set| set.len() > 1).collect();
        totals
    }
}
