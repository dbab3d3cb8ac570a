//! The page's address: `java?lab=NAME&seed=SEED&args=WORDS&program=PACKED`.

use std::fmt;

use sameseed_base::{
    query::{LinkError, Query},
    seed::Seed,
};
use sameseed_labs::Lab;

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
}

impl JavaLink {
    pub const PART_NAMES: [&str; 4] = ["lab", "seed", "args", "program"];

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
        if let Some(program) = &self.program {
            query = query.with("program", program);
        }
        write!(f, "java{query}")
    }
}
