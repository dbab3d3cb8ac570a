//! A lab's address: `lab/NAME?seed=SEED&SETTING=VALUE&in=LINE&in=LINE`.

use std::fmt;

use sameseed_base::{
    query::{LinkError, Query},
    scanner,
};

use super::{Lab, MAX_LINES, Run, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct LabLink {
    pub setup: Setup,
    lines: Vec<String>,
    /// The error in the first `in` parameter that could not be decoded. The link still opens, and runs the
    /// lines before that one.
    decode_error: Option<LinkError>,
}

impl LabLink {
    pub fn new(lab: Lab, lines: Vec<String>) -> Self {
        Self { setup: Setup::new(lab), lines, decode_error: None }
    }

    pub fn parse(name: &str, query: &Query) -> Result<Self, LinkError> {
        let lab = Lab::named(name).ok_or_else(|| LinkError::UnknownPage(format!("lab/{name}")))?;
        let mut link = Self::new(lab, Vec::new());
        for line in query.all("in").take(MAX_LINES + 1) {
            match line {
                Ok(line) => link.lines.push(line),
                Err(error) => {
                    link.decode_error = Some(error);
                    break;
                }
            }
        }

        let texts: Vec<_> =
            lab.parameters().iter().map(|parameter| query.get(parameter.name)).collect::<Result<_, _>>()?;
        link.setup = link.setup.with_parameters(&texts)?;

        match query.seed()? {
            Some(seed) if lab.is_seeded() => link.setup.seed = Some(seed),
            // Guess reads its seed as input, so insert the seed as the first line unless it is already there.
            Some(seed) if lab == Lab::Guess && link.first_number() != Some(seed.value()) => {
                link.lines.insert(0, seed.value().to_string());
            }
            // Something that the lab takes may be missing, so report an unknown name as a likely typo.
            None if lab.is_seeded() || !texts.is_empty() || link.lines.is_empty() => {
                query.check_names(&link.part_names())?;
            }
            _ => {}
        }
        Ok(link)
    }

    pub fn part_names(&self) -> Vec<&'static str> {
        let lab = self.setup.lab();
        let seed = (lab.is_seeded() || lab == Lab::Guess).then_some("seed");
        lab.parameters().iter().map(|parameter| parameter.name).chain(seed).chain(["in"]).collect()
    }

    /// Runs the link's lines up to the first invalid one. Also returns a message for the user if any lines
    /// were left out.
    pub fn open(&self) -> (Run, Option<String>) {
        let mut run = Run::with(self.setup.clone());
        let problem = match run.feed(&self.lines) {
            Err(error) => Some(format!("The link has an “in” that cannot be used. {error}")),
            Ok(()) if run.transcript().typed_lines().count() < self.non_blank_lines().count() => {
                Some("The link has more lines than the program reads. The others were left out.".into())
            }
            Ok(()) => self.decode_error.as_ref().map(ToString::to_string),
        };
        (run, problem)
    }

    fn non_blank_lines(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().filter(|line| !line.trim().is_empty())
    }

    fn first_number(&self) -> Option<i32> {
        scanner::int(scanner::split_token(self.lines.first()?)?.0).ok()
    }

    pub(super) fn query(&self) -> Query {
        let lab = self.setup.lab();
        let mut query = Query::default();
        if let Some(seed) = &self.setup.seed {
            query = query.with("seed", seed);
        }
        for (parameter, value) in lab.parameters().iter().zip(self.setup.values()) {
            // Compare bits, because Java prints -0.0 differently from 0.0.
            if value.to_bits() != parameter.default.to_bits() {
                query = query.with(parameter.name, value);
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
        Self { setup: run.setup().clone(), lines: run.lines(), decode_error: None }
    }
}

impl fmt::Display for LabLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lab/{}{}", self.setup.lab().name(), self.query())
    }
}
