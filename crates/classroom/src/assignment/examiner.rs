//! Runs a compiled program on an assignment's cases, and says how each went.

use std::{borrow::Cow, cell::Cell, collections::BTreeSet};

use regex_lite::Regex;
use sameseed_base::text::grouped;
use sameseed_machine::{Limit, Outcome, Place, Program};

use super::{
    Assignment, Case, CaseResult, Comparison, Order, State,
    comparison::{Mismatch, clamp::Bounds},
    trial::{Conditions, Trial},
};

/// Setting up a run takes about as long as this many steps.
const STEPS_TO_START: u64 = 2000;
const MAX_SHOWN: usize = 4000;

/// What went wrong in a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Difference,
    Crash,
    MoreInput,
    EndlessOutput,
    OtherDraws,
    /// The program met one of our limits, which it might not have met on a JDK.
    Limit,
    Unsupported,
}

/// Why a case did not pass.
pub struct Failure {
    pub fault: Fault,
    /// The line of source at which the fault showed, if it is known.
    pub place: Option<Place>,
    /// One or more sentences that explain it to the student.
    pub problem: String,
}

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

pub struct Examiner<'a> {
    assignment: &'a Assignment,
    program: &'a Program,
    steps: u64,
    /// The assignment's cases, except that the clamper's are made from this program's bounds.
    pub cases: Cow<'a, [Case]>,
    pub bounds: Option<Bounds>,
    order: Option<&'a Order>,
    cost: Cell<u64>,
}

impl<'a> Examiner<'a> {
    /// Runs the first cases, if need be, to learn what the assignment lets the student choose: the order of the input,
    /// and the clamper's bounds. `steps` is the limit for each run.
    pub fn new(assignment: &'a Assignment, program: &'a Program, steps: u64) -> Self {
        let mut examiner = Self {
            assignment,
            program,
            steps,
            cases: (&assignment.cases).into(),
            bounds: None,
            order: None,
            cost: Cell::new(0),
        };
        if let (Comparison::Clamp, [below, above, ..]) = (assignment.comparison, &assignment.cases[..]) {
            examiner.bounds = Bounds::find(&examiner.run(below, 0), &examiner.run(above, 0));
            examiner.cases = examiner.bounds.map_or(examiner.cases, |bounds| bounds.cases().into());
        }
        if let (Some(order), Some(first)) = (&assignment.other_order, assignment.cases.first()) {
            examiner.order = examiner.prefers(order, first).then_some(order);
        }
        examiner
    }

