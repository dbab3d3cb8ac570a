//! How a program did in one case.

use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

use super::{Case, CaseKind, Comparison, Finding};
use crate::arguments;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Run,
    Call,
    Test,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Passed,
    Failed,
    /// We could not run the case, or could not judge its output.
    #[default]
    Inconclusive,
}

impl State {
    pub fn text(self) -> &'static str {
        match self {
            Self::Passed => "Passed",
            Self::Failed => "Failed",
            Self::Inconclusive => "Can't tell",
        }
    }

    /// The CSS class that shows this state.
    pub fn class(self) -> &'static str {
        match self {
            Self::Passed => "matches",
            Self::Failed => "differs",
            Self::Inconclusive => "undecided",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    pub name: String,
    pub kind: Kind,
    /// See [`Case::group`] and [`Case::points`].
    pub group: String,
    pub points: f64,
    pub was_run: bool,
    /// The arguments of a run, as they would be typed, or the line at which a test failed.
    pub code: String,
    /// The data files that only this run has.
    pub files: Vec<SourceFile>,
    pub is_hidden: bool,
    pub state: State,
    /// Whether the case is inconclusive for want of something that a JDK has.
    pub needs_jdk: bool,
    /// Whether the run was stopped because it did not end.
    pub was_stopped: bool,
    /// The input, in the order in which the program was given it.
    pub input: String,
    pub seed: i32,
    pub expected: String,
    pub actual: String,
    /// What `java` would print about the exception that nothing caught. It is empty if there was none.
    pub stack_trace: String,
    /// The byte offsets of the first difference in `expected` and in `actual`, if there is one to show.
    pub first_difference: Option<[usize; 2]>,
    /// Why the case did not pass. It is empty if it passed.
    pub problem: String,
    pub warnings: Vec<Finding>,
}

impl CaseResult {
    pub fn not_run(case: &Case, comparison: Comparison) -> Self {
        let run = case.run_details().cloned().unwrap_or_default();
        Self {
            name: case.name.clone(),
            kind: match case.kind {
                CaseKind::Run(_) => Kind::Run,
                CaseKind::Call(_) => Kind::Call,
                CaseKind::Test(_) => Kind::Test,
            },
            group: case.group.clone(),
            points: case.points,
            code: arguments::join(&run.arguments),
            files: run.files,
            is_hidden: case.is_hidden,
            input: case.input.clone(),
            seed: case.seeds[0],
            expected: match comparison {
                Comparison::Clamp => "the input, clamped to your bounds".into(),
                _ => comparison.shown(&comparison.expected(case)),
            },
            ..Self::default()
        }
    }

    pub fn is_extra(&self) -> bool {
        self.points == 0.0
    }

    /// The name, as it stands in a sentence.
    pub fn quoted_name(&self) -> String {
        if self.kind == Kind::Call {
            format!("`{}`", self.name.replace('`', "'"))
        } else {
            format!("“{}”", self.name)
        }
    }

    /// Splits the expected and the actual text into three parts each, for highlighting. The middle part runs from the
    /// word with the first difference to the end of that line.
    pub fn parts(&self) -> [[&str; 3]; 2] {
        let [expected_at, actual_at] = self.first_difference.unwrap_or([usize::MAX; 2]);
        [(&self.expected, expected_at), (&self.actual, actual_at)].map(|(text, at)| {
            let word = text.get(..at).map(|before| before.trim_end_matches(char::is_alphanumeric).len());
            let (before, rest) = text.split_at(word.unwrap_or(text.len()));
            let (line, after) = rest.split_at(rest.find('\n').map_or(rest.len(), |newline| newline + 1));
            [before, line, after]
        })
    }
}
