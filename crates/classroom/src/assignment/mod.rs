//! An assignment as data, and the one checker that both built-in and teachers' assignments go through.

mod built_in;
pub mod comparison;
pub(super) mod examiner;
pub(super) mod failure;
pub mod format;
mod guess_games;
mod link;
mod marking;
mod program_check;
mod report;
pub mod rules;
pub(super) mod terminal;
pub(super) mod trial;

use sameseed_base::text::grouped;
use serde::{Deserialize, Serialize};

pub(crate) use self::program_check::check_runs;
pub use self::{
    built_in::BuiltIn,
    comparison::Comparison,
    guess_games::{DEFAULT_GUESS_GAMES, GuessGame, guess_games},
    link::{AssignmentLink, OpenAssignment, Opened, Origin},
    marking::{DEFAULT_TOTAL, Marking, parse_total, points},
    program_check::{CheckProgram, check},
    report::{Basis, CaseResult, FaultyCase, Finding, Report, RuleResult, State, Verdict},
    rules::{Requirement, Rule},
};

/// The most steps that a solution may take in one case.
pub const MAX_SOLUTION_STEPS: u64 = 10_000_000;
pub const MAX_TIME_LIMIT: u64 = 100 * MAX_SOLUTION_STEPS;
/// The least that [`Assignment::quick_limit`] can be.
pub const MIN_QUICK_LIMIT: u64 = 3_000_000;

/// The time limit of a teacher's assignment, unless they set one: about a second, or 100 times what the solution takes.
pub fn default_time_limit(solution_steps: u64) -> u64 {
    (100 * solution_steps).next_multiple_of(100_000_000).clamp(100_000_000, MAX_TIME_LIMIT)
}

/// Writes a number of steps, such as `100 million steps`.
pub fn steps_text(steps: u64) -> String {
    format!("{} million steps", grouped((steps / 1_000_000).max(1) as usize))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// It stays the same through every edit. Students' work and the teacher's marks belong to it.
    pub id: String,
    /// A later version of the assignment has a higher revision.
    pub revision: u64,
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
    /// What marks are out of.
    pub total: f64,
    pub help: Help,
    /// A run that takes more steps than this fails.
    pub time_limit: u64,
    /// The most steps that the solution takes in a case, or more.
    pub solution_steps: u64,
    /// The class that starts the solution. It is empty if that is not known.
    pub solution_class: String,
    /// Whether the task says how to draw random numbers, so that a program that draws them in another way is wrong.
    pub prescribes_draws: bool,
}

impl Assignment {
    /// The name that the file and its class must have, if any.
    pub fn class_name(&self) -> Option<&str> {
        self.rules.iter().find_map(|rule| match &rule.requirement {
            Requirement::Named(class) => Some(&**class),
            _ => None,
        })
    }

    /// The class whose file is preferred when a student sends several. It may be empty.
    pub fn main_class(&self) -> &str {
        self.class_name().unwrap_or(&self.solution_class)
    }

    /// The limit on steps for runs that earn no marks, such as those of a diagnosis. There are many of those, so they
    /// cannot each wait for the time limit.
    pub fn quick_limit(&self) -> u64 {
        (20 * self.solution_steps).max(MIN_QUICK_LIMIT).min(self.time_limit)
    }

    /// Sentences that tell a student how their program is checked and marked, apart from the rules.
    pub fn description(&self) -> String {
        let mut text = self.comparison.description();
        if self.prescribes_draws && self.cases.iter().any(|case| !case.draws.is_empty()) {
            text += " Draw your random numbers just as the task says, in the same order.";
        }
        text + &format!(
            " Each run has a time limit of {}. A computer takes about 100 million in a second.",
            steps_text(self.time_limit)
        )
    }

    /// Sentences that state the rules, and what breaking each one costs.
    pub fn rules_text(&self) -> String {
        let mut sentences: Vec<_> = self.rules.iter().map(|rule| rule.requirement.to_string()).collect();
        if let (Marking::Share, Some(first)) = (self.marking, self.rules.first())
            && self.rules.iter().all(|rule| rule.deduction == first.deduction)
        {
            sentences.push(format!("A broken rule costs {}.", self.mark_text(first.deduction)));
        }
        sentences.join(" ")
    }

    /// A share of 100 in this assignment's points, such as `15 of 20`.
    pub fn mark_text(&self, percent: f64) -> String {
        format!("{} of {}", points(percent, self.total), self.total)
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
        let class = Some(self.main_class()).filter(|class| !class.is_empty()).unwrap_or("Main");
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
    /// The calls by which the solution drew unseeded random numbers, such as `nextInt(6)`.
    pub draws: Vec<String>,
    pub is_hidden: bool,
}

impl Case {
    /// How many bytes a run may print. A run that prints more fails.
    pub fn output_limit(&self) -> usize {
        // With other random numbers, a right program may print far more than the solution did.
        let spare = if self.draws.is_empty() { 32 << 10 } else { 1 << 20 };
        spare + 2 * self.expected.len()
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

/// The most help that a student gets: the failing case, the line as well, or also the kind of change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    Case,
    Line,
    #[default]
    Change,
}

/// Whether this could be the id of a teacher's own assignment. An id is part of storage keys.
pub fn is_own_id(id: &str) -> bool {
    id.strip_prefix("own-").is_some_and(is_plain_id)
}

pub fn is_plain_id(id: &str) -> bool {
    (1..=40).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

/// Turns a title into lower-case words joined by hyphens, which is a safe file name on any system.
pub fn file_stem(text: &str) -> String {
    // Only ASCII has characters that a file name cannot hold, and other alphabets have marks that are not letters.
    let is_gap = |c: char| {
        !c.is_alphanumeric()
            && (c.is_ascii() || c.is_whitespace() || c.is_control() || ('\u{2000}'..='\u{206f}').contains(&c))
    };
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "assignment".into() } else { words.join("-").to_lowercase() }
}
