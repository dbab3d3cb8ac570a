//! Compares a run's output with what a case expects.

pub(crate) mod answers;
mod circle;
pub(crate) mod clamp;
mod labels;
pub mod numbers;
pub(crate) mod phrases;
mod range;
mod rows;
mod text;
mod username;
pub(super) mod values;

use serde::{Deserialize, Serialize};

use self::{
    answers::{Sample, Wording},
    clamp::Bounds,
    rows::crossings,
};
use super::{Assignment, Case, terminal, trial::Trial};

/// A way to compare outputs. A teacher picks one of the first five. The others belong to the built-in assignments.
/// All but `Verbatim` ignore the codes that colour or clear a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Comparison {
    /// The texts must be equal, except for line endings and the last newline.
    #[default]
    Exact,
    /// The texts must be equal, ignoring case and spacing.
    Loose,
    /// Only the numbers are compared. Each must be within this tolerance, or with `None`, right to two decimals and not
    /// lost in rounding.
    Numbers(Option<f64>),
    /// Only the words and numbers that change from case to case are compared.
    Answers,
    /// The output must contain the phrases that the teacher picked.
    Contains,
    /// Like `Exact`, but a terminal's codes count as text.
    Verbatim,
    /// The expected username must be in the answer, and no other may be.
    Username,
    /// The expected rows must be in the output, one after the other, and no other row may be.
    Rows,
    /// The two expected words must cross as in a crossword, with the first running down.
    Crossing,
    /// The output must hold the equation of the circle with the expected centre and radius.
    Circle,
    /// The answer must be the input, clamped to the bounds that the first two cases reveal.
    Clamp,
    /// Across a case's seeds, the program must print every whole number in the expected range, and no other.
    Range,
}

/// What a program has chosen where the task leaves it free.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub bounds: Option<Bounds>,
    /// The words or numbers that the program prints around its answer, whatever the input.
    wording: Vec<String>,
    /// The names or usernames that belong to the assignment's cases, which a program may print only for their own.
    reserved: Vec<String>,
    /// What the solution prints in every case, and what this program does.
    wordings: [Wording; 2],
}

impl Choices {
    /// Finds them by running the program through `run`.
    pub(super) fn of(assignment: &Assignment, run: &dyn Fn(&Case) -> Trial) -> Self {
        let probe = &|input: &str| run(&Case { input: input.into(), ..Case::default() });
        match assignment.comparison {
            Comparison::Answers => {
                let runs = assignment.cases.iter().filter(|case| case.is_run()).map(|case| (case, run(case)));
                let runs: Vec<_> = runs.collect();
                // A run that did not finish lacks some of the wording. One run alone would be nothing but wording.
                let is_enough = runs.iter().filter(|(_, trial)| trial.has_finished()).count() > 1;
                let used = runs.iter().filter(|(_, trial)| trial.has_finished() || !is_enough);
                let (expected, printed): (Vec<_>, Vec<_>) =
                    used.map(|(case, trial)| (Sample::expected(case), Sample::printed(case, trial))).unzip();
                Self { wordings: [Wording::of(&expected), Wording::of(&printed)], ..Self::default() }
            }
            Comparison::Clamp => clamp::choices(probe),
            Comparison::Circle => {
                Self { wording: circle::sample(probe).into_iter().collect(), ..Self::default() }
            }
            Comparison::Rows => Self {
                reserved: assignment
                    .cases
                    .iter()
                    .flat_map(|case| case.input.lines())
                    .map(str::to_lowercase)
                    .collect(),
                ..Self::default()
            },
            Comparison::Username => Self {
                wording: username::wording(&assignment.cases, probe),
                reserved: assignment.cases.iter().map(|case| case.expected.clone()).collect(),
                ..Self::default()
            },
            _ => Self::default(),
        }
    }
}

/// How an output differs from what was expected.
#[derive(Clone, Debug, Default)]
pub struct Mismatch {
    pub problem: String,
    /// The index of the run that shows the difference, among the runs of its case.
    pub run: usize,
    /// The byte offset in the output at which the difference starts.
    pub at: usize,
    /// The matching byte offset in the expected text, for comparisons in which that text is a whole output.
    pub expected_at: Option<usize>,
    /// The output with its text corrected, if we can tell what it should be. Diagnosis uses it to edit string literals.
    pub wanted: Option<String>,
}

impl Comparison {
    /// Whether the output is compared as it would be with piped input. If not, a newline is added after each prompt, as
    /// pressing Enter would add in a terminal.
    pub fn is_piped(self) -> bool {
        matches!(
            self,
            Self::Exact | Self::Verbatim | Self::Loose | Self::Numbers(_) | Self::Answers | Self::Contains
        )
    }

