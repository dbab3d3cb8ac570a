//! The letters on one puzzle's keyboard: all of the secret's letters, plus enough decoys to hide them.
//!
//! Each letter has a *key*, a single `char` that is equal for all letters that count as the same.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{
    Refusal, Word,
    spelling::{Spelling, capitals, graphemes, is_letter},
    word::{Letter, check_letters},
};

/// The standard keyboard layouts, with a space between rows.
const LAYOUTS: [&str; 5] = [
    "qwertyuiop asdfghjkl zxcvbnm",
    "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "йцукенгшщзх фывапролджэ ячсмитьбюъ",
    "קראטופ שדגכעיחל זסבהנמצת",
    "ضصثقفغعهخحج شسيبلاتنمكط ذءرىةوزظد",
];
const ACCENTED: &str = "áéíóúñüçàèäöâêô";
const KEYS_PER_ROW: usize = 10;
/// A letter whose folded form is several `char`s gets a key from this Unicode private-use area.
const PRIVATE_USE: u32 = 0xf_0000;
/// The key of a letter that is several `char`s and is not in the alphabet.
const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone)]
pub(super) struct Alphabet {
    pub spelling: Spelling,
    /// Each letter, with its folded form.
    letters: Vec<(Letter, String)>,
    /// The index in `letters` at which each keyboard row ends.
    row_ends: Vec<usize>,
}

impl Alphabet {
    pub fn english() -> Self {
        Self::with_layout(Spelling::Simple, LAYOUTS[0])
    }

    /// Builds the alphabet for a secret from an own list. Decoys are taken from the letters of `list` first.
    pub fn new(spelling: Spelling, secret: &str, list: &[&str], rng: &mut ChaCha8Rng) -> Self {
        let letters_of = |text: &str| {
            spelling.split(text).into_iter().filter(|piece| is_letter(piece)).collect::<Vec<_>>()
        };
        let needed = letters_of(secret);
        let has_any = |layout: &&str| {
            needed.iter().any(|letter| spelling.fold(letter).starts_with(|base| layout.contains(base)))
        };
        let layout = LAYOUTS.into_iter().find(has_any).unwrap_or_default();
        let mut alphabet = Self::with_layout(spelling, layout);

        let usual = alphabet.letters.len();
        needed.iter().for_each(|letter| alphabet.add(letter));
        let wanted = if usual == 0 { 3 * KEYS_PER_ROW } else { usual + KEYS_PER_ROW };
        let listed: Vec<String> = list.iter().flat_map(|entry| letters_of(entry)).collect();
        alphabet.fill(wanted, listed.len(), |_| {
            listed.get(rng.random_range(0..listed.len() as u32) as usize).cloned()
        });
        // More decoys are needed only if the list has letters that the standard layout lacks.
        let unusual: Vec<String> =
            alphabet.letters[usual..].iter().map(|(letter, _)| letter.shown.clone()).collect();
        if !unusual.is_empty() {
            let accented = letters_of(if layout == LAYOUTS[0] { ACCENTED } else { "" });
            alphabet.fill(wanted, accented.len(), |attempt| accented.get(attempt).cloned());
            alphabet.fill(wanted, wanted, |attempt| neighbour(&unusual[attempt % unusual.len()], rng));
        }

        alphabet.letters[usual..].sort_unstable_by(|one, other| one.1.cmp(&other.1));
        let count = alphabet.letters.len();
        let row = if usual == 0 {
            KEYS_PER_ROW.max(count.div_ceil(4))
        } else {
            KEYS_PER_ROW.max((count - usual).div_ceil(2))
        };
        alphabet.row_ends.extend((usual + row..count).step_by(row).chain((count > usual).then_some(count)));
        alphabet
    }

    /// The keys, row by row.
    pub fn rows(&self) -> impl Iterator<Item = Vec<&Letter>> {
        let starts = [0].into_iter().chain(self.row_ends.iter().copied());
        starts
            .zip(&self.row_ends)
            .map(|(start, &end)| self.letters[start..end].iter().map(|(letter, _)| letter).collect())
    }

