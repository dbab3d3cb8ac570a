//! A word or phrase as the games compare it: by its letters, whatever their case and accents.

use std::fmt;

use super::Refusal;

/// Each plain letter, followed by the accented ones that its key finds.
const ACCENTS: &str =
    "aàáâãäåāăą cçćč dďđ eèéêëēėęě gğ iìíîïīįı lľł nñńň oòóôõöøōő rř sśşšș tţťț uùúûüūůűų yýÿ zźżž";

#[derive(Clone, Debug)]
pub struct Word {
    /// As written, in capitals, with any spaces and punctuation.
    shown: Vec<char>,
    keys: Vec<char>,
}

impl Word {
    /// Spaces, hyphens and apostrophes may stand among the letters, and are not compared.
    pub fn new(text: &str) -> Result<Self, Refusal> {
        if let Some(stray) =
            text.chars().find(|&c| !c.is_alphabetic() && !matches!(c, ' ' | '-' | '\'' | '’'))
        {
            return Err(Refusal::NotALetter(stray));
        }
        Ok(Self {
            shown: text.chars().map(capital).collect(),
            keys: text.chars().filter_map(Self::key).collect(),
        })
    }

    /// The small, unaccented letter that `c` is compared by, if it is a letter.
    pub fn key(c: char) -> Option<char> {
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase());
        }
        // By way of the capital, so that both small sigmas are one letter.
        let small = capital(c).to_lowercase().next().filter(|_| c.is_alphabetic())?;
        ACCENTS
            .split(' ')
            .find(|family| family.contains(small))
            .unwrap_or_default()
            .chars()
            .next()
            .or(Some(small))
    }

    pub fn shown(&self) -> &[char] {
        &self.shown
    }

    /// The shown letters, without what stands between them.
    pub fn letters(&self) -> Vec<char> {
        self.shown.iter().copied().filter(|c| c.is_alphabetic()).collect()
    }

    pub fn keys(&self) -> &[char] {
        &self.keys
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
    pub(super) fn check_as_guess(&self, secret: &Self, tried: &[Self]) -> Result<(), Refusal> {
        if self.keys.len() != secret.keys.len() {
            Err(Refusal::WrongLength { expected: secret.keys.len(), found: self.keys.len() })
        } else if tried.contains(self) {
            Err(Refusal::Repeated(self.to_string()))
        } else {
            Ok(())
        }
    }

    /// As the word lists spell it.
    pub(super) fn plain(&self) -> String {
        self.keys.iter().collect()
    }

    /// For text that is known to be letters.
    pub(super) fn listed(text: &str) -> Self {
        Self::new(text).expect("lists hold only words")
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shown.iter().try_for_each(|c| c.fmt(f))
    }
}

/// A letter keeps its one tile: `ß` does not become `SS`.
pub fn capital(c: char) -> char {
    let mut capitals = c.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(c) } else { c }
}
