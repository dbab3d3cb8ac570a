//! Finds a mistake by experiment: makes small edits, and sees which of them make the cases pass. If none does, it says
//! what can be seen from the failed runs.

mod distance;
mod experiment;
mod fix;
mod known;
mod observation;
mod origin;
mod search;
mod survey;

use std::cell::Cell;

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Outcome, Place};
use serde::{Deserialize, Serialize};

use self::{
    experiment::{Confirmation, Experiments},
    observation::Observer,
    search::{SURVEY_BUDGET, Search, Setting},
    survey::Survey,
};
use crate::{
    assignment::{
        Assignment, Basis, FaultyCase, Finding, State, check,
        examiner::{Attempt, Examiner},
        failure::Fault,
        part::{Part, Sources},
    },
    declarations::Declarations,
    edits::Phrase,
};

const SLICE: u64 = 7_500_000;
/// After this much work, the student is shown the best that we have, while the search goes on.
const BEFORE_FIRST_HELP: u64 = 15_000_000;
/// An edited program may take `STEPS_FACTOR` times the steps of the student's slowest case, or at least this many. If
/// it needs more, the edit has most likely made an endless loop.
const MIN_STEPS: u64 = 40_000;
const STEPS_FACTOR: u64 = 6;

/// One slice of a diagnosis. The work is split into slices so that a newer job never waits long.
#[derive(Clone, Serialize, Deserialize)]
pub struct Diagnose {
    pub assignment: Assignment,
    pub files: Vec<SourceFile>,
    pub case: FaultyCase,
    /// The files of programs that are known to be right, from which edits may borrow.
    pub right_files: Vec<SourceFile>,
    /// Whether to look for more lines after the first fix. The class page only counts causes, so it does not need them.
    pub seeks_other_lines: bool,
    /// `None` for the first slice.
    pub resume: Option<Box<Resume>>,
}

/// The progress of a diagnosis, which one slice passes to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Resume {
    /// What we can say if no edit helps.
    observation: Finding,
    /// The lines that the compiler warns about.
    warned: Vec<Place>,
    steps: u64,
    search: Search,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The best so far. It is `None` if it is too early to say, or if we have nothing to add to the case's own message.
    pub finding: Option<Finding>,
    /// The program with the fix that the finding rests on, if that passes every case.
    pub fixed: Option<Vec<SourceFile>>,
    /// `None` once the diagnosis is finished.
    pub resume: Option<Box<Resume>>,
}

impl Job for Diagnose {
    const NAME: &'static str = "diagnose";
    type Output = Diagnosis;

    fn run(self, _: Progress) -> Diagnosis {
        self.run_slice(SLICE)
    }
}

/// Runs a whole diagnosis at once, and returns a cause of the program's failures.
pub fn diagnose(assignment: &Assignment, files: &[SourceFile]) -> Option<Finding> {
    Diagnose::new(assignment, files, check(assignment, files).faulty_case()?).finish().finding
}

impl Diagnose {
    pub fn new(assignment: &Assignment, files: &[SourceFile], case: FaultyCase) -> Self {
        let (assignment, files) = (assignment.clone(), files.into());
        Self { assignment, files, case, right_files: Vec::new(), seeks_other_lines: true, resume: None }
    }

    pub fn finish(self) -> Diagnosis {
        self.run_slice(u64::MAX)
    }

    fn run_slice(mut self, length: u64) -> Diagnosis {
        let mut resume = match self.resume.take().map_or_else(|| self.start(), Ok) {
            Ok(resume) => resume,
            Err(finding) => {
                return Diagnosis {
                    finding: finding.map(|found| self.placed(*found)),
                    ..Diagnosis::default()
                };
            }
        };
        let setting = Setting {
            assignment: &self.assignment,
            files: &self.files,
            indexes: &self.indexes(),
            steps: resume.steps,
            warned: &resume.warned,
            phrases: &Phrase::all(&self.right_files),
            confirmation: Confirmation::new(&self.assignment),
            seeks_other_lines: self.seeks_other_lines,
        };
        let is_over = resume.search.advance(&setting, length);
        let Resume { observation, search, .. } = &*resume;
        let finding = match (search.fixes.split_first(), &search.partial_fix) {
            (Some((fix, others)), _) => fix.finding(others),
            (None, Some(fix)) if observation.basis == Basis::Observation => fix.finding(&[]),
            _ if is_over => Some(observation.clone()),
            _ => Some(observation::while_searching(observation)),
        };
        let is_due = is_over || search.spent >= BEFORE_FIRST_HELP;
        Diagnosis {
            finding: finding.filter(|_| is_due).map(|finding| self.placed(finding)),
            fixed: search.fixes.first().filter(|_| is_over).map(|fix| fix.files.clone()),
            resume: (!is_over).then_some(resume),
        }
    }

