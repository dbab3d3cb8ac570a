//! What the checker says about one program. Code in a sentence stands between backticks.

use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

use super::Help;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Matches,
    Differs,
    DoesNotCompile,
    #[default]
    CantTell,
}

impl Verdict {
    pub fn text(self) -> &'static str {
        match self {
            Self::Matches => "Matches",
            Self::Differs => "Differs",
            Self::DoesNotCompile => "Does not compile",
            Self::CantTell => "Can't tell",
        }
    }

    /// The CSS class that shows this verdict.
    pub fn class(self) -> &'static str {
        match self {
            Self::Matches => "matches",
            Self::Differs | Self::DoesNotCompile => "differs",
            Self::CantTell => "undecided",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    /// The sentences that follow the verdict.
    pub reason: String,
    /// The mark out of 100, or `None` if it would be a guess.
    pub mark: Option<u8>,
    /// Empty if the program could not start.
    pub cases: Vec<CaseResult>,
    pub rules: Vec<RuleResult>,
    /// Why the program could not start. The cause of a failed case is not here: `diagnosis` finds that.
    pub findings: Vec<Finding>,
}

impl Report {
    /// The first case that failed, or else the first that was inconclusive.
    pub fn first_fault(&self) -> Option<&CaseResult> {
        [State::Failed, State::Inconclusive]
            .iter()
            .find_map(|state| self.cases.iter().find(|case| case.state == *state))
    }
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseResult {
    pub name: String,
    pub is_hidden: bool,
    pub state: State,
    /// The input, in the order in which the program was given it.
    pub input: String,
    pub seed: i32,
    pub expected: String,
    pub actual: String,
    /// The byte offsets of the first difference in `expected` and in `actual`, if there is one to show.
    pub first_difference: Option<[usize; 2]>,
    /// Why the case did not pass. It is empty if it passed.
    pub problem: String,
}

impl CaseResult {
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleResult {
    pub rule: String,
    /// Set if the rule is broken.
    pub finding: Option<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The mistake's stable name, which the page puts in `data-mistake`.
    pub mistake: String,
    /// The kind of mistake. It is the same for every program with this mistake, so that a class's mistakes can be
    /// counted.
    pub title: String,
    pub place: Option<Place>,
    /// What was seen at that line.
    pub evidence: String,
    /// What kind of change to try. It may be empty.
    pub advice: String,
}

impl Finding {
    /// False if it only says why the page cannot judge.
    pub fn is_mistake(&self) -> bool {
        !matches!(&*self.mistake, "unsupported" | "limit" | "other-draws")
    }

    /// Removes the details that go beyond the level of help that the teacher allows.
    pub fn within(self, help: Help) -> Self {
        let unnamed = Self {
            mistake: "difference".into(),
            title: "A case fails".into(),
            advice: String::new(),
            ..self.clone()
        };
        match help {
            Help::Change => self,
            Help::Line => unnamed,
            Help::Case => Self { place: None, evidence: String::new(), ..unnamed },
        }
    }
}
