//! The page's address: `java?lab=NAME&seed=SEED&args=WORDS&step=NUMBER&in=LINE&program=PACKED`.

use std::fmt;

use sameseed_base::{
    query::{LinkError, Query},
    seed::Seed,
};
use sameseed_labs::{Lab, MAX_LINES};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct JavaLink {
    /// The lab to compare a run with.
    pub lab: Option<Lab>,
    /// If there is no seed, the page picks a random one when it opens.
    pub seed: Option<Seed>,
    /// The field "Arguments", as it was typed.
    pub arguments: String,
    /// A program as [`super::PackProgram`] writes it. Without one, the page shows the user's own program, or their
    /// program for the lab.
    pub program: Option<String>,
    /// The step, counted from 1, at which "Step through" opens.
    pub step: Option<u32>,
    /// The lines that had been typed by that step.
    pub input: Vec<String>,
}

impl JavaLink {
    pub const PART_NAMES: [&str; 6] = ["lab", "seed", "args", "program", "step", "in"];

    pub fn parse(query: &Query) -> Result<Self, LinkError> {
        let seed = query.seed()?;
        if seed.is_none() {
            query.check_names(&Self::PART_NAMES)?;
        }
        Ok(Self {
            lab: query.read("lab", "the name of a lab", Lab::named)?,
            seed,
            arguments: query.get("args")?.unwrap_or_default(),
            program: query.get("program")?,
            step: query.read("step", "a whole number that is 1 or more", |text| {
                text.parse().ok().filter(|&step| step > 0)
            })?,
            input: query.all("in").take(MAX_LINES).collect::<Result<_, _>>()?,
        })
    }
}

impl fmt::Display for JavaLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = Query::default();
        if let Some(lab) = self.lab {
            query = query.with("lab", &lab.name());
        }
        if let Some(seed) = &self.seed {
            query = query.with("seed", seed);
        }
        if !self.arguments.is_empty() {
            query = query.with("args", &self.arguments);
        }
        if let Some(step) = &self.step {
            query = query.with("step", step);
        }
        for line in &self.input {
            query = query.with("in", line);
        }
        if let Some(program) = &self.program {
            query = query.with("program", program);
        }
        write!(f, "java{query}")
    }
}
