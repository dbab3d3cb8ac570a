//! What will be written in the gradebook, and for whom. The teacher sees and can change all of it first.

use std::collections::HashSet;

use sameseed_base::text::counted;

use super::{Field, MarkEntry, Markbook};
use crate::{
    assignment::{parse_total, points},
    storage::Storage,
    submissions::{Column, FillGradebook, Gradebook, GradebookKind, OpenClass, Work, grade},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Posting {
    pub kind: GradebookKind,
    /// The index among the gradebook's columns, or `None` for a new one.
    pub column: Option<usize>,
    pub heading: String,
    /// What the column is out of, unless the teacher gives another number.
    pub usual_points: f64,
    pub points: f64,
    /// One for each student.
    pub rows: Vec<PostingRow>,
    /// Set if the file cannot be written. It says why.
    pub obstacle: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PostingRow {
    /// What the gradebook had when it was exported.
    pub now: String,
    pub grade: Option<f64>,
    /// Whether there is anything that could be written.
    pub is_possible: bool,
    pub is_written: bool,
    pub remark: &'static str,
}

impl Posting {
    /// The key of the heading that the teacher has chosen.
    pub const COLUMN: &str = "column";

    /// The key of the points that the teacher has typed for a column.
    pub fn points_key(heading: &str) -> String {
        format!("points for {}", heading.replace('/', " "))
    }

    /// The heading of a new column.
    pub fn new_heading(book: &Markbook) -> &str {
        if book.title.contains(char::is_alphanumeric) { &book.title } else { "Marks" }
    }

    pub fn of(book: &Markbook, storage: &Storage) -> Option<Self> {
        let gradebook = book.gradebook.as_ref()?;
        let index = chosen_column(book, gradebook, storage);
        let column = index.map(|index| &gradebook.columns[index]);
        let heading = column.map_or(Self::new_heading(book), |column| &column.heading).to_owned();
        let typed = parse_total(&storage.text(&book.class.key(&Self::points_key(&heading))));
        let usual_points = column.and_then(|column| column.points).unwrap_or(book.total);
        let points = typed.clone().ok().flatten().unwrap_or(usual_points);
        let lacks_points = gradebook.kind == GradebookKind::Canvas
            && column.is_some_and(|column| column.points.is_none())
            && typed == Ok(None);
        let lacks_points = lacks_points.then(|| {
            format!(
                "The gradebook does not say what {heading} is out of. Type that \
                number in “Points”."
            )
        });
        Some(Self {
            kind: gradebook.kind,
            column: index,
            rows: book.entries.iter().map(|entry| row(entry, gradebook, column, points)).collect(),
            obstacle: gradebook.obstacle.clone().or(typed.err()).or(lacks_points),
            heading,
            usual_points,
            points,
        })
    }

    /// Stores the column that was found by the assignment's title, so that correcting the title does not change it.
    pub(super) fn keep_column(book: &Markbook, storage: &Storage) {
        if let Some(gradebook) =
            book.gradebook.as_ref().filter(|_| !storage.has(&book.class.key(Self::COLUMN)))
            && let Some(index) = chosen_column(book, gradebook, storage)
        {
            book.class.set(storage, Self::COLUMN, &gradebook.columns[index].heading);
        }
    }

    /// The places in the roster of the students whom the chosen column excuses.
    pub(super) fn excused(book: &Markbook, storage: &Storage) -> HashSet<usize> {
        let column = book
            .gradebook
            .as_ref()
            .and_then(|gradebook| Some(&gradebook.columns[chosen_column(book, gradebook, storage)?]));
        let cells = column.iter().flat_map(|column| column.cells.iter().enumerate());
        cells
            .filter(|(_, cell)| cell.eq_ignore_ascii_case("EX") || cell.eq_ignore_ascii_case("N/A"))
            .map(|(index, _)| index)
            .collect()
    }

    /// What the file will do, and what to do with it.
    pub fn summary(&self) -> String {
        let written: Vec<_> = self.rows.iter().filter(|row| row.is_written && row.grade.is_some()).collect();
        let column = if self.column.is_some() { "" } else { "a new column, " };
        let mut text = format!(
            "{} will go in {column}“{}”, out of {}.",
            counted(written.len(), "mark", "marks"),
            self.heading,
            self.points
        );
        if let replaced @ 1.. =
            written.iter().filter(|row| grade(&row.now).is_some_and(|now| Some(now) != row.grade)).count()
        {
            text += &format!(" That replaces {}.", counted(replaced, "earlier mark", "earlier marks"));
        }
        if let zeros @ 1.. = written.iter().filter(|row| row.grade == Some(0.0)).count() {
            text += &format!(" {} will get 0.", counted(zeros, "student", "students"));
        }
        if let left @ 1.. = self.rows.len() - written.len() {
            text += &format!(" No mark will be written for {}.", counted(left, "student", "students"));
        }
        text + match self.kind {
            GradebookKind::Canvas => " In Canvas’s gradebook, choose Import.",
            GradebookKind::MoodleWorksheet => " In the assignment, choose Upload grading worksheet.",
            GradebookKind::MoodleExport => {
                " This file does not say what the column is out of, so check its points. In Moodle’s gradebook, choose Import."
            }
        }
    }

    pub fn job(&self, book: &Markbook, class: OpenClass) -> FillGradebook {
        let written = book.entries.iter().zip(&self.rows).filter(|(_, row)| row.is_written);
        let mut rows: Vec<_> = written
            .filter_map(|(entry, row)| Some((entry.student.roster_entry?, row.grade, entry.comment().into())))
            .collect();
        rows.sort_by_key(|(entry, ..)| *entry);
        FillGradebook { class, heading: self.heading.clone(), points: self.points, rows }
    }
}

/// The teacher's choice, or else the one column that has the assignment's name. `Lab 1 Quiz` is not `Lab 1`.
fn chosen_column(book: &Markbook, gradebook: &Gradebook, storage: &Storage) -> Option<usize> {
    let plain = |name: &str| {
        name.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase()
    };
    let (chosen, title) = (storage.text(&book.class.key(Posting::COLUMN)), plain(&book.title));
    let only = |is_wanted: &dyn Fn(&Column) -> bool| {
        let mut found = gradebook.columns.iter().enumerate().filter(|(_, column)| is_wanted(column));
        found.next().filter(|_| found.next().is_none()).map(|(index, _)| index)
    };
    match gradebook.kind {
        GradebookKind::MoodleWorksheet => only(&|_| true),
        _ if chosen == Posting::new_heading(book) => None,
        _ => only(&|column| column.heading == chosen)
            .or_else(|| only(&|column| plain(&column.name) == title))
            // In `Lab 2: Guess`, what follows the colon is the name.
            .or_else(|| {
                only(&|column| column.name.split_once(':').is_some_and(|(_, name)| plain(name) == title))
            }),
    }
}

fn row(entry: &MarkEntry, gradebook: &Gradebook, column: Option<&Column>, maximum: f64) -> PostingRow {
    let Some(place) = entry.student.roster_entry else {
        return PostingRow {
            remark: "This student is not in the gradebook, so enter their mark yourself.",
            ..PostingRow::default()
        };
    };
    let now = column.map_or(String::new(), |column| column.cells[place].clone());
    let new = entry.percent().map(|percent| points(percent, maximum));
    let has_comment = gradebook.kind == GradebookKind::MoodleWorksheet && !entry.comment().is_empty();
    let is_automatic_zero =
        entry.student.work == Work::Missing && entry.annotation(Field::Mark).text.is_empty();
    let (is_possible, is_usual, remark) = match new {
        _ if gradebook.is_locked[place] => (
            false,
            false,
            "This mark is locked in Moodle. Unlock it there to \
            change it.",
        ),
        None if has_comment => (true, true, "There is no mark yet, so only your comment is written."),
        None if entry.is_excused => (false, false, "Excused."),
        None if entry.student.work == Work::InGroup => {
            (false, false, "Canvas gives this student their group’s mark, if it has one.")
        }
        None => (false, false, "No mark yet."),
        _ if entry.is_excused => (true, false, "Excused."),
        _ if entry.has_unusable_mark() => (false, false, "Correct the mark that you typed."),
        _ if entry.is_outdated(Field::Mark) => {
            (true, false, "The work has changed since you gave your mark.")
        }
        // They may have been marked from another download.
        _ if is_automatic_zero && grade(&now).is_some_and(|now| now > 0.0) => {
            (true, false, "They already have a mark, but no work here. Tick the box to give them 0.")
        }
        _ if grade(&now) == new && !has_comment => (true, false, "The gradebook already has this mark."),
        _ => (true, true, ""),
    };
    let choice = entry.choice(Field::Post);
    PostingRow {
        now,
        grade: new,
        is_possible,
        is_written: is_possible && (choice == "yes" || choice.is_empty() && is_usual),
        remark,
    }
}
