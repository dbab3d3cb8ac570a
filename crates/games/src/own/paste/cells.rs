//! Cuts lines into cells. One separator is chosen for the whole paste, so that every line is read alike.

use super::lines::{QUOTES, without_marker};

/// What stands between the words of a list.
pub(super) const LIST_MARKS: [char; 8] = [',', ';', '\t', '،', '؛', '、', '，', '；'];
/// What stands between a word and its clue.
const CLUE_MARKS: [&str; 9] = [":", "：", "=", "＝", "\t", " -- ", "- ", "–", "—"];
const PARTS_OF_SPEECH: &str = "noun verb adjective adverb pronoun preposition conjunction interjection \
                               n v adj adv pron prep conj vt vi m f nm nf pl";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    /// A colon, a dash or the like, which makes two cells: a word and its clue.
    ClueMark,
    Tab,
    Comma,
    Semicolon,
}

impl Separator {
    /// The separator that comes first in the most lines.
    pub fn of(lines: &[&str]) -> Self {
        let firsts: Vec<Self> = lines.iter().filter_map(|line| Self::first_in(line)).collect();
        let votes = |separator: &Self| firsts.iter().filter(|&first| first == separator).count();
        // The last of these wins a tie.
        [Self::Semicolon, Self::Comma, Self::Tab, Self::ClueMark]
            .into_iter()
            .max_by_key(votes)
            .unwrap_or(Self::ClueMark)
    }

    fn first_in(line: &str) -> Option<Self> {
        let line = line.trim_end_matches(LIST_MARKS);
        let places = [
            (line.contains('\t').then_some(0), Self::Tab),
            (split_clue(line).map(|(word, _)| word.len()), Self::ClueMark),
            (line.find(','), Self::Comma),
            (line.find(';'), Self::Semicolon),
        ];
        let found = places.into_iter().filter_map(|(place, separator)| Some((place?, separator)));
        found.min_by_key(|&(place, _)| place).map(|(_, separator)| separator)
    }

    /// The cells of each line.
    pub fn split(self, lines: &[&str]) -> Vec<Vec<String>> {
        let delimiter = match self {
            Self::ClueMark => return lines.iter().map(|line| word_and_clue(line)).collect(),
            Self::Tab => b'\t',
            Self::Comma => b',',
            Self::Semicolon => b';',
        };
        let mut rows: Vec<_> = lines.iter().map(|line| csv_cells(line, delimiter)).collect();
        // A clue that was typed by hand has no quotation marks round its commas, so extra cells belong to the last.
        let width = rows.iter().map(Vec::len).filter(|&width| width > 1).min();
        for cells in &mut rows {
            if let Some(width) = width.filter(|&width| self != Self::Tab && cells.len() > width) {
                let last = cells.split_off(width - 1).join(&char::from(delimiter).to_string());
                cells.push(last);
            }
            while cells.len() > 1 && cells.last().is_some_and(|cell| !cell.contains(char::is_alphanumeric)) {
                cells.pop();
            }
        }
        rows
    }
}

fn csv_cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok);
    record.map_or_else(|| vec![line.into()], |cells| cells.iter().map(String::from).collect())
}

/// One cell, or two if the text has a clue.
pub(super) fn word_and_clue(text: &str) -> Vec<String> {
    match split_clue(text) {
        Some((word, clue)) if !clue.is_empty() => vec![word.into(), clue.into()],
        Some((word, _)) => vec![word.into()],
        None => vec![text.into()],
    }
}

/// Splits at the first clue mark or bracket. A part of speech in brackets belongs to neither side.
fn split_clue(text: &str) -> Option<(&str, &str)> {
    fn without_mark(clue: &str) -> &str {
        let clue = clue.trim_start();
        CLUE_MARKS.iter().find_map(|mark| clue.strip_prefix(mark)).unwrap_or(clue).trim()
    }
    let in_brackets = [" (", "（"].iter().find_map(|bracket| {
        let (word, rest) = text.split_once(bracket)?;
        let (inside, after) = rest.split_once([')', '）'])?;
        match after.trim() {
            after if after.starts_with(LIST_MARKS) => None,
            after if is_part_of_speech(inside) => Some((word, without_mark(after))),
            "" => Some((word, inside)),
            _ => Some((word, text[word.len()..].trim())),
        }
    });
    let marked = CLUE_MARKS.iter().filter_map(|mark| text.split_once(mark));
    marked
        .map(|(word, clue)| (word, without_mark(clue)))
        .chain(in_brackets)
        .min_by_key(|(word, _)| word.len())
}

pub(super) fn is_part_of_speech(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let mut words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| PARTS_OF_SPEECH.split(' ').any(|part| part == word))
}

/// Whether some part of the cell has three words or more, and so reads like a clue and not like a list.
pub(super) fn is_sentence(cell: &str) -> bool {
    cell.split(LIST_MARKS).any(|part| part.split_whitespace().filter(|&word| word != "and").count() > 2)
}

/// The words of a list such as `a, b, and c` or `a, b and c`.
pub(super) fn listed_words(text: &str) -> Vec<&str> {
    let mut words: Vec<&str> =
        text.split(LIST_MARKS).map(without_marker).filter(|word| !word.is_empty()).collect();
    if let [.., before, last] = words[..] {
        words.pop();
        let after_conjunction = ["and ", "or ", "& "].iter().find_map(|word| last.strip_prefix(word));
        let pair = last.split_once(" and ").filter(|_| !before.contains(' ') && last.split(' ').count() == 3);
        match (after_conjunction, pair) {
            (None, Some((one, other))) => words.extend([one, other]),
            (word, _) => words.push(word.unwrap_or(last)),
        }
    }
    words
}

/// A word without the quotation marks and punctuation around it.
pub(super) fn tidy_word(word: &str) -> String {
    let is_edge = |c: char| c.is_whitespace() || QUOTES.contains(c) || "*-.:：!?¡¿。！？".contains(c);
    single_spaced(word.trim_matches(is_edge)).replace(['\u{2010}', '\u{2011}'], "-")
}

pub(super) fn tidy_clue(clue: &str) -> String {
    let clue = clue.trim();
    let unquoted = clue.strip_prefix('"').and_then(|clue| clue.strip_suffix('"'));
    single_spaced(unquoted.filter(|inside| !inside.contains('"')).unwrap_or(clue))
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
