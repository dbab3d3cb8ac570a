//! What the checker says about one paste or file.

use serde::{Deserialize, Serialize};

use super::Mistake;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum OutputVerdict {
    Matches,
    Differs,
    #[default]
    CantTell,
}

impl OutputVerdict {
    pub fn text(self) -> &'static str {
        match self {
            Self::Matches => "Matches",
            Self::Differs => "Differs",
            Self::CantTell => "Can't tell",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Certainty {
    Proven,
    /// The output points to it, but cannot prove it.
    Likely,
    /// It would explain an earlier finding, but so would other mistakes.
    Possible,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutputFinding {
    pub mistake: Mistake,
    pub certainty: Certainty,
    /// What in the output shows it. Java and output are between backticks.
    pub evidence: String,
}

impl OutputFinding {
    pub fn title(&self) -> String {
        let hedge = match self.certainty {
            Certainty::Proven => "",
            Certainty::Likely => " (likely)",
            Certainty::Possible => " (only possible)",
        };
        [self.mistake.title(), hedge].concat()
    }

    pub(super) fn proven(mistake: Mistake, evidence: String) -> Self {
        Self { mistake, certainty: Certainty::Proven, evidence }
    }

    pub(super) fn likely(mistake: Mistake, evidence: String) -> Self {
        Self { mistake, certainty: Certainty::Likely, evidence }
    }
}

/// One exchange of a run: a prompt, what was typed, and the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub expected: String,
    pub actual: String,
}

impl Row {
    /// Splits the expected and the actual text into three parts each, for highlighting. The middle part is where they
    /// differ.
    pub fn parts(&self) -> [[&str; 3]; 2] {
        let (expected, actual) = (self.expected.as_str(), self.actual.as_str());
        let shared = |(one, other): (char, char)| (one == other).then_some(one.len_utf8());
        let start: usize = expected.chars().zip(actual.chars()).map_while(shared).sum();
        let backwards = expected[start..].chars().rev().zip(actual[start..].chars().rev());
        let end: usize = backwards.map_while(shared).sum();
        [expected, actual]
            .map(|text| [&text[..start], &text[start..text.len() - end], &text[text.len() - end..]])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutputReport {
    pub verdict: OutputVerdict,
    /// The sentence that follows the verdict.
    pub reason: String,
    /// Each mistake once, causes first.
    pub findings: Vec<OutputFinding>,
    /// The input of a run that would help to identify the cause. It is empty unless several causes are possible.
    pub experiment: Vec<i32>,
    /// The seed and the guesses of the run that is shown, as far as they are known.
    pub input: Vec<i32>,
    pub rows: Vec<Row>,
    /// Which part of the paste the rows show, if not all of it.
    pub caption: String,
    /// The first few of the lines that were set aside as a shell's or an IDE's.
    pub set_aside: Vec<String>,
    pub set_aside_count: usize,
}

impl OutputReport {
    pub fn cant_tell(reason: &str) -> Self {
        Self { reason: reason.into(), ..Self::default() }
    }
}

/// Shortens a text to at most `longest` characters, and adds an ellipsis if any were cut.
pub(super) fn clipped(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Quotes a line of output for a message.
pub(super) fn excerpt(text: &str) -> String {
    format!("`{}`", clipped(text.trim_end_matches('\n'), 80).replace('`', "'"))
}