    /// The cases that count, with the faulty one first.
    fn indexes(&self) -> Vec<usize> {
        let others = self.assignment.cases.iter().enumerate();
        let others = others.filter(|&(index, case)| index != self.case.index && !case.is_extra());
        [self.case.index].into_iter().chain(others.map(|(index, _)| index)).collect()
    }

    fn placed(&self, finding: Finding) -> Finding {
        let declarations = Declarations::of(&self.files);
        let method = finding.place.and_then(|place| declarations.method_at(place));
        let method = method.map(|method| method.name.text.to_string()).filter(|name| name != "main");
        Finding {
            method: method.unwrap_or_default(),
            case: finding.case.or(Some(self.case.index)),
            ..finding
        }
    }

    /// Prepares the search. The error is the last word, for a program that is not worth experimenting with.
    fn start(&self) -> Result<Box<Resume>, Option<Box<Finding>>> {
        let Self { assignment, files, case, .. } = self;
        let attempt = self.attempt().filter(|attempt| attempt.fault.is_some());
        // The message of a case that needs another signature already says which.
        let attempt = attempt.filter(|attempt| attempt.fault != Some(Fault::Signature)).ok_or(None)?;
        let observer = Observer::new(assignment, files);
        // An edit that makes such a case pass may only make a right program more like the teacher's.
        if attempt.result.state == State::Inconclusive && attempt.fault != Some(Fault::Memory) {
            return Err(Some(observation::symptom(&attempt).into()));
        } else if let Some(finding) = observer.missing_code(&attempt) {
            return Err(Some(finding.into()));
        }

        let finished_steps = |attempt: &Attempt| match attempt.trial.outcome {
            Outcome::Stopped { .. } => 0,
            _ if attempt.fault == Some(Fault::StackOverflow) => 0,
            _ => attempt.trial.steps,
        };
        let limit = |own: u64, solution: u64| {
            (STEPS_FACTOR * own).max(solution).max(MIN_STEPS).min(assignment.quick_limit())
        };
        let (spent, steps) = (Cell::new(0), limit(finished_steps(&attempt), 3 * assignment.solution_steps));
        let experiments = Experiments { assignment, steps, spent: &spent };
        let Some(survey) = Survey::of(&experiments, files.clone(), &self.indexes(), SURVEY_BUDGET) else {
            return Err(Some(observation::symptom(&attempt).into()));
        };
        let has_all_ended = survey.failed.iter().all(|(_, attempt)| finished_steps(attempt) > 0);
        let steps = if has_all_ended { limit(survey.most_steps, 0) } else { steps };

        let warnings = observer.warnings(&survey);
        let warned = warnings.iter().filter_map(|warning| warning.place).collect();
        let known = || has_all_ended.then(|| self.examine(steps, known::mistake))??;
        let observation = warnings
            .into_iter()
            .next()
            .or_else(known)
            .unwrap_or_else(|| observer.best(&survey, case.index, &attempt));
        Ok(Box::new(Resume { observation, warned, steps, search: Search::new(spent.get()) }))
    }

    fn attempt(&self) -> Option<Attempt> {
        let within = |steps| {
            self.examine(steps, |examiner| Some(examiner.attempt(examiner.cases.get(self.case.index)?)))?
                .filter(|attempt| attempt.result.was_stopped == self.case.was_stopped)
        };
        // Double the limit, because tracing takes steps of its own.
        within(2 * self.assignment.quick_limit()).or_else(|| within(SURVEY_BUDGET))
    }

    /// Lends an examiner for the traced program, in the part that has the faulty case.
    fn examine<T>(&self, steps: u64, work: impl FnOnce(&Examiner) -> T) -> Option<T> {
        let part = self.assignment.cases.get(self.case.index).map_or(Part::Runs, Part::of);
        let sources = Sources::new(&self.assignment, &self.files, part);
        sources.compile(true, |program| work(&Examiner::new(&self.assignment, program, part, steps))).ok()
    }
}
