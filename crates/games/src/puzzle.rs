//! What identifies a puzzle, and its link: `NAME?seed=…`, then the settings that are not the default.

use std::{fmt, str::FromStr};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sameseed_base::{
    date::Date,
    query::{LinkError, Query},
    seed::Seed,
};

use super::{Choice, Kind, Mode, OwnEntry, OwnSecrets, Setting, Settings, daily, platypotamus::PLATYPOTAMUS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub kind: &'static Kind,
    pub seed: Seed,
    pub settings: Settings,
}

impl Puzzle {
    pub fn new(kind: &'static Kind, seed: Seed) -> Self {
        Self { kind, seed, settings: Settings::default() }
    }

    pub fn daily(day: Date) -> Self {
        Self::new(&PLATYPOTAMUS, daily::seed(day).into())
    }

    /// The date of this puzzle if it is a daily run. This depends on the seed, not on when it is played.
    pub fn day(&self) -> Option<Date> {
        daily::date(self.seed.value()).filter(|_| self.kind == &PLATYPOTAMUS)
    }

    pub fn title(&self) -> String {
        self.day().map_or_else(|| self.kind.title_in(self.settings.mode), |_| "Daily run".into())
    }

    pub fn rules(&self) -> &'static str {
        self.kind.rules[self.settings.mode as usize]
    }

    /// How many guesses, misses or lives the player has, or `None` for no limit.
    pub fn limit(&self) -> Option<usize> {
        (self.kind.limit)(&self.settings).filter(|_| self.settings.mode != Mode::Reversed)
    }

    /// This puzzle first, followed by its variants with each other limit on misses. They all have the same
    /// secret.
    pub fn miss_limit_variants(&self) -> Vec<Self> {
        let has_misses = self.kind.settings.iter().any(|setting| setting.name == Setting::MISSES.name);
        let others =
            Setting::MISSES.choices.iter().filter(|_| has_misses).map(|&choice| self.with_choice(choice));
        [self.clone()].into_iter().chain(others.filter(|other| other != self)).collect()
    }

    /// The puzzle's canonical link. It is the same whether the seed was typed as a word or as its number.
    pub fn id(&self) -> String {
        GameLink::from(Self { seed: self.seed.value().into(), ..self.clone() }).to_string()
    }

    /// The puzzle for "Play again". With an own list of several entries this is the next entry, so that none
    /// repeats. Otherwise it uses the `fresh` seed and the built-in secrets.
    #[must_use]
    pub fn next(&self, fresh: Seed) -> Self {
        let mut next = self.clone();
        next.settings.own.take_if(|own| own.entries().len() == 1);
        next.seed =
            if next.settings.own.is_some() { self.seed.value().wrapping_add(1).into() } else { fresh };
        next
    }

    #[must_use]
    pub fn with_choice(&self, choice: Choice) -> Self {
        let mut changed = self.clone();
        changed.settings.choose(choice);
        // An own code is valid only on the board that it was made for.
        if changed.settings.board() != self.settings.board() {
            changed.settings.own = None;
        }
        changed
    }

    /// A generator for this seed. Each game passes a different stream number, so that one seed gives the
    /// games unrelated secrets.
    pub(super) fn stream(&self, game: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed.value().cast_unsigned().into());
        rng.set_stream(game);
        rng
    }

    /// Where the secret stands in an own list of several entries, such as `3 of 10`.
    pub fn place_in_list(&self) -> Option<String> {
        let list = self.settings.own.as_ref().filter(|list| list.entries().len() > 1)?;
        Some(format!("{} of {}", list.turn(self.seed.value()) + 1, list.entries().len()))
    }

    pub fn own_entry(&self) -> Option<&OwnEntry> {
        Some(self.settings.own.as_ref()?.pick(self.seed.value()))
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

/// A link to a game. Unlike a [`Puzzle`], it may have no seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    kind: &'static Kind,
    seed: Option<Seed>,
    settings: Settings,
}

impl GameLink {
    pub fn new(kind: &'static Kind) -> Self {
        Self { kind, seed: None, settings: Settings::default() }
    }

    /// A link with this puzzle's game and settings, but no seed.
    pub fn without_seed(puzzle: Puzzle) -> Self {
        Self { seed: None, ..puzzle.into() }
    }

    pub fn parse(kind: &'static Kind, query: &Query) -> Result<Self, LinkError> {
        let mut link = Self { seed: query.seed()?, ..Self::new(kind) };
        for setting in kind.settings {
            let names: Vec<_> = setting.choices.iter().map(Choice::to_string).collect();
            let find = |text: &str| names.iter().position(|name| name.eq_ignore_ascii_case(text));
            if let Some(index) = query.read(setting.name, &format!("one of {}", names.join(", ")), find)? {
                link.settings.choose(setting.choices[index]);
            }
        }
        let read = |text: &str| OwnSecrets::from_link(text, kind.own?, &link.settings);
        link.settings.own = query.read("own", "whole, and made for this game", read)?;
        if link.settings.own.is_some() {
            link.settings.mode = Mode::Classic;
        }
        if link.seed.is_none() {
            query.check_names(&link.part_names())?;
        }
        Ok(link)
    }

    pub fn part_names(&self) -> Vec<&'static str> {
        self.kind.settings.iter().map(|setting| setting.name).chain(["seed", "own"]).collect()
    }

    /// Converts the link to a puzzle. If the link has no seed, `seed_for` chooses one, given the puzzle with
    /// a placeholder seed of 0.
    pub fn into_puzzle(self, seed_for: impl FnOnce(&Puzzle) -> Seed) -> Puzzle {
        let puzzle = Puzzle { kind: self.kind, seed: 0.into(), settings: self.settings };
        Puzzle { seed: self.seed.unwrap_or_else(|| seed_for(&puzzle)), ..puzzle }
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
        for setting in self.kind.settings {
            let chosen = (setting.chosen)(&self.settings);
            if chosen != (setting.chosen)(&Settings::default()) {
                query = query.with(setting.name, &chosen);
            }
        }
        if let Some(own) = &self.settings.own {
            query = query.with("own", &own.for_link());
        }
        write!(f, "{}{query}", self.kind.name)
    }
}
