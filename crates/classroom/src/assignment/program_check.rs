//! Checks a program's source against an assignment, and gives a verdict and a mark.

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::{
    check::NO_MAIN,
    diagnostic::{Diagnostic, Severity},
    source::SourceFile,
};
use sameseed_machine::Refusal;
use serde::{Deserialize, Serialize};

use super::{
    Assignment, Basis, Case, CaseResult, Finding, Marking, Report, Verdict, examiner::Examiner, marking,
    rules, trial::Runner,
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
    /// The results of the cases that earlier slices ran.
    pub done: Vec<CaseResult>,
}

impl Job for CheckProgram {
    const NAME: &'static str = "check-program";
    type Output = Report;

    fn run(self, _: Progress) -> Report {
        compile_and_check(&self.assignment, &self.files, self.done, SLICE)
    }
}

/// Checks a whole program, whose main file comes first.
pub fn check(assignment: &Assignment, files: &[SourceFile]) -> Report {
    compile_and_check(assignment, files, Vec::new(), u64::MAX)
}

/// Checks a program that something other than our own machine runs.
pub(crate) fn check_runs(assignment: &Assignment, files: &[SourceFile], program: &dyn Runner) -> Report {
    report(assignment, files, program, Vec::new(), u64::MAX)
}

fn compile_and_check(
    assignment: &Assignment,
    files: &[SourceFile],
    done: Vec<CaseResult>,
    slice: u64,
) -> Report {
    if files.iter().all(|file| file.text.trim().is_empty()) {
        let (reason, mark) = ("The file is empty.".into(), Some(assignment.marking.lowest()));
        return Report { verdict: Verdict::Differs, reason, mark, ..Report::default() };
    }
    match sameseed_machine::compile(files) {
        Ok(program) => report(assignment, files, &program, done, slice),
        Err(refusal) => refused(assignment, files, &refusal),
    }
}

fn report(
    assignment: &Assignment,
    files: &[SourceFile],
    program: &dyn Runner,
    mut cases: Vec<CaseResult>,
    slice: u64,
) -> Report {
    let examiner = Examiner::new(assignment, program, assignment.time_limit);
    let slice_end = examiner.cost().saturating_add(slice);
    // These runs are slow, and after one of them the other cases cannot change the mark.
    let is_decisive =
        |last: &CaseResult| last.needs_jdk || last.was_stopped && assignment.marking == Marking::Rubric;
    while let Some(case) = examiner.cases.get(cases.len())
        && !cases.last().is_some_and(is_decisive)
        && examiner.cost() < slice_end
    {
        cases.push(examiner.attempt(case).result);
    }
    let (run_count, is_decided) = (cases.len(), cases.last().is_some_and(is_decisive));
    let resume_at = (run_count < examiner.cases.len() && !is_decided).then_some(run_count);
    let problem = if is_decided {
        "It was not run, because an earlier case could not finish."
    } else {
        "It has not run yet."
    };
    cases.extend(examiner.cases.iter().skip(run_count).map(|case| not_run(case, problem)));

    let rules = rules::results(&assignment.rules, files);
    let mark = marking::mark(assignment, &cases, &rules);
    let mut report = Report { mark, resume_at, ..Report::of(cases, rules) };
    if let Some(bounds) = examiner.choices.bounds {
        report.reason += &format!(" Its bounds are {} and {}.", bounds.low, bounds.high);
    }
    report
}

fn not_run(case: &Case, problem: &str) -> CaseResult {
    CaseResult {
        name: case.name.clone(),
        input: case.input.clone(),
        seed: case.seeds[0],
        is_hidden: case.is_hidden,
        problem: problem.into(),
        ..CaseResult::default()
    }
}

fn refused(assignment: &Assignment, files: &[SourceFile], refusal: &Refusal) -> Report {
    let problems = refusal.diagnostics.iter().filter(|found| found.severity != Severity::Warning);
    let findings: Vec<_> = problems.take(MAX_ERRORS).map(finding).collect();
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
        Severity::Error | Severity::Warning => ("compile-error", "It does not compile", Basis::Compiler),
    };
    Finding::of_diagnostic(mistake, title, basis, diagnostic)
}
