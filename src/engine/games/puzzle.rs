//! What identifies a puzzle, and its link: `NAME?seed=…`, then the settings that are not the default.

use std::{fmt, str::FromStr};

use super::{Kind, OwnSecrets, Setting, Settings, daily};
use crate::engine::{
    date::Date,
    query::{LinkError, Query},
    seed::Seed,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub kind: Kind,
    pub seed: Seed,
    pub settings: Settings,
}

impl Puzzle {
    pub fn new(kind: Kind, seed: Seed) -> Self {
        Self { kind, seed, settings: Settings::default() }
    }

    pub fn daily(day: Date) -> Self {
        Self::new(Kind::Platypotamus, daily::seed(day).into())
    }

    /// The day whose daily run this is, whenever it is played.
    pub fn day(&self) -> Option<Date> {
        daily::date(self.seed.value()).filter(|_| self.kind == Kind::Platypotamus)
    }

    /// The same for all links to this puzzle, whether the seed was typed as a word or as its number.
    pub fn id(&self) -> String {
        GameLink::from(Self { seed: self.seed.value().into(), ..self.clone() }).to_string()
    }

    /// The puzzle for "Play again": the next of an own list, so that none repeats, or else a fresh one.
    #[must_use]
    pub fn next(&self, fresh: Seed) -> Self {
        let mut next = self.clone();
        next.settings.own.take_if(|own| own.entries().len() == 1);
        next.seed =
            if next.settings.own.is_some() { self.seed.value().wrapping_add(1).into() } else { fresh };
        next
    }

    #[must_use]
    pub fn with_setting(&self, setting: Setting, option: usize) -> Self {
        let mut changed = self.clone();
        changed.settings.choose(setting, option);
        // An own code belongs to its board.
        changed.settings.own.take_if(|_| self.kind == Kind::Mastermind);
        changed
    }
}

/// Reads an [`id`](Self::id).
impl FromStr for Puzzle {
    type Err = LinkError;

    fn from_str(id: &str) -> Result<Self, LinkError> {
        let unknown = || LinkError::UnknownPage(id.into());
        let (name, query) = id.split_once('?').ok_or_else(unknown)?;
        let link = GameLink::parse(Kind::named(name).ok_or_else(unknown)?, &Query::new(query))?;
        Ok(Self { kind: link.kind, seed: link.seed.ok_or_else(unknown)?, settings: link.settings })
    }
}

/// A puzzle that may still lack its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    kind: Kind,
    seed: Option<Seed>,
    settings: Settings,
}

impl GameLink {
    pub fn new(kind: Kind) -> Self {
        Self { kind, seed: None, settings: Settings::default() }
    }

    pub fn parse(kind: Kind, query: &Query) -> Result<Self, LinkError> {
        let mut link = Self { seed: query.seed()?, ..Self::new(kind) };
        let mut known = vec!["own"];
        for &setting in kind.settings() {
            let options = setting.options();
            let find = |text: &str| options.iter().position(|option| option.eq_ignore_ascii_case(text));
            if let Some(option) =
                query.read(setting.name(), &format!("one of {}", options.join(", ")), find)?
            {
                link.settings.choose(setting, option);
            }
            known.push(setting.name());
        }
        let unveil = |text: &str| OwnSecrets::unveil(text, kind, &link.settings);
        link.settings.own = query.read("own", "whole, and made for this game", unveil)?;
        if link.seed.is_none() {
            query.check_names(&known)?;
        }
        Ok(link)
    }

    pub fn into_puzzle(self, fresh: impl FnOnce() -> Seed) -> Puzzle {
        Puzzle { kind: self.kind, seed: self.seed.unwrap_or_else(fresh), settings: self.settings }
    }
}

impl From<Puzzle> for GameLink {
    fn from(puzzle: Puzzle) -> Self {
        Self { kind: puzzle.kind, seed: Some(puzzle.seed), settings: puzzle.settings }
    }
}

impl fmt::Display for GameLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = Query::default();
        if let Some(seed) = &self.seed {
            query = query.with("seed", seed);
        }
        for &setting in self.kind.settings() {
            if self.settings.chosen(setting) != setting.default_option() {
                query = query.with(setting.name(), &self.settings.text(setting));
            }
        }
        if let Some(own) = &self.settings.own {
            query = query.with("own", &own.veiled());
        }
        write!(f, "{}{query}", self.kind.name())
    }
}
