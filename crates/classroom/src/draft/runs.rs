//! Makes a draft's runs, by running its solution on each input.

use sameseed_base::hash::hash_code;
use sameseed_machine::Read;
use sameseed_random::Random;

use super::{
    Adjustment, COMPARISONS, Draft,
    adjustments::key_of,
    chosen, files,
    inputs::readings,
    solution::{Check, Solution},
    split,
};
use crate::{
    arguments,
    assignment::{
        Case, CaseKind, MAX_SOLUTION_STEPS, RunDetails,
        comparison::phrases,
        format::MAX_RUNS,
        part::Compiled,
        trial::{Conditions, Runner, Trial},
    },
};

pub const MAX_TEXT: usize = 20_000;
/// A run's first line gives its arguments if it starts so.
pub const ARGUMENTS: &str = "args:";
/// How many cases are made for a program that reads no input but draws random numbers.
const RANDOM_RUNS: usize = 10;
/// With two keys, another set of identity hashes gives another order only half of the time, so many are tried.
const OTHER_HASH_SEEDS: i64 = 20;
const ARBITRARY: &str = "Its output would be different on another computer. If it prints a `Set.of`, a \
    `Map.of`, or a `HashMap` or `HashSet` of enums or objects, use a `TreeMap` or a `TreeSet` instead. If \
    it prints an array, use `Arrays.toString`. If it prints an object, give its class a `toString`.";

/// A check with the solution's run of it, or a sentence that says why the solution fails.
type Made = Result<(Check, Trial), String>;

pub fn all(draft: &Draft, solution: &Solution) -> Result<Vec<Check>, String> {
    let (examples, hidden) = (split(&draft.examples), split(&draft.hidden));
    let has_other_checks = [&draft.calls, &draft.hidden_calls].iter().any(|field| !field.trim().is_empty())
        || !solution.base.materials.tests.is_empty();
    if examples.is_empty() && hidden.is_empty() && (has_other_checks || !solution.has_main) {
        return Ok(Vec::new());
    }
    solution.compile(Vec::new(), false, |program| {
        all_of(draft, solution, program, examples, hidden, has_other_checks)
    })?
}

fn all_of(
    draft: &Draft,
    solution: &Solution,
    program: &Compiled,
    mut examples: Vec<String>,
    hidden: Vec<String>,
    has_other_checks: bool,
) -> Result<Vec<Check>, String> {
    let make = |typed: &str, repeats| check(draft, solution, program, typed, repeats, MAX_SOLUTION_STEPS);
    let has_no_examples = examples.is_empty() && !has_other_checks;
    if has_no_examples {
        // With no examples, assume that the program reads no input.
        let draws = make("", 0).is_ok_and(|(check, _)| !check.case.draws.is_empty());
        examples = vec![String::new(); if draws { RANDOM_RUNS } else { 1 }];
    }
    if examples.len() + hidden.len() > MAX_RUNS {
        return Err(format!("That is too many inputs: the limit is {MAX_RUNS}. Remove some."));
    }
    let what_it_needs = || {
        let trial = program.run(&Case::default(), conditions(0));
        let needs_arguments = trial.exception() == Some("ArrayIndexOutOfBoundsException");
        let with_arguments = needs_arguments
            .then_some("If your solution needs arguments, give an example input such as `args: 3 4`.");
        trial.unanswered.map(|_| "Give at least one example input.").or(with_arguments)
    };
    let mut checks = Vec::<Check>::new();
    for (inputs, field, is_hidden, word) in
        [(examples, &draft.examples, false, "Example"), (hidden, &draft.hidden, true, "Hidden")]
    {
        for (number, typed) in (1..).zip(&inputs) {
            let run = |input: &str| {
                make(input, checks.iter().filter(|check| check.typed.trim() == input.trim()).count())
            };
            // A field that ends in a line break shows an empty last line, which may be meant as input.
            let ends_field =
                number == inputs.len() && !typed.is_empty() && field.replace('\r', "").ends_with(typed);
            let made = as_meant(typed, &run).or_else(|cause| match ends_field {
                true => run(&format!("{typed}\n")).or(Err(cause)),
                false => Err(cause),
            });
            let (check, _) =
                made.map_err(|cause| match what_it_needs().filter(|_| has_no_examples && !is_hidden) {
                    Some(advice) => format!("{advice} Without one, the reference solution fails. {cause}"),
                    None => format!("The reference solution fails on “{word} {number}”. {cause}"),
                })?;
            checks.push(Check { case: Case { is_hidden, ..check.case }, typed: typed.clone(), ..check });
        }
    }
    Ok(checks)
}

