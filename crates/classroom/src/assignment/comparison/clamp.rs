//! Compares the clamper's answers. Each student chooses their own bounds, so we find them by giving the program a very
//! low and a very high number, and make the other cases from them.

use sameseed_compiler::{source::SourceFile, tokens};

use super::{Mismatch, Trial, numbers};
use crate::assignment::Case;

const FAR: f64 = 1e9;
const NAMES: [&str; 7] = [
    "far below",
    "far above",
    "between the bounds",
    "just below",
    "just above",
    "the lowest inside",
    "the highest inside",
];
const NOT_FOUND: &str = "The bounds were not found: a number far below should give the low one, and a number far \
                         above the high one.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
    /// How many numbers the program prints after its answer.
    position: usize,
    has_decimals: bool,
}

impl Bounds {
    /// The bounds from which the cases are made until a program's own bounds are known.
    pub const DEFAULT: Self = Self { low: 0.0, high: 100.0, position: 0, has_decimals: false };

    /// Finds the bounds from the runs of the first two cases. The answer is the last number that differs between the
    /// two outputs and is not the input printed back.
    pub fn find(below: &Trial, above: &Trial) -> Option<Self> {
        let (below, above) = (numbers::all(below.answer()), numbers::all(above.answer()));
        let pairs = below.iter().rev().zip(above.iter().rev());
        let (position, (low, high)) = pairs.enumerate().find(|(_, (low, high))| {
            -FAR / 2.0 < low.value && low.value < high.value && high.value < FAR / 2.0
        })?;
        Some(Self { low: low.value, high: high.value, position, has_decimals: low.text.contains('.') })
    }

    /// Whether both bounds appear as literals in the source. Any bounds pass the cases, so diagnosis needs this to
    /// reject an edit that passes with bounds that the student never meant.
    pub fn are_written_in(self, files: &[SourceFile]) -> bool {
        let code: Vec<_> =
            files.iter().flat_map(|file| tokens::code(&file.text)).map(|(_, text)| text).collect();
        let written = code.windows(3).filter_map(|window| {
            let size: f64 = window[2].trim_end_matches(char::is_alphabetic).replace('_', "").parse().ok()?;
            Some(if window[1] == "-" && matches!(window[0], "=" | "(" | ",") { -size } else { size })
        });
        let written: Vec<_> = written.collect();
        written.contains(&self.low) && written.contains(&self.high)
    }

    /// Makes the cases for these bounds. The inputs are whole numbers, so that a program may read an `int`, unless no
    /// whole number lies between the bounds.
    pub fn cases(self) -> Vec<Case> {
        let Self { low, high, has_decimals, .. } = self;
        let middle = (low + high) / 2.0;
        let between = if middle.floor() <= low && has_decimals { middle } else { middle.floor() };
        let inputs = [-FAR, FAR, between, low.floor() - 1.0, high.ceil() + 1.0, low.ceil(), high.floor()];
        // Adding zero turns -0 into 0.
        let case = |(name, input): (&str, f64)| Case {
            name: name.into(),
            input: format!("{}\n", input + 0.0),
            seeds: vec![0],
            expected: (input.clamp(low, high) + 0.0).to_string(),
            ..Case::default()
        };
        NAMES.into_iter().zip(inputs).map(case).collect()
    }
}

pub fn mismatch(expected: &str, run: &Trial, bounds: Option<Bounds>) -> Option<Mismatch> {
    let Some(Bounds { low, high, position, .. }) = bounds else {
        return Some(Mismatch::in_answer(run, NOT_FOUND.into()));
    };
    let printed = numbers::all(run.answer()).into_iter().rev().nth(position);
    if printed.zip(expected.parse().ok()).is_some_and(|(printed, exact)| printed.shows(exact)) {
        return None;
    }
    let printed = printed.map_or("missing", |number| number.text);
    Some(Mismatch::in_answer(
        run,
        format!("The answer is {printed}. With the bounds {low} and {high} it should be {expected}."),
    ))
}
