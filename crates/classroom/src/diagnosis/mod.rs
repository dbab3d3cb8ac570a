//! Finds a mistake by experiment: makes one small edit at a time, and sees which edit makes every case pass.

mod known;

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::source::SourceFile;
use sameseed_machine::Outcome;
use serde::{Deserialize, Serialize};

use crate::{
    assignment::{
        Assignment, Basis, FaultyCase, Finding, Kind, MIN_QUICK_LIMIT, State, check,
        examiner::{Attempt, Examiner, passes_all},
        failure::Fault,
        part::{Compiled, Part, Sources},
    },
    edits::{self, Edit, Scope, compiling_cost},
};

/// The most work that one diagnosis may do, in steps. Compiling is counted in steps too.
const BUDGET: u64 = 70_000_000;
/// After the first fix, at most this many steps go to finding other lines that would also fix the program.
const BUDGET_FOR_OTHER_LINES: u64 = 25_000_000;
const MAX_LINES: usize = 3;
const SLICE: u64 = 6_000_000;
/// An edited program may take `STEPS_FACTOR` times the original's steps, or at least this many. If it needs more, the
/// edit has most likely made an endless loop.
const MIN_STEPS: u64 = 40_000;
const STEPS_FACTOR: u64 = 10;

/// One slice of a diagnosis. The work is split into slices so that a newer job never waits long.
#[derive(Clone, Serialize, Deserialize)]
pub struct Diagnose {
    pub assignment: Assignment,
    pub files: Vec<SourceFile>,
    pub case: FaultyCase,
    /// Whether to look for more lines after the first fix. The class page only counts causes, so it does not need them.
    pub seeks_other_lines: bool,
    pub resume: Resume,
}

/// The progress of a diagnosis, which one slice passes to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resume {
    /// The indexes of the edits found so far that fix the program, each on a different line.
    fixes: Vec<usize>,
    edits_tried: usize,
    spent: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    Unfinished(Resume),
    /// `None` if the case is too slow to experiment with.
    Finished(Option<Finding>),
}

impl Job for Diagnose {
    const NAME: &'static str = "diagnose";
    type Output = Diagnosis;

    fn run(self, _: Progress) -> Diagnosis {
        self.run_slice(SLICE)
    }
}

/// Runs a whole diagnosis at once, and returns the cause of the first case that does not pass.
pub fn diagnose(assignment: &Assignment, files: &[SourceFile]) -> Option<Finding> {
    let job = Diagnose {
        assignment: assignment.clone(),
        files: files.into(),
        case: check(assignment, files).faulty_case()?,
        seeks_other_lines: true,
        resume: Resume::default(),
    };
    match job.run_slice(u64::MAX) {
        Diagnosis::Finished(finding) => finding,
        Diagnosis::Unfinished(_) => None,
    }
}

impl Diagnose {
    fn run_slice(self, length: u64) -> Diagnosis {
        let part = self.assignment.cases.get(self.case.index).map_or(Part::Runs, Part::of);
        let sources = Sources::new(&self.assignment, &self.files, part);
        sources.compile(true, |program| self.search(program, length)).unwrap_or(Diagnosis::Finished(None))
    }

    fn search(&self, program: &Compiled, length: u64) -> Diagnosis {
        let Self {
            assignment,
            files,
            case: FaultyCase { index: case, was_stopped },
            seeks_other_lines,
            resume,
        } = self.clone();
        let (part, mut resume) = (program.sources.part, resume);
        // Double the limit, because tracing takes steps of its own.
        let examiner = Examiner::new(&assignment, program, part, 2 * assignment.quick_limit());
        let attempt = examiner.cases.get(case).map(|case| examiner.attempt(case));
        let Some(attempt) =
            attempt.filter(|attempt| attempt.fault.is_some() && attempt.result.was_stopped == was_stopped)
        else {
            return Diagnosis::Finished(None);
        };
        // An edit that makes such a case pass may only make a right program more like the teacher's.
        if attempt.result.state == State::Inconclusive && attempt.fault != Some(Fault::Memory) {
            return Diagnosis::Finished(Some(observation(&attempt)));
        }
        // The case's own message already gives the signature that it needs.
        if attempt.fault == Some(Fault::Signature) {
            return Diagnosis::Finished(None);
        }
        let has_ended = !matches!(attempt.trial.outcome, Outcome::Stopped { .. });
        let own_steps = if has_ended { attempt.trial.steps } else { 0 };
        let steps = (STEPS_FACTOR * own_steps)
            .max(MIN_STEPS * assignment.quick_limit() / MIN_QUICK_LIMIT)
            .min(assignment.quick_limit());

        let wanted = attempt.mismatch.as_ref().and_then(|mismatch| mismatch.wanted.as_deref());
        let texts = wanted.map(|wanted| (&*attempt.trial.output, wanted));
        let unreached = program.program.lines().difference(&attempt.visited).copied().collect();
        let edits = edits::all(
            &files,
            &Scope { unreached, printer: attempt.place, input: &attempt.result.input, texts },
        );
        let slice_end = resume.spent.saturating_add(length);
        let max_lines = if seeks_other_lines { MAX_LINES } else { 1 };
        for (index, edit) in edits.iter().enumerate().skip(resume.edits_tried) {
            if resume.spent >= BUDGET || resume.fixes.len() == max_lines {
                break;
            } else if resume.spent >= slice_end {
                return Diagnosis::Unfinished(Resume { edits_tried: index, ..resume });
            } else if resume.fixes.iter().any(|&fix| edits[fix].lines().any(|line| line == edit.place)) {
                continue;
            }
            let tried = passes_all(&assignment, &edit.apply(&files), case, steps);
            let (fixes, cost) = tried.unwrap_or((false, compiling_cost(&files)));
            resume.spent += cost;
            if fixes {
                resume.fixes.push(index);
                resume.spent = resume.spent.max(BUDGET - BUDGET_FOR_OTHER_LINES);
            }
        }
        let fixes: Vec<_> = resume.fixes.iter().map(|&index| &edits[index]).collect();
        let known =
            || has_ended.then(|| known::mistake(&Examiner::new(&assignment, program, part, steps)))?;
        Diagnosis::Finished(Some(
            cause(&fixes, &attempt).or_else(known).unwrap_or_else(|| observation(&attempt)),
        ))
    }
}

