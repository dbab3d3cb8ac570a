//! Cuts a paste into lines, and removes bullets, numbering and invisible characters.

use sameseed_base::text::invisible_name;

use crate::spelling::narrowed;

pub(super) const QUOTES: &str = "\"'‘’‚“”„«»‹›`";

/// The lines that have a letter or a digit. A spreadsheet's quoted cell may span several, which then count as one.
pub(super) fn lines_of(text: &str) -> Vec<String> {
    let text: String = narrowed(text).chars().filter_map(visible).collect();
    let all: Vec<&str> = text.split(['\n', '\r', '\u{b}', '\u{2028}']).collect();
    let is_unbalanced = |line: &&str| line.matches('"').count() % 2 == 1;
    let (mut lines, mut rest) = (Vec::new(), all.as_slice());
    while let [first, others @ ..] = rest {
        let opens_cell =
            is_unbalanced(first) && ["\t\"", ",\"", ";\""].iter().any(|start| first.contains(start));
        let last = opens_cell.then(|| others.iter().position(is_unbalanced)).flatten();
        let (line, after) = rest.split_at(last.map_or(1, |last| last + 2));
        lines.push(line.join(" ").trim().to_owned());
        rest = after;
    }
    lines.retain(|line| line.contains(char::is_alphanumeric));
    lines
}

/// Drops an invisible character, or turns it into a space if it is one. Joiners are kept, because Persian and
/// Indic scripts need them for spelling.
fn visible(c: char) -> Option<char> {
    match invisible_name(c) {
        Some(_) if c.is_whitespace() => Some(' '),
        Some(_) if !matches!(c, '\u{200c}' | '\u{200d}') => None,
        _ => Some(c),
    }
}

/// Splits a line that holds a whole list, such as `1. a 2. b` or `• a • b`, into items. Any other line is one
/// item.
pub(super) fn items_of(line: &str) -> Vec<&str> {
    let line = line.trim();
    if let Some(bullet) = line.chars().next().filter(|&c| "•●○■▪◦☐·\u{f0b7}".contains(c)) {
        let starts: Vec<usize> = line.match_indices(bullet).map(|(at, _)| at).chain([line.len()]).collect();
        return starts.windows(2).map(|pair| line[pair[0]..pair[1]].trim()).collect();
    }
    let (mut items, mut rest) = (Vec::new(), line);
    loop {
        let digits =
            rest.trim_start_matches('(').split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let next = digits.parse::<u16>().ok().and_then(|number| {
            let (before, after) = rest.split_once(digits)?;
            let marker = format!("{before}{}{}", u32::from(number) + 1, after.chars().next()?);
            [" ", "\t"]
                .iter()
                .find_map(|gap| rest.find(&format!("{gap}{marker}")))
                .filter(|_| after.starts_with(['.', ')']))
        });
        let (item, others) = rest.split_at(next.unwrap_or(rest.len()));
        items.push(item.trim());
        rest = others.trim_start();
        if rest.is_empty() {
            return items;
        }
    }
}

/// Strips a leading bullet or number, such as `●`, `(1)`, `a)`, `iv.` or `3 -`.
pub(super) fn without_marker(line: &str) -> &str {
    let is_symbol = |c: char| !c.is_alphanumeric() && !QUOTES.contains(c);
    let line = line.trim_end().trim_start_matches(is_symbol);
    let (label, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(line.len()));
    let is_number = !label.is_empty()
        && label.bytes().all(|byte| byte.is_ascii_digit())
        && !rest.starts_with(char::is_alphabetic);
    let is_counter = label.len() == 1
        || !label.is_empty() && label.bytes().all(|byte| b"ivx".contains(&byte.to_ascii_lowercase()));
    // Microsoft Word copies a second-level bullet as the letter o.
    let is_lettered = is_counter && [")", ". ", ".\t"].iter().any(|end| rest.starts_with(end))
        || label == "o" && rest.starts_with('\t');
    if is_number || is_lettered { rest.trim_start_matches(is_symbol) } else { line }
}
