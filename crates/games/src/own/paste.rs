//! Parses a word list that a teacher pasted from a document, a spreadsheet or an email.
//!
//! Words are separated by line ends, commas, semicolons and tabs. A colon, an equals sign, a spaced dash or a
//! second column starts a clue. Bullets, numbering, quotation marks, invisible characters and titles are
//! dropped.

use sameseed_base::text::invisible_name;

use super::{MAX_TEXT_BYTES, OwnEntry, OwnError, OwnKind, Settings};

const SEPARATORS: [char; 8] = [',', ';', '\t', '،', '؛', '、', '，', '；'];
const CLUE_MARKS: [&str; 8] = [":", "：", "=", "\t", " - ", " – ", "—", " -- "];
const QUOTES: &str = "\"'‘’‚“”„«»‹›`";
/// Words that show a line to be a title or a table's header.
const HEADINGS: [&str; 8] = ["words", "word", "term", "terms", "spelling", "spellings", "vocabulary", "list"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paste {
    pub entries: Vec<OwnEntry>,
    /// The text that was taken for titles and left out.
    pub titles: Vec<String>,
    /// Set when the paste is a single phrase, which the user may have meant as several words. It holds the
    /// same text with one word on each line.
    pub as_words: Option<String>,
}

impl Paste {
    pub fn read(text: &str, kind: OwnKind, settings: &Settings) -> Result<Self, OwnError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(OwnError::TooMany);
        }
        let text: String = text.chars().filter_map(visible).collect();
        let lines = text
            .split(['\n', '\r', '\u{b}', '\u{2028}'])
            .map(str::trim)
            .filter(|line| line.contains(char::is_alphanumeric));
        let mut paste = Self::default();
        match kind {
            OwnKind::Codes => lines.for_each(|line| paste.add_codes(line, settings)),
            OwnKind::Words | OwnKind::FiveLetterWords => {
                paste.add_lines(&lines.flat_map(items_of).collect::<Vec<_>>())
            }
        }
        if let [OwnEntry { text, clue }] = paste.entries.as_slice()
            && text.contains(' ')
            && clue.is_empty()
        {
            paste.as_words = Some(text.replace(' ', "\n"));
        }
        Ok(paste)
    }

    fn add_lines(&mut self, lines: &[&str]) {
        for (index, &line) in lines.iter().enumerate() {
            let rest = without_marker(line);
            if line.ends_with([':', '：']) || index == 0 && is_title(line, &lines[1..]) {
                self.titles.push(line.into());
            } else if let Some((head, tail)) = split_clue(rest, lines.len()) {
                if names_a_list(head, tail, lines.len()) {
                    self.titles.push(head.into());
                    items_of(tail).into_iter().for_each(|item| self.add_words(without_marker(item)));
                } else {
                    self.add(head, tail);
                }
            } else {
                self.add_words(rest);
            }
        }
    }

    fn add_words(&mut self, line: &str) {
        let mut words: Vec<&str> =
            line.split(SEPARATORS).map(without_marker).filter(|word| !word.is_empty()).collect();
        // Drop the conjunction in "a, b, and c" and in "a, b and c".
        if let [.., before, last] = words[..] {
            let conjunction = ["and ", "or ", "& "].iter().find_map(|word| last.strip_prefix(word));
            let pair =
                last.split_once(" and ").filter(|_| !before.contains(' ') && last.split(' ').count() == 3);
            words.pop();
            words.extend(
                conjunction
                    .map(|word| vec![word])
                    .or(pair.map(|(one, other)| vec![one, other]))
                    .unwrap_or(vec![last]),
            );
        }
        words.into_iter().for_each(|word| self.add(word, ""));
    }

    fn add_codes(&mut self, line: &str, settings: &Settings) {
        let line = line.rsplit(':').next().unwrap_or_default().trim();
        let number = line
            .split_once(['.', ')'])
            .filter(|(number, rest)| number.parse::<u8>().is_ok() && !rest.is_empty());
        let line = number.map_or(line, |(_, rest)| rest);
        // "1, 2, 3, 4" is one code, not four.
        let is_one_code = settings.board().parse(line).is_ok();
        for code in line.split(|c| SEPARATORS.contains(&c) && !is_one_code) {
            self.add(code.trim_start_matches(|c: char| !c.is_alphanumeric()), "");
        }
    }

    fn add(&mut self, word: &str, clue: &str) {
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_edge = |c: char| c.is_whitespace() || QUOTES.contains(c) || "*-.!?¡¿。".contains(c);
        let text = tidy(word.trim_matches(is_edge)).replace(['\u{2010}', '\u{2011}'], "-");
        if !text.is_empty() {
            self.entries.push(OwnEntry { text, clue: tidy(clue.trim_matches(['"', ' ', '\t'])) });
        }
    }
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
fn items_of(line: &str) -> Vec<&str> {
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
fn without_marker(line: &str) -> &str {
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

/// Whether the first line is a title: it reads like a heading, or it is the only line without a bullet,
/// number or clue.
fn is_title(first: &str, others: &[&str]) -> bool {
    let has_marker = |line: &str| without_marker(line) != line;
    let has_clue = |line: &str| split_clue(without_marker(line), others.len()).is_some();
    if others.is_empty() || has_marker(first) && others.iter().any(|line| has_marker(line)) {
        return false;
    }
    match split_clue(first, others.len()) {
        Some((head, tail)) => {
            is_heading(head) && !tail.trim().contains([' ', ',']) && others.iter().all(|line| has_clue(line))
        }
        None if first.contains(SEPARATORS) => false,
        None => {
            let is_named = first.contains(' ') && is_heading(first);
            is_named
                || others.iter().all(|line| has_marker(line))
                || others.len() > 1 && others.iter().all(|line| has_clue(line))
        }
    }
}

fn is_heading(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        || text.to_lowercase().split_whitespace().any(|word| HEADINGS.contains(&word))
}

/// Whether the line is `Week 3: cat, dog` rather than a word and its clue.
fn names_a_list(head: &str, tail: &str, lines: usize) -> bool {
    let parts: Vec<&str> = tail.split(SEPARATORS).map(str::trim).collect();
    let is_list = parts.len() > 1 && parts[..parts.len() - 1].iter().all(|part| !part.contains(' '));
    let is_plainly_heading =
        is_heading(head) && (head.trim().contains(' ') || head.trim().eq_ignore_ascii_case("words"));
    is_plainly_heading || is_list && (is_heading(head) || lines == 1 && parts.len() > 2)
}

/// Splits a line into a word and its clue, at the first clue mark. A row of three or more cells is taken to
/// be words without clues.
fn split_clue(line: &str, lines: usize) -> Option<(&str, &str)> {
    if line.split('\t').filter(|cell| !cell.trim().is_empty()).count() > 2 {
        return None;
    }
    let marks = CLUE_MARKS.iter().filter_map(|mark| line.split_once(mark));
    // A spreadsheet saved with commas: a word, then a sentence.
    let cells = line.split_once([',', ';']).filter(|(_, tail)| {
        lines > 1 && tail.split(SEPARATORS).next().is_some_and(|cell| cell.split_whitespace().count() > 2)
    });
    marks.min_by_key(|(head, _)| head.len()).or(cells).filter(|(head, _)| !head.contains(SEPARATORS))
}
