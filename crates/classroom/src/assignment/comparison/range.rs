//! Compares the range exercise's answers: across many seeds, every value in the range must come up, and no other.

use std::collections::HashSet;

use super::{
    Mismatch, Trial,
    labels::Labels,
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
            None => {
                return in_run(
                    run,
                    "The program should print a random number, but it printed no number.".into(),
                );
            }
            Some(Number { text, value, .. }) if value.fract() != 0.0 => {
                return in_run(
                    run,
                    format!("The program printed {text}, but the answer must be a whole number."),
                );
            }
            Some(Number { text, value, .. }) if !(low..=high).contains(value) => {
                return in_run(
                    run,
                    format!("The program printed {text}, but the answer must be from {low} to {high}."),
                );
            }
            Some(_) => {}
        }
    }
    let is_missing = |value: &i32| answers.iter().flatten().all(|answer| answer.value != f64::from(*value));
    match (low as i32..=high as i32).find(is_missing) {
        Some(_) if runs.iter().all(|run| run.output == runs[0].output) => in_run(
            0,
            format!(
                "The program printed the same answer in all {} runs, but the answer must be random.",
                runs.len()
            ),
        ),
        Some(missing) => in_run(
            0,
            format!(
                "In {} runs, {missing} never came up. Every number in the range \
            must be possible, including both ends.",
                runs.len()
            ),
        ),
        None => second_answer(runs, &answers, low),
    }
}

/// Looks for a whole number that could be taken for the answer, and is not the same in every run.
fn second_answer(runs: &[Trial], answers: &[Option<Number>], low: f64) -> Option<Mismatch> {
    let printed: Vec<_> = runs.iter().map(|run| numbers::all(run.answer())).collect();
    let others = |run: usize| {
        printed[run].iter().filter(move |number| answers[run].is_none_or(|answer| answer.at != number.at))
    };
    let texts = (0..runs.len()).map(|run| others(run).map(|number| number.text).collect::<HashSet<_>>());
    let constants = texts.reduce(|one, other| &one & &other)?;
    (0..runs.len()).find_map(|run| {
        let (answer, start) = (answers[run]?, runs[run].answer_start);
        let labels = Labels::of(runs[run].answer(), printed[run].iter().map(Number::bytes));
        // A number with decimals is a draw, unless the answer is printed with them too.
        let is_whole = |number: &&Number| {
            number.value.fract() == 0.0 && (!number.text.contains('.') || answer.text.contains('.'))
        };
        let is_rival = |number: &&Number| {
            number.value != answer.value
                && !constants.contains(number.text)
                && !labels.sets_apart(number.at, number.value == answer.value - low)
        };
        let rival = others(run)
            .filter(is_whole)
            .find(is_rival)
            .map(|rival| Mismatch::second_answer(rival.text, start + rival.at));
        let stated =
            printed[run].iter().filter(is_whole).rfind(|number| labels.states_as_answer(number.bytes()));
        let misstated =
            stated.filter(|stated| stated.value != answer.value && constants.contains(stated.text));
        Some(Mismatch {
            run,
            ..rival.or(misstated.map(|stated| Mismatch::false_statement(stated.text, start + stated.at)))?
        })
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
