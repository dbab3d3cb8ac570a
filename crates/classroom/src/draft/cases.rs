//! Makes a draft's cases, by running its solution on each input.

use sameseed_base::hash::hash_code;
use sameseed_machine::{Limit, Outcome, Program, Read};
use sameseed_random::Random;

use super::{Draft, inputs::readings, split};
use crate::assignment::{
    Case, MAX_SOLUTION_STEPS,
    failure::{Failure, abnormal_ending},
    format::MAX_CASES,
    trial::{Conditions, Runner, Trial},
};

pub const MAX_TEXT: usize = 20_000;
/// How many cases are made for a program that reads no input but draws random numbers.
const RANDOM_RUNS: usize = 10;
/// With two keys, another set of identity hashes gives another order only half of the time, so many are tried.
const OTHER_HASH_SEEDS: i64 = 20;
const ARBITRARY: &str = "Its output would be different on another computer. It may print a `HashMap` or a `HashSet` whose keys are \
                         enums or objects, a `Set.of` or a `Map.of`: use a `TreeMap` or a `TreeSet` instead. Or it may print an \
                         array, or an object with no `toString`.";

/// A case with the solution's run of it, or a sentence that says why the solution fails.
type Made = Result<(Case, Trial), String>;

/// Each case, with the solution's run of it.
pub fn all(draft: &Draft, solution: &Program) -> Result<Vec<(Case, Trial)>, String> {
    let (mut examples, hidden) = (split(&draft.examples), split(&draft.hidden));
    let has_no_examples = examples.is_empty();
    let needs_input = || solution.run("", conditions(0)).unanswered.is_some();
    if has_no_examples {
        // With no examples, assume that the program reads no input.
        let draws = case(solution, String::new(), 0).is_ok_and(|(case, _)| !case.draws.is_empty());
        examples = vec![String::new(); if draws { RANDOM_RUNS } else { 1 }];
    }
    if examples.len() + hidden.len() > MAX_CASES {
        return Err(format!("That is too many cases: the limit is {MAX_CASES}."));
    }
    let mut cases = Vec::<(Case, Trial)>::new();
    for (inputs, field, is_hidden, word) in
        [(examples, &draft.examples, false, "Example"), (hidden, &draft.hidden, true, "Hidden")]
    {
        for (number, typed) in (1..).zip(&inputs) {
            let name = format!("{word} {number}");
            let run = |input: &str| {
                case(solution, input.into(), cases.iter().filter(|(case, _)| case.input == input).count())
            };
            // A field that ends in a line break shows an empty last line, which may be meant as input.
            let ends_field =
                number == inputs.len() && !typed.is_empty() && field.replace('\r', "").ends_with(typed);
            let made = as_meant(typed, &run).or_else(|cause| match ends_field {
                true => run(&format!("{typed}\n")).or(Err(cause)),
                false => Err(cause),
            });
            let (case, trial) =
                made.map_err(|cause| match has_no_examples && !is_hidden && needs_input() {
                    true => format!(
                        "Give at least one example input. With none, the reference solution fails. {cause}"
                    ),
                    false => format!("The reference solution fails on “{name}”. {cause}"),
                })?;
            cases.push((Case { name, is_hidden, ..case }, trial));
        }
    }
    Ok(cases)
}

/// Keeps the empty lines at the ends of an input if the solution fails without them, or asks for another line.
fn as_meant(typed: &str, run: &dyn Fn(&str) -> Made) -> Made {
    let is_enough =
        |(_, trial): &(Case, Trial)| !matches!(trial.unanswered, Some(Read::Line | Read::Character));
    let mut shorter = readings(typed).into_iter().filter(|reading| *reading != typed);
    shorter.find_map(|reading| run(reading).ok().filter(is_enough)).map_or_else(|| run(typed), Ok)
}

/// Makes a case by running the solution. The seed is derived from the input, so adding or removing other cases does
/// not change it. `repeats` counts the earlier cases with the same input, so that each gets a different seed.
pub fn case(solution: &Program, input: String, repeats: usize) -> Made {
    if input.len() > MAX_TEXT {
        return Err("Its input is too long: the limit is 20 KB.".into());
    }
    let seed = Random::new(i64::from(hash_code(&input)) + repeats as i64).next_int_below(i32::MAX);
    let conditions = conditions(seed);
    let trial = solution.run(&input, conditions);
    if matches!(trial.outcome, Outcome::Stopped { limit: Some(Limit::Output), .. }) {
        return Err("It prints too much: the limit is 20 KB a case.".into());
    }
    if let Some(Failure { place, mut problem, .. }) = abnormal_ending(&trial, MAX_SOLUTION_STEPS, false) {
        if trial.unanswered.is_some() && !trial.draws.is_empty() {
            problem +=
                " Its random numbers differ from case to case, so give input that lasts whatever it draws.";
        }
        return Err(place.map_or(problem.clone(), |place| format!("Line {}: {problem}", place.line)));
    }
    let changes_output =
        |hash_seed| solution.run(&input, Conditions { hash_seed, ..conditions }).output != trial.output;
    // A slow solution gets fewer runs, so that the form stays quick.
    let runs = ((2 * MAX_SOLUTION_STEPS / trial.steps.max(1)) as i64).min(OTHER_HASH_SEEDS);
    if trial.has_used_hash_seed && (1..=runs).any(changes_output) {
        return Err(ARBITRARY.into());
    }
    let (expected, draws) = (trial.output.clone(), trial.draws.clone());
    Ok((Case { input, seeds: vec![seed], expected, draws, ..Case::default() }, trial))
}

fn conditions(seed: i32) -> Conditions {
    Conditions { seed, steps: MAX_SOLUTION_STEPS, output_limit: MAX_TEXT, ..Conditions::default() }
}
