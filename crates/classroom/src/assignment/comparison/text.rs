//! Compares a whole output as text.

use super::{Mismatch, common_prefix_length, excerpt};

/// About how many characters of a line are quoted before the word that differs.
const CONTEXT: usize = 8;

pub fn exact(expected: &str, output: &str) -> Option<Mismatch> {
    let [expected_text, output_text] = [expected, output].map(|text| text.strip_suffix('\n').unwrap_or(text));
    (expected_text != output_text).then(|| {
        let at = common_prefix_length(expected, output);
        first_difference(expected, at, output, at)
    })
}

pub fn loose(expected: &str, output: &str) -> Option<Mismatch> {
    let (mut wanted, mut printed) = (units(expected), units(output));
    loop {
        match (wanted.next(), printed.next()) {
            (None, None) => return None,
            (Some((_, one)), Some((_, other))) if one.to_lowercase() == other.to_lowercase() => {}
            (one, other) => {
                let (expected_at, at) =
                    (one.map_or(expected.len(), |unit| unit.0), other.map_or(output.len(), |unit| unit.0));
                return Some(first_difference(expected, expected_at, output, at));
            }
        }
    }
}

/// Splits a text into characters with their byte offsets, leaving out white space. Consecutive digits stay together, so
/// that `1 23` does not match `12 3`.
fn units(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let rest = text[end..].trim_start();
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (start, length) = (text.len() - rest.len(), digits.max(rest.chars().next()?.len_utf8()));
        end = start + length;
        Some((start, &rest[..length]))
    })
}

pub(super) fn first_difference(expected: &str, expected_at: usize, output: &str, at: usize) -> Mismatch {
    let number = output[..at].matches('\n').count() + 1;
    let (wanted, printed) = (line_around(expected, expected_at), line_around(output, at));
    let problem = match (expected[expected_at..].chars().next(), output[at..].chars().next()) {
        (Some('\n'), None) => "The output lacks an empty line at its end.".into(),
        (_, None) if printed.is_empty() => format!("The output ends before {}.", excerpt(wanted)),
        (None, _) if printed.is_empty() => "The output has an extra empty line at its end.".into(),
        (None, _) if wanted.is_empty() => format!("The output should end before {}.", excerpt(printed)),
        (Some('\n'), _)
            if output[at..].trim_start_matches(' ').starts_with('\n') || printed.trim_end() == wanted =>
        {
            format!("Output line {number} has a space too many at its end.")
        }
        (Some('\n'), _) if wanted.is_empty() => format!("Output line {number} should be empty."),
        (_, Some('\n')) if printed.is_empty() => {
            format!("Output line {number} is empty, and should be {}.", excerpt(wanted))
        }
        _ => {
            format!("Output line {number} has {} where it should have {}.", excerpt(printed), excerpt(wanted))
        }
    };
    let wanted = Some([&output[..at], &expected[expected_at..]].concat());
    Mismatch { problem, run: 0, at, expected_at: Some(expected_at), wanted }
}

/// The part of a line to quote for a difference at `byte`: from a little before that word to the end of the line.
fn line_around(text: &str, byte: usize) -> &str {
    let start = text[..byte].rfind('\n').map_or(0, |newline| newline + 1);
    let mut words = text[start..byte].rmatch_indices(' ').map(|(space, _)| start + space + 1);
    let cut = words.find(|word| byte - word >= CONTEXT || text[..*word].ends_with(": ") && *word < byte);
    text[cut.unwrap_or(start)..].split('\n').next().unwrap_or_default()
}
