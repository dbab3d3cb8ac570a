//! Ways of writing numbers and words that several labs share.

use sameseed_base::printf::fixed;

/// Formats a number with up to six decimals, no trailing zeros and no `-0`.
pub fn trimmed(value: f64) -> String {
    let mut text = fixed(value, 6);
    while text.ends_with('0') {
        text.pop();
    }
    if text.ends_with('.') {
        text.pop();
    }
    if text == "-0" { "0".into() } else { text }
}

/// Splits `text` into letters as a reader would. A combining accent stays with the letter before it.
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
