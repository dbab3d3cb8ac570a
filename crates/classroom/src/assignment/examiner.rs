//! Runs a program on an assignment's cases, and judges each run.

use std::{
    borrow::Cow,
    cell::{Cell, OnceCell},
    collections::BTreeSet,
    mem,
};

use regex_lite::Regex;
use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Outcome, Place, Verdict};

use super::{
    Assignment, Basis, Call, Case, CaseKind, CaseResult, Comparison, Ending, Finding, Order, State, TestName,
    comparison::{Choices, Mismatch, common_prefix_length, values},
    failure::{Failure, Fault},
    part::{Part, Sources},
    test_judging,
    trial::{Conditions, Runner, Trial},
};
use crate::edits::compiling_cost;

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
    /// The line of a test at which it failed, or 0. A later line shows that more of the test passed.
    pub assertion_line: u32,
}

/// Judges the cases of one [`Part`].
pub struct Examiner<'a> {
    assignment: &'a Assignment,
    part: Part<'a>,
    program: &'a dyn Runner,
    steps: u64,
    /// The assignment's cases, except that the clamper's are made from this program's bounds.
    pub cases: Cow<'a, [Case]>,
    pub choices: Choices,
    order: Option<&'a Order>,
    cost: Cell<u64>,
    /// The run of a whole test file, for each set of identity hashes.
    test_runs: [OnceCell<Trial>; 1 + OTHER_HASH_SEEDS as usize],
}

/// Whether a program passes every case that is worth points, and the work that it took to find out. The case at index
/// `first` is the likeliest to fail, so it runs first. Returns `None` if that case's part does not compile.
pub fn passes_all(
    assignment: &Assignment,
    files: &[SourceFile],
    first: usize,
    steps: u64,
) -> Option<(bool, u64)> {
    let mut parts = Part::all(assignment);
    parts.sort_by_key(|&part| assignment.cases.get(first).map(Part::of) != Some(part));
    let mut spent = 0;
    for (index, part) in parts.into_iter().enumerate() {
        let sources = Sources::new(assignment, files, part);
        let examined = sources.compile(false, |program| {
            let examiner = Examiner::new(assignment, program, part, steps);
            let are_bounds_meant = examiner.choices.bounds.is_none_or(|bounds| bounds.are_written_in(files));
            (are_bounds_meant && examiner.passes_all(first), examiner.cost())
        });
        let (passes, cost) = if index == 0 { examined.ok()? } else { examined.unwrap_or_default() };
        spent += cost + compiling_cost(&sources.files);
        if !passes {
            return Some((false, spent));
        }
    }
    Some((true, spent))
}

