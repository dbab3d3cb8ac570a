//! Takes a letter apart from its accents, by Unicode's canonical decomposition (NFD).
//!
//! The tables for that are large, and only an own list needs them. A browser has them already, so a wasm module hands
//! its own function to [`provide`] and links no tables. Unicode never changes a character's decomposition, so every
//! browser gives the same answer for every character that it knows.

use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

static PROVIDED: OnceLock<fn(&str) -> String> = OnceLock::new();

/// In wasm, this must be called before an own list is read.
pub fn provide(decompose: fn(&str) -> String) {
    PROVIDED.get_or_init(|| decompose);
}

/// The function that is used outside wasm.
pub fn built_in(text: &str) -> String {
    text.nfd().collect()
}

pub(crate) fn decomposed(letter: char) -> String {
    let text = letter.to_string();
    match letter.is_ascii() {
        true => text,
        false if cfg!(target_arch = "wasm32") => {
            PROVIDED.get().expect("a module provides this when it starts")(&text)
        }
        false => built_in(&text),
    }
}
