//! An assignment as data, and the one checker that both built-in and teachers' assignments go through.

mod built_in;
mod case;
mod case_result;
pub mod comparison;
pub(super) mod examiner;
mod exercises;
pub(super) mod failure;
pub mod format;
mod guess_games;
mod link;
pub mod markdown;
mod marking;
pub(super) mod materials;
pub mod part;
mod program_check;
mod report;
pub mod rules;
pub(super) mod terminal;
pub(super) mod test_judging;
pub(super) mod trial;

use std::collections::HashSet;

use sameseed_base::text::grouped;
use sameseed_compiler::source::{self, SourceFile};
use serde::{Deserialize, Serialize};

pub(crate) use self::program_check::check_runs;
pub use self::{
    built_in::BuiltIn,
    case::{Call, Case, CaseKind, Ending, RunDetails, TestName},
    case_result::{CaseResult, Kind, State},
    comparison::Comparison,
    guess_games::{DEFAULT_GUESS_GAMES, GuessGame, guess_games},
    link::{AssignmentLink, OpenAssignment, Opened, Origin, Presentation},
    marking::{DEFAULT_TOTAL, Marking, parse_total, points},
    materials::{Materials, Signature, TestFile},
    program_check::{CheckProgram, check},
    report::{Basis, FaultyCase, Finding, Report, RuleResult, Verdict},
    rules::{Requirement, Rule},
};
use crate::{outline::name_for_typed, project::Project};

/// The most steps that a solution may take in one run or call.
pub const MAX_SOLUTION_STEPS: u64 = 10_000_000;
/// The same for a test, which often calls the solution many times.
pub const MAX_TEST_STEPS: u64 = 10 * MAX_SOLUTION_STEPS;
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
    /// Markdown.
    pub task: String,
    pub materials: Materials,
    /// Whether a run has a folder. If not, a program that uses a file gets no mark, since we may lack that file.
    pub has_folder: bool,
    pub cases: Vec<Case>,
    /// Runs and calls that earn no marks, and are never shown. They only confirm a diagnosis.
    pub confirming_cases: Vec<Case>,
    /// How many hidden cases were left out of this copy.
    pub cases_withheld: usize,
    pub comparison: Comparison,
    /// Another order in which a program may ask for a case's lines.
    pub other_order: Option<Order>,
    /// How far a decimal that a call gives may be from the solution's.
    pub call_tolerance: Option<f64>,
    /// Whether each call earns its share of its group's points. If not, a group earns them only when all of it passes.
    pub marks_each_call: bool,
    pub rules: Vec<Rule>,
    pub marking: Marking,
    /// What marks are out of.
    pub total: f64,
    pub help: Help,
    /// Whether the editor offers to complete names.
    pub has_completion: bool,
    /// A run that takes more steps than this fails.
    pub time_limit: u64,
    /// The most steps that the solution takes in a case, or more.
    pub solution_steps: u64,
    /// The class that starts the solution, or its first class if it has no `main`. It is empty if that is not known.
    pub solution_class: String,
    /// Whether the task says how to draw random numbers, so that a program that draws them in another way is wrong.
    pub prescribes_draws: bool,
}

impl Default for Assignment {
    fn default() -> Self {
        Self {
            id: String::new(),
            revision: 0,
            title: String::new(),
            task: String::new(),
            materials: Materials::default(),
            has_folder: false,
            cases: Vec::new(),
            confirming_cases: Vec::new(),
            cases_withheld: 0,
            comparison: Comparison::Exact,
            other_order: None,
            call_tolerance: None,
            marks_each_call: false,
            rules: Vec::new(),
            marking: Marking::Share,
            total: DEFAULT_TOTAL,
            help: Help::Change,
            has_completion: true,
            time_limit: default_time_limit(0),
            solution_steps: 0,
            solution_class: String::new(),
            prescribes_draws: false,
        }
    }
}

impl Assignment {
    /// The student's files that are checked, out of all that they have.
    pub fn project(&self, all: &[SourceFile]) -> Project {
        self.materials.project(all, self.main_class(), None)
    }

