//! Checks a program's source against an assignment, and gives a verdict and a mark.

use sameseed_base::{
    job::{Job, Progress},
    text::counted,
};
use sameseed_compiler::{
    check::NO_MAIN,
    diagnostic::{Diagnostic, Severity},
    source::SourceFile,
};
use sameseed_machine::Refusal;
use serde::{Deserialize, Serialize};

use super::{
    Assignment, CaseResult, Finding, Marking, Report, Rule, RuleResult, State, Verdict,
    examiner::{Examiner, Fault, abnormal_ending},
    rules::AnalysedSource,
};

const MAX_ERRORS: usize = 5;
const NOT_RUN: &str = "It was not run, since an earlier case met a limit of this page.";

#[derive(Serialize, Deserialize)]
pub struct CheckProgram {
    pub assignment: Assignment,
    pub files: Vec<SourceFile>,
}

impl Job for CheckProgram {
    const NAME: &'static str = "check-program";
    type Output = Report;

    fn run(self, _: Progress) -> Report {
        check(&self.assignment, &self.files)
    }
}

pub fn check(assignment: &Assignment, files: &[SourceFile]) -> Report {
    if files.iter().all(|file| file.text.trim().is_empty()) {
        let (reason, mark) = ("The file is empty.".into(), Some(assignment.marking.lowest()));
        return Report { verdict: Verdict::Differs, reason, mark, ..Report::default() };
    }
    let program = match sameseed_machine::compile(files) {
        Ok(program) => program,
        Err(refusal) => return refused(assignment, files, &refusal),
    };
    let examiner = Examiner::new(assignment, &program, assignment.steps);
    let cases = run_cases(&examiner);
    let source = AnalysedSource::read(files, &assignment.rules);
    let result = |rule: &Rule| RuleResult { rule: rule.to_string(), finding: rule.violation(&source) };
    let mut report =
        Report { cases, rules: assignment.rules.iter().map(result).collect(), ..Report::default() };
    (report.verdict, report.reason) = verdict(&report);
    if let Some(bounds) = examiner.bounds {
        report.reason += &format!(" Its bounds are {} and {}.", bounds.low, bounds.high);
    }
    report.mark = mark(assignment, &report);
    report
}

/// Runs the cases in order, and skips the rest once one meets a limit. An endless loop would otherwise use up the full
/// number of steps in every case.
fn run_cases(examiner: &Examiner) -> Vec<CaseResult> {
    let (mut results, mut has_met_limit) = (Vec::new(), false);
    for case in examiner.cases.iter() {
        results.push(if has_met_limit {
            let (name, input, seed) = (case.name.clone(), case.input.clone(), case.seeds[0]);
            CaseResult {
                name,
                input,
                seed,
                is_hidden: case.is_hidden,
                problem: NOT_RUN.into(),
                ..CaseResult::default()
            }
        } else {
            let attempt = examiner.attempt(case);
            has_met_limit =
                abnormal_ending(&attempt.trial).is_some_and(|failure| failure.fault == Fault::Limit);
            attempt.result
        });
    }
    results
}

fn verdict(report: &Report) -> (Verdict, String) {
    let broken = report.rules.iter().find_map(|rule| rule.finding.as_ref());
    let passed = report.cases.iter().filter(|case| case.state == State::Passed).count();
    let cases = counted(report.cases.len(), "case", "cases");
    let all_pass = if passed == 1 { "The case passes".into() } else { format!("All {cases} pass") };
    match (report.first_fault(), broken) {
        (Some(case), _) if case.state == State::Failed => {
            (Verdict::Differs, format!("{passed} of {cases} passed. In “{}”: {}", case.name, case.problem))
        }
        (Some(case), _) => (Verdict::CantTell, format!("In “{}”: {}", case.name, case.problem)),
        (None, Some(broken)) => {
            (Verdict::Differs, format!("{all_pass}, but a rule is broken. {}", broken.evidence))
        }
        (None, None) if report.rules.is_empty() => (Verdict::Matches, format!("{all_pass}.")),
        (None, None) => (Verdict::Matches, format!("{all_pass}, and every rule is kept.")),
    }
}

fn mark(assignment: &Assignment, report: &Report) -> Option<u8> {
    let count = |state| report.cases.iter().filter(|case| case.state == state).count();
    let rules = assignment.rules.iter().zip(&report.rules);
    let broken: Vec<_> = rules.filter(|(_, result)| result.finding.is_some()).map(|(rule, _)| rule).collect();
    let is_misnamed = broken.iter().any(|rule| matches!(rule, Rule::Named(_)));
    match assignment.marking {
        Marking::Rubric if is_misnamed || count(State::Failed) > 0 => Some(50),
        _ if count(State::Inconclusive) > 0 => None,
        Marking::Rubric => Some(if broken.is_empty() { 100 } else { 75 }),
        Marking::Share => {
            let checks = report.cases.len() + report.rules.len();
            let passed = checks - count(State::Failed) - broken.len();
            Some(((200 * passed + checks) / (2 * checks).max(1)) as u8)
        }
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
        true if cause == NO_MAIN => (Verdict::Differs, lowest, cause.clone()),
        true => (Verdict::CantTell, None, format!("Not supported here. {line}{cause}")),
        false => (Verdict::DoesNotCompile, lowest, format!("{line}{cause}")),
    };
    Report { verdict, reason, mark, findings, ..Report::default() }
}

fn finding(Diagnostic { severity, span, message, advice }: &Diagnostic) -> Finding {
    let (mistake, title) = match severity {
        _ if message == NO_MAIN => ("no-main", "There is no main method"),
        Severity::Unsupported => ("unsupported", "Not supported here"),
        Severity::Error | Severity::Warning => ("compile-error", "It does not compile"),
    };
    Finding {
        mistake: mistake.into(),
        title: title.into(),
        place: Some((*span).into()),
        evidence: message.clone(),
        advice: advice.clone().unwrap_or_default(),
    }
}
