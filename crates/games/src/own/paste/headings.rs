//! Tells titles and column headings from the words of a list.

use super::cells::{LIST_MARKS, Separator, is_sentence};

const TITLE_WORDS: [&str; 6] = ["words", "terms", "spelling", "spellings", "vocabulary", "list"];
pub(super) const WORD_HEADINGS: [&str; 5] = ["word", "term", "vocabulary", "vocab", "spelling"];
pub(super) const CLUE_HEADINGS: [&str; 5] = ["definition", "meaning", "clue", "hint", "translation"];
const OTHER_HEADINGS: [&str; 3] = ["speech", "example", "sentence"];

/// Whether a line is a title wherever it stands: `Animals:`, `Name: ____` or `Week 3`.
pub(super) fn is_title(line: &str) -> bool {
    let is_numbered =
        line.split_whitespace().skip(1).any(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    line.trim_end_matches(['_', ' ']).ends_with([':', '：'])
        || is_numbered && line.chars().all(|c| c.is_alphanumeric() || c == ' ')
}

/// Whether the start of a first line is that of a title, such as `Spelling Words`.
pub(super) fn reads_like_title(cell: &str) -> bool {
    cell.trim().contains(' ') && names_a_list(cell)
}

/// Splits a line such as `Week 3: cat, dog` after its colon. Returns `None` for a word with its clue.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once([':', '：'])?;
    let is_list = rest.contains(LIST_MARKS) || label.to_lowercase().ends_with("words");
    let is_label = names_a_list(label) && !label.contains(LIST_MARKS) && is_list && !is_sentence(rest);
    is_label.then(|| line.split_at(line.len() - rest.len()))
}

/// Whether these cells name their columns, as `Word` and `Definition` do.
pub(super) fn is_header(cells: &[String], separator: Separator) -> bool {
    let is_heading = |cell: &String| {
        [&WORD_HEADINGS[..], &CLUE_HEADINGS, &OTHER_HEADINGS]
            .iter()
            .any(|headings| has_heading(cell, headings))
    };
    let is_sheet_header = separator != Separator::ClueMark && cells.iter().all(|cell| is_capitalised(cell));
    cells.iter().all(|cell| cell.split_whitespace().count() <= 3)
        && (cells.iter().all(is_heading) || is_sheet_header && cells.iter().any(is_heading))
}

/// Whether the cell has one of these headings, in the singular or the plural.
pub(super) fn has_heading(cell: &str, headings: &[&str]) -> bool {
    cell.to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .any(|word| headings.contains(&word.trim_end_matches('s')))
}

pub(super) fn is_capitalised(cell: &str) -> bool {
    cell.trim_start().starts_with(char::is_uppercase)
}

fn names_a_list(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        || text.to_lowercase().split_whitespace().any(|word| TITLE_WORDS.contains(&word))
}
