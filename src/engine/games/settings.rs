//! What a player can choose besides the seed.

use super::OwnSecrets;
use crate::engine::{codebreaker::Board, words::Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Level,
    Misses,
    Places,
    Digits,
    Repeats,
}

impl Setting {
    /// As in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Misses => "misses",
            Self::Places => "places",
            Self::Digits => "digits",
            Self::Repeats => "repeats",
        }
    }

    pub fn options(self) -> &'static [&'static str] {
        match self {
            Self::Level => &["easy", "medium", "hard"],
            Self::Misses => &["4", "6", "8", "10"],
            Self::Places => &["3", "4", "5"],
            Self::Digits => &["6", "7", "8"],
            Self::Repeats => &["yes", "no"],
        }
    }

    /// The option that a link means by leaving the setting out, so it can never change.
    pub(super) fn default_option(self) -> usize {
        match self {
            Self::Level | Self::Misses | Self::Places => 1,
            Self::Digits | Self::Repeats => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// By [`Setting`], where the option is not the default.
    changed: [Option<usize>; 5],
    pub own: Option<OwnSecrets>,
}

impl Settings {
    /// An index into the setting's options.
    pub fn chosen(&self, setting: Setting) -> usize {
        self.changed[setting as usize].unwrap_or(setting.default_option())
    }

    pub fn choose(&mut self, setting: Setting, option: usize) {
        self.changed[setting as usize] = (option != setting.default_option()).then_some(option);
    }

    pub(super) fn text(&self, setting: Setting) -> &'static str {
        setting.options()[self.chosen(setting)]
    }

    pub(super) fn level(&self) -> Level {
        Level::ALL[self.chosen(Setting::Level)]
    }

    pub(super) fn misses(&self) -> usize {
        self.number(Setting::Misses).into()
    }

    pub fn board(&self) -> Board {
        let repeats = self.text(Setting::Repeats) == "yes";
        Board::new(self.number(Setting::Places), self.number(Setting::Digits), repeats)
            .expect("every choice of options is a board")
    }

    fn number(&self, setting: Setting) -> u8 {
        self.text(setting).parse().expect("its options are small numbers")
    }
}
