//! Reads a spreadsheet's cells, however it was saved as text.

use sameseed_base::encoding::{Decoded, decode};

use super::{
    MAX_ROSTER,
    words::{self, folded},
};

const MAX_CELLS: usize = 2_000_000;
const MAX_ROWS: usize = 50_000;
const MAX_TITLES: usize = 10;
pub const HOW_TO_SAVE: &str = "Save it as CSV UTF-8, or as text with one username on each line.";
const HEADINGS: [&str; 6] = ["username", "id", "name", "first", "last", "email"];

pub struct Table {
    /// The rows, without the empty ones.
    pub rows: Vec<Vec<String>>,
    /// Which row has the headings.
    pub header: Option<usize>,
    pub separator: u8,
    /// Whether the file is not in Unicode, so that its accents may have been misread.
    pub is_legacy: bool,
    /// Whether the file's second line is empty, which suggests that the first is a title.
    pub has_gap: bool,
}

impl Table {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let cell_count = bytes.iter().filter(|byte| b",;\t\n\r".contains(byte)).count();
        if bytes.len() as u64 > MAX_ROSTER || cell_count > MAX_CELLS {
            return Err(
                "The roster is larger than 20 MB or two million cells. Remove some of its columns.".into()
            );
        }
        let Decoded { text, is_legacy } = decode(bytes);
        if text.contains('\0')
            || ["PK\x03\x04", "%PDF", "{\\rtf", "<"].iter().any(|start| text.starts_with(start))
        {
            return Err(format!("The roster is a workbook or a document, not plain text. {HOW_TO_SAVE}"));
        }
        let text =
            text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).map_or(&*text, |(_, rest)| rest);
        // Choose the separator that splits the most rows. The comma loses a tie, because names contain commas.
        let (separator, (mut rows, is_closed)) = [b',', b';', b'\t']
            .into_iter()
            .map(|separator| (separator, cells(text, separator)))
            .max_by_key(|(separator, (rows, _))| {
                let split = rows.iter().filter(|row| row.len() > 1).count();
                (split, split == 0 && *separator == b',')
            })
            .expect("there are separators");
        if !is_closed {
            return Err(format!("The roster has a quotation mark that is never closed. {HOW_TO_SAVE}"));
        }
        rows.retain(|row| row.iter().any(|cell| !cell.trim().is_empty()));
        if rows.len() > MAX_ROWS {
            return Err("The roster has more than 50,000 rows. Mark the class in parts.".into());
        }
        let has_gap = text.lines().nth(1).is_some_and(|line| folded(line).is_empty());
        Ok(Self { header: header(&rows), rows, separator, is_legacy, has_gap })
    }

    /// The columns whose headings `layouts.tsv` lists under this word.
    pub fn columns(&self, word: &str) -> Vec<usize> {
        let headings = self.headings().iter().enumerate();
        headings.filter(|(_, heading)| words::is(word, &folded(heading))).map(|(column, _)| column).collect()
    }

    /// The column whose heading, once [`folded`], is exactly this.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.headings().iter().position(|cell| folded(cell) == heading)
    }

    pub fn headings(&self) -> &[String] {
        self.header.map_or(&[], |row| &self.rows[row])
    }

    pub fn body(&self) -> &[Vec<String>] {
        &self.rows[self.header.map_or(0, |row| row + 1)..]
    }
}

pub fn is_heading(cell: &str) -> bool {
    let cell = folded(cell);
    HEADINGS.iter().any(|word| words::is(word, &cell))
}

/// A cell's text, without the quotes and prefixes that sites and spreadsheets add to keep it from being read as a
/// number.
pub fn cell(row: &[String], column: usize) -> &str {
    let cell = row.get(column).map_or("", |cell| cell.trim());
    let cell = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    cell.trim_start_matches(['#', '\'']).trim_matches('"').trim()
}

/// Finds the header: the row near the top with the most known headings. A word that the next row repeats is a value,
/// not a heading.
fn header(rows: &[Vec<String>]) -> Option<usize> {
    let count = |at: usize| {
        let is_repeated = |column| {
            let neighbour = rows.get(at + 1).or(rows.get(at.wrapping_sub(1)));
            neighbour.is_some_and(|other| cell(other, column) == cell(&rows[at], column))
        };
        (0..rows[at].len()).filter(|&column| is_heading(&rows[at][column]) && !is_repeated(column)).count()
    };
    (0..rows.len().min(MAX_TITLES)).rev().max_by_key(|&at| count(at)).filter(|&at| count(at) > 0)
}

/// Parses the rows, and says whether every quotation mark was closed.
fn cells(text: &str, separator: u8) -> (Vec<Vec<String>>, bool) {
    // The CSV reader accepts an unclosed quotation mark. We detect one by adding a last row, which it would swallow.
    let text = format!("{text}\n\0");
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut rows: Vec<Vec<_>> =
        reader.into_records().flatten().map(|row| row.iter().map(String::from).collect()).collect();
    let is_closed = rows.pop().is_some_and(|last| last == ["\0"]);
    (rows, is_closed)
}
