//! Runs a program on an assignment's cases, and judges each run.

use std::{borrow::Cow, cell::Cell, collections::BTreeSet};

use regex_lite::Regex;
use sameseed_machine::{Outcome, Place};

use super::{
    Assignment, Basis, Case, CaseResult, Comparison, Finding, Order, State,
    comparison::{Choices, Mismatch},
    failure::{Failure, Fault},
    trial::{Conditions, Runner, Trial},
};

/// Setting up a run takes about as long as this many steps.
const STEPS_TO_START: u64 = 2000;
const MAX_SHOWN: usize = 4000;
/// A case whose result may depend on identity hashes is run again with this many other sets of them.
const OTHER_HASH_SEEDS: i64 = 3;

/// How one case went, with the details that diagnosis needs.
pub struct Attempt {
    pub result: CaseResult,
    pub fault: Option<Fault>,
    /// The line that printed the first difference, crashed, or kept running.
    pub place: Option<Place>,
    pub mismatch: Option<Mismatch>,
    /// The run that `result` describes. A case with several seeds has several runs.
    pub trial: Trial,
    /// The lines that any of the case's runs reached. It is empty unless the program is traced.
    pub visited: BTreeSet<Place>,
}

#[derive(Clone)]
pub struct Examiner<'a> {
    assignment: &'a Assignment,
    program: &'a dyn Runner,
    steps: u64,
    /// The assignment's cases, except that the clamper's are made from this program's bounds.
    pub cases: Cow<'a, [Case]>,
    pub choices: Choices,
    order: Option<&'a Order>,
    cost: Cell<u64>,
}

impl<'a> Examiner<'a> {
    /// Makes a few runs, if need be, to learn what the assignment lets the student choose: the order of the input, the
    /// wording, and the clamper's bounds. `steps` is the limit for each run.
    pub fn new(assignment: &'a Assignment, program: &'a dyn Runner, steps: u64) -> Self {
        let mut examiner = Self {
            assignment,
            program,
            steps: steps.min(assignment.quick_limit()),
            cases: (&assignment.cases).into(),
            choices: Choices::default(),
            order: None,
            cost: Cell::new(0),
        };
        let probe = |input: &str| examiner.run(&Case { input: input.into(), ..Case::default() }, 0, 0);
        examiner.choices = Choices::of(assignment, &probe);
        if let Some(bounds) = examiner.choices.bounds {
            examiner.cases = bounds.cases().into();
        }
        if let (Some(order), Some(first)) = (&assignment.other_order, assignment.cases.first()) {
            examiner.order = examiner.prefers(order, first).then_some(order);
        }
        Self { steps, ..examiner }
    }

    /// Whether the program reads its input in `order`. It does if the first case goes better that way (it passes,
    /// finishes, or reads more lines), and the prompts agree.
    fn prefers(&self, order: &'a Order, first: &Case) -> bool {
        let rank = |attempt: &Attempt| {
            (attempt.fault.is_none(), attempt.trial.has_finished(), attempt.trial.reads.len())
        };
        let usual = self.attempt(first);
        usual.fault.is_some() && {
            let reordered = Self { order: Some(order), ..self.clone() };
            let other = reordered.attempt(first);
            self.cost.set(reordered.cost());
            let prompts = &other.trial.output[..other.trial.answer_start];
            let last_mention = |name: &str| Some(Regex::new(name).ok()?.find_iter(prompts).last()?.start());
            rank(&other) > rank(&usual)
                && order.prompts.as_ref().is_none_or(|[first, last]| last_mention(first) < last_mention(last))
        }
    }

    /// Whether every case passes. The case at index `first` is the likeliest to fail, so it runs first.
    pub fn passes_all(&self, first: usize) -> bool {
        let others = self.cases.iter().enumerate().filter(|(index, _)| *index != first).map(|(_, case)| case);
        self.cases.get(first).into_iter().chain(others).all(|case| self.attempt(case).fault.is_none())
    }

