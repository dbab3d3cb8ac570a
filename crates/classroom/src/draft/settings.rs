//! Reads the form's comparison, rules and time limit.

use sameseed_base::text::quoted;
use sameseed_compiler::source::SourceFile;

use super::{COMPARISONS, Draft, OPENING_COMMENTS, chosen};
use crate::assignment::{
    Comparison, MAX_TIME_LIMIT, Requirement, Rule, default_time_limit,
    format::{MAX_POINTS, MAX_RULES},
    rules::{DEFAULT_DEDUCTION, Vocabulary, is_name},
};

/// A time limit is at least this many times what the solution takes, so that a right program in another style passes.
const MIN_STEPS_FACTOR: u64 = 10;
const MILLION: u64 = 1_000_000;

/// Reads a field that holds a number, if it is not empty. `range` is what the number must be, in words.
fn number(
    text: &str,
    label: &str,
    range: &str,
    is_in_range: impl Fn(f64) -> bool,
) -> Result<Option<f64>, String> {
    let text = text.trim();
    match text.trim_end_matches('%').trim_end().replace(',', ".").parse() {
        _ if text.is_empty() => Ok(None),
        Ok(number) if f64::is_finite(number) && is_in_range(number) => Ok(Some(number)),
        _ => Err(format!("The {label} cannot be {}: it must be {range}.", quoted(text))),
    }
}

pub fn comparison(draft: &Draft) -> Result<Comparison, String> {
    match chosen(&COMPARISONS, &draft.comparison) {
        0 => Ok(Comparison::Exact),
        1 => Ok(Comparison::Loose),
        2 => tolerance(draft).map(Comparison::Numbers),
        3 => Ok(Comparison::Answers),
        _ => Ok(Comparison::Contains),
    }
}

pub fn tolerance(draft: &Draft) -> Result<Option<f64>, String> {
    // A tolerance is a distance, so `1%` must not be read as 1.
    let is_distance = |number| number >= 0.0 && !draft.tolerance.contains('%');
    number(&draft.tolerance, "tolerance", "a number that is 0 or more, such as 0.01", is_distance)
}

/// The points that the teacher typed for a check. Anything else leaves it at 1, and the field says so.
pub fn parse_points(text: &str) -> Option<f64> {
    number(text, "", "", |points| (0.0..=MAX_POINTS).contains(&points)).ok().flatten()
}

pub fn time_limit(draft: &Draft, solution_steps: u64) -> Result<u64, String> {
    let (least, most) = (
        (MIN_STEPS_FACTOR * solution_steps).div_ceil(MILLION).clamp(1, MAX_TIME_LIMIT / MILLION),
        MAX_TIME_LIMIT / MILLION,
    );
    let range = format!("a whole number from {least} to {most}, in millions of steps");
    let is_in_range = |number: f64| number.fract() == 0.0 && (least..=most).contains(&(number as u64));
    let millions = number(&draft.time_limit.replace(',', ""), "time limit", &range, is_in_range)?;
    Ok(millions.map_or(default_time_limit(solution_steps), |millions| millions as u64 * MILLION))
}

pub fn rules(draft: &Draft, solution: &[SourceFile]) -> Result<Vec<Rule>, String> {
    let mut requirements = Vec::new();
    if let Some(class) = draft.class_name() {
        if !is_name(class) {
            return Err(format!(
                "The class cannot be called {}: use only letters and digits, and start with a letter.",
                quoted(class)
            ));
        }
        requirements.push(Requirement::Named(class.into()));
    }
    if chosen(&OPENING_COMMENTS, &draft.opening_comment) == 1 {
        requirements.push(Requirement::OpeningComment);
    }
    match draft.term_count() {
        0 => {}
        count if count + requirements.len() > MAX_RULES => {
            return Err(format!(
                "That is too many rules: the limit is {MAX_RULES}. Remove some from “Must \
                use” or “Must not use”."
            ));
        }
        _ => {
            let vocabulary = Vocabulary::of(solution);
            requirements.extend(vocabulary.read(&draft.must_use, false)?.into_iter().map(Requirement::Uses));
            requirements
                .extend(vocabulary.read(&draft.must_not_use, true)?.into_iter().map(Requirement::Avoids));
        }
    }
    let deduction = number(&draft.deduction, "deduction", "a number from 0 to 100", |number| {
        (0.0..=100.0).contains(&number)
    })?;
    let deduction = deduction.unwrap_or(DEFAULT_DEDUCTION);
    Ok(requirements.into_iter().map(|requirement| Rule { requirement, deduction }).collect())
}
