//! Reads a list that a teacher pasted from a document, a spreadsheet or an email.
//!
//! The paste's shape is decided once, from all of its lines. That is a guess, so no line is thrown away: a title
//! becomes a row that is left out, and the teacher's [`Corrections`] have the last word.

mod cells;
mod headings;
mod lines;
mod table;

use sameseed_base::text::quoted;
use serde::{Deserialize, Serialize};

pub use self::table::Columns;
use self::{
    cells::{LIST_MARKS, listed_words, tidy_clue, tidy_word, word_and_clue},
    headings::{is_capitalised, reads_like_title},
    lines::{items_of, lines_of},
    table::{Line, Role, Table},
};
use super::{MAX_ENTRIES, MAX_TEXT_BYTES, OwnEntry, OwnError, OwnKind, Settings};

/// There may be more rows than entries, since titles, repeats and dropped words are rows too.
const MAX_ROWS: usize = 5 * MAX_ENTRIES;
/// A wider table is a list of words, with no columns to choose from.
const MAX_COLUMNS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paste {
    pub rows: Vec<Row>,
    /// Each column's heading, or else its first cell. It is empty if there is nothing to choose from.
    pub column_names: Vec<String>,
    pub columns: Columns,
    pub doubt: Option<Doubt>,
}

/// A word with its clue, or a title.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Names the row by what it says, so that a correction outlasts an edit to another row.
    pub key: String,
    pub entry: OwnEntry,
    pub is_kept: bool,
}

/// A second way to read the paste.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubt {
    pub message: String,
    pub fix: Fix,
}

/// What gives the second reading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fix {
    /// Replaces the paste by this text, which has one word on each line.
    Split(String),
    /// Keeps the row with this key.
    Keep(String),
    /// Leaves out the row with this key.
    LeaveOut(String),
}

/// What the teacher has changed in the preview.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corrections {
    /// Rows' keys, each with whether it is kept.
    rows: Vec<(String, bool)>,
    /// The choice of columns holds only for a paste whose columns have the same names.
    columns: Option<(Vec<String>, Columns)>,
}

impl Corrections {
    pub fn set_kept(&mut self, key: &str, is_kept: bool) {
        self.rows.retain(|(other, _)| other != key);
        self.rows.push((key.into(), is_kept));
    }

    pub fn set_columns(&mut self, paste: &Paste, columns: Columns) {
        self.columns = Some((paste.column_names.clone(), columns));
    }

    fn is_kept(&self, key: &str) -> Option<bool> {
        self.rows.iter().find(|(other, _)| other == key).map(|&(_, is_kept)| is_kept)
    }
}

impl Paste {
    pub fn read(
        text: &str,
        kind: OwnKind,
        settings: &Settings,
        corrections: &Corrections,
    ) -> Result<Self, OwnError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(OwnError::TooMany);
        }
        let lines = lines_of(text);
        let items: Vec<&str> = lines.iter().flat_map(|line| items_of(line)).collect();
        if items.len() > MAX_ROWS {
            return Err(OwnError::TooMany);
        }
        let mut paste = match kind {
            OwnKind::Codes => Self {
                rows: lines.iter().flat_map(|line| codes_of(line, settings)).collect(),
                ..Self::default()
            },
            OwnKind::Words | OwnKind::FiveLetterWords => Self::of_words(Table::new(&items), corrections),
        };
        paste.rows.retain(|row| !row.entry.text.is_empty());
        for row in &mut paste.rows {
            row.is_kept = corrections.is_kept(&row.key).unwrap_or(row.is_kept);
        }
        paste.doubt.take_if(|doubt| match &doubt.fix {
            Fix::Keep(key) | Fix::LeaveOut(key) => corrections.is_kept(key).is_some(),
            Fix::Split(_) => false,
        });
        if kind != OwnKind::Codes {
            paste.doubt = paste.doubt.take().or_else(|| paste.doubt_about_spaces());
        }
        if paste.rows.len() > MAX_ROWS { Err(OwnError::TooMany) } else { Ok(paste) }
    }

    /// The entries of the rows that are kept.
    pub fn entries(&self) -> Vec<OwnEntry> {
        self.rows.iter().filter(|row| row.is_kept).map(|row| row.entry.clone()).collect()
    }

    fn of_words(mut table: Table, corrections: &Corrections) -> Self {
        let doubt = find_title(&mut table).or_else(|| doubt_about_header(&table));
        let has_choice = match table.rows().count() {
            1 => table.width() == 2,
            _ => (2..=MAX_COLUMNS).contains(&table.width()),
        };
        let column_names = if has_choice { table.column_names() } else { Vec::new() };
        let chosen = corrections.columns.as_ref().filter(|(names, _)| *names == column_names);
        let columns = chosen.map_or_else(|| table.likeliest_columns(), |&(_, columns)| columns);
        let rows = table.lines.iter().flat_map(|line| rows_of(line, columns)).collect();
        Self { rows, column_names, columns, doubt }
    }

    /// If every entry is a phrase with no clue, spaces may be all that separates the words.
    fn doubt_about_spaces(&self) -> Option<Doubt> {
        let entries = self.entries();
        let message = match entries.len() {
            0 => return None,
            1 => "This can be read as one phrase, or as separate words.",
            _ => "These can be read as phrases, or as separate words.",
        };
        let words: Vec<&str> = entries.iter().flat_map(|entry| entry.text.split(' ')).collect();
        let are_phrases = entries.iter().all(|entry| entry.text.contains(' ') && entry.clue.is_empty());
        are_phrases.then(|| Doubt { message: message.into(), fix: Fix::Split(words.join("\n")) })
    }
}

