//! Checks a program's source against an assignment, and gives a verdict and a mark.

use std::mem;

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::{
    check::NO_MAIN,
    diagnostic::{Diagnostic, Severity},
    source::SourceFile,
};
use sameseed_machine::Refusal;
use serde::{Deserialize, Serialize};

use super::{
    Assignment, Basis, Case, CaseResult, Finding, Kind, Marking, Report, State, Verdict,
    comparison::clamp::Bounds,
    examiner::Examiner,
    marking,
    part::{Part, Sources},
    rules, test_judging,
    trial::Runner,
};

const MAX_ERRORS: usize = 5;
/// A job starts no further case once it has taken this many steps, so that a newer job never waits long.
const SLICE: u64 = 10_000_000;

/// One slice of a check. If its report is partial, the next slice goes on from that report's cases.
#[derive(Clone, Serialize, Deserialize)]
pub struct CheckProgram {
    pub assignment: Assignment,
    /// The files of a [`Project`](crate::project::Project).
    pub files: Vec<SourceFile>,
    /// The results of the cases that earlier slices ran, or `None` for the first slice.
    pub done: Option<Vec<CaseResult>>,
}

impl Job for CheckProgram {
    const NAME: &'static str = "check-program";
    type Output = Report;

    fn run(self, _: Progress) -> Report {
        let (is_patient, cases) = (self.done.is_some(), self.done.unwrap_or_default());
        Check { cases, steps_left: SLICE, is_patient, ..Check::new(&self.assignment, &self.files) }
            .compile_and_run()
    }
}

/// Checks a whole program, whose main file comes first.
pub fn check(assignment: &Assignment, files: &[SourceFile]) -> Report {
    Check::new(assignment, files).compile_and_run()
}

/// Checks a program that something other than our own machine runs. The assignment must have only runs.
pub(crate) fn check_runs(assignment: &Assignment, files: &[SourceFile], program: &dyn Runner) -> Report {
    let mut check = Check::new(assignment, files);
    check.run_part(program, Part::Runs);
    check.report()
}

/// A check that is under way.
struct Check<'a> {
    assignment: &'a Assignment,
    files: &'a [SourceFile],
    /// The results so far, in the order of the cases.
    cases: Vec<CaseResult>,
    /// What a short run of the next tests gave. The page shows these while it waits for the slow ones.
    provisional: Vec<CaseResult>,
    bounds: Option<Bounds>,
    /// The clamper's cases, which are made from the program's bounds.
    own_cases: Option<Vec<Case>>,
    steps_left: u64,
    /// Whether the next tests get the whole time limit at once. The tests of a file cannot be split into slices, so
    /// they are otherwise tried with a short limit first.
    is_patient: bool,
}

impl<'a> Check<'a> {
    fn new(assignment: &'a Assignment, files: &'a [SourceFile]) -> Self {
        let (cases, provisional) = Default::default();
        Self {
            assignment,
            files,
            cases,
            provisional,
            bounds: None,
            own_cases: None,
            steps_left: u64::MAX,
            is_patient: true,
        }
    }

    fn all_cases(&self) -> &[Case] {
        self.own_cases.as_ref().unwrap_or(&self.assignment.cases)
    }

    /// These runs are slow, and after one of them the other cases cannot change the mark.
    fn is_decided(&self) -> bool {
        self.cases.last().is_some_and(|last| {
            last.kind == Kind::Run
                && (last.needs_jdk || last.was_stopped && self.assignment.marking == Marking::Rubric)
        })
    }

    fn can_go_on(&self) -> bool {
        self.cases.len() < self.all_cases().len() && !self.is_decided() && self.steps_left > 0
    }

    fn compile_and_run(mut self) -> Report {
        let Self { assignment, files, .. } = self;
        if files.iter().all(|file| file.text.trim().is_empty()) {
            let (reason, mark) = (
                "The file is empty, so there is no program to check.".into(),
                Some(assignment.marking.lowest()),
            );
            return Report { verdict: Verdict::Differs, reason, mark, ..Report::default() };
        }
        // The first part is always compiled, since only that tells how many cases the clamper has.
        let mut is_first = true;
        while mem::take(&mut is_first) || self.can_go_on() {
            let part = assignment.cases.get(self.cases.len()).map_or(Part::Runs, Part::of);
            let sources = Sources::new(assignment, files, part);
            let Err(refusal) = sources.compile(false, |program| self.run_part(program, part)) else {
                continue;
            };
            let Some(error) = refusal.diagnostics.iter().find(|found| found.severity != Severity::Warning)
            else {
                return Report::default();
            };
            let lacks_main = error.message == NO_MAIN && Part::all(assignment).len() > 1;
            if sources.is_own(error.span.into()) && !lacks_main || refusal.is_unsupported() {
                return refused(assignment, files, &refusal);
            }
            let problem =
                if lacks_main { NO_MAIN.into() } else { assignment.materials.explain(error, &sources.files) };
            let failed = |case| CaseResult {
                state: State::Failed,
                problem: problem.clone(),
                ..CaseResult::not_run(case, assignment.comparison)
            };
            let rest = assignment.cases[self.cases.len()..].iter().take_while(|case| Part::of(case) == part);
            self.cases.extend(rest.map(failed));
        }
        self.report()
    }

