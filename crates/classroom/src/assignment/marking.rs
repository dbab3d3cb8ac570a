//! Turns the results of cases and rules into a mark.

use sameseed_base::text::quoted;
use serde::{Deserialize, Serialize};

use super::{Assignment, CaseResult, Requirement, RuleResult, State};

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
        _ => Err(format!("Marks cannot be out of {}: give a number of points, up to 10,000.", quoted(text))),
    }
}

/// A share of 100 as a share of `total`, to two decimals.
pub fn points(percent: f64, total: f64) -> f64 {
    (percent * total).round() / 100.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marking {
    /// The share of cases that pass, less a deduction for each broken rule, rounded to a whole percent.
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
    let passed = cases.iter().filter(|case| !fails(case.state)).count();
    let rules = assignment.rules.iter().zip(rules);
    let broken: Vec<_> = rules.filter(|(_, result)| fails(result.state)).map(|(rule, _)| rule).collect();
    let is_misnamed = broken.iter().any(|rule| matches!(rule.requirement, Requirement::Named(_)));
    match assignment.marking {
        Marking::Rubric if is_misnamed || passed < cases.len() => 50,
        Marking::Rubric if !broken.is_empty() => 75,
        Marking::Rubric => 100,
        Marking::Share => {
            let earned = 100.0 * passed as f64 / cases.len().max(1) as f64;
            let deducted: f64 = broken.iter().map(|rule| rule.deduction).sum();
            (earned - deducted).round().max(0.0) as u8
        }
    }
}
