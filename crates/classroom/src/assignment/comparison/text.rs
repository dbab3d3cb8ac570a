//! Compares a whole output as text.

use sameseed_base::text::{counted, invisible_name};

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
                let mismatch = first_difference(expected, expected_at, output, at);
                // The rest of a word must join its start, even if the program printed a space there.
                let is_in_word = expected[..expected_at].ends_with(char::is_alphanumeric);
                let joined = is_in_word.then(|| [output[..at].trim_end(), &expected[expected_at..]].concat());
                return Some(Mismatch { wanted: joined.or(mismatch.wanted), ..mismatch });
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
    let next = (expected[expected_at..].chars().next(), output[at..].chars().next());
    let visible_problem = || match next {
        (Some('\n'), None) => "The output needs an empty line at its end.".into(),
        (_, None) if printed.is_empty() => {
            format!("The output ends too soon. Next it should have {}.", excerpt(wanted))
        }
        (None, _) if printed.is_empty() => "The output has an extra empty line at its end.".into(),
        (None, _) if wanted.is_empty() => {
            format!("The output has extra text at its end: {}.", excerpt(printed))
        }
        (Some('\n'), _) if wanted.is_empty() => format!("Output line {number} should be empty."),
        (_, Some('\n')) if printed.is_empty() => {
            format!("Output line {number} is empty, but it should be {}.", excerpt(wanted))
        }
        _ => {
            format!("Output line {number} has {} where it should have {}.", excerpt(printed), excerpt(wanted))
        }
    };
    let problem = invisible_difference((expected, expected_at), (output, at))
        .map_or_else(visible_problem, |problem| format!("Output line {number} {problem}."));
    let wanted = Some([&output[..at], &expected[expected_at..]].concat());
    Mismatch { problem, run: 0, at, expected_at: Some(expected_at), wanted }
}

/// Describes a difference that quoting both lines would not show. Each text comes with the difference's byte offset.
fn invisible_difference(expected: (&str, usize), output: (&str, usize)) -> Option<String> {
    let [(_, wanted), (before, printed)] = [expected, output].map(|(text, at)| {
        let (before, rest) = text.split_at(at);
        (before.rsplit('\n').next().unwrap_or_default(), rest.split('\n').next().unwrap_or_default())
    });
    let position = match before.split_whitespace().next_back() {
        Some(word) => format!("after {}", excerpt(word)),
        None => "at its start".into(),
    };
    let (wanted_first, printed_first) = (wanted.chars().next(), printed.chars().next());
    let [wanted_rest, printed_rest] = [wanted, printed].map(|text| text.trim_start_matches(' '));
    if let Some(name) = printed_first.and_then(name_if_invisible) {
        let instead = if wanted_first == Some(' ') { ", where it should have a plain space" } else { "" };
        Some(format!("has {name} {position}{instead}"))
    } else if output.1 == output.0.len() && before.is_empty() {
        None
    } else if let Some(name) = wanted_first.and_then(name_if_invisible) {
        Some(format!("needs {name} {position}"))
    } else if wanted != printed && wanted_rest.chars().next() == printed_rest.chars().next() {
        let shared = before.len() - before.trim_end_matches(' ').len();
        let [needed, found] = [wanted.len() - wanted_rest.len(), printed.len() - printed_rest.len()]
            .map(|count| counted(shared + count, "space", "spaces"));
        let position = match wanted_rest.split_whitespace().next() {
            None => "at its end".into(),
            Some(word) if before.trim().is_empty() => format!("before {}", excerpt(word)),
            Some(_) => position,
        };
        (needed != found).then(|| match needed.starts_with("0 ") {
            true => format!("has {found} {position}, but it should have none"),
            false => format!("needs {needed} {position}, but it has {found}"),
        })
    } else {
        // Many characters outside ASCII look like one inside it, as a curly quotation mark or a Cyrillic `а` does.
        let (wanted, printed) =
            wanted_first.zip(printed_first).filter(|(one, other)| one.is_ascii() != other.is_ascii())?;
        let [wanted, printed] =
            [wanted, printed].map(|c| format!("{} (U+{:04X})", excerpt(&c.to_string()), u32::from(c)));
        Some(format!("has {printed} {position}, where it should have {wanted}"))
    }
}

fn name_if_invisible(c: char) -> Option<String> {
    let name = match c {
        ' ' => return None,
        '\t' => "a tab",
        '\r' => "a carriage return (`\\r`)",
        '\x08' => "a backspace (`\\b`)",
        '\x0c' => "a form feed (`\\f`)",
        '\x1b' => "an escape code for a terminal",
        _ if c.is_control() || c.is_whitespace() && invisible_name(c).is_none() => {
            return Some(format!("the invisible character U+{:04X}", u32::from(c)));
        }
        _ => return invisible_name(c).map(|name| format!("a {name}")),
    };
    Some(name.into())
}

/// The part of a line to quote for a difference at `byte`: from a little before that word to the end of the line.
fn line_around(text: &str, byte: usize) -> &str {
    let start = text[..byte].rfind('\n').map_or(0, |newline| newline + 1);
    let mut words = text[start..byte].rmatch_indices(' ').map(|(space, _)| start + space + 1);
    let cut = words.find(|word| byte - word >= CONTEXT || text[..*word].ends_with(": ") && *word < byte);
    text[cut.unwrap_or(start)..].split('\n').next().unwrap_or_default()
}