/// Keeps the empty lines at the ends of an input if the solution fails without them, or asks for another line.
fn as_meant(typed: &str, run: &dyn Fn(&str) -> Made) -> Made {
    let is_enough =
        |(_, trial): &(Check, Trial)| !matches!(trial.unanswered, Some(Read::Line | Read::Character));
    let mut shorter = readings(typed).into_iter().filter(|reading| *reading != typed);
    shorter.find_map(|reading| run(reading).ok().filter(is_enough)).map_or_else(|| run(typed), Ok)
}

/// Makes a check by running the solution. The seed is derived from the input, so adding or removing other checks does
/// not change it. `repeats` counts the earlier ones with the same input, so that each gets a different seed.
pub fn check(
    draft: &Draft,
    solution: &Solution,
    program: &Compiled,
    typed: &str,
    repeats: usize,
    steps: u64,
) -> Made {
    if typed.len() > MAX_TEXT {
        return Err("The input is too long: the limit is 20 KB. Shorten it.".into());
    }
    let (input, files) = files::named(typed);
    let has_arguments =
        input.get(..ARGUMENTS.len()).is_some_and(|start| start.eq_ignore_ascii_case(ARGUMENTS));
    let (line, input) = if has_arguments {
        input[ARGUMENTS.len()..].split_once('\n').unwrap_or_default()
    } else {
        ("", &*input)
    };
    let details = RunDetails { arguments: arguments::split(line)?, files, ..RunDetails::default() };
    let seed = Random::new(i64::from(hash_code(typed)) + repeats as i64).next_int_below(i32::MAX);
    let case = Case {
        kind: CaseKind::Run(details.clone()),
        input: input.into(),
        seeds: vec![seed],
        ..Case::default()
    };

    let conditions = Conditions { steps, ..conditions(seed) };
    let mut trial = program.run(&case, conditions);
    if let Some(mut fault) = solution.fault_in(&trial, steps) {
        if trial.unanswered.is_some() && !trial.draws.is_empty() {
            fault += " Each case gets different random numbers, so give enough lines of input for the longest \
                 possible run.";
        }
        return Err(fault);
    }
    let is_same = |other: Trial| (&other.output, &other.written) == (&trial.output, &trial.written);
    if depends_on_hashes(&trial, |hash_seed| {
        is_same(program.run(&case, Conditions { hash_seed, ..conditions }))
    }) {
        return Err(ARBITRARY.into());
    }
    if let Some(file) =
        trial.written.iter().find(|file| file.text.len() > MAX_TEXT || file.text.contains('\0'))
    {
        return Err(format!(
            "It writes `{}`, but only text files of up to 20 KB can be compared.",
            file.name
        ));
    }
    let comparison = COMPARISONS[chosen(&COMPARISONS, &draft.comparison)].0;
    if matches!(comparison, "answers" | "contains") {
        trial.drop_terminal_codes();
    }
    let phrases = if comparison == "contains" { picked_phrases(draft, typed, &trial) } else { Vec::new() };
    let case = Case {
        kind: CaseKind::Run(RunDetails { written: trial.written.clone(), phrases, ..details }),
        expected: trial.output.clone(),
        typed_at: trial.typed_at.clone(),
        draws: trial.draws.clone(),
        ..case
    };
    Ok((Check { case, typed: typed.into(), reason: String::new(), steps: trial.steps }, trial))
}

/// Until the teacher picks some, the phrase is the last line that the solution prints.
fn picked_phrases(draft: &Draft, typed: &str, trial: &Trial) -> Vec<String> {
    let picked = Adjustment::Phrases.get(&draft.adjustments, &key_of(typed));
    let picked: Vec<String> =
        picked.split('|').map(str::trim).filter(|phrase| !phrase.is_empty()).map(String::from).collect();
    let last_line = |text: &str| text.lines().map(str::trim).rfind(|line| !line.is_empty()).map(String::from);
    // A phrase that the solution does not print is only half typed, or is left from an earlier solution.
    match picked.is_empty() || phrases::mismatch(&picked, &trial.output).is_some() {
        true => last_line(trial.answer()).or(last_line(&trial.output)).into_iter().collect(),
        false => picked,
    }
}

/// Whether another set of identity hashes changes the result. A slow solution gets fewer runs, so that the form stays
/// quick.
pub fn depends_on_hashes(trial: &Trial, is_same_with: impl Fn(i64) -> bool) -> bool {
    let runs = ((2 * MAX_SOLUTION_STEPS / trial.steps.max(1)) as i64).min(OTHER_HASH_SEEDS);
    trial.has_used_hash_seed && !(1..=runs).all(is_same_with)
}

pub fn conditions(seed: i32) -> Conditions {
    Conditions { seed, steps: MAX_SOLUTION_STEPS, output_limit: MAX_TEXT, ..Conditions::default() }
}

/// Tracing takes steps of its own.
pub fn traced_conditions(case: &Case) -> Conditions {
    Conditions { steps: 4 * MAX_SOLUTION_STEPS, ..conditions(case.seeds[0]) }
}
