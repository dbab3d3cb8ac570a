//! Rules about the source. They are about code that can run, so a word in a comment, a string or an uncalled method
//! does not count.

mod formats;
mod header;
mod idle;
mod reach;
mod term;
mod usage;
mod words;

use std::fmt;

use sameseed_compiler::{
    source::{FileId, SourceFile},
    syntax::{self, tree::ClassKind},
};
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

pub use self::term::{Owner, Term, Vocabulary, is_name};
use self::usage::{Usage, Usages};
use super::{Assignment, Basis, Finding, RuleResult, State};

pub const DEFAULT_DEDUCTION: f64 = 25.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub requirement: Requirement,
    /// How much of 100 a program loses by breaking the rule. Keeping it earns nothing.
    pub deduction: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Requirement {
    /// The main file and its class have this name.
    Named(String),
    OpeningComment,
    Uses(Term),
    Avoids(Term),
    /// The term must be used in exactly one place.
    Once(Term),
}

/// Checks each rule against a program, whose main file comes first.
pub fn results(assignment: &Assignment, files: &[SourceFile]) -> Vec<RuleResult> {
    let rules = &assignment.rules;
    let has_terms = rules.iter().any(|rule| rule.requirement.term().is_some());
    let usages = if has_terms { Usages::of(assignment, files) } else { Usages::default() };
    let result = |Rule { requirement, .. }: &Rule| {
        let is_decidable = requirement.is_decidable(&usages);
        let finding = requirement.violation(&files[0], &usages).filter(|_| is_decidable);
        let state = match finding {
            Some(_) => State::Failed,
            None if is_decidable => State::Passed,
            None => State::Inconclusive,
        };
        RuleResult { rule: requirement.to_string(), state, finding }
    };
    rules.iter().map(result).collect()
}

impl Requirement {
    fn term(&self) -> Option<&Term> {
        match self {
            Self::Named(_) | Self::OpeningComment => None,
            Self::Uses(term) | Self::Avoids(term) | Self::Once(term) => Some(term),
        }
    }

    /// For a program that we cannot compile, only its words are known. They cannot show most constructs, nor that a
    /// forbidden word is Java's own and in code that runs.
    fn is_decidable(&self, usages: &Usages) -> bool {
        match self {
            _ if !usages.are_only_words => true,
            Self::Named(_) | Self::OpeningComment => true,
            Self::Uses(term) => term.shows_in_words(),
            Self::Avoids(term) => term.shows_in_words() && usages.of_term(term).next().is_none(),
            Self::Once(_) => false,
        }
    }

    fn violation(&self, main: &SourceFile, usages: &Usages) -> Option<Finding> {
        let all: Vec<&Usage> = self.term().into_iter().flat_map(|term| usages.of_term(term)).collect();
        let effective: Vec<_> = all.iter().filter(|usage| !usage.is_idle).collect();
        let (mistake, title, place, evidence) = match self {
            Self::Named(class) => {
                ("wrong-name", "The file or class has the wrong name".into(), None, misnaming(main, class)?)
            }
            Self::OpeningComment if header::has_header(&main.text) => return None,
            Self::OpeningComment => {
                let evidence = "Add a comment above the class that says what the program does.".into();
                let place = Place { file: FileId(0), line: 1 };
                ("no-opening-comment", "There is no opening comment".into(), Some(place), evidence)
            }
            Self::Uses(term) | Self::Once(term) if effective.is_empty() => {
                let evidence = match all.first() {
                    Some(idle) => {
                        format!(
                            "Line {} has {term}, but that line has no effect on the result, so it does not count.",
                            idle.span.line
                        )
                    }
                    None => format!(
                        "The program must use {term}. Comments, and methods that are never \
                        called, do not count."
                    ),
                };
                ("must-use", format!("The program does not use {term}"), None, evidence)
            }
            Self::Uses(_) => return None,
            Self::Avoids(term) => {
                let span = all.first()?.span;
                (
                    "must-not-use",
                    format!("The program uses {term}"),
                    Some(span.into()),
                    format!("Line {} uses {term}, which this assignment does not allow.", span.line),
                )
            }
            Self::Once(term) => {
                let evidence = format!(
                    "Line {} has {term}, and there is another on line {}. Use only one.",
                    effective[0].span.line,
                    effective.get(1)?.span.line
                );
                (
                    "only-once",
                    format!("The program has {term} more than once"),
                    Some(effective.get(1)?.span.into()),
                    evidence,
                )
            }
        };
        Some(Finding { place, evidence, ..Finding::new(mistake, &title.replace('`', ""), Basis::Rule) })
    }
}

fn misnaming(main: &SourceFile, class: &str) -> Option<String> {
    if main.name != format!("{class}.java") {
        return Some(format!(
            "The file and its class must be called `{class}`, but the file is `{}`. Rename it.",
            main.name
        ));
    }
    let classes = syntax::parse(FileId(0), &main.text).ok()?.classes;
    let has_class =
        classes.iter().any(|found| found.kind == ClassKind::Implicit || &*found.name.text == class);
    (!has_class).then(|| format!("The file has no class called `{class}`. Rename your class."))
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(class) => write!(f, "The file must be `{class}.java`, with the class `{class}`."),
            Self::OpeningComment => f.write_str("A comment at the top must say what the program does."),
            Self::Uses(term) => write!(f, "The program must use {term}."),
            Self::Avoids(term) => write!(f, "The program must not use {term}."),
            Self::Once(term) => {
                write!(f, "The program must have just one {}.", term.to_string().trim_start_matches("a "))
            }
        }
    }
}
