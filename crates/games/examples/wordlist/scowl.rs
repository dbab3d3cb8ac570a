//! Reads the SCOWL word lists, whose files are named `SPELLING-words.SIZE`. Larger sizes have rarer words,
//! and each file holds only the words that smaller sizes lack.

use std::path::Path;

use crate::{Words, read};

/// SCOWL's `english` files hold the words that are spelt the same everywhere.
const AMERICAN: &[&str] = &["english", "american"];
const ACCEPTED: &[&str] = &[
    "english",
    "american",
    "variant_1",
    "variant_2",
    "british",
    "british_z",
    "british_variant_1",
    "british_variant_2",
];

pub(crate) struct Scowl {
    /// The most common words, in American spelling.
    pub(crate) size_10: Words,
    /// The next most common words, in American spelling.
    pub(crate) size_20: Words,
    /// Every word up to size 50, in any accepted spelling.
    pub(crate) dictionary: Words,
}

impl Scowl {
    pub(crate) fn read(folder: &Path) -> Result<Self, String> {
        Ok(Self {
            size_10: read_words(folder, AMERICAN, &[10])?,
            size_20: read_words(folder, AMERICAN, &[20])?,
            dictionary: read_words(folder, ACCEPTED, &[10, 20, 35, 40, 50])?,
        })
    }
}

/// Leaves out words with capitals, apostrophes or accents.
fn read_words(folder: &Path, spellings: &[&str], sizes: &[u8]) -> Result<Words, String> {
    let mut words = Words::new();
    for spelling in spellings {
        for size in sizes {
            let text = read(&folder.join(format!("{spelling}-words.{size}")))?;
            let plain = text.lines().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
            words.extend(plain.map(str::to_owned));
        }
    }
    Ok(words)
}
