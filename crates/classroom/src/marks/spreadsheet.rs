//! The marks as a CSV file.

use super::Markbook;
use crate::csv::cell;

impl Markbook {
    /// The text starts with a byte-order mark, without which Excel does not read it as UTF-8. A student with no mark
    /// has an empty cell.
    pub fn csv(&self) -> String {
        let mut csv = String::from(
            "\u{feff}student,id,username,mark,reason,mistakes,comment,checker's mark,out of\r\n",
        );
        let number = |mark: Option<f64>| mark.map_or_else(String::new, |mark| mark.to_string());
        for entry in &self.entries {
            let mistakes: Vec<_> = entry.findings().iter().map(|finding| &*finding.mistake).collect();
            let cells = [
                cell(entry.label()),
                id_cell(&entry.student.id),
                id_cell(&entry.student.username),
                number(entry.mark()),
                cell(&entry.reason().replace('`', "'")),
                cell(&mistakes.join(" ")),
                cell(entry.comment()),
                number(entry.checkers_mark()),
                self.total.to_string(),
            ];
            csv += &cells.join(",");
            csv += "\r\n";
        }
        csv
    }
}

/// Writes an id. A short whole number is left bare, since a spreadsheet shows it unchanged and can then match it with
/// other files.
fn id_cell(id: &str) -> String {
    let is_kept =
        (1..=11).contains(&id.len()) && !id.starts_with('0') && id.bytes().all(|byte| byte.is_ascii_digit());
    if is_kept { id.into() } else { cell(id) }
}
