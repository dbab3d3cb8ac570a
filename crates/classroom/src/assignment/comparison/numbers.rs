//! Finds the numbers in a text, and compares outputs by their numbers alone.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Mismatch, excerpt};

static PLAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+"));
static GROUPED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d{1,3}(?:,\d{3})+\b|\d+"));

/// Doubles that differ by no more than this share of their size differ only by the order of the arithmetic.
const ROUNDING_ERROR: f64 = 1e-12;

/// Matches a number as `println`, `printf`, `DecimalFormat` or `NumberFormat` writes it, such as `.50` or `-$5.00`.
fn pattern(whole: &str) -> Regex {
    // `\B` keeps the hyphen of `1-10` from being a sign, and the full stop of `No.5` from being a point.
    let digits = format!(r"(?:(?:{whole})(?:\.\d+)?|\B\.\d+)(?:[eE][-+]?\d+)?");
    // The first choices skip the dots of `Wait...5` and the dashes of `---5---`, which are no point and no sign.
    Regex::new(&format!(r"\.{{2,}}|\B-{{2,}}|(?:\B-[$£€]?)?(?:{digits}|\bInfinity\b|∞)|\bNaN\b"))
        .expect("the pattern is valid")
}

#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    pub at: usize,
    pub text: &'a str,
    pub value: f64,
}

impl Number<'_> {
    pub fn bytes(&self) -> std::ops::Range<usize> {
        self.at..self.at + self.text.len()
    }

    /// Whether this number is `exact`, rounded to as many decimals as were printed. With no decimals, it must be equal.
    pub fn shows(self, exact: f64) -> bool {
        let rounding = if self.text.contains('.') { half_unit(self.decimals()) } else { 0.0 };
        // The last term allows for a program that calculates with `float`.
        (self.value - exact).abs() <= rounding + 1e-6 * exact.abs().max(1.0)
    }

    fn decimals(self) -> i32 {
        let fraction = self.text.split_once('.').map_or("", |(_, fraction)| fraction);
        fraction.bytes().take_while(u8::is_ascii_digit).count().min(300) as i32
    }

    /// How far the true value may be from this one, if it was rounded to its decimals, or to two if it has fewer.
    fn rounding(self) -> f64 {
        match self.text.split_once(['e', 'E']).map(|(_, exponent)| exponent.parse::<i16>().unwrap_or(0)) {
            None => half_unit(self.decimals().max(2)),
            // `%e` rounds, but `println`, which writes a capital E and no plus sign, does not.
            Some(exponent) if self.text.contains(['e', '+']) => {
                half_unit(self.decimals().max(2) - i32::from(exponent))
            }
            Some(_) => 0.0,
        }
    }

    /// The digits of a whole number. A `long` or a `BigInteger` has more of them than an `f64` keeps.
    fn whole_digits(self) -> Option<String> {
        let digits = self.text.chars().filter(char::is_ascii_digit).skip_while(|digit| *digit == '0');
        (!self.text.contains(['.', 'e', 'E', 'N', 'I', '∞'])).then(|| digits.collect())
    }

    pub(super) fn is_close_to(self, wanted: Self, tolerance: Option<f64>) -> bool {
        let is_within = |distance: f64| (self.value - wanted.value).abs() <= distance * (1.0 + 1e-9);
        if let (Some(digits), Some(wanted_digits)) = (self.whole_digits(), wanted.whole_digits())
            && tolerance.is_none_or(|tolerance| tolerance < 1.0)
        {
            return digits == wanted_digits && self.value == wanted.value;
        } else if !self.value.is_finite() || !wanted.value.is_finite() {
            return self.value == wanted.value || self.value.is_nan() && wanted.value.is_nan();
        }
        is_within(ROUNDING_ERROR * wanted.value.abs())
            || match tolerance {
                Some(tolerance) => is_within(tolerance),
                None if wanted.value == 0.0 => is_within(wanted.rounding()),
                // Rounding must not swallow the answer.
                None if self.value == 0.0 => false,
                None => {
                    let small_share = half_unit(2) * wanted.value.abs().min(1.0);
                    is_within(self.rounding().max(wanted.rounding()).max(small_share))
                }
            }
    }
}

/// Half of the last place of a number with this many decimals.
fn half_unit(decimals: i32) -> f64 {
    10_f64.powi(-decimals) / 2.0
}

/// Finds every number in the text. `1,000` counts as one number.
pub fn all(text: &str) -> Vec<Number<'_>> {
    found(&GROUPED, text)
}

fn found<'a>(pattern: &Regex, text: &'a str) -> Vec<Number<'a>> {
    let number = |found: regex_lite::Match<'a>| {
        let text = found.as_str();
        let value = text.replace([',', '$', '£', '€'], "").replace('∞', "Infinity").parse().ok()?;
        Some(Number { at: found.start(), text, value })
    };
    pattern.find_iter(text).filter_map(number).collect()
}

/// `100,200` may be one number or two, so the output passes if it is right under either reading.
pub(super) fn mismatch(expected: &str, output: &str, tolerance: Option<f64>) -> Option<Mismatch> {
    mismatch_by(&PLAIN, expected, output, tolerance).and(mismatch_by(&GROUPED, expected, output, tolerance))
}

fn mismatch_by(pattern: &Regex, expected: &str, output: &str, tolerance: Option<f64>) -> Option<Mismatch> {
    let (wanted, printed) = (found(pattern, expected), found(pattern, output));
    let pairs = wanted.iter().zip(&printed);
    let index = pairs.take_while(|(wanted, printed)| printed.is_close_to(**wanted, tolerance)).count();
    let after = index.checked_sub(1).map(|previous| format!(" after {}", excerpt(printed[previous].text)));
    let (wanted, printed, after) = (wanted.get(index), printed.get(index), after.unwrap_or_default());
    let problem =
        match (wanted.map(|number| excerpt(number.text)), printed.map(|number| excerpt(number.text))) {
            (None, None) => return None,
            (Some(wanted), None) => {
                format!("The program should print {wanted}{after}, but it printed no number there.")
            }
            (None, Some(printed)) => {
                format!("The program printed the extra number {printed}{after}. Remove it from the output.")
            }
            (Some(wanted), Some(printed)) => {
                format!("The program should print {wanted}{after}, but it printed {printed}.")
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
