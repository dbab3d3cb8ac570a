//! The file that Canvas or Moodle exported: which columns can take marks, and the file to upload with marks in one.

use sameseed_base::job::{Job, Progress};
use serde::{Deserialize, Serialize};

use super::{
    OpenClass,
    roster::Roster,
    table::{Table, cell},
    words::{self, folded},
};

const BYTE_ORDER_MARK: &str = "\u{feff}";
const ON_A_SCALE: &str = "This assignment is marked on a scale. Set its grade type to Point in Moodle, and download the worksheet again.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GradebookKind {
    Canvas,
    MoodleWorksheet,
    MoodleExport,
}

/// What the page needs to know about a gradebook. Each list of cells has one for each of the roster's students.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gradebook {
    pub kind: GradebookKind,
    /// The columns that hold an assignment's marks.
    pub columns: Vec<Column>,
    pub is_locked: Vec<bool>,
    /// Set if it cannot be filled in. It says why.
    pub obstacle: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub heading: String,
    /// The assignment's name, without what the site adds to it.
    pub name: String,
    /// What it is out of, if the file says.
    pub points: Option<f64>,
    pub cells: Vec<String>,
}

impl Gradebook {
    pub(super) fn of(roster: &Roster) -> Option<Self> {
        let (table, kind) = (&roster.table, kind(roster)?);
        let cells = |column| {
            roster
                .entries
                .iter()
                .map(|entry| cell(&table.rows[entry.row], column).to_owned())
                .collect::<Vec<_>>()
        };
        let column = |(index, heading): (usize, &String)| {
            let points = grade(maximum(table, kind, index)).filter(|&points| points > 0.0);
            Some(Column {
                name: assignment_name(heading, kind)?.into(),
                heading: heading.clone(),
                points,
                cells: cells(index),
            })
        };
        let is_on_a_scale = kind == GradebookKind::MoodleWorksheet && table.column("maximumgrade").is_none();
        let open = table.column("gradecanbechanged").map_or_else(Vec::new, cells);
        Some(Self {
            kind,
            columns: table.headings().iter().enumerate().filter_map(column).collect(),
            is_locked: (0..roster.entries.len())
                .map(|entry| open.get(entry).is_some_and(|open| open == "No"))
                .collect(),
            obstacle: is_on_a_scale.then(|| ON_A_SCALE.into()),
        })
    }
}

fn kind(roster: &Roster) -> Option<GradebookKind> {
    match roster.site {
        "canvas" => Some(GradebookKind::Canvas),
        "moodle" => roster.table.column("grade").map(|_| GradebookKind::MoodleWorksheet),
        _ => roster.table.column("lastdownloadedfromthiscourse").map(|_| GradebookKind::MoodleExport),
    }
}

fn points_row(table: &Table) -> Option<&Vec<String>> {
    table.body().iter().find(|row| folded(cell(row, 0)) == "pointspossible")
}

/// The text of the cell that says what a column is out of. It is empty if there is none.
fn maximum(table: &Table, kind: GradebookKind, column: usize) -> &str {
    let found = match kind {
        GradebookKind::MoodleWorksheet => table.column("maximumgrade").and_then(|maximum| {
            table.body().iter().map(|row| cell(row, maximum)).find(|cell| !cell.is_empty())
        }),
        _ => points_row(table).map(|row| cell(row, column)),
    };
    found.unwrap_or_default()
}

/// Extracts `Lab 2` from Canvas's heading `Lab 2 (1234)`, or from Moodle's `Assignment: Lab 2 (Real)`.
fn assignment_name(heading: &str, kind: GradebookKind) -> Option<&str> {
    if kind == GradebookKind::MoodleWorksheet {
        return (folded(heading) == "grade").then_some(heading);
    }
    let (name, added) = heading.trim().strip_suffix(')')?.rsplit_once(" (")?;
    match kind {
        GradebookKind::Canvas => {
            (words::is_number(added) && !name.ends_with(" Score") && !name.ends_with(" Points"))
                .then_some(name)
        }
        _ => (added == "Real" && !name.ends_with(" total")).then(|| name.trim_start_matches("Assignment: ")),
    }
}

