//! Compares the clamper's answers. Each student chooses their own bounds, so we find them by giving the program a very
//! low and a very high number, and make the other cases from them.

use std::collections::HashSet;

use sameseed_compiler::{source::SourceFile, tokens};
use sameseed_machine::Read;

use super::{
    Choices, Mismatch, Trial,
    labels::Labels,
    numbers::{self, Number},
};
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
const NOT_FOUND: &str = "We could not tell what your bounds are. When the input is -1000000000, the program \
    should print its low bound. When it is 1000000000, the program should print its high bound.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
    /// How many numbers the program prints after its answer.
    position: usize,
    has_decimals: bool,
    /// Whether the program takes a number with decimals as its input.
    reads_decimals: bool,
}

impl Bounds {
    /// The bounds from which the cases are made until a program's own bounds are known.
    pub const DEFAULT: Self =
        Self { low: 0.0, high: 100.0, position: 0, has_decimals: false, reads_decimals: false };

    /// Finds the bounds from the runs of the first two cases. The answer is the last number that differs between the
    /// two outputs and is not the input printed back.
    fn find(below: &Trial, above: &Trial) -> Option<Self> {
        let (below, above) = (numbers::all(below.answer()), numbers::all(above.answer()));
        let pairs = below.iter().rev().zip(above.iter().rev());
        let (position, (low, high)) = pairs.enumerate().find(|(_, (low, high))| {
            -FAR / 2.0 < low.value && low.value < high.value && high.value < FAR / 2.0
        })?;
        let has_decimals = low.text.contains('.');
        Some(Self { low: low.value, high: high.value, position, has_decimals, reads_decimals: false })
    }

    /// A number that ends in `.5`, which is between the bounds unless they are very close.
    fn fraction(self) -> f64 {
        ((self.low + self.high) / 2.0 - 0.25).floor() + 0.5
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
    /// whole number lies between the bounds. A program that reads decimals gets one more case.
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
        let fraction = self.reads_decimals.then(|| ("with a decimal", self.fraction()));
        NAMES.into_iter().zip(inputs).chain(fraction).map(case).collect()
    }
}

pub fn choices(probe: &dyn Fn(&str) -> Trial) -> Choices {
    let [below, above] = [-FAR, FAR].map(|input| probe(&format!("{input}\n")));
    let Some(bounds) = Bounds::find(&below, &above) else { return Choices::default() };
    let words = |run: &Trial| run.output.replace(|c: char| !c.is_alphabetic(), "");
    // A program that parses a line itself takes decimals if it answers one in the same words as a whole number.
    let parses_decimals = || {
        let [fraction, whole] =
            [bounds.fraction(), bounds.fraction().ceil()].map(|input| probe(&format!("{input}\n")));
        fraction.has_finished() && words(&fraction) == words(&whole)
    };
    let reads_decimals = match below.reads.first() {
        Some(Read::Decimal) => true,
        Some(Read::Integer) => false,
        _ => parses_decimals(),
    };
    let (below, above) = (numbers::all(below.answer()), numbers::all(above.answer()));
    let pairs = below.iter().zip(&above).chain(below.iter().rev().zip(above.iter().rev()));
    let wording = pairs.filter(|(one, other)| one.text == other.text).map(|(number, _)| number.text.into());
    Choices {
        wordings: Default::default(),
        bounds: Some(Bounds { reads_decimals, ..bounds }),
        wording: wording.collect(),
        reserved: Vec::new(),
    }
}

pub fn mismatch(case: &Case, run: &Trial, choices: &Choices) -> Option<Mismatch> {
    let Some(Bounds { low, high, position, .. }) = choices.bounds else {
        return Some(Mismatch::in_answer(run, NOT_FOUND.into()));
    };
    let [input, expected] = [&case.input, &case.expected].map(|text| text.trim().parse().unwrap_or(f64::NAN));
    let printed = numbers::all(run.answer());
    let answer = printed.iter().rev().nth(position);
    if !answer.is_some_and(|answer| answer.shows(expected)) {
        let answer = answer.map_or("missing", |number| number.text);
        let problem =
            format!("The answer is {answer}. With the bounds {low} and {high} it should be {expected}.");
        return Some(Mismatch::in_answer(run, problem));
    }
    let wording: HashSet<_> = choices.wording.iter().map(String::as_str).collect();
    // A program may name the bounds when it says that the input is between them.
    let known = if input == expected { [input, low, high] } else { [input, expected, expected] };
    let is_known =
        |number: &Number| wording.contains(number.text) || known.iter().any(|&known| number.shows(known));
    let labels = Labels::of(run.answer(), printed.iter().map(Number::bytes));
    let is_distance = |number: &Number| {
        [expected, low, high].iter().any(|end| number.shows(end - input) || number.shows(input - end))
    };
    if let Some(other) =
        printed.iter().find(|number| !is_known(number) && !labels.sets_apart(number.at, is_distance(number)))
    {
        return Some(Mismatch::second_answer(other.text, run.answer_start + other.at));
    }
    let stated = printed.iter().rfind(|number| labels.states_as_answer(number.bytes()))?;
    (!stated.shows(expected)).then(|| Mismatch::false_statement(stated.text, run.answer_start + stated.at))
}
