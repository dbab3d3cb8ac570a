//! An assignment as data, and the one checker that ours and a teacher's own go through.
//!
//! The names of these types' fields and variants are those of [`format`], so they must not change.

mod built_in;
pub mod comparison;
pub(super) mod examiner;
pub mod format;
mod guess_games;
mod link;
mod program_check;
mod report;
pub mod rules;
pub(super) mod trial;

use serde::{Deserialize, Serialize};

pub use self::{
    built_in::BuiltIn,
    comparison::Comparison,
    guess_games::{DEFAULT_GUESS_GAMES, GuessGame, guess_games},
    link::{AssignmentLink, OpenAssignment, Origin},
    program_check::{CheckProgram, check},
    report::{CaseResult, Finding, Report, RuleResult, State, Verdict},
    rules::Rule,
};

/// What a case may take unless the reference needs more: over a thousand times what the sheets' programs do.
pub const DEFAULT_STEPS: u64 = 3_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub title: String,
    /// Paragraphs apart by an empty line, with code between backticks.
    pub task: String,
    pub cases: Vec<Case>,
    /// How many cases the teacher kept out of this copy.
    pub cases_withheld: usize,
    pub comparison: Comparison,
    /// Another order in which a program may ask for a case's lines.
    pub other_order: Option<Order>,
    pub rules: Vec<Rule>,
    pub marking: Marking,
    pub help: Help,
    /// A run is given up after this many.
    pub steps: u64,
}

impl Assignment {
    /// The name that the file and its class must have, if any.
    pub fn class_name(&self) -> Option<&str> {
        self.rules.iter().find_map(|rule| if let Rule::Named(class) = rule { Some(&**class) } else { None })
    }

    /// The file to prefer among a student's several. It may be empty.
    pub fn main_class(&self) -> String {
        self.class_name().or(BuiltIn::named(&self.title).map(BuiltIn::title)).unwrap_or_default().into()
    }

    /// Without the hidden cases.
    pub fn for_students(&self) -> Self {
        let cases: Vec<_> = self.cases.iter().filter(|case| !case.is_hidden).cloned().collect();
        Self { cases_withheld: self.cases_withheld + self.cases.len() - cases.len(), cases, ..self.clone() }
    }

    /// For the names of downloads.
    pub fn file_stem(&self) -> String {
        file_stem(&self.title)
    }

    /// A file to begin with.
    pub fn starter(&self) -> String {
        let class = Some(self.main_class()).filter(|class| !class.is_empty()).unwrap_or("Main".into());
        format!(
            "import java.util.Scanner;\n\npublic class {class} {{\n    public static void main(String[] args) {{\n        \
             Scanner in = new Scanner(System.in);\n\n    }}\n}}\n"
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub name: String,
    /// Each line ends in `\n`.
    pub input: String,
    /// The program runs once for each, and its unseeded chance is drawn from `new Random(seed)`.
    pub seeds: Vec<i32>,
    /// What the [`Comparison`] looks for.
    pub expected: String,
    /// The calls by which the reference drew unseeded random numbers, such as `nextInt(6)`.
    pub draws: Vec<String>,
    pub is_hidden: bool,
}

impl Case {
    /// Bytes that a run may print, past which it has failed.
    pub fn output_limit(&self) -> usize {
        (32 << 10) + 2 * self.expected.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// Indexes into a case's lines.
    pub lines: Vec<usize>,
    /// Where only the prompts tell this order from a mistake: regular expressions for the names of what it asks for
    /// first and last. The last mention of the one must come before that of the other.
    pub prompts: Option<[String; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marking {
    /// The share of cases and rules that pass, rounded to a whole percent.
    #[default]
    Share,
    /// 50 for a wrong name or any failed case, 75 for any other broken rule, and otherwise 100.
    Rubric,
}

impl Marking {
    /// For a submission that has no program to run.
    pub fn lowest(self) -> u8 {
        if self == Self::Rubric { 50 } else { 0 }
    }
}

/// The last step of help that a student gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    Case,
    Line,
    #[default]
    Change,
}

/// Lower-case ASCII words with hyphens between, which any system and script takes as a name.
pub fn file_stem(text: &str) -> String {
    let words: Vec<_> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "assignment".into() } else { words.join("-").to_ascii_lowercase() }
}
