//! Compares the range exercise's answers: across many seeds, every value in the range must come up, and no other.

use std::collections::HashSet;

use super::{
    Mismatch, Trial,
    numbers::{self, Number},
};

/// `expected` holds the low and the high end of the range.
pub fn mismatch(expected: &str, runs: &[Trial]) -> Option<Mismatch> {
    let [low, high] = numbers::all(expected)[..] else { return None };
    let (low, high) = (low.value, high.value);
    let in_run = |run: usize, problem| Some(Mismatch { run, ..Mismatch::in_answer(&runs[run], problem) });
    let answers = answers(runs);
    for (run, answer) in answers.iter().enumerate() {
        match answer {
            None => return in_run(run, "It prints no number.".into()),
            Some(Number { text, value, .. }) if value.fract() != 0.0 => {
                return in_run(run, format!("It printed {text}, which is no whole number."));
            }
            Some(Number { text, value, .. }) if !(low..=high).contains(value) => {
                return in_run(run, format!("It printed {text}, which is not from {low} to {high}."));
            }
            Some(_) => {}
        }
    }
    let is_missing = |value: &i32| answers.iter().flatten().all(|answer| answer.value != f64::from(*value));
    match (low as i32..=high as i32).find(is_missing) {
        Some(missing) => in_run(0, format!("In {} runs, {missing} never came up.", runs.len())),
        None => second_answer(runs, &answers),
    }
}

/// Looks for a whole number, other than the answer, that is not the same in every run.
fn second_answer(runs: &[Trial], answers: &[Option<Number>]) -> Option<Mismatch> {
    let others = |(run, answer): (&'_ Trial, &Option<Number>)| -> Vec<(usize, String)> {
        let is_other = |number: &Number| {
            number.value.fract() == 0.0 && answer.is_none_or(|answer| answer.at != number.at)
        };
        numbers::all(run.answer())
            .into_iter()
            .filter(is_other)
            .map(|number| (number.at, number.text.into()))
            .collect()
    };
    let others: Vec<_> = runs.iter().zip(answers).map(others).collect();
    let texts = others.iter().map(|numbers| numbers.iter().map(|(_, text)| text).collect::<HashSet<_>>());
    let constants = texts.reduce(|one, other| &one & &other)?;
    others.iter().zip(answers).enumerate().find_map(|(run, (numbers, answer))| {
        let is_answer = |text: &str| answer.is_some_and(|answer| text.parse() == Ok(answer.value));
        let (at, text) = numbers.iter().find(|(_, text)| !constants.contains(text) && !is_answer(text))?;
        Some(Mismatch { run, ..Mismatch::second_answer(text, runs[run].answer_start + at) })
    })
}

/// Picks the answer out of each run's output. It is the last number that changes with the seed, at the same position
/// from the end in every run. A position that always holds a whole number is preferred, because a program may print its
/// `Math.random()` too.
fn answers(runs: &[Trial]) -> Vec<Option<Number<'_>>> {
    let printed: Vec<_> = runs.iter().map(|run| numbers::all(run.answer())).collect();
    let column = |position: usize| -> Vec<_> {
        printed.iter().map(|numbers| numbers.iter().rev().nth(position).copied()).collect()
    };
    let values =
        |column: &[Option<Number>]| column.iter().flatten().map(|number| number.value).collect::<Vec<_>>();
    let rank = |column: &Vec<Option<Number>>| {
        let values = values(column);
        let is_constant = values.iter().all(|value| *value == values[0]);
        (is_constant, values.iter().any(|value| value.fract() != 0.0))
    };
    (0..printed[0].len().clamp(1, 20)).map(column).min_by_key(rank).unwrap_or_default()
}
