//! Format 2 of an assignment. It can grow by new kinds of check, rule and comparison, which an older release refuses,
//! and by fields with defaults.

use serde::{Deserialize, Serialize};

use super::v2_checks::{Check, Files};
use crate::assignment::{self as current, rules};

#[derive(Serialize, Deserialize)]
pub struct Assignment {
    id: String,
    revision: u64,
    title: String,
    task: String,
    solution: Solution,
    #[serde(default, skip_serializing_if = "is_default")]
    files: Files,
    checks: Vec<Check>,
    /// Checks that only confirm a diagnosis.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    confirming: Vec<Check>,
    /// How many hidden checks were left out of this copy.
    withheld: usize,
    rules: Vec<Rule>,
    settings: Settings,
}

/// What a student may know about the solution.
#[derive(Serialize, Deserialize)]
struct Solution {
    class: String,
    steps: u64,
}

#[derive(Serialize, Deserialize)]
struct Rule {
    kind: RuleKind,
    deduction: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RuleKind {
    Named(String),
    OpeningComment,
    Uses(Term),
    Avoids(Term),
    Once(Term),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Term {
    Java(String),
    Own(String),
    Either(String),
}

#[derive(Serialize, Deserialize)]
struct Settings {
    total: f64,
    comparison: Comparison,
    marking: Marking,
    help: Help,
    time_limit: u64,
    prescribes_draws: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    folder: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    call_tolerance: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    marks_each_call: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    no_completion: bool,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Comparison {
    Exact,
    Loose,
    Numbers { tolerance: Option<f64> },
    Answers,
    Contains,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Marking {
    Share,
    Rubric,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Help {
    Case,
    Line,
    Change,
}

impl From<&current::Assignment> for Assignment {
    fn from(assignment: &current::Assignment) -> Self {
        Self {
            id: assignment.id.clone(),
            revision: assignment.revision,
            title: assignment.title.clone(),
            task: assignment.task.clone(),
            solution: Solution { class: assignment.solution_class.clone(), steps: assignment.solution_steps },
            files: assignment.materials.clone().into(),
            checks: assignment.cases.iter().cloned().map(Check::from).collect(),
            confirming: assignment.confirming_cases.iter().cloned().map(Check::from).collect(),
            withheld: assignment.cases_withheld,
            rules: assignment.rules.iter().cloned().map(Rule::from).collect(),
            settings: Settings {
                total: assignment.total,
                comparison: match assignment.comparison {
                    current::Comparison::Loose => Comparison::Loose,
                    current::Comparison::Numbers(tolerance) => Comparison::Numbers { tolerance },
                    current::Comparison::Answers => Comparison::Answers,
                    current::Comparison::Contains => Comparison::Contains,
                    // The other comparisons belong to built-in assignments, which are never stored.
                    _ => Comparison::Exact,
                },
                marking: match assignment.marking {
                    current::Marking::Share => Marking::Share,
                    current::Marking::Rubric => Marking::Rubric,
                },
                help: match assignment.help {
                    current::Help::Case => Help::Case,
                    current::Help::Line => Help::Line,
                    current::Help::Change => Help::Change,
                },
                time_limit: assignment.time_limit,
                prescribes_draws: assignment.prescribes_draws,
                folder: assignment.has_folder,
                call_tolerance: assignment.call_tolerance,
                marks_each_call: assignment.marks_each_call,
                no_completion: !assignment.has_completion,
            },
        }
    }
}

impl From<Assignment> for current::Assignment {
    fn from(stored: Assignment) -> Self {
        Self {
            id: stored.id,
            revision: stored.revision,
            total: stored.settings.total,
            title: stored.title,
            task: stored.task,
            materials: stored.files.into(),
            has_folder: stored.settings.folder,
            call_tolerance: stored.settings.call_tolerance,
            marks_each_call: stored.settings.marks_each_call,
            has_completion: !stored.settings.no_completion,
            cases: stored.checks.into_iter().map(current::Case::from).collect(),
            confirming_cases: stored.confirming.into_iter().map(current::Case::from).collect(),
            cases_withheld: stored.withheld,
            comparison: match stored.settings.comparison {
                Comparison::Exact => current::Comparison::Exact,
                Comparison::Loose => current::Comparison::Loose,
                Comparison::Numbers { tolerance } => current::Comparison::Numbers(tolerance),
                Comparison::Answers => current::Comparison::Answers,
                Comparison::Contains => current::Comparison::Contains,
            },
            other_order: None,
            rules: stored.rules.into_iter().map(current::Rule::from).collect(),
            marking: match stored.settings.marking {
                Marking::Share => current::Marking::Share,
                Marking::Rubric => current::Marking::Rubric,
            },
            help: match stored.settings.help {
                Help::Case => current::Help::Case,
                Help::Line => current::Help::Line,
                Help::Change => current::Help::Change,
            },
            time_limit: stored.settings.time_limit,
            solution_steps: stored.solution.steps,
            solution_class: stored.solution.class,
            prescribes_draws: stored.settings.prescribes_draws,
        }
    }
}

impl From<current::Rule> for Rule {
    fn from(current::Rule { requirement, deduction }: current::Rule) -> Self {
        let term = |rules::Term { name, owner }| match owner {
            rules::Owner::Java => Term::Java(name),
            rules::Owner::Student => Term::Own(name),
            rules::Owner::Either => Term::Either(name),
        };
        let kind = match requirement {
            current::Requirement::Named(class) => RuleKind::Named(class),
            current::Requirement::OpeningComment => RuleKind::OpeningComment,
            current::Requirement::Uses(used) => RuleKind::Uses(term(used)),
            current::Requirement::Avoids(avoided) => RuleKind::Avoids(term(avoided)),
            current::Requirement::Once(used) => RuleKind::Once(term(used)),
        };
        Self { kind, deduction }
    }
}

impl From<Rule> for current::Rule {
    fn from(Rule { kind, deduction }: Rule) -> Self {
        let term = |term| match term {
            Term::Java(name) => rules::Term { name, owner: rules::Owner::Java },
            Term::Own(name) => rules::Term { name, owner: rules::Owner::Student },
            Term::Either(name) => rules::Term { name, owner: rules::Owner::Either },
        };
        let requirement = match kind {
            RuleKind::Named(class) => current::Requirement::Named(class),
            RuleKind::OpeningComment => current::Requirement::OpeningComment,
            RuleKind::Uses(used) => current::Requirement::Uses(term(used)),
            RuleKind::Avoids(avoided) => current::Requirement::Avoids(term(avoided)),
            RuleKind::Once(used) => current::Requirement::Once(term(used)),
        };
        Self { requirement, deduction }
    }
}
