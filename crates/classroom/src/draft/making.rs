//! Makes an assignment from a draft, by running its reference solution.

use sameseed_base::{
    hash::hash_code,
    job::{Job, Progress},
    text::quoted,
};
use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Limit, Outcome, Program};
use sameseed_random::Random;
use serde::{Deserialize, Serialize};

use super::{COMPARISONS, Draft, HELPS, MARKINGS, OPENING_COMMENTS, chosen, split};
use crate::assignment::{
    Assignment, Case, Comparison, DEFAULT_STEPS, Help, Marking, Rule, check,
    comparison::numbers,
    examiner::{Failure, abnormal_ending},
    format::{self, MAX_CASES, MAX_RULES, MAX_STEPS},
    rules::{is_term, standard_spelling},
    trial::{Conditions, Trial},
};

const MAX_TEXT: usize = 20_000;
/// With this tolerance, a number that is rounded to two decimals passes.
const DEFAULT_TOLERANCE: f64 = 0.005;
const MAX_TITLE: usize = 100;
/// How many cases are made for a program that reads no input but draws random numbers.
const RANDOM_RUNS: usize = 10;
/// A student's program may take this many times as many steps as the reference solution.
const STEPS_FACTOR: u64 = 20;
const RANDOM_WARNING: &str = "The reference draws unseeded random numbers. Students get the same draws, so a right program passes \
                      only if it draws in the same way and order. Say in the task what to call:";

#[derive(Serialize, Deserialize)]
pub struct MakeAssignment {
    pub draft: Draft,
    /// The name of the reference solution's file.
    pub file_name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MadeAssignment {
    pub assignment: Assignment,
    /// This and `for_teacher` are packed assignments, for the `task` part of a link.
    pub for_students: String,
    pub for_teacher: String,
    pub warnings: Vec<String>,
}

impl Job for MakeAssignment {
    const NAME: &'static str = "make-assignment";
    type Output = Result<MadeAssignment, String>;

