//! An assignment as data, and the one checker that both built-in and teachers' assignments go through.
//!
//! The names of these types' fields and variants are written into links by [`format`], so they must not change.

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

/// The step limit for a case, unless the reference solution needs more. It is over a thousand times what solutions to
/// the built-in assignments take.
pub const DEFAULT_STEPS: u64 = 3_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub title: String,
    /// Paragraphs separated by an empty line, with code between backticks.
    pub task: String,
    pub cases: Vec<Case>,
    /// How many hidden cases were left out of this copy.
    pub cases_withheld: usize,
    pub comparison: Comparison,
    /// Another order in which a program may ask for a case's lines.
    pub other_order: Option<Order>,
    pub rules: Vec<Rule>,
    pub marking: Marking,
    pub help: Help,
    /// A run is stopped after this many steps.
    pub steps: u64,
}

impl Assignment {
    /// The name that the file and its class must have, if any.
    pub fn class_name(&self) -> Option<&str> {
        self.rules.iter().find_map(|rule| if let Rule::Named(class) = rule { Some(&**class) } else { None })
    }

    /// The class whose file is preferred when a student sends several. It is empty if the assignment names none.
    pub fn main_class(&self) -> String {
        self.class_name().or(BuiltIn::named(&self.title).map(BuiltIn::title)).unwrap_or_default().into()
    }

    /// A copy without the hidden cases.
    pub fn for_students(&self) -> Self {
        let cases: Vec<_> = self.cases.iter().filter(|case| !case.is_hidden).cloned().collect();
        Self { cases_withheld: self.cases_withheld + self.cases.len() - cases.len(), cases, ..self.clone() }
    }

    /// The title, in a form that can start the name of a downloaded file.
    pub fn file_stem(&self) -> String {
        file_stem(&self.title)
    }

    /// The source that the student's editor starts with.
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
    /// The program runs once for each seed. Its unseeded random numbers are drawn from `new Random(seed)`.
    pub seeds: Vec<i32>,
    /// What the [`Comparison`] looks for.
    pub expected: String,
    /// The calls by which the reference drew unseeded random numbers, such as `nextInt(6)`.
    pub draws: Vec<String>,
    pub is_hidden: bool,
}

impl Case {
    /// How many bytes a run may print. A run that prints more fails.
    pub fn output_limit(&self) -> usize {
        (32 << 10) + 2 * self.expected.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// Indexes into a case's lines, in the order in which the program reads them.
    pub lines: Vec<usize>,
    /// Set when only the prompts can show that this order is meant, and is not a mistake. These are regular expressions
    /// for the names of the first and the last value. In the prompts, the last match of the first must come before the
    /// last match of the second.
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
    /// The mark for a submission that has no program to run.
    pub fn lowest(self) -> u8 {
        if self == Self::Rubric { 50 } else { 0 }
    }
}

/// The most help that a student gets: the failing case, the line as well, or also the kind of change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    Case,
    Line,
    #[default]
    Change,
}

/// Turns a title into lower-case ASCII words joined by hyphens, which is a safe file name on any system.
pub fn file_stem(text: &str) -> String {
    let words: Vec<_> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "assignment".into() } else { words.join("-").to_ascii_lowercase() }
}
