//! Format 1 of an assignment, which is only read.

use serde::Deserialize;

use crate::assignment::{
    self as current, BuiltIn, MAX_SOLUTION_STEPS, Requirement, default_time_limit,
    rules::{Owner, Term},
};

/// The form wrote this tolerance if the teacher gave none.
const DEFAULT_TOLERANCE: f64 = 0.005;
/// `steps` is at least this many times what the solution takes.
const STEPS_FACTOR: u64 = 20;

#[derive(Deserialize)]
pub struct Assignment {
    title: String,
    task: String,
    cases: Vec<Case>,
    cases_withheld: u8,
    comparison: Comparison,
    rules: Vec<Rule>,
    marking: Marking,
    help: Help,
    steps: u64,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    input: String,
    seeds: [i32; 1],
    expected: String,
    draws: Vec<String>,
    is_hidden: bool,
}

#[derive(Deserialize)]
enum Comparison {
    Exact,
    Loose,
    Numbers(f64),
}

#[derive(Deserialize)]
enum Rule {
    Named(String),
    OpeningComment,
    Uses(String),
    Avoids(String),
}

#[derive(Deserialize)]
enum Marking {
    Share,
    Rubric,
}

#[derive(Deserialize)]
enum Help {
    Case,
    Line,
    Change,
}

/// In format 1 each case and each rule was worth the same. That share, out of 100, is now the rule's deduction.
pub fn rule_share(cases: usize, rules: usize) -> f64 {
    (10_000.0 / (cases + rules).max(1) as f64).round() / 100.0
}

impl From<Assignment> for current::Assignment {
    fn from(stored: Assignment) -> Self {
        let deduction =
            rule_share(stored.cases.len() + usize::from(stored.cases_withheld), stored.rules.len());
        let rule = |rule| {
            let requirement = match rule {
                Rule::Named(class) => Requirement::Named(class),
                Rule::OpeningComment => Requirement::OpeningComment,
                Rule::Uses(name) => Requirement::Uses(Term { name, owner: Owner::Either }),
                Rule::Avoids(name) => Requirement::Avoids(Term { name, owner: Owner::Java }),
            };
            current::Rule { requirement, deduction }
        };
        let case = |Case { name, input, seeds, expected, draws, is_hidden }| current::Case {
            name,
            input,
            seeds: seeds.into(),
            expected,
            draws,
            is_hidden,
        };
        let solution_steps = (stored.steps / STEPS_FACTOR).min(MAX_SOLUTION_STEPS);
        Self {
            solution_class: BuiltIn::named(&stored.title).map(BuiltIn::title).unwrap_or_default().into(),
            title: stored.title,
            task: stored.task,
            cases: stored.cases.into_iter().map(case).collect(),
            cases_withheld: stored.cases_withheld.into(),
            comparison: match stored.comparison {
                Comparison::Exact => current::Comparison::Exact,
                Comparison::Loose => current::Comparison::Loose,
                Comparison::Numbers(DEFAULT_TOLERANCE) => current::Comparison::Numbers(None),
                Comparison::Numbers(tolerance) => current::Comparison::Numbers(Some(tolerance)),
            },
            other_order: None,
            rules: stored.rules.into_iter().map(rule).collect(),
            marking: match stored.marking {
                Marking::Share => current::Marking::Share,
                Marking::Rubric => current::Marking::Rubric,
            },
            help: match stored.help {
                Help::Case => current::Help::Case,
                Help::Line => current::Help::Line,
                Help::Change => current::Help::Change,
            },
            time_limit: default_time_limit(solution_steps),
            solution_steps,
            prescribes_draws: false,
        }
    }
}