impl<'a> Examiner<'a> {
    /// Makes a few runs, if need be, to learn what the assignment lets the student choose: the order of the input, the
    /// wording, and the clamper's bounds. `steps` is the limit for each run.
    pub fn new(assignment: &'a Assignment, program: &'a dyn Runner, part: Part<'a>, steps: u64) -> Self {
        let mut examiner = Self {
            assignment,
            part,
            program,
            steps: if assignment.comparison == Comparison::Answers {
                steps
            } else {
                steps.min(assignment.quick_limit())
            },
            cases: (&assignment.cases).into(),
            choices: Choices::default(),
            order: None,
            cost: Cell::new(0),
            test_runs: Default::default(),
        };
        if part == Part::Runs {
            examiner.choices = Choices::of(assignment, &|case| examiner.run(case, case.seeds[0], 0));
        }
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
            let reordered = Self {
                order: Some(order),
                cases: self.cases.clone(),
                choices: self.choices.clone(),
                cost: self.cost.clone(),
                test_runs: Default::default(),
                ..*self
            };
            let other = reordered.attempt(first);
            self.cost.set(reordered.cost());
            let prompts = &other.trial.output[..other.trial.answer_start];
            let last_mention = |name: &str| Some(Regex::new(name).ok()?.find_iter(prompts).last()?.start());
            rank(&other) > rank(&usual)
                && order.prompts.as_ref().is_none_or(|[first, last]| last_mention(first) < last_mention(last))
        }
    }

    fn passes_all(&self, first: usize) -> bool {
        let others = self.cases.iter().enumerate().filter(|(index, _)| *index != first).map(|(_, case)| case);
        let mut counted = self.cases.get(first).into_iter().chain(others).filter(|case| !case.is_extra());
        counted.all(|case| match &case.kind {
            _ if Part::of(case) != self.part => true,
            CaseKind::Test(test) => test_judging::failure(self.test_run(case, 0), test, self.steps).is_none(),
            _ => self.attempt(case).fault.is_none(),
        })
    }

    pub fn attempt(&self, case: &Case) -> Attempt {
        match &case.kind {
            CaseKind::Test(test) => self.attempt_test(case, test),
            _ => self.attempt_run(case),
        }
    }

    /// The tests of a file run together, as they do in JUnit.
    pub fn test_run(&self, case: &Case, hash_seed: i64) -> &Trial {
        self.test_runs[hash_seed as usize].get_or_init(|| self.run(case, case.seeds[0], hash_seed))
    }

    fn attempt_test(&self, case: &Case, test: &TestName) -> Attempt {
        let (trial, limit) = (self.test_run(case, 0), self.assignment.time_limit);
        let (mut failure, run) = test_judging::failure(trial, test, limit).unzip();
        let passes_with =
            |hash_seed| test_judging::failure(self.test_run(case, hash_seed), test, limit).is_none();
        if failure.as_ref().is_some_and(|failure| failure.fault == Fault::Difference)
            && trial.has_used_hash_seed
            && !test_judging::was_stopped(trial)
            && (1..=OTHER_HASH_SEEDS).any(passes_with)
        {
            failure = Some(Failure::arbitrary_order(None));
        }
        let values = run.flatten().and_then(|run| match &run.result.verdict {
            Verdict::Failed(failed) => failed.values.clone(),
            _ => None,
        });
        let shared = values.as_ref().map(|[expected, actual]| [common_prefix_length(expected, actual); 2]);
        let [expected, actual] = values.unwrap_or_default();
        let result = CaseResult {
            code: run.flatten().map_or_else(String::new, |run| run.assertion.clone()),
            was_stopped: failure.as_ref().is_some_and(|failure| failure.fault == Fault::TimeLimit),
            expected,
            actual,
            first_difference: shared,
            ..self.result(case, trial, failure.as_ref())
        };
        let mut own = Trial::of(String::new(), Outcome::Finished { status: 0 });
        own.steps =
            trial.tests.iter().map(|run| run.steps).filter(|&steps| steps < self.steps).max().unwrap_or(0);
        let (fault, place) =
            (failure.as_ref().map(|failure| failure.fault), failure.and_then(|failure| failure.place));
        let visited = test_judging::runs_of(trial, test).flat_map(|run| &run.visited).copied().collect();
        let assertion_line = run.flatten().map_or(0, |run| run.assertion_line);
        Attempt { result, fault, place, mismatch: None, trial: own, visited, assertion_line }
    }

    fn result(&self, case: &Case, trial: &Trial, failure: Option<&Failure>) -> CaseResult {
        let fault = failure.map(|failure| failure.fault);
        let warning =
            |warning| Finding::of_diagnostic("warning", "This may fail on a JDK", Basis::Warning, warning);
        CaseResult {
            state: fault.map_or(State::Passed, Fault::state),
            was_run: true,
            needs_jdk: matches!(fault, Some(Fault::Memory | Fault::Unsupported)),
            problem: failure.map_or_else(String::new, |failure| failure.problem.clone()),
            warnings: trial.warnings.iter().map(warning).collect(),
            ..CaseResult::not_run(case, self.assignment.comparison)
        }
    }

    fn attempt_run(&self, case: &Case) -> Attempt {
        let comparison = self.assignment.comparison;
        let mut expected = comparison.expected(case);
        let (mut runs, mismatch) = self.compared_runs(case, &expected, 0);
        let unfinished = runs.iter().position(|run| !run.has_finished());
        let shown = unfinished.or(mismatch.as_ref().map(|mismatch| mismatch.run)).unwrap_or(0);
        let visited = runs.iter().flat_map(|run| &run.visited).copied().collect();
        let mut trial = runs.swap_remove(shown);
        let mut mismatch = mismatch.filter(|mismatch| mismatch.run == shown);
        if mismatch.is_none()
            && trial.has_finished()
            && let Some((wanted, written, found)) = self.file_mismatch(case, &trial)
        {
            trial.replace_output(written);
            (expected, mismatch) = (wanted, Some(found));
        }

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
            was_stopped: matches!(trial.outcome, Outcome::Stopped { .. }),
            input: self.input(case),
            seed: case.seeds[shown],
            expected: match (comparison, self.choices.bounds) {
                (Comparison::Clamp, None) => CaseResult::not_run(case, comparison).expected,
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
            ..self.result(case, &trial, failure.as_ref())
        };
        Attempt { result, fault, place, mismatch, trial, visited, assertion_line: 0 }
    }

    /// Runs a case with each of its seeds, up to the first run that does not finish.
    fn compared_runs(&self, case: &Case, expected: &str, hash_seed: i64) -> (Vec<Trial>, Option<Mismatch>) {
        let mut runs = Vec::<Trial>::new();
        for &seed in &case.seeds {
            if runs.last().is_none_or(Trial::has_finished) {
                runs.push(self.run(case, seed, hash_seed));
            }
        }
        let comparison = self.assignment.comparison;
        let mismatch = match &case.kind {
            CaseKind::Call(Call { ending: Ending::Prints, .. }) => {
                comparison.for_one_text().mismatch(case, expected, &runs, &self.choices)
            }
            CaseKind::Call(_) => values::mismatch(expected, &runs[0].output, self.assignment.call_tolerance),
            _ => comparison.mismatch(case, expected, &runs, &self.choices),
        };
        (runs, mismatch)
    }

    /// The first file that differs from the solution's: what it should hold, what it holds, and how the two differ.
    fn file_mismatch(&self, case: &Case, trial: &Trial) -> Option<(String, String, Mismatch)> {
        case.run_details()?.written.iter().find_map(|SourceFile { name, text }| {
            let Some(file) = trial.written.iter().find(|file| file.name == *name) else {
                let problem = format!("The program should write the file `{name}`, but it did not.");
                return Some((text.clone(), String::new(), Mismatch { problem, ..Mismatch::default() }));
            };
            let written = [Trial::of(file.text.clone(), trial.outcome.clone())];
            let found =
                self.assignment.comparison.for_one_text().mismatch(case, text, &written, &self.choices)?;
            let problem = format!("The file `{name}` is not right. {}", found.problem);
            Some((text.clone(), file.text.clone(), Mismatch { problem, wanted: None, ..found }))
        })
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
        let reordered = self.order.map(|_| Case { input: self.input(case), ..case.clone() });
        let conditions = Conditions { seed, hash_seed, steps, output_limit, ends_prompts };
        let mut trial = self.program.run(reordered.as_ref().unwrap_or(case), conditions);
        if comparison != Comparison::Verbatim {
            trial.drop_terminal_codes();
        }
        self.cost.set(self.cost.get() + STEPS_TO_START + trial.steps + trial.output.len() as u64);
        if let CaseKind::Call(Call { ending, .. }) = case.kind
            && ending != Ending::Prints
        {
            let thrown = trial.thrown();
            if thrown.is_some() && ending == Ending::Throws {
                trial.outcome = Outcome::Finished { status: 0 };
            }
            let value = thrown.unwrap_or(mem::take(&mut trial.value));
            trial.replace_output(value);
        }
        trial
    }

    /// The work that all runs have taken so far, in steps.
    pub fn cost(&self) -> u64 {
        self.cost.get()
    }
}
