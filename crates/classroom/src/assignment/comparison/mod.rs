//! How a run's output is held against what a case expects.

mod circle;
pub(crate) mod clamp;
pub mod numbers;
mod range;
mod rows;
mod text;

use serde::{Deserialize, Serialize};

pub(super) use self::rows::crossings;
use super::trial::Trial;

/// A teacher picks among the first three. The rest are the second sheet's, and ignore the words around the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Comparison {
    /// But for line endings and the last newline.
    #[default]
    Exact,
    /// Ignoring case and spacing.
    Loose,
    /// By the numbers alone, each within the tolerance.
    Numbers(f64),
    /// The expected word stands anywhere.
    Word,
    /// The expected lines stand anywhere, one after the other.
    Rows,
    /// The two expected words cross, the first running down.
    Crossing,
    /// The equation of the circle whose centre and radius are expected.
    Circle,
    /// The input, clamped to bounds that the first two cases find.
    Clamp,
    /// Over a case's seeds, every whole number between the two expected, and no other.
    Range,
}

/// How an output falls short.
#[derive(Clone, Debug, Default)]
pub struct Mismatch {
    pub problem: String,
    /// Which of a case's runs shows it.
    pub run: usize,
    /// The byte of the output at which it starts.
    pub at: usize,
    /// The same place in the expected text, if that is the whole output.
    pub expected_at: Option<usize>,
    /// The output as it might have been, if its text is at fault.
    pub wanted: Option<String>,
}

impl Comparison {
    /// Whether it is of the piped form. Otherwise each prompt ends its line.
    pub fn is_piped(self) -> bool {
        matches!(self, Self::Exact | Self::Loose | Self::Numbers(_))
    }

    pub fn description(self) -> String {
        match self {
            Self::Exact => {
                "The output must be exact, prompts included. Typed input is no part of it, so a prompt \
 shares its line with what follows."
                    .into()
            }
            Self::Loose => {
                "The output must match, prompts included, but for capitals, spaces and line breaks.".into()
            }
            Self::Numbers(0.0) => "Only the numbers in the output count, those in prompts too.".into(),
            Self::Numbers(tolerance) => {
                format!(
                    "Only the numbers in the output count, those in prompts too, each to within {tolerance}."
                )
            }
            _ => "Prompts, and words around the answer, are your own.".into(),
        }
    }

    /// What a person is shown as expected.
    pub fn shown(self, expected: &str) -> String {
        match self {
            Self::Crossing => crossings(expected).first().map_or_else(String::new, |rows| rows.join("\n")),
            Self::Circle => circle::equation(expected),
            Self::Range => format!("every whole number from {}", expected.replace(' ', " to ")),
            _ => expected.into(),
        }
    }

    /// `runs` has one for each of the case's seeds.
    pub(super) fn mismatch(
        self,
        expected: &str,
        runs: &[Trial],
        bounds: Option<clamp::Bounds>,
    ) -> Option<Mismatch> {
        let run = runs.first()?;
        match self {
            Self::Exact => text::exact(expected, &run.output),
            Self::Loose => text::loose(expected, &run.output),
            Self::Numbers(tolerance) => numbers::mismatch(expected, &run.output, tolerance),
            Self::Word => rows::word(expected, run),
            Self::Rows => rows::rows(expected, run),
            Self::Crossing => rows::crossing(expected, run),
            Self::Circle => circle::mismatch(expected, run),
            Self::Clamp => clamp::mismatch(expected, run, bounds),
            Self::Range => range::mismatch(expected, runs),
        }
    }
}

impl Mismatch {
    /// For an answer that is wrong as a whole: it points to the last thing printed.
    fn in_answer(run: &Trial, problem: String) -> Self {
        Self { problem, at: run.output.trim_end().len().saturating_sub(1), ..Self::default() }
    }
}

/// Output as a sentence quotes it.
fn excerpt(text: &str) -> String {
    const MAX_LENGTH: usize = 80;
    let start: String = text.chars().take(MAX_LENGTH).map(|c| if c == '`' { '\'' } else { c }).collect();
    format!("`{start}{}`", if text.chars().nth(MAX_LENGTH).is_some() { "…" } else { "" })
}

/// How many bytes two texts start with alike.
pub fn common_prefix_length(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}
