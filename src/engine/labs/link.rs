//! A lab's address: `lab/NAME?seed=SEED&SETTING=VALUE&in=LINE&in=LINE`.

use std::fmt;

use super::{Lab, MAX_LINES, Run, Setup};
use crate::engine::query::{LinkError, Query};

#[derive(Clone, Debug, PartialEq)]
pub struct LabLink {
    pub setup: Setup,
    lines: Vec<String>,
    /// What cut the lines short. It does not break the link: the lines before it still run.
    garbled: Option<LinkError>,
}

impl LabLink {
    pub fn new(lab: Lab, lines: Vec<String>) -> Self {
        Self { setup: Setup::new(lab), lines, garbled: None }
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

        let mut names = vec!["in"];
        let mut texts = Vec::new();
        for setting in lab.settings() {
            names.push(setting.name);
            texts.push(query.get(setting.name)?);
        }
        link.setup = link.setup.with_settings(&texts)?;

        match query.seed()? {
            Some(seed) if lab.is_seeded() => link.setup.seed = Some(seed),
            // Guess reads its seed as input, so a seed on its own is the first line.
            Some(seed) if lab == Lab::Guess && link.lines.is_empty() => {
                link.lines.push(seed.value().to_string());
            }
            // An unknown part may then be the missing one, misspelt.
            None if lab.is_seeded() || !texts.is_empty() || link.lines.is_empty() => {
                query.check_names(&names)?;
            }
            _ => {}
        }
        Ok(link)
    }

    /// Whether it could ask for an array of 100,000 or more.
    pub fn may_be_slow(&self) -> bool {
        self.setup.lab() == Lab::Array && self.lines.iter().any(|line| line.len() >= "100000".len())
    }

    /// The run that the link names, as far as it is good, and what was wrong with the rest.
    pub fn open(&self) -> (Run, Option<String>) {
        let mut run = Run::with(self.setup.clone());
        let problem = match run.feed(&self.lines) {
            Err(error) => Some(format!("The link has an “in” that cannot be used. {error}")),
            Ok(()) => self.garbled.as_ref().map(ToString::to_string),
        };
        (run, problem)
    }

    pub(super) fn query(&self) -> Query {
        let lab = self.setup.lab();
        let mut query = Query::default();
        if let Some(seed) = &self.setup.seed {
            query = query.with("seed", seed);
        }
        for (setting, value) in lab.settings().iter().zip(self.setup.values()) {
            // By bits, since Java prints -0.0 differently from 0.0.
            if value.to_bits() != setting.default.to_bits() {
                query = query.with(setting.name, value);
            }
        }
        for line in &self.lines {
            query = query.with("in", line);
        }
        query
    }
}

impl From<&Run> for LabLink {
    fn from(run: &Run) -> Self {
        Self { setup: run.setup().clone(), lines: run.lines(), garbled: None }
    }
}

impl fmt::Display for LabLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lab/{}{}", self.setup.lab().name(), self.query())
    }
}