/// Describes the cause from the edits that fix the program, of which the first is the likeliest.
fn cause(fixes: &[&Edit], attempt: &Attempt) -> Option<Finding> {
    let (edit, others) = fixes.split_first()?;
    let twin =
        edit.twin_line.map_or_else(String::new, |line| format!(", with the same change to line {line},"));
    let mut evidence = format!("A small change to line {}{twin} makes every case pass.", edit.place.line);
    if !others.is_empty() {
        let lines: Vec<_> = others.iter().map(|other| format!("line {}", other.place.line)).collect();
        evidence += &format!(" So does one to {}, and the mistake may be there instead.", lines.join(" or "));
    }
    if attempt.place.is_some_and(|place| place != edit.place) {
        evidence = format!("{} {evidence}", observation(attempt).evidence);
    }
    let [mistake, title, advice] = edit.kind.texts().map(String::from);
    // The evidence may name several lines, so "this line" would be ambiguous.
    let advice = advice.replace("this line", &format!("line {}", edit.place.line));
    let basis = Basis::Fix { other_lines: others.iter().map(|other| other.place.line).collect() };
    Some(Finding { mistake, title, basis, place: Some(edit.place), evidence, advice })
}

/// Describes what went wrong and where it showed, for when no cause was found.
fn observation(attempt: &Attempt) -> Finding {
    const NO_EDIT: &str =
        "We could not find a quick fix. There may be several mistakes, or a step still to write.";
    let is_after_output =
        attempt.mismatch.as_ref().is_some_and(|mismatch| mismatch.at >= attempt.trial.output.len());
    let (mistake, title, event) = match attempt.fault.unwrap_or(Fault::Difference) {
        Fault::Difference if attempt.result.kind != Kind::Run && attempt.place.is_none() => {
            ("difference", "A result differs", "")
        }
        Fault::Signature => ("signature", "A method is missing, or has another signature", ""),
        Fault::Difference if is_after_output => ("difference", "The output differs", "was the last to print"),
        Fault::Difference => ("difference", "The output differs", "printed the first difference"),
        Fault::Crash => ("crashed", "The program crashed", "is where it crashed"),
        Fault::MoreInput => ("more-input", "It asks for more input than there is", "asked for more input"),
        Fault::EndlessOutput => ("endless-output", "It prints without end", "is where it kept going"),
        Fault::TimeLimit => ("time-limit", "It does not finish in time", "is where it kept going"),
        Fault::StackOverflow => ("stack-overflow", "Its calls never stop", "has the call that repeats"),
        Fault::OtherDraws => {
            ("other-draws", "Its random results cannot be compared", "is where the difference showed")
        }
        Fault::ArbitraryOrder => {
            ("arbitrary-order", "The order of its output is left to chance", "printed that part")
        }
        Fault::Memory => ("limit", "It met a limit of this page", "is where it met the limit"),
        Fault::Unsupported => ("unsupported", "Not supported here", "needs something that this page lacks"),
    };
    let is_doubt = attempt.result.state == State::Inconclusive;
    let advice = match (&attempt.trial.outcome, attempt.fault) {
        _ if is_doubt => String::new(),
        // The explanation of a crash quotes its message, which may quote the input.
        (Outcome::Crashed(crash), Some(Fault::Crash)) if !attempt.result.is_hidden => {
            [&crash.meaning, &crash.advice].into_iter().flatten().cloned().collect::<Vec<_>>().join(" ")
        }
        _ => NO_EDIT.into(),
    };
    Finding {
        mistake: mistake.into(),
        title: title.into(),
        basis: if is_doubt { Basis::Doubt } else { Basis::Observation },
        place: attempt.place,
        evidence: attempt.place.map_or_else(String::new, |place| format!("Line {} {event}.", place.line)),
        advice,
    }
}
