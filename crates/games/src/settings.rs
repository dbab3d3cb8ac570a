//! What a player can choose besides the seed.

use std::fmt;

use sameseed_solver::Board;

use super::OwnSecrets;
use crate::words::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub(super) level: Level,
    pub(super) misses: u8,
    places: u8,
    digits: u8,
    repeats: bool,
    pub own: Option<OwnSecrets>,
}

/// Links omit settings that have these values, so changing a default would change existing links.
impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            level: Level::Medium,
            misses: 6,
            places: 4,
            digits: 6,
            repeats: true,
            own: None,
        }
    }
}

impl Settings {
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::Level(level) => self.level = level,
            Choice::Misses(misses) => self.misses = misses,
            Choice::Places(places) => self.places = places,
            Choice::Digits(digits) => self.digits = digits,
            Choice::Repeats(repeats) => self.repeats = repeats,
        }
        // Reset the settings that this mode ignores, so that they do not change the puzzle's id.
        let usual = Self::default();
        if self.mode != Mode::Classic {
            self.misses = usual.misses;
        }
        if self.mode == Mode::Reversed {
            self.level = usual.level;
        }
    }

    pub fn board(&self) -> Board {
        Board::new(self.places, self.digits, self.repeats).expect("any of the choices make a board")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    /// The secret is not chosen in advance, and each answer keeps as many secrets possible as it can.
    Evil,
    /// The player thinks of the secret, and the coach guesses.
    Reversed,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Evil, Self::Reversed];
}

/// One value of one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Level(Level),
    Misses(u8),
    Places(u8),
    Digits(u8),
    Repeats(bool),
}

/// Writes the value as it appears in a link and on the page.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Mode(Mode::Classic) => f.write_str("classic"),
            Self::Mode(Mode::Evil) => f.write_str("evil"),
            Self::Mode(Mode::Reversed) => f.write_str("reversed"),
            Self::Level(level) => f.write_str(level.name()),
            Self::Misses(number) | Self::Places(number) | Self::Digits(number) => number.fmt(f),
            Self::Repeats(repeats) => f.write_str(if repeats { "yes" } else { "no" }),
        }
    }
}

pub struct Setting {
    /// The setting's name in a link.
    pub name: &'static str,
    pub label: &'static str,
    pub choices: &'static [Choice],
    pub chosen: fn(&Settings) -> Choice,
    /// Whether the setting has any effect, given the other settings.
    pub applies: fn(&Settings) -> bool,
}

impl Setting {
    pub(super) const MODE: Self = Self {
        name: "mode",
        label: "Mode",
        choices: &[Choice::Mode(Mode::Classic), Choice::Mode(Mode::Evil), Choice::Mode(Mode::Reversed)],
        chosen: |settings| Choice::Mode(settings.mode),
        applies: |settings| settings.own.is_none(),
    };
    pub(super) const LEVEL: Self = Self {
        name: "level",
        label: "Words",
        choices: &[Choice::Level(Level::Easy), Choice::Level(Level::Medium), Choice::Level(Level::Hard)],
        chosen: |settings| Choice::Level(settings.level),
        applies: |settings| settings.own.is_none() && settings.mode != Mode::Reversed,
    };
    pub const MISSES: Self = Self {
        name: "misses",
        label: "Misses",
        choices: &[Choice::Misses(4), Choice::Misses(6), Choice::Misses(8), Choice::Misses(10)],
        chosen: |settings| Choice::Misses(settings.misses),
        applies: |settings| settings.mode == Mode::Classic,
    };
    pub(super) const PLACES: Self = Self {
        name: "places",
        label: "Places",
        choices: &[Choice::Places(3), Choice::Places(4), Choice::Places(5)],
        chosen: |settings| Choice::Places(settings.places),
        applies: |settings| settings.own.is_none(),
    };
    pub(super) const DIGITS: Self = Self {
        name: "digits",
        label: "Highest digit",
        choices: &[Choice::Digits(6), Choice::Digits(7), Choice::Digits(8)],
        chosen: |settings| Choice::Digits(settings.digits),
        applies: |settings| settings.own.is_none(),
    };
    pub(super) const REPEATS: Self = Self {
        name: "repeats",
        label: "Repeats",
        choices: &[Choice::Repeats(true), Choice::Repeats(false)],
        chosen: |settings| Choice::Repeats(settings.repeats),
        applies: |settings| settings.own.is_none(),
    };
}
