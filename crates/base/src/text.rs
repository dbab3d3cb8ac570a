//! Helpers that format text and numbers for messages.

/// A user's text in quotation marks, cut short so that a message stays readable. Invisible characters are named.
pub fn quoted(text: &str) -> String {
    const MAX_LENGTH: usize = 40;
    let visible = |c: char| invisible_name(c).map_or(c.into(), |name| format!("⟨{name}⟩"));
    let start: String = text.chars().take(MAX_LENGTH).map(visible).collect();
    format!("“{start}{}”", if text.chars().nth(MAX_LENGTH).is_some() { "…" } else { "" })
}

/// The name of `c`, if it is an invisible character that often comes with text copied from a web page or a
/// word processor.
pub fn invisible_name(c: char) -> Option<&'static str> {
    match c {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some("no-break space"),
        '\u{200b}' | '\u{2060}' | '\u{feff}' => Some("zero-width space"),
        '\u{200c}' | '\u{200d}' => Some("zero-width joiner"),
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Some("direction mark"),
        '\u{ad}' => Some("soft hyphen"),
        _ => None,
    }
}

/// A count with its noun in the singular or plural: `1 guess`, `1,296 guesses`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// A number with commas between thousands: `1,000,000`.
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Numbers joined by spaces: `0 50 75`.
pub fn spaced(numbers: &[i32]) -> String {
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}

/// Makes white space and control characters visible, by showing a symbol for each.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            // The zero-width space lets a narrow screen wrap between words.
            ' ' => shown.push_str("·\u{200b}"),
            '\n' => shown.push_str("↵\n"),
            '\t' => shown.push('→'),
            _ if c.is_whitespace() || c == '\u{200b}' => shown.push('°'),
            _ if c.is_control() => shown.push('\u{fffd}'),
            _ => shown.push(c),
        }
    }
    shown
}

/// Keeps the text after the last newline and the `count` lines before it. If two or more lines come before
/// those, they are replaced by a note such as `(5 lines above)`.
pub fn last_lines(text: &str, count: usize) -> String {
    match text.rmatch_indices('\n').nth(count).map(|(newline, _)| text.split_at(newline + 1)) {
        Some((earlier, rest)) if earlier.lines().count() > 1 => {
            format!("({} lines above)\n{rest}", earlier.lines().count())
        }
        _ => text.into(),
    }
}