impl Row {
    fn new(key: &str, word: &str, clue: &str, is_kept: bool) -> Self {
        Self { key: key.into(), entry: OwnEntry { text: tidy_word(word), clue: tidy_clue(clue) }, is_kept }
    }
}

/// Makes the first line a title if it reads like one, or is the only line without a bullet or without a clue.
/// Returns a doubt in the latter cases, since the line may just as well be a word.
fn find_title(table: &mut Table) -> Option<Doubt> {
    let has_clues = table.likeliest_columns().clues.is_some();
    let (first, others) = table.lines.split_first_mut().filter(|(_, others)| !others.is_empty())?;
    let has_marks = others.iter().any(|line| line.is_marked);
    if first.role != Role::Body || first.is_marked && has_marks || first.cells[0].contains(LIST_MARKS) {
        return None;
    }
    let is_alone = first.cells.len() == 1;
    if reads_like_title(&first.cells[0])
        && (is_alone || first.cells[0].contains(|c: char| c.is_ascii_digit()))
    {
        first.role = Role::Title;
        return None;
    }
    let stands_out = others.iter().all(|line| line.is_marked)
        || has_clues && others.len() > 1 && others.iter().all(|line| line.cells.len() > 1);
    (is_alone && stands_out).then(|| {
        first.role = Role::Title;
        let message =
            format!("{} can be read as a title, or as a word. It is left out.", quoted(&first.text));
        Doubt { message, fix: Fix::Keep(first.text.clone()) }
    })
}

/// A first row that alone has capitals may be a header that we do not know, such as `Spanish` and `English`.
fn doubt_about_header(table: &Table) -> Option<Doubt> {
    let rows: Vec<&Line> = table.rows().collect();
    let (first, others) = rows.split_first().filter(|(_, others)| !others.is_empty())?;
    let stands_out = first.cells.iter().all(|cell| is_capitalised(cell))
        && !others.iter().any(|row| is_capitalised(&row.cells[0]))
        && table.lines.iter().all(|line| line.role != Role::Header)
        && table.likeliest_columns().words.is_some();
    stands_out.then(|| Doubt {
        message: format!(
            "{} can be read as a word, or as a column’s heading.",
            quoted(first.cells[0].trim())
        ),
        fix: Fix::LeaveOut(first.text.clone()),
    })
}

fn rows_of(line: &Line, columns: Columns) -> Vec<Row> {
    let cell = |column: Option<usize>| line.cells.get(column?).map(String::as_str);
    let is_kept = line.role == Role::Body;
    // A line with only one cell is a word, whichever column the others have theirs in.
    let word = if line.cells.len() == 1 { Some(0) } else { columns.words };
    let clue = cell(columns.clues).filter(|_| line.cells.len() > 1);
    let list = match word {
        Some(_) => cell(word).unwrap_or_default().to_owned(),
        None => line.cells.join(","),
    };
    let words = if clue.is_some() || !is_kept { vec![list.as_str()] } else { listed_words(&list) };
    let row = |&word: &&str| {
        let parts = word_and_clue(word);
        let key = if words.len() == 1 { &line.text } else { word };
        Row::new(key, &parts[0], clue.or(parts.get(1).map(String::as_str)).unwrap_or_default(), is_kept)
    };
    words.iter().map(row).collect()
}

fn codes_of(line: &str, settings: &Settings) -> Vec<Row> {
    let line = line.rsplit([':', '：']).next().unwrap_or_default().trim();
    let number =
        line.split_once(['.', ')']).filter(|(number, rest)| number.parse::<u8>().is_ok() && !rest.is_empty());
    let line = number.map_or(line, |(_, rest)| rest);
    // "1, 2, 3, 4" is one code, not four.
    let is_one_code = settings.board().parse(line).is_ok();
    let codes = line.split(|c| LIST_MARKS.contains(&c) && !is_one_code);
    codes
        .map(|code| code.trim_start_matches(|c: char| !c.is_alphanumeric()))
        .map(|code| Row::new(code, code, "", true))
        .collect()
}
