//! A teacher's own assignment, as the form holds it. Every field is text, so that even an invalid value can be saved.

mod adjustments;
mod calls;
mod confirming;
mod file;
mod files;
mod import;
mod imported;
mod inputs;
mod making;
mod mutation;
mod other_calls;
mod other_inputs;
mod proposals;
mod review;
mod runs;
mod sample_values;
mod settings;
mod solution;
mod starter;
mod tested_literals;
mod tests;
mod variations;
mod warnings;

use sameseed_base::hash::hash_code_with;
use serde::{Deserialize, Serialize};

pub use self::{
    adjustments::Adjustment,
    calls::split_calls,
    file::{ReadDraft, UpgradeDraft, Upgraded, WriteDraft},
    files::{join_files, split_files},
    import::{ImportAssignment, is_worth_importing},
    imported::{Imported, ImportedFile, Role},
    inputs::{joined, split},
    making::{MadeAssignment, MakeAssignment, Row},
    review::{Mutant, Review, ReviewDraft},
    settings::parse_points,
};
use crate::{outline, storage::Storage};

/// Each choice of the form is a list of stored values and their labels. An empty or unknown value means the first.
pub const COMPARISONS: [(&str, &str); 5] = [
    ("exact", "Exactly"),
    ("loose", "Ignoring case and spacing"),
    ("numbers", "By numbers alone"),
    ("answers", "Answers only"),
    ("contains", "Contains"),
];
pub const MARKINGS: [(&str, &str); 2] =
    [("share", "Share of cases passed"), ("rubric", "Rubric: 50, 75 or 100")];
pub const HELPS: [(&str, &str); 3] =
    [("change", "Line and kind of change"), ("line", "The line"), ("case", "Only the failing case")];
pub const OPENING_COMMENTS: [(&str, &str); 2] = [("optional", "Optional"), ("required", "Required")];
pub const DRAWS: [(&str, &str); 2] =
    [("free", "May be drawn in any way"), ("prescribed", "Must be drawn as the task says")];

pub const PROPOSALS: [(&str, &str); 3] = [
    ("useful", "Include the useful ones"),
    ("methods", "Those, and call every method"),
    ("none", "Include none"),
];
pub const CALL_MARKINGS: [(&str, &str); 2] =
    [("group", "Only if every call passes"), ("each", "For each call that passes")];
pub const COMPLETIONS: [(&str, &str); 2] = [("on", "On"), ("off", "Off")];

/// The index of `value` among a choice's options, or 0 if it is not one of them.
pub fn chosen(options: &[(&str, &str)], value: &str) -> usize {
    options.iter().position(|(name, _)| *name == value).unwrap_or(0)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The assignment's id, which is not a field of the form.
    pub id: String,
    pub title: String,
    pub task: String,
    pub reference: String,
    /// The inputs of the cases that students see, separated by lines of `---`.
    pub examples: String,
    pub hidden: String,
    pub comparison: String,
    pub tolerance: String,
    pub class_name: String,
    pub opening_comment: String,
    /// The terms that a program must use, separated by commas or spaces.
    pub must_use: String,
    pub must_not_use: String,
    pub marking: String,
    pub help: String,
    pub deduction: String,
    /// In millions of steps.
    pub time_limit: String,
    pub draws: String,
    pub total: String,
    /// Like `reference` and the tests, this and `given` may hold several files. See [`split_files`].
    pub starter: String,
    pub given: String,
    pub calls: String,
    pub hidden_calls: String,
    pub tests: String,
    pub hidden_tests: String,
    pub proposals: String,
    pub call_marking: String,
    pub completion: String,
    /// See [`Adjustment`].
    pub adjustments: String,
}

impl Draft {
    pub const FIELD_COUNT: usize = 27;

    /// Every field, with the name under which it is stored.
    pub fn fields(&mut self) -> [(&'static str, &mut String); Self::FIELD_COUNT] {
        [
            ("title", &mut self.title),
            ("task", &mut self.task),
            ("reference", &mut self.reference),
            ("examples", &mut self.examples),
            ("hidden", &mut self.hidden),
            ("comparison", &mut self.comparison),
            ("tolerance", &mut self.tolerance),
            ("class_name", &mut self.class_name),
            ("opening_comment", &mut self.opening_comment),
            ("must_use", &mut self.must_use),
            ("must_not_use", &mut self.must_not_use),
            ("marking", &mut self.marking),
            ("help", &mut self.help),
            ("deduction", &mut self.deduction),
            ("time_limit", &mut self.time_limit),
            ("draws", &mut self.draws),
            ("total", &mut self.total),
            ("starter", &mut self.starter),
            ("given", &mut self.given),
            ("calls", &mut self.calls),
            ("hidden_calls", &mut self.hidden_calls),
            ("tests", &mut self.tests),
            ("hidden_tests", &mut self.hidden_tests),
            ("proposals", &mut self.proposals),
            ("call_marking", &mut self.call_marking),
            ("completion", &mut self.completion),
            ("adjustments", &mut self.adjustments),
        ]
    }

    /// The name that the teacher requires of the main class, if any.
    pub fn class_name(&self) -> Option<&str> {
        Some(self.class_name.trim().trim_end_matches(".java")).filter(|class| !class.is_empty())
    }

    /// A JUnit test of a random program's properties, for the teacher to change. It calls the solution's `main`.
    pub fn random_template(&self) -> String {
        let class = outline::class_with_main(&self.reference).unwrap_or("Main");
        let input = split(&self.examples).into_iter().next().unwrap_or_default();
        let template = tests::RANDOM_TEMPLATE.replace("Main.main", &format!("{class}.main"));
        template.replace("INPUT = \"\"", &format!("INPUT = {input:?}"))
    }

    fn term_count(&self) -> usize {
        let terms = [&self.must_use, &self.must_not_use].map(|list| list.split([',', ';', ' ', '\t', '\n']));
        terms.into_iter().flatten().filter(|term| !term.is_empty()).count()
    }

    /// What the keys of an assignment's fields start with.
    pub fn prefix(id: &str) -> String {
        format!("teach/{id}/draft/")
    }

    pub fn load(storage: &Storage, id: &str) -> Self {
        Self { id: id.into(), ..Self::load_from(storage, &Self::prefix(id)) }
    }

    pub(crate) fn load_from(storage: &Storage, prefix: &str) -> Self {
        let mut draft = Self::default();
        draft.fields().into_iter().for_each(|(name, field)| *field = storage.text(&[prefix, name].concat()));
        draft
    }

    pub fn save(mut self, storage: &Storage) {
        let prefix = Self::prefix(&self.id);
        self.fields().into_iter().for_each(|(name, text)| storage.set(&[&prefix, name].concat(), text));
    }

    /// A short text that changes when a field does. Empty fields are left out, so that a release can add one.
    pub fn digest(&self) -> String {
        let mut draft = self.clone();
        let filled = draft.fields().into_iter().filter(|(_, text)| !text.is_empty());
        filled.fold(0, |hash, (name, text)| hash_code_with(hash_code_with(hash, name), text)).to_string()
    }

    pub fn is_blank(&self) -> bool {
        *self == Self { id: self.id.clone(), ..Self::default() }
    }
}
