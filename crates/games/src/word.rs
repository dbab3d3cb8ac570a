//! A word or phrase as the games compare it: by the keys of its letters.

use std::fmt;

use super::{
    Refusal,
    spelling::{Spelling, capitals, is_letter},
};

#[derive(Clone)]
pub(super) struct Letter {
    pub shown: String,
    /// Letters that count as the same, such as E and É when accents are ignored, have the same key.
    pub key: char,
}

#[derive(Clone)]
pub(super) struct Word {
    /// The word in capitals, with any spaces and punctuation.
    pub text: String,
    pub keys: Vec<char>,
}

impl Word {
    pub fn new(text: &str, keys: Vec<char>) -> Self {
        Self { text: capitals(text), keys }
    }

    /// Makes a word from a built-in list. Those are lower-case ASCII, so each letter is its own key.
    pub fn listed(text: &str) -> Self {
        Self { text: text.to_ascii_uppercase(), keys: text.chars().collect() }
    }

    pub fn count(&self, key: char) -> usize {
        self.keys.iter().filter(|&&other| other == key).count()
    }

    /// A letter that this word has more often than `other` does.
    pub fn surplus_over(&self, other: &Self) -> Option<char> {
        self.keys.iter().copied().find(|&key| self.count(key) > other.count(key))
    }

    pub fn is_anagram_of(&self, other: &Self) -> bool {
        self.keys.len() == other.keys.len() && self.surplus_over(other).is_none()
    }

    /// Refuses a guess that is not as long as `secret`, or is among those `tried`.
    pub fn check_as_guess(&self, secret: &Self, tried: &[Self]) -> Result<(), Refusal> {
        if self.keys.len() != secret.keys.len() {
            Err(Refusal::WrongLength { expected: secret.keys.len(), found: self.keys.len() })
        } else if tried.contains(self) {
            Err(Refusal::Repeated(self.to_string()))
        } else {
            Ok(())
        }
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Refuses text that has anything but letters, spaces, hyphens and apostrophes.
pub(super) fn check_letters(text: &str, spelling: Spelling) -> Result<(), Refusal> {
    let is_stray = |piece: &String| !is_letter(piece) && ![" ", "-", "'", "’"].contains(&piece.as_str());
    spelling.split(text).into_iter().find(is_stray).map_or(Ok(()), |stray| Err(Refusal::NotALetter(stray)))
}