    /// Whether the program reads its input in `order`. It does if the first case goes better that way (it passes,
    /// finishes, or reads more lines), and the prompts agree.
    fn prefers(&self, order: &'a Order, first: &Case) -> bool {
        let rank = |attempt: &Attempt| {
            (
                attempt.fault.is_none(),
                matches!(attempt.trial.outcome, Outcome::Finished { .. }),
                attempt.trial.reads.len(),
            )
        };
        let usual = self.attempt(first);
        usual.fault.is_some() && {
            let reordered =
                Self { order: Some(order), cases: self.cases.clone(), cost: self.cost.clone(), ..*self };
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
        let mut runs = Vec::new();
        for &seed in &case.seeds {
            runs.push(self.run(case, seed));
            if runs.last().is_some_and(|run| !matches!(run.outcome, Outcome::Finished { .. })) {
                break;
            }
        }
        let mismatch = comparison.mismatch(&case.expected, &runs, self.bounds);
        let unfinished = runs.iter().position(|run| !matches!(run.outcome, Outcome::Finished { .. }));
        let shown = unfinished.or(mismatch.as_ref().map(|mismatch| mismatch.run)).unwrap_or(0);
        let visited = runs.iter().flat_map(|run| &run.visited).copied().collect();
        let trial = runs.swap_remove(shown);
        let mismatch = mismatch.filter(|mismatch| mismatch.run == shown);

        let failure = self.failure(case, &trial, mismatch.as_ref());
        let fault = failure.as_ref().map(|failure| failure.fault);
        let place = failure.as_ref().and_then(|failure| failure.place);
        let actual =
            if comparison.is_piped() { &trial.output } else { trial.output.trim_start_matches('\n') };
        let actual: String = actual.chars().take(MAX_SHOWN + case.expected.len()).collect();
        let result = CaseResult {
            name: case.name.clone(),
            is_hidden: case.is_hidden,
            state: match fault {
                None => State::Passed,
                Some(Fault::OtherDraws | Fault::Limit | Fault::Unsupported) => State::Inconclusive,
                Some(_) => State::Failed,
            },
            input: self.input(case),
            seed: case.seeds[shown],
            expected: match (comparison, self.bounds) {
                (Comparison::Clamp, None) => "the input, clamped to your bounds".into(),
                _ => comparison.shown(&case.expected),
            },
            first_difference: mismatch
                .as_ref()
                .and_then(|mismatch| Some([mismatch.expected_at?, mismatch.at.min(actual.len())])),
            actual,
            problem: failure.map_or_else(String::new, |failure| failure.problem),
        };
        Attempt { result, fault, place, mismatch, trial, visited }
    }

    /// Says why a run failed, if it did. A wrong output is reported in preference to a crash or a limit, which may only
    /// be a result of the same mistake.
    fn failure(&self, case: &Case, trial: &Trial, mismatch: Option<&Mismatch>) -> Option<Failure> {
        let is_finished = matches!(trial.outcome, Outcome::Finished { .. });
        let is_already_wrong = |mismatch: &&Mismatch| {
            is_finished || self.assignment.comparison == Comparison::Exact && mismatch.at < trial.output.len()
        };
        let failure = match mismatch.filter(is_already_wrong) {
            Some(mismatch) => Failure {
                fault: Fault::Difference,
                place: trial.printer(mismatch.at),
                problem: mismatch.problem.clone(),
            },
            None => abnormal_ending(trial)?,
        };
        if case.draws.is_empty()
            || trial.draws.is_empty()
            || matches!(failure.fault, Fault::Limit | Fault::Unsupported)
        {
            return Some(failure);
        }
        // A different bound is probably a mistake. A different method is not, but it gives a right program different
        // numbers, so then we cannot judge the case.
        let method = |call: &str| call.split('(').next().map(String::from);
        let is_foreign = |drawn: &&String| case.draws.iter().all(|wanted| method(wanted) != method(drawn));
        let foreign = trial.draws.iter().find(is_foreign);
        let draws = match foreign.or(trial.draws.iter().find(|drawn| !case.draws.contains(drawn))) {
            Some(drawn) => {
                let [drawn, wanted] =
                    [drawn, &case.draws[0]].map(|call| call.replace("nextDouble()", "Math.random()"));
                format!(
                    "It draws random numbers with `{drawn}`, and the teacher's program with `{wanted}`: that"
                )
            }
            None => {
                "If it draws or uses its random numbers differently from the teacher's program, that".into()
            }
        };
        Some(Failure {
            fault: if foreign.is_some() { Fault::OtherDraws } else { failure.fault },
            place: failure.place,
            problem: format!("{} {draws}, and not its logic, may be the difference.", failure.problem),
        })
    }

    fn input(&self, case: &Case) -> String {
        let Some(order) = self.order else { return case.input.clone() };
        let lines: Vec<_> = case.input.split_inclusive('\n').collect();
        order.lines.iter().filter_map(|&index| lines.get(index).copied()).collect()
    }

    fn run(&self, case: &Case, seed: i32) -> Trial {
        let ends_prompts = !self.assignment.comparison.is_piped();
        let conditions =
            Conditions { seed, steps: self.steps, output_limit: case.output_limit(), ends_prompts };
        let trial = Trial::run(self.program, &self.input(case), conditions);
        self.cost.set(self.cost.get() + STEPS_TO_START + trial.steps + trial.output.len() as u64);
        trial
    }

    /// The work that all runs have taken so far, in steps.
    pub fn cost(&self) -> u64 {
        self.cost.get()
    }
}

/// Describes a run that crashed, met a limit or needed something unsupported. Returns `None` if it finished normally.
pub fn abnormal_ending(trial: &Trial) -> Option<Failure> {
    Some(match &trial.outcome {
        Outcome::Finished { .. } => return None,
        Outcome::Crashed(crash) => {
            let thrown = crash.chain.first().map_or("", |thrown| &thrown.class);
            let (fault, problem) = match thrown.rsplit('.').next().unwrap_or_default() {
                "StackOverflowError" => (
                    Fault::Limit,
                    "Its calls went deeper than this page allows: a method may call itself without end."
                        .into(),
                ),
                "OutOfMemoryError" => (Fault::Limit, "It wanted more memory than this page allows.".into()),
                "NoSuchElementException" | "NumberFormatException" | "NullPointerException"
                    if trial.has_run_out =>
                {
                    (Fault::MoreInput, "It asks for more input than the case has.".into())
                }
                name => (Fault::Crash, format!("It crashed with `{name}`.")),
            };
            Failure { fault, place: crash.place, problem }
        }
        Outcome::Unsupported { message, place } => Failure {
            fault: Fault::Unsupported,
            place: *place,
            problem: format!("Not supported here: {message}"),
        },
        Outcome::Stopped { limit: Some(Limit::Output), place, .. } => {
            Failure { fault: Fault::EndlessOutput, place: *place, problem: "It prints without end.".into() }
        }
        Outcome::Stopped { place, .. } => {
            let millions = grouped((trial.steps / 1_000_000).max(1) as usize);
            Failure {
                fault: Fault::Limit,
                place: *place,
                problem: format!(
                    "It was still running after {millions} million steps: a loop may never end."
                ),
            }
        }
    })
}
