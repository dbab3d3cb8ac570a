//! Finds the numbers in a text, and compares outputs by their numbers alone.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Mismatch, excerpt};

static PLAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+"));
static GROUPED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d{1,3}(?:,\d{3})+\b|\d+"));

fn pattern(whole: &str) -> Regex {
    // `\B` keeps the hyphen of `1-10` from being a sign.
    Regex::new(&format!(r"(?:\B-)?(?:{whole})(?:\.\d+)?(?:[eE][-+]?\d+)?")).expect("the pattern is valid")
}

#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    pub at: usize,
    pub text: &'a str,
    pub value: f64,
}

impl Number<'_> {
    /// Whether this number equals `exact` when that is rounded to as many decimals as were printed.
    pub fn shows(self, exact: f64) -> bool {
        match self.text.split_once('.') {
            None => self.value == exact.round(),
            // The last term allows for a program that calculates with `float`.
            Some((_, decimals)) => {
                let last_place = 10_f64.powi(-(decimals.len().min(20) as i32));
                (self.value - exact).abs() <= last_place / 2.0 + 1e-6 * exact.abs().max(1.0)
            }
        }
    }
}

/// Finds every number in the text. `1,000` counts as one number.
pub fn all(text: &str) -> Vec<Number<'_>> {
    found(&GROUPED, text)
}

fn found<'a>(pattern: &Regex, text: &'a str) -> Vec<Number<'a>> {
    let number = |found: regex_lite::Match<'a>| {
        Some(Number {
            at: found.start(),
            text: found.as_str(),
            value: found.as_str().replace(',', "").parse().ok()?,
        })
    };
    pattern.find_iter(text).filter_map(number).collect()
}

/// `100,200` may be one number or two, so the output passes if it is right under either reading.
pub(super) fn mismatch(expected: &str, output: &str, tolerance: f64) -> Option<Mismatch> {
    mismatch_by(&PLAIN, expected, output, tolerance).and(mismatch_by(&GROUPED, expected, output, tolerance))
}

fn mismatch_by(pattern: &Regex, expected: &str, output: &str, tolerance: f64) -> Option<Mismatch> {
    let (wanted, printed) = (found(pattern, expected), found(pattern, output));
    let is_close = |(one, other): &(&Number, &Number)| {
        one.value == other.value || (one.value - other.value).abs() <= tolerance * (1.0 + 1e-9)
    };
    let index = wanted.iter().zip(&printed).take_while(is_close).count();
    let (wanted, printed, number) = (wanted.get(index), printed.get(index), index + 1);
    let problem = match (wanted, printed) {
        (None, None) => return None,
        (Some(wanted), None) => {
            format!("Number {number} of the output, {}, is missing.", excerpt(wanted.text))
        }
        (None, Some(printed)) => {
            format!("Number {number} of the output, {}, is one too many.", excerpt(printed.text))
        }
        (Some(wanted), Some(printed)) => {
            format!(
                "Number {number} of the output is {}, and should be {}.",
                excerpt(printed.text),
                excerpt(wanted.text)
            )
        }
    };
    let expected_at = Some(wanted.map_or(expected.len(), |number| number.at));
    Some(Mismatch {
        problem,
        at: printed.map_or(output.len(), |number| number.at),
        expected_at,
        ..Mismatch::default()
    })
}