    /// Whether a program needs only its input: there are no calls, tests, arguments or files.
    pub fn has_only_input(&self) -> bool {
        let is_plain =
            |run: &RunDetails| run.arguments.is_empty() && run.files.is_empty() && run.written.is_empty();
        self.materials.given.is_empty()
            && self.cases.iter().all(|case| case.run_details().is_some_and(is_plain))
    }

    /// The name that the file and its class must have, if any.
    pub fn class_name(&self) -> Option<&str> {
        self.rules.iter().find_map(|rule| match &rule.requirement {
            Requirement::Named(class) => Some(&**class),
            _ => None,
        })
    }

    /// The class whose file is preferred when a student sends several. It may be empty.
    pub fn main_class(&self) -> &str {
        let Materials { classes, given, .. } = &self.materials;
        let is_given = given.iter().any(|file| source::stem(&file.name) == self.solution_class);
        self.class_name()
            .or(classes.first().filter(|_| is_given).map(String::as_str))
            .unwrap_or(&self.solution_class)
    }

    /// The limit on steps for runs that earn no marks, such as those of a diagnosis. There are many of those, so they
    /// cannot each wait for the time limit.
    pub fn quick_limit(&self) -> u64 {
        (20 * self.solution_steps).max(MIN_QUICK_LIMIT).min(self.time_limit)
    }

    /// Sentences that tell a student how their program is checked and marked, apart from the rules.
    pub fn description(&self) -> String {
        let prints = |case: &Case| {
            case.is_run() || matches!(case.kind, CaseKind::Call(Call { ending: Ending::Prints, .. }))
        };
        let mut text =
            if self.cases.iter().any(prints) { self.comparison.description() } else { String::new() };
        if !self.marks_each_call && self.cases.iter().any(Case::is_call) {
            text += " A method earns its points only when all of its calls pass.";
        }
        if self.prescribes_draws && self.cases.iter().any(|case| !case.draws.is_empty()) {
            text += " Draw your random numbers just as the task says, in the same order.";
        }
        let limit = steps_text(self.time_limit);
        format!(
            "{text} Each case has a time limit of {limit}. A computer takes about a second for 100 million steps."
        )
        .trim()
        .into()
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

    /// A copy without the hidden cases, the hidden test files, and the signatures that only those need.
    pub fn for_students(&self) -> Self {
        let mut copy = self.clone();
        copy.cases.retain(|case| !case.is_hidden);
        copy.cases_withheld += self.cases.len() - copy.cases.len();
        copy.materials.tests.retain(|test| !test.is_hidden);
        let named: HashSet<String> =
            copy.teachers_code().flat_map(materials::names_in).map(String::from).collect();
        copy.materials.signatures.retain(|signature| named.contains(&signature.name));
        copy
    }

    /// The source of the starter, the given classes, the tests and the calls.
    pub(crate) fn teachers_code(&self) -> impl Iterator<Item = &str> {
        let Materials { starter, tests, .. } = &self.materials;
        let files =
            starter.iter().chain(self.materials.given_java()).chain(tests.iter().map(|test| &test.file));
        let calls = self
            .cases
            .iter()
            .filter_map(|case| if let CaseKind::Call(call) = &case.kind { Some(&*call.body) } else { None });
        files.map(|file| &*file.text).chain(calls)
    }

    /// The title, in a form that can start the name of a downloaded file.
    pub fn file_stem(&self) -> String {
        file_stem(&self.title)
    }

    /// The files that the student's editor starts with.
    pub fn starter(&self) -> Vec<SourceFile> {
        if !self.materials.starter.is_empty() {
            return self.materials.starter.clone();
        }
        let class = Some(self.main_class()).filter(|class| !class.is_empty()).unwrap_or("Main");
        let (import, scanner) = match self.cases.iter().all(|case| case.input.is_empty()) {
            true => ("", ""),
            false => ("import java.util.Scanner;\n\n", "        Scanner in = new Scanner(System.in);\n"),
        };
        let text = format!(
            "{import}public class {class} {{\n    public static void main(String[] args) {{\n{scanner}\n    }}\n}}\n"
        );
        vec![SourceFile { name: name_for_typed(&text, class), text }]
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
