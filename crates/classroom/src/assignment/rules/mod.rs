//! Rules about the source. They look only at code, so a word in a comment or a string does not count.

mod header;
mod usage;

use std::fmt;

use sameseed_compiler::{
    source::{self, FileId, SourceFile},
    syntax::{self, tree::ClassKind},
};
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

use self::usage::Usage;
pub use self::{
    header::NOT_A_HEADER,
    usage::{CONSTRUCTS, KEYWORDS, is_term, standard_spelling},
};
use super::Finding;

/// A rule about the source. A term is a keyword, one of [`CONSTRUCTS`], a class, a method, or a class and its method,
/// as in `Math.min`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// The file and its class have this name.
    Named(String),
    OpeningComment,
    Uses(String),
    Avoids(String),
    /// The term must be used in exactly one place.
    Once(String),
}

/// The files of a program that compiles, with what the rules need to know about them.
pub struct AnalysedSource<'a> {
    files: &'a [SourceFile],
    /// The index of the file that has the assignment's name, or else 0.
    main: usize,
    usages: Vec<Usage>,
}

impl<'a> AnalysedSource<'a> {
    pub fn read(files: &'a [SourceFile], rules: &[Rule]) -> Self {
        let has_terms = rules.iter().any(|rule| !matches!(rule, Rule::Named(_) | Rule::OpeningComment));
        let is_named = |file: &SourceFile| rules.contains(&Rule::Named(source::stem(&file.name).into()));
        Self {
            files,
            main: files.iter().position(is_named).unwrap_or(0),
            usages: if has_terms { usage::all(files) } else { Vec::new() },
        }
    }

    fn places(&self, term: &str) -> Vec<Place> {
        self.usages.iter().filter(|usage| usage.is_of(term)).map(|usage| usage.place).collect()
    }

    fn misnaming(&self, class: &str) -> Option<String> {
        let wanted = format!("{class}.java");
        let Some(file) = self.files.iter().find(|file| file.name == wanted) else {
            return Some(format!(
                "The file and its class must be called `{class}`, and the file is `{}`.",
                self.files[0].name
            ));
        };
        let classes = syntax::parse(FileId(0), &file.text).ok()?.classes;
        let has_class =
            classes.iter().any(|found| found.kind == ClassKind::Implicit || &*found.name.text == class);
        (!has_class).then(|| format!("The file has no class called `{class}`."))
    }
}

impl Rule {
    pub fn violation(&self, source: &AnalysedSource) -> Option<Finding> {
        let (mistake, title, place, evidence) = match self {
            Self::Named(class) => {
                ("wrong-name", "The file or class has the wrong name".into(), None, source.misnaming(class)?)
            }
            Self::OpeningComment if header::has_header(&source.files[source.main].text) => return None,
            Self::OpeningComment => {
                let evidence = "No comment above the class says what the program is.".into();
                (
                    "no-opening-comment",
                    "There is no opening comment".into(),
                    Some(Place { file: FileId(source.main as u16), line: 1 }),
                    evidence,
                )
            }
            Self::Uses(term) | Self::Once(term) if source.places(term).is_empty() => (
                "must-use",
                format!("It does not use {}", plain(term)),
                None,
                format!("It does not use {}.", named(term)),
            ),
            Self::Uses(_) => return None,
            Self::Avoids(term) => {
                let place = *source.places(term).first()?;
                let evidence = format!("Line {} uses {}.", place.line, named(term));
                ("must-not-use", format!("It uses {}", plain(term)), Some(place), evidence)
            }
            Self::Once(term) => {
                let places = source.places(term);
                let evidence = format!("It has {} in {} places.", named(term), places.len());
                (
                    "only-once",
                    format!("It has {} more than once", plain(term)),
                    Some(*places.get(1)?),
                    evidence,
                )
            }
        };
        Some(Finding { mistake: mistake.into(), title, place, evidence, advice: String::new() })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(class) => write!(f, "The file must be `{class}.java`, with the class `{class}`."),
            Self::OpeningComment => f.write_str("A comment block at the top must say what the program is."),
            Self::Uses(term) => write!(f, "It must use {}.", named(term)),
            Self::Avoids(term) => write!(f, "It must not use {}.", named(term)),
            Self::Once(term) => write!(f, "It must have just one {}.", named(term).trim_start_matches("a ")),
        }
    }
}

fn named(term: &str) -> String {
    let construct = CONSTRUCTS.iter().find(|(name, _)| *name == term);
    construct.map_or_else(|| format!("`{term}`"), |(_, words)| (*words).into())
}

fn plain(term: &str) -> String {
    named(term).replace('`', "")
}