    /// Runs the next cases, for as long as they belong to this part.
    fn run_part(&mut self, program: &dyn Runner, part: Part) {
        let assignment = self.assignment;
        let is_hasty = matches!(part, Part::Tests { .. }) && !self.is_patient;
        let limit = if is_hasty { assignment.quick_limit() } else { assignment.time_limit };
        let examiner = Examiner::new(assignment, program, part, limit);
        self.bounds = examiner.choices.bounds;
        self.own_cases = self.bounds.map(Bounds::cases);
        let (first, mut spent) = (self.cases.len(), examiner.cost());
        for case in examiner.cases.iter().skip(first).take_while(|case| Part::of(case) == part) {
            if self.cases.len() > first && !matches!(part, Part::Tests { .. }) && !self.can_go_on() {
                break;
            }
            self.cases.push(examiner.attempt(case).result);
            if self.steps_left != u64::MAX {
                self.steps_left = self.steps_left.saturating_sub(examiner.cost() - spent);
            }
            spent = examiner.cost();
        }
        if is_hasty
            && limit < assignment.time_limit
            && test_judging::was_stopped(examiner.test_run(&examiner.cases[first], 0))
        {
            (self.provisional, self.steps_left) = (self.cases.split_off(first), 0);
        }
        self.is_patient = self.steps_left == u64::MAX;
    }

    fn report(self) -> Report {
        let (assignment, run_count, is_decided) = (self.assignment, self.cases.len(), self.is_decided());
        let resume_at = (run_count < self.all_cases().len() && !is_decided).then_some(run_count);
        let problem = if is_decided {
            "This case was not run, because an earlier case could not finish."
        } else {
            "This case has not run yet."
        };
        let rest = self.all_cases()[run_count..].iter().enumerate().map(|(index, case)| {
            let provisional = self.provisional.get(index).filter(|result| !result.was_stopped).cloned();
            provisional.unwrap_or_else(|| CaseResult {
                problem: problem.into(),
                ..CaseResult::not_run(case, assignment.comparison)
            })
        });
        let cases: Vec<_> = self.cases.iter().cloned().chain(rest).collect();

        let rules = rules::results(assignment, self.files);
        let mark = marking::mark(assignment, &cases, &rules);
        let mut report = Report { mark, resume_at, ..Report::of(cases, rules) };
        if let Some(bounds) = self.bounds {
            report.reason += &format!(" The program's bounds are {} and {}.", bounds.low, bounds.high);
        }
        report
    }
}

fn refused(assignment: &Assignment, files: &[SourceFile], refusal: &Refusal) -> Report {
    let problems = refusal.diagnostics.iter().filter(|found| found.severity != Severity::Warning);
    let own = |finding: Finding| Finding {
        place: finding.place.filter(|place| usize::from(place.file.0) < files.len()),
        ..finding
    };
    let findings: Vec<_> = problems.take(MAX_ERRORS).map(finding).map(own).collect();
    let Some(first) = findings.first() else { return Report::default() };
    let place = first.place.and_then(|place| Some((place.line, files.get(usize::from(place.file.0))?)));
    let line = match place {
        Some((line, file)) if files.len() > 1 => format!("Line {line} of {}: ", file.name),
        Some((line, _)) => format!("Line {line}: "),
        None => String::new(),
    };
    let (lowest, cause) = (Some(assignment.marking.lowest()), &first.evidence);
    let (verdict, mark, reason) = match refusal.is_unsupported() {
        _ if cause == NO_MAIN => (Verdict::Differs, lowest, cause.clone()),
        true => (Verdict::CantTell, None, format!("Not supported here. {line}{cause}")),
        false => (Verdict::DoesNotCompile, lowest, format!("{line}{cause}")),
    };
    Report { verdict, reason, mark, findings, ..Report::default() }
}

fn finding(diagnostic: &Diagnostic) -> Finding {
    let (mistake, title, basis) = match diagnostic.severity {
        _ if diagnostic.message == NO_MAIN => ("no-main", "There is no main method", Basis::Compiler),
        Severity::Unsupported => ("unsupported", "Not supported here", Basis::Doubt),
        Severity::Error | Severity::Warning => {
            ("compile-error", "The program does not compile", Basis::Compiler)
        }
    };
    Finding::of_diagnostic(mistake, title, basis, diagnostic)
}