    pub fn keys(&self) -> impl Iterator<Item = char> {
        self.letters.iter().map(|(letter, _)| letter.key)
    }

    pub fn has(&self, key: char) -> bool {
        self.keys().any(|own| own == key)
    }

    /// The text displayed on a key.
    pub fn face(&self, key: char) -> String {
        let letter = self.letters.iter().find(|(letter, _)| letter.key == key);
        letter.map_or_else(|| key.to_uppercase().collect(), |(letter, _)| letter.shown.clone())
    }

    /// Splits `text` into letters, each with its key, and the spaces and punctuation between them, which have
    /// no key.
    pub fn places(&self, text: &str) -> Vec<(String, Option<char>)> {
        let place = |piece: String| {
            let key = is_letter(&piece).then(|| self.key(&self.spelling.fold(&piece)));
            (piece, key)
        };
        self.spelling.split(text).into_iter().map(place).collect()
    }

    pub fn letters(&self, text: &str) -> Vec<Letter> {
        self.places(text).into_iter().filter_map(|(shown, key)| Some(Letter { shown, key: key? })).collect()
    }

    pub fn word(&self, text: &str) -> Result<Word, Refusal> {
        check_letters(text, self.spelling)?;
        Ok(Word::new(text, self.letters(text).iter().map(|letter| letter.key).collect()))
    }

    /// Refuses text with a letter that is not on the keyboard, and so cannot be in the secret.
    pub fn check_keys(&self, text: &str) -> Result<(), Refusal> {
        let unknown = self.letters(text).into_iter().find(|letter| !self.has(letter.key));
        unknown.map_or(Ok(()), |letter| Err(Refusal::NoSuchKey(letter.shown)))
    }

    fn with_layout(spelling: Spelling, layout: &str) -> Self {
        let mut alphabet = Self { spelling, letters: Vec::new(), row_ends: Vec::new() };
        for row in layout.split_terminator(' ') {
            spelling.split(row).iter().for_each(|letter| alphabet.add(letter));
            alphabet.row_ends.push(alphabet.letters.len());
        }
        alphabet
    }

    fn key(&self, folded: &str) -> char {
        let known = || self.letters.iter().find(|(_, own)| own == folded).map(|(letter, _)| letter.key);
        folded.parse().ok().or_else(known).unwrap_or(UNKNOWN)
    }

    fn add(&mut self, shown: &str) {
        let folded = self.spelling.fold(shown);
        if self.letters.iter().all(|(_, own)| *own != folded) {
            let stand_in = char::from_u32(PRIVATE_USE + self.letters.len() as u32).unwrap_or(UNKNOWN);
            self.letters
                .push((Letter { shown: shown.into(), key: folded.parse().unwrap_or(stand_in) }, folded));
        }
    }

    /// Adds letters from `candidate` until the alphabet has `wanted` of them. `count` is the number of
    /// candidates. Some may be duplicates, so this makes up to eight attempts for each before giving up.
    fn fill(&mut self, wanted: usize, count: usize, mut candidate: impl FnMut(usize) -> Option<String>) {
        for attempt in 0..(8 * count).min(2000) {
            if self.letters.len() >= wanted {
                return;
            }
            if let Some(letter) = candidate(attempt) {
                self.add(&letter);
            }
        }
    }
}

/// Makes a decoy for `letter`: its combining marks on a random nearby code point, which is nearly always in
/// the same script. Returns `None` if that code point is not a letter on its own.
fn neighbour(letter: &str, rng: &mut ChaCha8Rng) -> Option<String> {
    let mut chars = letter.chars();
    let base = u32::from(chars.next()?);
    let other = char::from_u32(base / 128 * 128 + (base + 128 - 24 + rng.random_range(0..48)) % 128)?;
    let stands_alone = other.is_alphabetic() && graphemes(&format!("a{other}")).count() == 2;
    stands_alone.then(|| capitals(&format!("{other}{}", chars.as_str())))
}
