//! The description of a game: everything that the app needs to know besides its rules.

use std::fmt;

use sameseed_base::{icon::Icon, text::counted};

use super::{Game, KINDS, Mode, OwnKind, Puzzle, Setting, Settings};

pub struct Kind {
    /// The game's name in a link, such as `word-mastermind`.
    pub name: &'static str,
    pub title: &'static str,
    /// A short description for the menu.
    pub summary: &'static str,
    pub icon: Icon,
    /// The rules as shown to the player, one text for each mode that the game has, in the order of
    /// [`Mode::ALL`].
    pub rules: &'static [&'static str],
    pub unit: Unit,
    /// How many guesses, misses or lives the player has, or `None` for no limit.
    pub limit: fn(&Settings) -> Option<usize>,
    pub settings: &'static [Setting],
    /// The kind of secret that a player may supply, or `None` if the game takes no own list.
    pub own: Option<OwnKind>,
    /// Whether it can start only once the [word lists](crate::words) are loaded.
    pub needs_words: bool,
    pub stages: Stages,
}

pub enum Stages {
    /// A single game, which this function creates from a puzzle. Its random draws must never change, because
    /// a seed must always give the same puzzle.
    One(fn(&Puzzle) -> Box<dyn Game>),
    /// Several other games in a row, sharing one seed and one limit.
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

/// What a game's limit and score count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Guesses,
    Misses,
    /// A miss or a hint costs a life. The score is the number of lives left, not the number used.
    Lives,
}

impl Unit {
    /// A count with its unit, such as `1 life` or `3 misses`.
    pub fn count(self, count: usize) -> String {
        match self {
            Self::Guesses => counted(count, "guess", "guesses"),
            Self::Misses => counted(count, "miss", "misses"),
            Self::Lives => counted(count, "life", "lives"),
        }
    }

    /// A score with its unit, such as `4 guesses` or `12 lives left`.
    pub fn score(self, score: usize) -> String {
        self.count(score) + if self == Self::Lives { " left" } else { "" }
    }
}
