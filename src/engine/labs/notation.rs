//! Ways of writing numbers and words that several labs share.

use crate::engine::java::printf::fixed;

/// Up to six decimals, with no trailing zeros and no `-0`.
pub fn trimmed(value: f64) -> String {
    match fixed(value, 6).trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        text => text.into(),
    }
}

/// The letters of `text` as a reader counts them: an accent typed as a separate character stays with its letter.
pub fn letters(text: &str) -> Vec<String> {
    let mut letters: Vec<String> = Vec::new();
    for c in text.chars() {
        match letters.last_mut() {
            Some(letter) if matches!(c, '\u{300}'..='\u{36f}') => letter.push(c),
            _ => letters.push(c.into()),
        }
    }
    letters
}
