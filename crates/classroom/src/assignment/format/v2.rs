//! Format 2 of an assignment. It can grow by new kinds of check, rule and comparison, which an older release refuses,
//! and by fields with defaults.

use serde::{Deserialize, Serialize};

use crate::assignment::{self as current, rules};

#[derive(Serialize, Deserialize)]
pub struct Assignment {
    id: String,
    revision: u64,
    title: String,
    task: String,
    solution: Solution,
    checks: Vec<Check>,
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
struct Check {
    name: String,
    hidden: bool,
    kind: CheckKind,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum CheckKind {
    Run { input: String, seed: i32, output: String, draws: Vec<String> },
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
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Comparison {
    Exact,
    Loose,
    Numbers { tolerance: Option<f64> },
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
        let check = |case: &current::Case| Check {
            name: case.name.clone(),
            hidden: case.is_hidden,
            kind: CheckKind::Run {
                input: case.input.clone(),
                seed: case.seeds[0],
                output: case.expected.clone(),
                draws: case.draws.clone(),
            },
        };
        Self {
            id: assignment.id.clone(),
            revision: assignment.revision,
            title: assignment.title.clone(),
            task: assignment.task.clone(),
            solution: Solution { class: assignment.solution_class.clone(), steps: assignment.solution_steps },
            checks: assignment.cases.iter().map(check).collect(),
            withheld: assignment.cases_withheld,
            rules: assignment.rules.iter().cloned().map(Rule::from).collect(),
            settings: Settings {
                total: assignment.total,
                comparison: match assignment.comparison {
                    current::Comparison::Loose => Comparison::Loose,
                    current::Comparison::Numbers(tolerance) => Comparison::Numbers { tolerance },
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
            },
        }
    }
}

impl From<Assignment> for current::Assignment {
    fn from(stored: Assignment) -> Self {
        let case = |Check { name, hidden, kind: CheckKind::Run { input, seed, output, draws } }| {
            current::Case { name, input, seeds: vec![seed], expected: output, draws, is_hidden: hidden }
        };
        Self {
            id: stored.id,
            revision: stored.revision,
            total: stored.settings.total,
            title: stored.title,
            task: stored.task,
            cases: stored.checks.into_iter().map(case).collect(),
            cases_withheld: stored.withheld,
            comparison: match stored.settings.comparison {
                Comparison::Exact => current::Comparison::Exact,
                Comparison::Loose => current::Comparison::Loose,
                Comparison::Numbers { tolerance } => current::Comparison::Numbers(tolerance),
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
