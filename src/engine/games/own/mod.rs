//! Words or codes that a player or teacher chose.
//!
//! Entries are split at line ends, commas, semicolons and tabs. Empty ones, repeats, quotation marks,
//! bullets, numbering and a title that ends in a colon are dropped.

mod obfuscation;

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{Refusal, Settings, Word, word_mastermind::LETTERS};
use crate::engine::text::quoted;

const MAX_ENTRIES: usize = 200;
const MAX_ENTRY_LENGTH: usize = 40;
const MAX_TEXT_BYTES: usize = 50_000;

/// What a game takes as its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnKind {
    Words,
    FiveLetterWords,
    Codes,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OwnError {
    #[error("There is nothing to play with yet. Type or paste at least one.")]
    Empty,
    #[error("That is too much: a list takes at most {MAX_ENTRIES} entries.")]
    TooMany,
    #[error("{} cannot be used. {reason}", quoted(entry))]
    Entry { entry: String, reason: EntryError },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    #[error("The limit is {MAX_ENTRY_LENGTH} characters. Put a comma or a new line between entries.")]
    TooLong,
    #[error("It needs at least two different letters.")]
    TooPlain,
    #[error("This game needs five letters from A to Z.")]
    NotFiveLetters,
    #[error("{0} If it is a title, end it with a colon.")]
    NotAWord(Refusal),
    #[error(transparent)]
    NotACode(Refusal),
}

/// At least one entry, and all fit the game and board that they were read for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnSecrets(Vec<String>);

impl OwnSecrets {
    pub fn parse(text: &str, kind: OwnKind, settings: &Settings) -> Result<Self, OwnError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(OwnError::TooMany);
        }
        let mut entries = Vec::new();
        for entry in split(text, kind, settings) {
            let entry = tidy(&entry, kind, settings).map_err(|reason| OwnError::Entry { entry, reason })?;
            if !entries.contains(&entry) {
                entries.push(entry);
            }
            if entries.len() > MAX_ENTRIES {
                return Err(OwnError::TooMany);
            }
        }
        if entries.is_empty() { Err(OwnError::Empty) } else { Ok(Self(entries)) }
    }

    pub fn entries(&self) -> &[String] {
        &self.0
    }

    /// Consecutive seeds go through the whole list, in a mixed order, before any entry repeats.
    pub(super) fn pick(&self, seed: i32) -> &str {
        let mut order: Vec<&str> = self.0.iter().map(String::as_str).collect();
        order.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        order[seed.rem_euclid(order.len() as i32) as usize]
    }

    pub(super) fn for_link(&self) -> String {
        obfuscation::encode(&self.0.join("\n"))
    }

    pub(super) fn from_link(text: &str, kind: OwnKind, settings: &Settings) -> Option<Self> {
        Self::parse(&obfuscation::decode(text)?, kind, settings).ok()
    }
}

fn split(text: &str, kind: OwnKind, settings: &Settings) -> Vec<String> {
    let mut entries = Vec::new();
    for line in text.split(['\n', '\r']) {
        let line = line.rsplit(':').next().unwrap_or_default();
        // "1, 2, 3, 4" is one code, not four.
        let is_one_code = kind == OwnKind::Codes && settings.board().parse(line).is_ok();
        for entry in line.split(|c| matches!(c, ',' | ';' | '\t') && !is_one_code) {
            let entry = entry.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"“”•*-.!?".contains(c));
            let unnumbered = entry.trim_start_matches(|c: char| c.is_ascii_digit());
            let entry = match unnumbered.strip_prefix(['.', ')']) {
                Some(rest) => rest,
                None if kind != OwnKind::Codes && unnumbered.is_empty() && line.contains('\t') => "",
                None => entry,
            };
            entries.push(entry.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
    entries.retain(|entry| !entry.is_empty());
    entries
}

fn tidy(entry: &str, kind: OwnKind, settings: &Settings) -> Result<String, EntryError> {
    if entry.chars().nth(MAX_ENTRY_LENGTH).is_some() {
        return Err(EntryError::TooLong);
    }
    if kind == OwnKind::Codes {
        let code = settings.board().parse(entry).map_err(|error| EntryError::NotACode(error.into()))?;
        return Ok(code.to_string());
    }
    let word = Word::new(entry).map_err(EntryError::NotAWord)?;
    let keys = word.keys();
    if kind == OwnKind::FiveLetterWords && (keys.len() != LETTERS || !keys.iter().all(char::is_ascii)) {
        Err(EntryError::NotFiveLetters)
    } else if keys.iter().all(|key| *key == keys[0]) {
        Err(EntryError::TooPlain)
    } else {
        Ok(word.to_string().trim_matches(['-', ' ']).into())
    }
}
