//! Writes marks into the file that Canvas or Moodle exported, so that it can be uploaded again.

use sameseed_base::text::counted;

use super::{
    FillGradebook, Filled, Site, Student, enrolment,
    owners::Owner,
    roster::Roster,
    table::{Table, cell},
    words::{self, first_few, folded},
};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn site(roster: &Roster) -> Option<Site> {
    let table = &roster.table;
    match roster.site {
        "canvas" => Some(Site::Canvas),
        "moodle" => table.column("grade").map(|_| Site::Moodle),
        _ => table.column("lastdownloadedfromthiscourse").map(|_| Site::Moodle),
    }
}

/// Where the marks go.
struct Target {
    column: usize,
    /// The text of the cell that gives the maximum points.
    maximum: String,
    /// Sentences for the teacher.
    advice: String,
}

pub fn fill(job: FillGradebook) -> Result<Filled, String> {
    let mut roster = Roster::read(&job.roster)?;
    let site = site(&roster).ok_or(
        "That is not a gradebook that can be filled. Give Canvas's gradebook export, or Moodle's grading worksheet \
         or grade export, as CSV with its headings in English.",
    )?;
    let owners: Vec<_> = job.marks.iter().map(|(student, ..)| owner(student)).collect();
    let pairs = enrolment::pair(&owners.iter().collect::<Vec<_>>(), &roster);
    let is_worksheet = roster.site == "moodle";
    let table = &mut roster.table;
    let Target { column, maximum, advice } =
        if is_worksheet { worksheet(table)? } else { assignment(table, site, &job.title) };
    let most = number(&maximum).filter(|&most| most > 0.0).ok_or_else(|| {
        format!(
            "{} is not marked out of a number of points. Give it a maximum, and export it again.",
            table.headings()[column]
        )
    })?;
    let (comments, open) = (table.column("feedbackcomments"), table.column("gradecanbechanged"));

    let (mut filled, mut replaced, mut absent, mut kept) = (0, 0, Vec::new(), Vec::new());
    for ((student, mark, feedback), pair) in job.marks.iter().zip(pairs) {
        let Some(mark) = mark.filter(|mark| mark.is_finite()) else { continue };
        let Some(entry) = pair else {
            absent.push(&student.username);
            continue;
        };
        let row = &mut table.rows[roster.entries[entry].row];
        let old = cell(row, column).to_uppercase();
        // A student who is not in this download may have been marked from another one, so do not replace that with a
        // zero.
        let is_marked_elsewhere =
            student.key.starts_with("roster:") && mark == 0.0 && number(&old).is_some_and(|old| old > 0.0);
        let is_excused = matches!(&*old, "EX" | "N/A");
        let is_locked = open.is_some_and(|open| cell(row, open) == "No");
        if is_marked_elsewhere || is_excused || is_locked {
            kept.push(&student.username);
            continue;
        }
        let points = (mark * most).round() / 100.0;
        filled += 1;
        replaced += usize::from(number(&old).is_some_and(|old| old != points));
        let point = if maximum.contains(',') && !maximum.contains('.') { "," } else { "." };
        set(row, column, points.to_string().replace('.', point));
        if let Some(comments) = comments.filter(|_| !feedback.is_empty()) {
            set(row, comments, html(feedback));
        }
    }

    let heading = &table.headings()[column];
    let mut message =
        format!("Filled in {} under “{heading}”, out of {most}. {advice}", counted(filled, "mark", "marks"));
    if replaced > 0 {
        message += &format!(" This replaces {}.", counted(replaced, "earlier mark", "earlier marks"));
    }
    for (names, why) in [
        (kept, "Excused, locked, or already marked without a file here, so left alone"),
        (absent, "Not in the file, so enter these yourself"),
    ] {
        if !names.is_empty() {
            message += &format!(" {why}: {}.", first_few(&names));
        }
    }
    let had_mark = job.roster.bytes.is_some_and(|bytes| bytes.starts_with(BYTE_ORDER_MARK.as_bytes()));
    Ok(Filled { bytes: write(table, site, had_mark), message })
}

fn owner(student: &Student) -> Owner {
    let site =
        ["canvas", "moodle"].into_iter().find(|site| student.key.starts_with(site)).unwrap_or_default();
    Owner {
        site,
        id: student.id.clone(),
        name: student.name.clone(),
        aliases: vec![folded(&student.username)],
        ..Owner::default()
    }
}

