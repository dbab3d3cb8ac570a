//! The addresses of the classroom's tools: `check`, `pack?seed=…&cases=…` and `random?seed=…&calls=…&times=…`.

use std::fmt;

use sameseed_base::{
    query::{LinkError, Query},
    seed::Seed,
};

use super::{
    assignment::DEFAULT_GUESS_GAMES,
    calls::{self, LongSeed},
    pack,
};

/// The address of one of the tools. A page whose link has no seed picks a random one when it opens.
#[derive(Clone, Debug, PartialEq)]
pub enum ToolLink {
    Check,
    Pack { seed: Option<Seed>, cases: usize },
    Random { seed: Option<LongSeed>, calls: String, times: usize },
}

impl ToolLink {
    pub fn pack() -> Self {
        Self::Pack { seed: None, cases: DEFAULT_GUESS_GAMES }
    }

    pub fn random() -> Self {
        Self::Random { seed: None, calls: calls::EXAMPLE.into(), times: 1 }
    }

    pub fn part_names(&self) -> &'static [&'static str] {
        match self {
            Self::Check => &[],
            Self::Pack { .. } => &["seed", "cases"],
            Self::Random { .. } => &["seed", "calls", "times"],
        }
    }

    pub fn parse(page: &str, query: &Query) -> Result<Self, LinkError> {
        match page {
            "check" => Ok(Self::Check),
            "pack" => {
                let seed = query.seed()?;
                if seed.is_none() {
                    query.check_names(Self::pack().part_names())?;
                }
                let cases = query.read("cases", pack::CASES_RULE, pack::parse_cases)?;
                Ok(Self::Pack { seed, cases: cases.unwrap_or(DEFAULT_GUESS_GAMES) })
            }
            "random" => {
                let seed =
                    query.read("seed", "a word, or a whole number that fits in a Java long", |text| {
                        text.parse().ok()
                    })?;
                if seed.is_none() {
                    query.check_names(Self::random().part_names())?;
                }
                let calls = query.get("calls")?.unwrap_or_else(|| calls::EXAMPLE.into());
                let times = query.read("times", calls::TIMES_RULE, calls::parse_times)?;
                Ok(Self::Random { seed, calls, times: times.unwrap_or(1) })
            }
            _ => Err(LinkError::UnknownPage(page.into())),
        }
    }
}

impl fmt::Display for ToolLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seeded = |seed: &dyn fmt::Display| Query::default().with("seed", seed);
        match self {
            Self::Check => f.write_str("check"),
            Self::Pack { seed: None, .. } => f.write_str("pack"),
            Self::Pack { seed: Some(seed), cases } => write!(f, "pack{}", seeded(seed).with("cases", cases)),
            Self::Random { seed: None, .. } => f.write_str("random"),
            Self::Random { seed: Some(seed), calls, times } => {
                write!(f, "random{}", seeded(seed).with("calls", calls).with("times", times))
            }
        }
    }
}
