//! Own lists: words or codes that a player or teacher supplied, and how a link stores them.
//!
//! A link holds one line for each entry. The second format adds a header line, keeps the entries' letter
//! case, and separates a word from its clue with a tab.

mod obfuscation;
pub mod paste;
mod preview;

use std::sync::Arc;

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use sameseed_base::text::quoted;
use serde::{Deserialize, Serialize};

pub use self::preview::{AskPreview, Preview};
use super::{
    Refusal, Settings,
    spelling::{Spelling, capitals, is_letter},
    word::check_letters,
    word_mastermind::LETTERS,
};

const MAX_ENTRIES: usize = 200;
const MAX_ENTRY_LENGTH: usize = 40;
const MAX_CLUE_LENGTH: usize = 150;
const MAX_TEXT_BYTES: usize = 150_000;
const HEADERS: [(Spelling, &str); 2] =
    [(Spelling::IgnoringAccents, "#2\n"), (Spelling::WithAccents, "#2 accents\n")];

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
    #[error("Its clue is too long: the limit is {MAX_CLUE_LENGTH} characters.")]
    ClueTooLong,
    #[error("It has no letters.")]
    NoLetters,
    #[error("This game needs five letters.")]
    NotFiveLetters,
    #[error("{0} Correct it, or leave it out.")]
    NotAWord(Refusal),
    #[error(transparent)]
    NotACode(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnEntry {
    pub text: String,
    /// The clue, or an empty string if the entry has none.
    pub clue: String,
}

/// A validated own list. It has at least one entry, and every entry suits the game and board that it was
/// created for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnSecrets(Arc<OwnList>);

#[derive(Debug, PartialEq, Eq)]
struct OwnList {
    entries: Vec<OwnEntry>,
    spelling: Spelling,
    /// The list as it appears in a link's `own` parameter.
    encoded: String,
}

impl OwnSecrets {
    /// Validates the entries and drops duplicates. [`Spelling::Simple`] gives a link in the first format, and
    /// the other spellings give the second.
    pub fn new(
        entries: &[OwnEntry],
        kind: OwnKind,
        spelling: Spelling,
        settings: &Settings,
    ) -> Result<Self, OwnError> {
        let spelling = if kind == OwnKind::Codes { Spelling::Simple } else { spelling };
        let (mut kept, mut seen) = (Vec::new(), Vec::new());
        for entry in entries {
            let text = validate_entry(entry, kind, spelling, settings)
                .map_err(|reason| OwnError::Entry { entry: entry.text.clone(), reason })?;
            if !seen.contains(&capitals(&text)) {
                seen.push(capitals(&text));
                kept.push(OwnEntry { text, clue: entry.clue.clone() });
            }
            if kept.len() > MAX_ENTRIES {
                return Err(OwnError::TooMany);
            }
        }
        if kept.is_empty() {
            return Err(OwnError::Empty);
        }
        let header = HEADERS.iter().find(|header| header.0 == spelling).map_or("", |header| header.1);
        let lines: Vec<_> = kept
            .iter()
            .map(|entry| format!("{}\t{}", entry.text, entry.clue).trim_end().to_owned())
            .collect();
        let encoded = obfuscation::encode(&[header, &lines.join("\n")].concat());
        Ok(Self(Arc::new(OwnList { entries: kept, spelling, encoded })))
    }

    pub fn entries(&self) -> &[OwnEntry] {
        &self.0.entries
    }

    pub fn spelling(&self) -> Spelling {
        self.0.spelling
    }

    /// The position in the list's shuffled order that a seed selects, counted from 0.
    pub fn turn(&self, seed: i32) -> usize {
        seed.rem_euclid(self.entries().len() as i32) as usize
    }

    /// The entry for a seed. Consecutive seeds go through the whole list, in a fixed shuffled order, before
    /// any entry repeats.
    pub(super) fn pick(&self, seed: i32) -> &OwnEntry {
        let mut order: Vec<&OwnEntry> = self.entries().iter().collect();
        order.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        order[self.turn(seed)]
    }

    pub fn for_link(&self) -> &str {
        &self.0.encoded
    }

    pub(super) fn from_link(encoded: &str, kind: OwnKind, settings: &Settings) -> Option<Self> {
        let text = obfuscation::decode(encoded).filter(|text| text.len() <= MAX_TEXT_BYTES)?;
        let headed =
            HEADERS.iter().find_map(|&(spelling, header)| Some((spelling, text.strip_prefix(header)?)));
        let (spelling, lines) = headed.unwrap_or((Spelling::Simple, &text));
        let entry = |line: &str| {
            let (text, clue) = line.split_once('\t').unwrap_or((line, ""));
            OwnEntry { text: text.into(), clue: clue.into() }
        };
        Self::new(&lines.split('\n').map(entry).collect::<Vec<_>>(), kind, spelling, settings).ok()
    }
}

/// Validates an entry, and returns the text to store for it.
fn validate_entry(
    entry: &OwnEntry,
    kind: OwnKind,
    spelling: Spelling,
    settings: &Settings,
) -> Result<String, EntryError> {
    if entry.text.chars().nth(MAX_ENTRY_LENGTH).is_some() {
        return Err(EntryError::TooLong);
    }
    if entry.clue.chars().nth(MAX_CLUE_LENGTH).is_some() {
        return Err(EntryError::ClueTooLong);
    }
    if kind == OwnKind::Codes {
        let code = settings.board().parse(&entry.text).map_err(|error| EntryError::NotACode(error.into()))?;
        return Ok(code.to_string());
    }
    check_letters(&entry.text, spelling).map_err(EntryError::NotAWord)?;
    match spelling.split(&entry.text).iter().filter(|piece| is_letter(piece)).count() {
        0 => Err(EntryError::NoLetters),
        letters if kind == OwnKind::FiveLetterWords && letters != LETTERS => Err(EntryError::NotFiveLetters),
        _ => Ok(entry.text.clone()),
    }
}