    pub fn description(self) -> String {
        match self {
            Self::Exact | Self::Verbatim => "Your output must match exactly, including the prompts. What the \
                user types is not part of the output, so the text after a prompt appears on the same line."
                .into(),
            Self::Loose => "Your output must have the same words, including the prompts. Capital letters, \
                spaces and line breaks do not matter.".into(),
            Self::Numbers(None) => {
                "We check only the numbers in your output, including any in prompts. Round them as the \
                 examples do. If an example has more than two decimals, two are enough, unless that would \
                 round the number to 0."
                    .into()
            }
            Self::Numbers(Some(0.0)) => "We check only the numbers in your output, including any in prompts. \
                Each must be exactly right.".into(),
            Self::Numbers(Some(tolerance)) => {
                format!("We check only the numbers in your output, including any in prompts. Each must be \
                    within {tolerance} of the right number.")
            }
            Self::Answers => "You may choose your own prompts and labels, but keep them the same for every \
                input. The words and numbers that depend on the input must match the examples, in the same order."
                .into(),
            Self::Contains => "Your output must contain the expected text. Capital letters and spacing do \
                not matter, and you may print other text too.".into(),
            _ => "You may choose your own prompts, and the words around the answer. Print only one answer.".into(),
        }
    }

    /// The comparison for a written file, or for what a call prints. Those have neither other cases nor phrases.
    pub(crate) fn for_one_text(self) -> Self {
        if matches!(self, Self::Answers | Self::Contains) { Self::Loose } else { self }
    }

    /// What the output is compared with.
    pub(crate) fn expected(self, case: &Case) -> String {
        match (self, case.run_details()) {
            (Self::Verbatim, _) => case.expected.clone(),
            (Self::Contains, Some(run)) => run.phrases.join("\n"),
            _ => terminal::without_codes(&case.expected),
        }
    }

    /// The expected result, in the form that is shown to the user.
    pub fn shown(self, expected: &str) -> String {
        match self {
            Self::Crossing => crossings(expected).first().map_or_else(String::new, |rows| rows.join("\n")),
            Self::Circle => circle::equation(expected),
            Self::Range => format!("every whole number from {}", expected.replace(' ', " to ")),
            _ => expected.into(),
        }
    }

    /// Returns `None` if the output is right. `runs` has one run for each of the case's seeds.
    pub(super) fn mismatch(
        self,
        case: &Case,
        expected: &str,
        runs: &[Trial],
        choices: &Choices,
    ) -> Option<Mismatch> {
        let run = runs.first()?;
        match self {
            Self::Exact | Self::Verbatim => text::exact(expected, &run.output),
            Self::Loose => text::loose(expected, &run.output),
            Self::Numbers(tolerance) => numbers::mismatch(expected, &run.output, tolerance),
            Self::Answers => answers::mismatch(
                (&Sample::expected(case), &choices.wordings[0]),
                (&Sample::printed(case, run), &choices.wordings[1]),
            ),
            Self::Contains => phrases::mismatch(&case.run_details()?.phrases, &run.output),
            Self::Username => username::mismatch(case, run, choices),
            Self::Rows => rows::rows(expected, run, &choices.reserved),
            Self::Crossing => rows::crossing(expected, run),
            Self::Circle => circle::mismatch(expected, run, choices.wording.first()),
            Self::Clamp => clamp::mismatch(case, run, choices),
            Self::Range => range::mismatch(expected, runs),
        }
    }
}

impl Mismatch {
    /// A mismatch for an answer that is wrong as a whole. It points to the last character printed.
    fn in_answer(run: &Trial, problem: String) -> Self {
        Self { problem, at: run.output.trim_end().len().saturating_sub(1), ..Self::default() }
    }

    /// A mismatch for an output that calls this value at byte offset `at` its answer, whatever else it prints.
    fn false_statement(text: &str, at: usize) -> Self {
        Self {
            problem: format!("The program says that the answer is {}, which is wrong.", excerpt(text)),
            at,
            ..Self::default()
        }
    }

    /// A mismatch for an output that has the right answer, and also this other one at byte offset `at`.
    fn second_answer(text: &str, at: usize) -> Self {
        Self {
            problem: format!(
                "The program also prints {}, which looks like a second answer. Remove it, or print a label \
                 before it that says what it is.",
                excerpt(text)
            ),
            at,
            ..Self::default()
        }
    }
}

/// Quotes a piece of output for a message, shortened if it is long.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_LENGTH: usize = 80;
    let start: String = text.chars().take(MAX_LENGTH).map(|c| if c == '`' { '\'' } else { c }).collect();
    format!("`{start}{}`", if text.chars().nth(MAX_LENGTH).is_some() { "…" } else { "" })
}

/// The length, in bytes, of the longest prefix that two texts share.
pub fn common_prefix_length(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}
