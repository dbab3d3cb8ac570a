//! Looks in an output for the phrases that the teacher picked.

use regex_lite::Regex;

use super::{Mismatch, excerpt};

/// The phrases must come in order. Case and spacing are free, but `5` is not found in `15`, `-5` or `5.5`.
pub fn mismatch(phrases: &[String], output: &str) -> Option<Mismatch> {
    // Only ASCII is lowered, so that offsets stay the same.
    let (lower, mut start) = (output.to_ascii_lowercase(), 0);
    for (index, phrase) in phrases.iter().enumerate() {
        let Some(end) = find(&phrase.to_ascii_lowercase(), &lower, start) else {
            let after =
                index.checked_sub(1).map(|previous| format!(" after {}", excerpt(&phrases[previous])));
            let problem =
                format!("The output should contain {}{}.", excerpt(phrase), after.unwrap_or_default());
            return Some(Mismatch { problem, at: output.trim_end().len(), ..Mismatch::default() });
        };
        start = end;
    }
    None
}

/// The end of the first whole occurrence from `start` on.
fn find(phrase: &str, text: &str, start: usize) -> Option<usize> {
    let parts: Vec<_> = phrase.split_whitespace().map(regex_lite::escape).collect();
    let pattern = Regex::new(&parts.join(r"\s+")).ok()?;
    let joins = |one: Option<char>, other: Option<char>| {
        one.zip(other).is_some_and(|(one, other)| {
            one.is_alphabetic() && other.is_alphabetic() || one.is_ascii_digit() && other.is_ascii_digit()
        })
    };
    let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    let found = pattern.find_iter(&text[start..]).map(|found| start + found.start()..start + found.end());
    found.into_iter().find_map(|found| {
        let (before, inside, after) = (&text[..found.start], &text[found.clone()], &text[found.end..]);
        let (first, last) = (inside.chars().next(), inside.chars().next_back());
        let has_sign = before
            .strip_suffix('-')
            .is_some_and(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '-'));
        let is_fraction = before.strip_suffix('.').is_some_and(|rest| is_digit(rest.chars().next_back()));
        let fraction = after.strip_prefix('.').unwrap_or_default().chars().take_while(char::is_ascii_digit);
        let is_part = joins(before.chars().next_back(), first)
            || joins(last, after.chars().next())
            || is_digit(first) && (has_sign || is_fraction)
            || is_digit(last) && fraction.into_iter().any(|digit| digit != '0');
        (!is_part).then_some(found.end)
    })
}
