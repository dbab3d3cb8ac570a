//! Writes the output checker's results for a class as a CSV file.

use super::{batch::Summary, output_check::Mistake};

/// The text starts with a byte-order mark, without which Excel does not read it as UTF-8.
pub fn write(summaries: &[Summary]) -> String {
    let mut csv = String::from("\u{feff}file,verdict,mistakes,less likely,reason\r\n");
    let names = |list: &[Mistake]| list.iter().map(|mistake| mistake.name()).collect::<Vec<_>>().join(" ");
    for file in summaries {
        let cells = [
            &file.name,
            file.verdict.text(),
            &names(&file.mistakes),
            &names(&file.possible_causes),
            &file.reason,
        ]
        .map(cell);
        csv.push_str(&cells.join(","));
        csv.push_str("\r\n");
    }
    csv
}

/// Quotes a cell. It adds an apostrophe where a spreadsheet would otherwise run the text as a formula, or round it as a
/// number.
pub(super) fn cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_number = !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || ".,-/:eE".contains(c));
    format!("\"{}{}\"", if is_formula || is_number { "'" } else { "" }, text.replace('"', "\"\""))
}
