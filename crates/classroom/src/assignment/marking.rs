//! Turns the results of cases and rules into a mark.

use sameseed_base::text::quoted;
use serde::{Deserialize, Serialize};

use super::{Assignment, CaseResult, Kind, Requirement, RuleResult, State};

pub const DEFAULT_TOTAL: f64 = 100.0;
pub(super) const TOTALS: std::ops::RangeInclusive<f64> = 0.01..=10_000.0;

/// Reads what marks are out of. An empty text gives `None`.
pub fn parse_total(text: &str) -> Result<Option<f64>, String> {
    let text = text.trim();
    // A comma before three digits groups thousands, and any other is a decimal point.
    let is_grouped = text.rsplit_once(',').is_some_and(|(_, digits)| digits.len() == 3);
    match text.replace(',', if is_grouped { "" } else { "." }).parse() {
        _ if text.is_empty() => Ok(None),
        Ok(total) if TOTALS.contains(&total) => Ok(Some(total)),
        _ => Err(format!("Marks cannot be out of {}. Type a number above 0, up to 10,000.", quoted(text))),
    }
}

/// A share of 100 as a share of `total`, to two decimals.
pub fn points(percent: f64, total: f64) -> f64 {
    (percent * total).round() / 100.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marking {
    /// The share of the points that is earned, less a deduction for each broken rule, rounded to a whole percent.
    #[default]
    Share,
    /// 50 for a wrong name or any failed case, 75 for any other broken rule, and otherwise 100.
    Rubric,
}

impl Marking {
    /// The mark for a submission that has no program to run.
    pub fn lowest(self) -> u8 {
        if self == Self::Rubric { 50 } else { 0 }
    }
}

/// The mark out of 100. If some result is inconclusive, there is a mark only if that result could not change it.
pub fn mark(assignment: &Assignment, cases: &[CaseResult], rules: &[RuleResult]) -> Option<u8> {
    let best = mark_if(assignment, cases, rules, |state| state == State::Failed);
    let worst = mark_if(assignment, cases, rules, |state| state != State::Passed);
    (best == worst).then_some(best)
}

fn mark_if(
    assignment: &Assignment,
    cases: &[CaseResult],
    rules: &[RuleResult],
    fails: fn(State) -> bool,
) -> u8 {
    let share = share_earned(cases, assignment.marks_each_call, fails);
    let rules = assignment.rules.iter().zip(rules);
    let broken: Vec<_> = rules.filter(|(_, result)| fails(result.state)).map(|(rule, _)| rule).collect();
    let is_misnamed = broken.iter().any(|rule| matches!(rule.requirement, Requirement::Named(_)));
    match assignment.marking {
        Marking::Rubric if is_misnamed || cases.iter().any(|case| fails(case.state) && !case.is_extra()) => {
            50
        }
        Marking::Rubric if !broken.is_empty() => 75,
        Marking::Rubric => 100,
        Marking::Share => {
            let deducted: f64 = broken.iter().map(|rule| rule.deduction).sum();
            // Rounding must not give full marks to a program that fails a case.
            let mark = (100.0 * share - deducted).round().max(0.0) as u8;
            if share < 1.0 { mark.min(99) } else { mark }
        }
    }
}

fn share_earned(cases: &[CaseResult], marks_each_call: bool, fails: fn(State) -> bool) -> f64 {
    let (mut earned, mut possible) = (0.0, 0.0);
    for case in cases {
        let (mut points, mut has_failed) = (case.points, fails(case.state));
        if case.kind == Kind::Call {
            let group = || cases.iter().filter(|other| other.kind == Kind::Call && other.group == case.group);
            points /= group().count() as f64;
            has_failed |= !marks_each_call && group().any(|other| fails(other.state));
        }
        possible += points;
        earned += if has_failed { 0.0 } else { points };
    }
    if possible > 0.0 { earned / possible } else { 0.0 }
}
