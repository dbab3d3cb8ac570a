//! A lab's address: `lab/NAME?in=LINE&in=LINE`.

use std::fmt;

use super::{Lab, MAX_LINES, Run};
use crate::engine::query::{LinkError, Query};

#[derive(Clone, Debug, PartialEq)]
pub struct LabLink {
    pub lab: Lab,
    lines: Vec<String>,
    /// What cut the lines short. It does not break the link: the lines before it still run.
    garbled: Option<LinkError>,
}

impl LabLink {
    pub fn new(lab: Lab, lines: Vec<String>) -> Self {
        Self { lab, lines, garbled: None }
    }

    pub fn parse(name: &str, query: &Query) -> Result<Self, LinkError> {
        let lab = Lab::named(name).ok_or_else(|| LinkError::UnknownPage(format!("lab/{name}")))?;
        let mut link = Self::new(lab, Vec::new());
        for line in query.all("in").take(MAX_LINES + 1) {
            match line {
                Ok(line) => link.lines.push(line),
                Err(error) => {
                    link.garbled = Some(error);
                    break;
                }
            }
        }
        // Guess reads its seed as input, so a seed on its own is the first line.
        match query.seed()? {
            Some(seed) if link.lines.is_empty() => link.lines.push(seed.value().to_string()),
            None if link.lines.is_empty() => query.check_names(&["in"])?,
            _ => {}
        }
        Ok(link)
    }

    /// The run that the link names, as far as it is good, and what was wrong with the rest.
    pub fn open(&self) -> (Run, Option<String>) {
        let mut run = Run::start(self.lab);
        let problem = match run.feed(&self.lines) {
            Err(error) => Some(format!("The link has an “in” that cannot be used. {error}")),
            Ok(()) => self.garbled.as_ref().map(ToString::to_string),
        };
        (run, problem)
    }
}

impl From<&Run> for LabLink {
    fn from(run: &Run) -> Self {
        Self::new(run.lab(), run.lines())
    }
}

impl fmt::Display for LabLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = self.lines.iter().fold(Query::default(), |query, line| query.with("in", line));
        write!(f, "lab/{}{query}", self.lab.name())
    }
}
