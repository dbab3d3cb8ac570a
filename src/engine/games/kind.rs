use super::Setting;
use crate::engine::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Guess,
    Hangman,
    Scramble,
    Mastermind,
    ScrambledHangman,
    WordMastermind,
    Platypotamus,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Guess,
        Self::Hangman,
        Self::Scramble,
        Self::Mastermind,
        Self::ScrambledHangman,
        Self::WordMastermind,
        Self::Platypotamus,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// As in its address.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guess => "guess",
            Self::Hangman => "hangman",
            Self::Scramble => "scramble",
            Self::Mastermind => "mastermind",
            Self::ScrambledHangman => "scrambled-hangman",
            Self::WordMastermind => "word-mastermind",
            Self::Platypotamus => "platypotamus",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Guess => "Guess",
            Self::Hangman => "Hangman",
            Self::Scramble => "Scramble",
            Self::Mastermind => "Mastermind",
            Self::ScrambledHangman => "Scrambled Hangman",
            Self::WordMastermind => "Word Mastermind",
            Self::Platypotamus => "Platypotamus",
        }
    }

    pub fn settings(self) -> &'static [Setting] {
        match self {
            Self::Hangman | Self::ScrambledHangman => &[Setting::Level, Setting::Misses],
            Self::Scramble => &[Setting::Level],
            Self::Mastermind => &[Setting::Places, Setting::Digits, Setting::Repeats],
            Self::Guess | Self::WordMastermind | Self::Platypotamus => &[],
        }
    }

    pub fn takes_own_secrets(self) -> bool {
        match self {
            Self::Hangman
            | Self::Scramble
            | Self::Mastermind
            | Self::ScrambledHangman
            | Self::WordMastermind => true,
            Self::Guess | Self::Platypotamus => false,
        }
    }

    /// What the game counts.
    pub fn unit(self) -> Unit {
        match self {
            Self::Hangman | Self::ScrambledHangman => Unit::Misses,
            Self::Platypotamus => Unit::Lives,
            Self::Guess | Self::Scramble | Self::Mastermind | Self::WordMastermind => Unit::Guesses,
        }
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