fn worksheet(table: &Table) -> Result<Target, String> {
    let (column, maximum) = table.column("grade").zip(table.column("maximumgrade")).ok_or(
        "This assignment is marked on a scale. Set its grade type to Point in Moodle, and download the worksheet again.",
    )?;
    let maximum = table.body().iter().map(|row| cell(row, maximum)).find(|cell| !cell.is_empty());
    let advice = "In the assignment, choose Upload grading worksheet.".into();
    Ok(Target { column, maximum: maximum.unwrap_or_default().into(), advice })
}

/// Picks the column for the marks: the one named after the assignment, or else the only assignment's if it is empty, or
/// else a new one.
fn assignment(table: &mut Table, site: Site, title: &str) -> Target {
    let points = table.rows.iter().position(|row| folded(cell(row, 0)) == "pointspossible");
    let named = table.headings().iter().enumerate();
    let named: Vec<_> = named
        .filter_map(|(column, heading)| Some((column, words::words(assignment_name(heading, site)?))))
        .collect();
    let wanted = words::words(title);
    let only = |test: &dyn Fn(usize, &[String]) -> bool| {
        let mut found = named.iter().filter(|(column, name)| test(*column, name));
        found.next().filter(|_| found.next().is_none()).map(|(column, _)| *column)
    };
    let is_empty = |column| {
        let students = table.rows.iter().skip(points.or(table.header).unwrap_or(0) + 1);
        students.map(|row| cell(row, column)).all(|cell| number(cell).is_none())
    };
    let found = only(&|_, name| name == wanted)
        .or_else(|| {
            only(&|_, name| !wanted.is_empty() && name.windows(wanted.len()).any(|part| part == wanted))
        })
        .or_else(|| only(&|column, _| named.len() == 1 && is_empty(column)));

    let mut advice = String::from(match site {
        Site::Canvas => "In Canvas's gradebook, choose Import.",
        Site::Moodle => {
            "This file does not give the maximum, so see that it is 100. In Moodle's gradebook, choose Import."
        }
    });
    let column = found.unwrap_or_else(|| {
        advice += " No one column is named for this assignment, so this one is new: the import asks which assignment it is.";
        let column = table.headings().len();
        let name = title.trim_start_matches(|c: char| !c.is_alphanumeric());
        table.rows.iter_mut().for_each(|row| row.resize(row.len().max(column + 1), String::new()));
        table.rows[table.header.unwrap_or(0)][column] = if name.is_empty() { "Marks" } else { name }.into();
        points.iter().for_each(|&row| table.rows[row][column] = "100".into());
        column
    });
    if site == Site::Canvas && points.is_none() {
        advice += " The row of Points Possible is missing, so see that the assignment is out of 100.";
    }
    Target { column, maximum: points.map_or("100", |row| cell(&table.rows[row], column)).into(), advice }
}

/// Extracts `Lab 2` from Canvas's heading `Lab 2 (1234)`, or from Moodle's `Assignment: Lab 2 (Real)`.
fn assignment_name(heading: &str, site: Site) -> Option<&str> {
    let (name, kind) = heading.trim().strip_suffix(')')?.rsplit_once(" (")?;
    match site {
        Site::Canvas => (words::is_number(kind) && !name.ends_with(" Score") && !name.ends_with(" Points"))
            .then_some(name),
        Site::Moodle => {
            (kind == "Real" && !name.ends_with(" total")).then(|| name.trim_start_matches("Assignment: "))
        }
    }
}

/// Parses a number as Canvas does: the last point or comma is the decimal separator.
fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    let whole = whole.replace(['.', ','], "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| words::is_number(&whole))
}

fn set(row: &mut Vec<String>, column: usize, text: String) {
    row.resize(row.len().max(column + 1), String::new());
    row[column] = text;
}

/// Escapes a comment, because Moodle shows it as HTML. The `<p>` also keeps a spreadsheet from running it as a formula.
fn html(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<p>{}</p>", escaped.lines().collect::<Vec<_>>().join("<br>"))
}

/// Writes the table in UTF-8, from the headings on, with a separator that the site accepts by default.
fn write(table: &Table, site: Site, had_mark: bool) -> Vec<u8> {
    let separator = if site == Site::Canvas && table.separator == b';' { b';' } else { b',' };
    let start = if had_mark || table.is_legacy { BYTE_ORDER_MARK } else { "" };
    let mut writer =
        csv::WriterBuilder::new().flexible(true).delimiter(separator).from_writer(Vec::from(start));
    for row in &table.rows[table.header.unwrap_or(0)..] {
        writer.write_record(row).expect("memory takes any row");
    }
    writer.into_inner().expect("memory takes any row")
}
