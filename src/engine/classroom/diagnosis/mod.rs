//! Diagnosis from source, by experiment: make one small edit at a time, and see which mends every case.

pub mod edits;
mod known;

use serde::{Deserialize, Serialize};

use self::edits::{Edit, Scope};
use super::assignment::{
    Assignment, Finding, State, USUAL_STEPS,
    examiner::{Attempt, Examiner, Fault},
};
use crate::engine::{
    java::{
        source::SourceFile,
        vm::{self, Outcome, Program, Recompiler},
    },
    job::{Job, Progress},
};

/// How much a diagnosis may do in all, and in one slice. A unit is a step of a run, or as much compiling.
const BUDGET: u64 = 70_000_000;
const SLICE: u64 = 6_000_000;
/// An edit that needs many more steps than the program did has most likely made an endless loop.
const LEAST_STEPS: u64 = 40_000;
const STEPS_FACTOR: u64 = 10;

/// A slice of a diagnosis, so that a newer job never waits long.
#[derive(Clone, Serialize, Deserialize)]
pub struct Diagnose {
    pub assignment: Assignment,
    pub files: Vec<SourceFile>,
    pub resume: Resume,
}

/// How far a diagnosis has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resume {
    edits_tried: usize,
    spent: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    Unfinished(Resume),
    /// `None` if no case fails, or the program cannot start.
    Finished(Option<Finding>),
}

impl Job for Diagnose {
    const NAME: &'static str = "diagnose";
    type Output = Diagnosis;

    fn run(self, _: Progress) -> Diagnosis {
        slice(&self.assignment, &self.files, self.resume, SLICE)
    }
}

/// What is behind the first case that fails.
pub fn diagnose(assignment: &Assignment, files: &[SourceFile]) -> Option<Finding> {
    match slice(assignment, files, Resume::default(), BUDGET) {
        Diagnosis::Finished(finding) => finding,
        Diagnosis::Unfinished(_) => None,
    }
}

fn slice(assignment: &Assignment, files: &[SourceFile], mut resume: Resume, length: u64) -> Diagnosis {
    let Ok(program) = vm::compile_traced(files) else { return Diagnosis::Finished(None) };
    let Some((case, attempt)) = first_fault(assignment, &program) else { return Diagnosis::Finished(None) };
    if attempt.fault == Some(Fault::Unsupported) {
        return Diagnosis::Finished(Some(observation(&attempt)));
    }
    let has_ended = !matches!(attempt.trial.outcome, Outcome::Stopped { .. });
    let own_steps = if has_ended { attempt.trial.steps } else { 0 };
    let steps = (STEPS_FACTOR * own_steps).max(LEAST_STEPS * assignment.steps / USUAL_STEPS);

    let texts = attempt
        .mismatch
        .as_ref()
        .and_then(|mismatch| Some((&*attempt.trial.output, mismatch.wanted.as_deref()?)));
    let unreached = program.lines().difference(&attempt.visited).copied().collect();
    let edits = edits::all(files, &Scope { unreached, printer: attempt.place, texts });
    let (slice_end, mut compiler) = (resume.spent + length, Recompiler::default());
    let compiling = compiling_cost(files);
    for edit in edits.iter().skip(resume.edits_tried) {
        if resume.spent >= BUDGET {
            break;
        } else if resume.spent >= slice_end {
            return Diagnosis::Unfinished(resume);
        }
        let edited = edit.apply(files);
        let tried = compiler.with(&edited, |program| {
            let examiner = Examiner::new(assignment, program, steps.min(assignment.steps));
            let are_bounds_meant = examiner.bounds.is_none_or(|bounds| bounds.are_written_in(&edited));
            (are_bounds_meant && examiner.passes_all(case), examiner.cost())
        });
        let (mends, cost) = tried.unwrap_or_default();
        if mends {
            return Diagnosis::Finished(Some(cause(edit, &attempt)));
        }
        resume = Resume { edits_tried: resume.edits_tried + 1, spent: resume.spent + compiling + cost };
    }
    let known = has_ended.then(|| known::mistake(&Examiner::new(assignment, &program, steps)));
    Diagnosis::Finished(Some(known.flatten().unwrap_or_else(|| observation(&attempt))))
}

/// With its index.
fn first_fault(assignment: &Assignment, program: &Program) -> Option<(usize, Attempt)> {
    // Tracing takes steps of its own.
    let examiner = Examiner::new(assignment, program, assignment.steps.saturating_mul(2));
    let mut attempts = examiner.cases.iter().map(|case| examiner.attempt(case)).enumerate();
    attempts.find(|(_, attempt)| attempt.result.state != State::Passed)
}

/// About as many steps as it takes to compile a version of a program.
pub(super) fn compiling_cost(files: &[SourceFile]) -> u64 {
    10_000 + 10 * files.iter().map(|file| file.text.len() as u64).sum::<u64>()
}

fn cause(edit: &Edit, attempt: &Attempt) -> Finding {
    let twin = edit.twin_line.map_or_else(String::new, |line| format!(", and the like to line {line},"));
    let mut evidence = format!("A small change to line {}{twin} makes every case pass.", edit.place.line);
    if attempt.place.is_some_and(|place| place != edit.place) {
        evidence = format!("{} {evidence}", observation(attempt).evidence);
    }
    let [mistake, title, advice] = edit.kind.texts().map(String::from);
    Finding { mistake, title, place: Some(edit.place), evidence, advice }
}

/// What was seen, with no cause.
fn observation(attempt: &Attempt) -> Finding {
    const NO_EDIT: &str = "No one small change that we tried mends every case. There may be several mistakes, or a step \
                           still to write.";
    let is_after_output =
        attempt.mismatch.as_ref().is_some_and(|mismatch| mismatch.at >= attempt.trial.output.len());
    let (mistake, title, deed) = match attempt.fault.unwrap_or(Fault::Difference) {
        Fault::Difference if is_after_output => ("difference", "The output differs", "was the last to print"),
        Fault::Difference => ("difference", "The output differs", "printed the first difference"),
        Fault::Crash => ("crashed", "The program crashed", "is where it crashed"),
        Fault::MoreInput => ("more-input", "It asks for more input than there is", "asked for more input"),
        Fault::EndlessOutput => ("endless-output", "It prints without end", "is where it kept going"),
        Fault::OtherDraws => {
            ("other-draws", "It draws other random numbers", "is where the difference showed")
        }
        Fault::Limit => ("limit", "It met a limit of this page", "is where it met the limit"),
        Fault::Unsupported => ("unsupported", "Not supported here", "needs something that this page lacks"),
    };
    let advice = match (&attempt.trial.outcome, attempt.fault) {
        (Outcome::Crashed(crash), Some(Fault::Crash)) => {
            [&crash.meaning, &crash.advice].into_iter().flatten().cloned().collect::<Vec<_>>().join(" ")
        }
        (_, Some(Fault::Unsupported)) => String::new(),
        _ => NO_EDIT.into(),
    };
    let evidence = attempt.place.map_or_else(String::new, |place| format!("Line {} {deed}.", place.line));
    Finding { mistake: mistake.into(), title: title.into(), place: attempt.place, evidence, advice }
}