/// Parses a number as Canvas does: the last point or comma is the decimal separator.
pub fn grade(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    let whole = whole.replace(['.', ','], "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| words::is_number(&whole))
}

/// Writes the file to upload. It has only the rows that change, and no other assignment's column, because a site takes
/// any cell that differs from its own for a change. A stale cell would undo a grade that was given since the export.
#[derive(Serialize, Deserialize)]
pub struct FillGradebook {
    /// The class, for its roster.
    pub class: OpenClass,
    /// The heading of one of the gradebook's columns, or else of a new one.
    pub heading: String,
    pub points: f64,
    /// Each student's place in the roster, their grade if they have one, and their comment.
    pub rows: Vec<(usize, Option<f64>, String)>,
}

impl Job for FillGradebook {
    const NAME: &'static str = "fill-gradebook";
    type Output = Result<String, String>;

    fn run(self, _: Progress) -> Self::Output {
        let upload = self.class.roster_file()?.ok_or(
            "This class has no gradebook. Choose your Canvas or \
            Moodle gradebook as the roster.",
        )?;
        let roster = Roster::read(&upload)?;
        let (table, kind) = (
            &roster.table,
            kind(&roster).ok_or(
                "This class's roster is not a gradebook. \
            Choose your Canvas or Moodle gradebook as the roster.",
            )?,
        );
        let mut headings = table.headings().to_vec();
        let existing = headings
            .iter()
            .position(|heading| *heading == self.heading && assignment_name(heading, kind).is_some());
        let column = existing.unwrap_or(headings.len());
        // A heading must not start as a spreadsheet's formula does.
        headings.extend(
            existing
                .is_none()
                .then(|| self.heading.trim_start_matches(|c: char| !c.is_alphanumeric()).into()),
        );
        let kept = kept_columns(table, kind, column);

        let uses_commas = headings
            .iter()
            .enumerate()
            .map(|(column, _)| maximum(table, kind, column))
            .any(|points| points.contains(',') && !points.contains('.'));
        let text = |number: f64| number.to_string().replace('.', if uses_commas { "," } else { "." });
        let widened = |row: &Vec<String>| {
            [&row[..], &vec![String::new(); headings.len().saturating_sub(row.len())]].concat()
        };
        let mut points = points_row(table).map(widened);
        if existing.is_none() && kind == GradebookKind::Canvas {
            points.get_or_insert_with(|| widened(&vec!["    Points Possible".into()]))[column] =
                text(self.points);
        }
        let filled = self.rows.iter().filter_map(|(entry, grade, comment)| {
            let mut row = widened(&table.rows[roster.entries.get(*entry)?.row]);
            row[column] = grade.map_or(row[column].clone(), text);
            if let Some(comments) = table.column("feedbackcomments").filter(|_| !comment.trim().is_empty()) {
                row[comments] = html(comment);
            }
            Some(row)
        });

        let separator = if kind == GradebookKind::Canvas && table.separator == b';' { b';' } else { b',' };
        let had_mark = upload.bytes.is_some_and(|bytes| bytes.starts_with(BYTE_ORDER_MARK.as_bytes()));
        let start = if had_mark || table.is_legacy { BYTE_ORDER_MARK } else { "" };
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from(start));
        for row in [headings.clone()].into_iter().chain(points).chain(filled) {
            writer.write_record(kept.iter().map(|&column| &row[column])).expect("memory takes any row");
        }
        Ok(String::from_utf8(writer.into_inner().expect("memory takes any row")).expect("the cells are text"))
    }
}

/// The columns that say who a student is, and then ours. A worksheet is about one assignment, so it keeps them all.
fn kept_columns(table: &Table, kind: GradebookKind, ours: usize) -> Vec<usize> {
    let headings = table.headings();
    let identity = match kind {
        GradebookKind::MoodleWorksheet => return (0..headings.len()).collect(),
        GradebookKind::Canvas => table.column("section").map(|section| section + 1),
        GradebookKind::MoodleExport => headings.iter().position(|heading| {
            heading.trim_end().ends_with(')') || folded(heading) == "lastdownloadedfromthiscourse"
        }),
    };
    (0..identity.unwrap_or(0)).chain([ours]).collect()
}

/// Escapes a comment, because Moodle shows it as HTML. The `<p>` also keeps a spreadsheet from running it as a formula.
fn html(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<p>{}</p>", escaped.lines().collect::<Vec<_>>().join("<br>"))
}
