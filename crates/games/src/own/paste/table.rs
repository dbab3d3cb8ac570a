//! A paste as rows of cells, and the likeliest columns for its words and its clues.

use serde::{Deserialize, Serialize};

use super::{
    cells::{LIST_MARKS, Separator, is_part_of_speech, is_sentence, listed_words},
    headings::{CLUE_HEADINGS, WORD_HEADINGS, has_heading, is_header, is_title, split_label},
    lines::without_marker,
};

/// Which columns are in use, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    /// `None` if every cell is a word.
    pub words: Option<usize>,
    pub clues: Option<usize>,
}

impl Columns {
    /// Choosing the clues' column for the words swaps the two.
    #[must_use]
    pub fn with_words(self, words: Option<usize>) -> Self {
        let clues = match (self.words, words) {
            (_, None) => None,
            (None, Some(column)) => Some(usize::from(column == 0)),
            _ if words == self.clues => self.words,
            _ => self.clues,
        };
        Self { words, clues }
    }

    /// Choosing the words' column for the clues swaps the two.
    #[must_use]
    pub fn with_clues(self, clues: Option<usize>) -> Self {
        match clues {
            Some(column) if self.words.is_none_or(|words| words == column) => {
                Self { words: self.clues.or(Some(usize::from(column == 0))), clues }
            }
            _ => Self { clues, ..self },
        }
    }
}

pub(super) struct Line {
    /// The whole line, without its bullet or number.
    pub text: String,
    pub is_marked: bool,
    pub role: Role,
    /// There is at least one.
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Title,
    Header,
    Body,
}

pub(super) struct Table {
    separator: Separator,
    pub lines: Vec<Line>,
}

impl Table {
    pub fn new(pasted: &[&str]) -> Self {
        // A label before a colon is a title only if no other line uses a colon to start a clue.
        let has_labels = pasted.iter().all(|line| {
            !line.contains([':', '：']) || is_title(line) || split_label(without_marker(line)).is_some()
        });
        let mut lines = Vec::new();
        for &line in pasted {
            match split_label(without_marker(line)).filter(|_| has_labels && !is_title(line)) {
                Some((label, rest)) => lines.extend([Line::new(label), Line::new(rest.trim())]),
                None => lines.push(Line::new(line)),
            }
        }

        let body: Vec<&str> =
            lines.iter().filter(|line| line.role == Role::Body).map(|line| &*line.text).collect();
        let separator = Separator::of(&body);
        let cells = separator.split(&body);
        for (line, cells) in lines.iter_mut().filter(|line| line.role == Role::Body).zip(cells) {
            line.cells = cells;
        }

        let mut table = Self { separator, lines };
        table.find_header();
        table
    }

    /// The lines of the list that have several cells.
    pub fn rows(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.role == Role::Body && line.cells.len() > 1)
    }

    pub fn width(&self) -> usize {
        self.rows().map(|row| row.cells.len()).max().unwrap_or(1)
    }

    /// Each column's heading, or else its first cell.
    pub fn column_names(&self) -> Vec<String> {
        let name = |column: usize| {
            let heading = self.header().and_then(|header| header.cells.get(column)).map(|cell| cell.trim());
            heading.or(self.column(column).next()).unwrap_or_default().to_owned()
        };
        (0..self.width()).map(name).collect()
    }

    pub fn likeliest_columns(&self) -> Columns {
        let rows: Vec<&Line> = self.rows().collect();
        if self.separator == Separator::ClueMark {
            // A line such as "Animals: cat, dog, hen" is a list if it is the only one.
            let is_list = |cell: &str| listed_words(cell).len() > 2 && !is_sentence(cell);
            return match self.lines.as_slice() {
                [line] if line.cells.get(1).is_some_and(|cell| is_list(cell)) => {
                    Columns { words: Some(1), clues: None }
                }
                _ => Columns { words: Some(0), clues: Some(1) },
            };
        }
        if !self.has_clues(&rows) {
            return Columns::default();
        }

        let headed = |headings| self.header()?.cells.iter().position(|cell| has_heading(cell, headings));
        let has_words = |&column: &usize| {
            let is_word =
                |cell: &&str| cell.contains(char::is_alphabetic) && cell.split_whitespace().count() <= 4;
            2 * self.column(column).filter(is_word).count() > rows.len()
        };
        let words = headed(&WORD_HEADINGS).or((0..self.width()).find(has_words)).unwrap_or(0);
        let rank = |&column: &usize| {
            let is_headed = headed(&CLUE_HEADINGS) == Some(column);
            let has_letters = self.column(column).any(|cell| cell.contains(char::is_alphabetic));
            (is_headed, self.column(column).any(is_sentence), has_letters, !self.has_parts_of_speech(column))
        };
        // The columns are reversed so that the leftmost wins a tie.
        let clues = (0..self.width()).rev().filter(|&column| column != words).max_by_key(rank);
        Columns { words: Some(words), clues }
    }

    /// Whether each row is a word with its clue, and not a row of words.
    fn has_clues(&self, rows: &[&Line]) -> bool {
        let has_sentences = rows.iter().any(|row| row.cells.iter().any(|cell| is_sentence(cell)));
        let is_sheet = self.header().is_some()
            || rows.len() > 1 && (1..self.width()).any(|column| self.has_parts_of_speech(column));
        if self.separator == Separator::Tab {
            return is_sheet || has_sentences || self.width() == 2;
        }
        // A person puts a space after each comma of a list, and a spreadsheet does not.
        let is_pair = |row: &&Line| match row.cells.as_slice() {
            [_, clue] => !clue.contains(LIST_MARKS) && (!clue.starts_with(' ') || clue.trim().contains(' ')),
            _ => false,
        };
        let body = self.lines.iter().filter(|line| line.role == Role::Body).count();
        is_sheet || rows.len() > 1 && 2 * rows.len() >= body && (has_sentences || rows.iter().all(is_pair))
    }

    fn has_parts_of_speech(&self, column: usize) -> bool {
        2 * self.column(column).filter(|cell| is_part_of_speech(cell)).count() > self.rows().count()
    }

    /// The cells of a column that are not empty.
    fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows().filter_map(move |row| Some(row.cells.get(column)?.trim())).filter(|cell| !cell.is_empty())
    }

    fn header(&self) -> Option<&Line> {
        self.lines.iter().find(|line| line.role == Role::Header)
    }

    fn find_header(&mut self) {
        let mut rows = self.lines.iter_mut().filter(|line| line.cells.len() > 1);
        if let (Some(first), Some(second)) = (rows.next(), rows.next())
            && is_header(&first.cells, self.separator)
        {
            first.role = Role::Header;
            // The rows have lost their numbers, so the header loses that column's heading.
            if second.is_marked && !first.is_marked && first.cells.len() > second.cells.len() {
                first.cells.remove(0);
            }
        }
    }
}

impl Line {
    fn new(pasted: &str) -> Self {
        let text = without_marker(pasted);
        let role = if is_title(text) { Role::Title } else { Role::Body };
        Self { text: text.into(), is_marked: text != pasted, role, cells: vec![text.into()] }
    }
}
