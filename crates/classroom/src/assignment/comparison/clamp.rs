//! The clamper, whose bounds are the student's own. Two numbers far outside find them, and the other cases follow from them.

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
    /// How many numbers the output has after the answer.
    position: usize,
    has_decimals: bool,
}

impl Bounds {
    /// What the cases are until a program's own are known.
    pub const DEFAULT: Self = Self { low: 0.0, high: 100.0, position: 0, has_decimals: false };

    /// From the runs of the first two cases. The answer is the last number that differs, and is not the input.
    pub fn find(below: &Trial, above: &Trial) -> Option<Self> {
        let (below, above) = (numbers::all(below.answer()), numbers::all(above.answer()));
        let pairs = below.iter().rev().zip(above.iter().rev());
        let (position, (low, high)) = pairs.enumerate().find(|(_, (low, high))| {
            -FAR / 2.0 < low.value && low.value < high.value && high.value < FAR / 2.0
        })?;
        Some(Self { low: low.value, high: high.value, position, has_decimals: low.text.contains('.') })
    }

    /// Since any bounds pass, an edit can mend the cases with bounds that nobody meant.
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

    /// Whole numbers, which a program that reads an `int` takes too, unless none lies between the bounds.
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