    fn run(self, _: Progress) -> Self::Output {
        let files = self.files();
        let assignment = assignment(&self.draft, &compile(&files)?)?;
        let (for_students, for_teacher) = format::pack(&assignment.for_students())
            .zip(format::pack(&assignment))
            .ok_or("The cases and what they print are too large: the limit is 2 MB in all.")?;
        Ok(MadeAssignment { warnings: warnings(&assignment, &files), assignment, for_students, for_teacher })
    }
}

impl MakeAssignment {
    pub(super) fn files(&self) -> Vec<SourceFile> {
        vec![SourceFile { name: self.file_name.clone(), text: self.draft.reference.clone() }]
    }
}

fn compile(files: &[SourceFile]) -> Result<Program, String> {
    if files[0].text.trim().is_empty() {
        return Err("Paste a reference solution first.".into());
    }
    sameseed_machine::compile(files).map_err(|refusal| {
        let fault = if refusal.is_unsupported() { "is not supported here" } else { "does not compile" };
        let first = refusal.diagnostics.first();
        let cause =
            first.map_or_else(String::new, |first| format!(" Line {}: {}", first.span.line, first.message));
        format!("The reference solution {fault}.{cause}")
    })
}

pub(super) fn assignment(draft: &Draft, reference: &Program) -> Result<Assignment, String> {
    if draft.title.chars().count() > MAX_TITLE || draft.task.len() > MAX_TEXT {
        return Err("That is too long: a title takes 100 characters, and a task 20 KB.".into());
    }
    let (mut examples, hidden) = (split(&draft.examples), split(&draft.hidden));
    let has_no_examples = examples.is_empty();
    if has_no_examples {
        // With no examples, assume that the program reads no input.
        let draws = case(reference, String::new(), 0).is_ok_and(|(case, _)| !case.draws.is_empty());
        examples = vec![String::new(); if draws { RANDOM_RUNS } else { 1 }];
    }
    if examples.len() + hidden.len() > MAX_CASES {
        return Err(format!("That is too many cases: the limit is {MAX_CASES}."));
    }
    let (mut cases, mut steps) = (Vec::<Case>::new(), DEFAULT_STEPS);
    for (inputs, is_hidden, word) in [(examples, false, "Example"), (hidden, true, "Hidden")] {
        for (number, input) in (1..).zip(inputs) {
            let name = format!("{word} {number}");
            let repeats = cases.iter().filter(|case| case.input == input).count();
            let (case, trial) =
                case(reference, input, repeats).map_err(|cause| match has_no_examples && !is_hidden {
                    true => format!(
                        "Give at least one example input. With none, the reference solution fails. {cause}"
                    ),
                    false => format!("The reference solution fails on “{name}”. {cause}"),
                })?;
            steps = steps.max(STEPS_FACTOR * trial.steps).min(MAX_STEPS);
            cases.push(Case { name, is_hidden, ..case });
        }
    }
    Ok(Assignment {
        title: Some(draft.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Assignment").into(),
        task: draft.task.trim().into(),
        cases,
        cases_withheld: 0,
        comparison: comparison(draft)?,
        other_order: None,
        rules: rules(draft)?,
        marking: [Marking::Share, Marking::Rubric][chosen(&MARKINGS, &draft.marking)],
        help: [Help::Change, Help::Line, Help::Case][chosen(&HELPS, &draft.help)],
        steps,
    })
}

/// Makes a case by running the reference solution. The seed is derived from the input, so adding or removing other
/// cases does not change it. `repeats` counts the earlier cases with the same input, so that each gets a different
/// seed.
pub(super) fn case(reference: &Program, input: String, repeats: usize) -> Result<(Case, Trial), String> {
    if input.len() > MAX_TEXT {
        return Err("Its input is too long: the limit is 20 KB.".into());
    }
    let seed = Random::new(i64::from(hash_code(&input)) + repeats as i64).next_int_below(i32::MAX);
    let conditions =
        Conditions { seed, steps: MAX_STEPS / STEPS_FACTOR, output_limit: MAX_TEXT, ends_prompts: false };
    let trial = Trial::run(reference, &input, conditions);
    if matches!(trial.outcome, Outcome::Stopped { limit: Some(Limit::Output), .. }) {
        return Err("It prints too much: the limit is 20 KB a case.".into());
    }
    if let Some(Failure { place, mut problem, .. }) = abnormal_ending(&trial) {
        if trial.has_run_out && !trial.draws.is_empty() {
            problem +=
                " Its random numbers differ from case to case, so give input that lasts whatever it draws.";
        }
        return Err(place.map_or(problem.clone(), |place| format!("Line {}: {problem}", place.line)));
    }
    let (expected, draws) = (trial.output.clone(), trial.draws.clone());
    Ok((Case { input, seeds: vec![seed], expected, draws, ..Case::default() }, trial))
}

fn comparison(draft: &Draft) -> Result<Comparison, String> {
    let tolerance = || match draft.tolerance.trim() {
        "" => Ok(DEFAULT_TOLERANCE),
        text => (text
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite() && *value >= 0.0))
        .ok_or_else(|| {
            format!("The tolerance cannot be {}: it must be a number from 0 up, such as 0.01.", quoted(text))
        }),
    };
    match chosen(&COMPARISONS, &draft.comparison) {
        0 => Ok(Comparison::Exact),
        1 => Ok(Comparison::Loose),
        _ => tolerance().map(Comparison::Numbers),
    }
}

fn rules(draft: &Draft) -> Result<Vec<Rule>, String> {
    let mut rules = Vec::new();
    let class = draft.class_name.trim().trim_end_matches(".java");
    if !class.is_empty() {
        if !is_term(class) || class.contains('.') {
            return Err(format!(
                "The class cannot be called {}: use plain letters and digits.",
                quoted(class)
            ));
        }
        rules.push(Rule::Named(class.into()));
    }
    if chosen(&OPENING_COMMENTS, &draft.opening_comment) == 1 {
        rules.push(Rule::OpeningComment);
    }
    for (terms, rule) in [(&draft.must_use, Rule::Uses as fn(_) -> _), (&draft.must_not_use, Rule::Avoids)] {
        for typed in terms.split([',', ';', ' ', '\t', '\n']).filter(|term| !term.is_empty()) {
            let term = typed.trim_end_matches("()").trim_start_matches("System.out.");
            let term = ["java.util.", "java.lang."]
                .iter()
                .find_map(|package| term.strip_prefix(package))
                .unwrap_or(term);
            if !is_term(term) {
                return Err(format!(
                    "A rule cannot be about {}. Name a keyword, a class or a method, such as for, Random or Math.min.",
                    quoted(typed)
                ));
            }
            rules.push(rule(standard_spelling(term).into()));
        }
    }
    if rules.len() > MAX_RULES {
        Err(format!("That is too many rules: the limit is {MAX_RULES}."))
    } else {
        Ok(rules)
    }
}

fn warnings(assignment: &Assignment, files: &[SourceFile]) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut calls: Vec<_> =
        assignment.cases.iter().flat_map(|case| &case.draws).map(|call| format!("`{call}`")).collect();
    calls.sort();
    calls.dedup();
    calls.truncate(4);
    if !calls.is_empty() {
        warnings.push(format!(
            "{RANDOM_WARNING} {}.",
            calls.join(", ").replace("`nextDouble()`", "`Math.random()`")
        ));
    }
    let is_numeric = matches!(assignment.comparison, Comparison::Numbers(_));
    let is_empty = |case: &&Case| {
        case.expected.trim().is_empty() || is_numeric && numbers::all(&case.expected).is_empty()
    };
    if let Some(case) = assignment.cases.iter().find(is_empty) {
        warnings.push(format!(
            "In “{}” the reference prints nothing that is compared, so an empty program passes it.",
            case.name
        ));
    }
    if files[0].text.contains("currentTimeMillis")
        || files[0].text.contains("nanoTime")
        || files[0].text.contains(".now(")
    {
        warnings.push(
            "The reference reads the clock, which stands still in the page but not in a test pack.".into(),
        );
    }
    let broken = check(assignment, files).rules.into_iter().filter(|rule| rule.finding.is_some());
    warnings.extend(broken.map(|rule| format!("The reference itself breaks a rule: {}", rule.rule)));
    warnings
}
