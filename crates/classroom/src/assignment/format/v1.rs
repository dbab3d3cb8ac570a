//! Format 1 of an assignment. It has no id, and students' work for it is kept under a hash of their link. That hash
//! is now its id, so these types can also write that link again, byte for byte.

use sameseed_base::hash::hash_code;
use serde::{Deserialize, Serialize};

use super::MAX_BYTES;
use crate::{
    assignment::{
        self as current, BuiltIn, MAX_SOLUTION_STEPS, Requirement, default_time_limit,
        rules::{Owner, Term},
    },
    versioned,
};

/// The form wrote this tolerance if the teacher gave none.
const DEFAULT_TOLERANCE: f64 = 0.005;
/// `steps` is at least this many times what the solution takes.
const STEPS_FACTOR: u64 = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Assignment {
    title: String,
    task: String,
    cases: Vec<Case>,
    cases_withheld: u8,
    comparison: Comparison,
    other_order: (),
    rules: Vec<Rule>,
    marking: Marking,
    help: Help,
    steps: u64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Case {
    name: String,
    input: String,
    seeds: [i32; 1],
    expected: String,
    draws: Vec<String>,
    is_hidden: bool,
}

#[derive(Clone, Serialize, Deserialize)]
enum Comparison {
    Exact,
    Loose,
    Numbers(f64),
}

#[derive(Clone, Serialize, Deserialize)]
enum Rule {
    Named(String),
    OpeningComment,
    Uses(String),
    Avoids(String),
}

#[derive(Clone, Serialize, Deserialize)]
enum Marking {
    Share,
    Rubric,
}

#[derive(Clone, Serialize, Deserialize)]
enum Help {
    Case,
    Line,
    Change,
}

/// In format 1 each case and each rule was worth the same. That share, out of 100, is now the rule's deduction.
pub fn rule_share(cases: usize, rules: usize) -> f64 {
    (10_000.0 / (cases + rules).max(1) as f64).round() / 100.0
}

/// The id under which format 1 kept what belongs to this link.
pub fn id_of_link(packed: &str) -> String {
    format!("own-{}", hash_code(packed))
}

/// The link that this assignment would have had, if it had been made in format 1.
pub fn link_of(assignment: &current::Assignment) -> String {
    let case = |current::Case { name, input, seeds, expected, draws, is_hidden, .. }| Case {
        name,
        input,
        seeds: [seeds[0]],
        expected,
        draws,
        is_hidden,
    };
    let rule = |rule: current::Rule| match rule.requirement {
        Requirement::Named(class) => Rule::Named(class),
        Requirement::OpeningComment => Rule::OpeningComment,
        Requirement::Uses(term) | Requirement::Once(term) => Rule::Uses(term.name),
        Requirement::Avoids(term) => Rule::Avoids(term.name),
    };
    let stored = Assignment {
        title: assignment.title.clone(),
        task: assignment.task.clone(),
        cases: assignment.cases.iter().cloned().map(case).collect(),
        cases_withheld: 0,
        comparison: match assignment.comparison {
            current::Comparison::Loose => Comparison::Loose,
            current::Comparison::Numbers(tolerance) => {
                Comparison::Numbers(tolerance.unwrap_or(DEFAULT_TOLERANCE))
            }
            _ => Comparison::Exact,
        },
        other_order: (),
        rules: assignment.rules.iter().cloned().map(rule).collect(),
        marking: if assignment.marking == current::Marking::Rubric {
            Marking::Rubric
        } else {
            Marking::Share
        },
        help: match assignment.help {
            current::Help::Case => Help::Case,
            current::Help::Line => Help::Line,
            current::Help::Change => Help::Change,
        },
        steps: (STEPS_FACTOR * assignment.solution_steps).max(current::MIN_QUICK_LIMIT),
    };
    versioned::pack(1, &stored, MAX_BYTES).unwrap_or_default()
}

impl Assignment {
    fn id(&self) -> String {
        let cases: Vec<_> = self.cases.iter().filter(|case| !case.is_hidden).cloned().collect();
        let cases_withheld = self.cases_withheld.wrapping_add((self.cases.len() - cases.len()) as u8);
        id_of_link(
            &versioned::pack(1, &Self { cases, cases_withheld, ..self.clone() }, MAX_BYTES)
                .unwrap_or_default(),
        )
    }
}

impl From<Assignment> for current::Assignment {
    fn from(stored: Assignment) -> Self {
        let id = stored.id();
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
            ..current::Case::default()
        };
        let solution_steps = (stored.steps / STEPS_FACTOR).min(MAX_SOLUTION_STEPS);
        Self {
            solution_class: BuiltIn::named(&stored.title).map(BuiltIn::title).unwrap_or_default().into(),
            id,
            title: stored.title,
            task: current::markdown::of_plain(&stored.task),
            cases: stored.cases.into_iter().map(case).collect(),
            cases_withheld: stored.cases_withheld.into(),
            comparison: match stored.comparison {
                Comparison::Exact => current::Comparison::Exact,
                Comparison::Loose => current::Comparison::Loose,
                Comparison::Numbers(DEFAULT_TOLERANCE) => current::Comparison::Numbers(None),
                Comparison::Numbers(tolerance) => current::Comparison::Numbers(Some(tolerance)),
            },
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
            ..Self::default()
        }
    }
}
