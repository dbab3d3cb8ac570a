//! All that the app knows of a game besides its rules.

use std::fmt;

use sameseed_base::{icon::Icon, text::counted};

use super::{Game, KINDS, Mode, OwnKind, Puzzle, Setting, Settings};

pub struct Kind {
    /// As in its address.
    pub name: &'static str,
    pub title: &'static str,
    /// For the menu.
    pub summary: &'static str,
    pub icon: Icon,
    /// Those of each mode that it has, in the order of [`Mode::ALL`].
    pub rules: &'static [&'static str],
    pub unit: Unit,
    /// How many misses end the game.
    pub limit: fn(&Settings) -> Option<usize>,
    pub settings: &'static [Setting],
    /// What a player may choose as its secret.
    pub own: Option<OwnKind>,
    /// Whether it can start only once the [word lists](crate::words) are loaded.
    pub needs_words: bool,
    pub stages: Stages,
}

pub enum Stages {
    /// Deals the game of a puzzle. Every draw in it is pinned: a seed keeps its puzzle.
    One(fn(&Puzzle) -> Box<dyn Game>),
    /// Other games in a row, on one seed and one limit.
    Several(&'static [&'static Kind]),
}

impl Kind {
    pub fn modes(&self) -> &'static [Mode] {
        &Mode::ALL[..self.rules.len()]
    }

    pub fn title_in(&self, mode: Mode) -> String {
        match mode {
            Mode::Classic => self.title.into(),
            Mode::Evil => format!("Evil {}", self.title),
            Mode::Reversed => format!("Reversed {}", self.title),
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().copied().find(|kind| kind.name == name)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Guesses,
    Misses,
    /// Hints cost them too, and the score is those left rather than those used.
    Lives,
}

impl Unit {
    /// `1 life`, `3 misses`.
    pub fn count(self, count: usize) -> String {
        match self {
            Self::Guesses => counted(count, "guess", "guesses"),
            Self::Misses => counted(count, "miss", "misses"),
            Self::Lives => counted(count, "life", "lives"),
        }
    }

    /// `4 guesses`, `12 lives left`.
    pub fn score(self, score: usize) -> String {
        self.count(score) + if self == Self::Lives { " left" } else { "" }
    }
}