    pub fn attempt(&self, case: &Case) -> Attempt {
        let comparison = self.assignment.comparison;
        let expected = comparison.expected(case);
        let (mut runs, mismatch) = self.compared_runs(case, &expected, 0);
        let unfinished = runs.iter().position(|run| !run.has_finished());
        let shown = unfinished.or(mismatch.as_ref().map(|mismatch| mismatch.run)).unwrap_or(0);
        let visited = runs.iter().flat_map(|run| &run.visited).copied().collect();
        let trial = runs.swap_remove(shown);
        let mismatch = mismatch.filter(|mismatch| mismatch.run == shown);

        let mut failure = Failure::of(self.assignment, case, &trial, mismatch.as_ref());
        if failure.as_ref().is_none_or(|failure| failure.fault == Fault::Difference)
            && self.depends_on_arbitrary_order(case, &expected, &trial, failure.is_none())
        {
            failure = Some(Failure::arbitrary_order(failure.and_then(|failure| failure.place)));
        }
        let fault = failure.as_ref().map(|failure| failure.fault);
        let place = failure.as_ref().and_then(|failure| failure.place);
        let actual =
            if comparison.is_piped() { &trial.output } else { trial.output.trim_start_matches('\n') };
        let actual: String = actual.chars().take(MAX_SHOWN + expected.len()).collect();
        let result = CaseResult {
            name: case.name.clone(),
            is_hidden: case.is_hidden,
            state: fault.map_or(State::Passed, Fault::state),
            needs_jdk: matches!(fault, Some(Fault::Memory | Fault::Unsupported)),
            was_stopped: matches!(trial.outcome, Outcome::Stopped { .. }),
            input: self.input(case),
            seed: case.seeds[shown],
            expected: match (comparison, self.choices.bounds) {
                (Comparison::Clamp, None) => "the input, clamped to your bounds".into(),
                _ => comparison.shown(&expected),
            },
            first_difference: mismatch
                .as_ref()
                .and_then(|mismatch| Some([mismatch.expected_at?, mismatch.at.min(actual.len())])),
            actual,
            stack_trace: match &trial.outcome {
                Outcome::Crashed(crash) => crash.report.chars().take(MAX_SHOWN).collect(),
                _ => String::new(),
            },
            problem: failure.map_or_else(String::new, |failure| failure.problem),
            warnings: (trial.warnings.iter())
                .map(|warning| {
                    Finding::of_diagnostic("warning", "This may fail on a JDK", Basis::Warning, warning)
                })
                .collect(),
        };
        Attempt { result, fault, place, mismatch, trial, visited }
    }

    /// Runs a case with each of its seeds, up to the first run that does not finish.
    fn compared_runs(&self, case: &Case, expected: &str, hash_seed: i64) -> (Vec<Trial>, Option<Mismatch>) {
        let mut runs = Vec::<Trial>::new();
        for &seed in &case.seeds {
            if runs.last().is_none_or(Trial::has_finished) {
                runs.push(self.run(case, seed, hash_seed));
            }
        }
        let mismatch = self.assignment.comparison.mismatch(case, expected, &runs, &self.choices);
        (runs, mismatch)
    }

    /// Whether the case could go the other way on a JDK, which has other identity hashes. Few of the possible orders
    /// can be tried, so an output that is right apart from its order counts too.
    fn depends_on_arbitrary_order(&self, case: &Case, expected: &str, trial: &Trial, passes: bool) -> bool {
        let sorted = |text: &str| {
            let mut bytes = text.trim().as_bytes().to_vec();
            bytes.sort_unstable();
            bytes
        };
        trial.has_used_hash_seed
            && trial.has_finished()
            && (1..=OTHER_HASH_SEEDS).any(|hash_seed| {
                let (runs, mismatch) = self.compared_runs(case, expected, hash_seed);
                mismatch.is_none() != passes
                    || !passes && runs[0].output != trial.output && sorted(&trial.output) == sorted(expected)
            })
    }

    fn input(&self, case: &Case) -> String {
        let Some(order) = self.order else { return case.input.clone() };
        let lines: Vec<_> = case.input.split_inclusive('\n').collect();
        order.lines.iter().filter_map(|&index| lines.get(index).copied()).collect()
    }

    fn run(&self, case: &Case, seed: i32, hash_seed: i64) -> Trial {
        let comparison = self.assignment.comparison;
        let (steps, output_limit, ends_prompts) = (self.steps, case.output_limit(), !comparison.is_piped());
        let mut trial = self
            .program
            .run(&self.input(case), Conditions { seed, hash_seed, steps, output_limit, ends_prompts });
        if comparison != Comparison::Verbatim {
            trial.drop_terminal_codes();
        }
        self.cost.set(self.cost.get() + STEPS_TO_START + trial.steps + trial.output.len() as u64);
        trial
    }

    /// The work that all runs have taken so far, in steps.
    pub fn cost(&self) -> u64 {
        self.cost.get()
    }
}
