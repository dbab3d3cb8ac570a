//! `marks.csv`, `outputs/`, and the line that is printed for each student.

use std::collections::HashSet;

use sameseed_compiler::source;

use super::{Graded, Host};
use crate::{
    assignment::{CaseResult, Kind, Report},
    csv,
    marks::{Marked, safe_file_stem},
    submissions::{Student, Work},
};

pub const MARKS: &str = "marks.csv";
pub const OUTPUTS: &str = "outputs";

pub struct Results<'a> {
    host: &'a dyn Host,
    file_stems: HashSet<String>,
}

impl<'a> Results<'a> {
    /// Replaces the results of any earlier run.
    pub fn start(host: &'a dyn Host, students: &[Student]) -> Result<Self, String> {
        let folder = host.absolute(OUTPUTS) + "/";
        let is_transcript = |path: &str| {
            path.strip_prefix(&folder).is_some_and(|name| name.ends_with(".txt") && !name.contains('/'))
        };
        let earlier = host.list(OUTPUTS).unwrap_or_default();
        earlier.iter().filter(|(path, _)| is_transcript(path)).try_for_each(|(path, _)| host.remove(path))?;
        // Excel needs a byte-order mark to show accents, and scripts are better off without one.
        let start = if students.iter().all(|student| student.username.is_ascii()) { "" } else { "\u{feff}" };
        host.write(MARKS, &format!("{start}username,mark,reason\n"), false)?;
        Ok(Self { host, file_stems: HashSet::new() })
    }

    pub fn add(
        &mut self,
        student: &Student,
        Graded { marked, points, checked }: &Graded,
    ) -> Result<(), String> {
        let mark = points.map_or_else(String::new, |mark| mark.to_string());
        let [username, reason] =
            [one_line(&student.username), reason(student, marked)].map(|text| cell(&text));
        self.host.write(MARKS, &format!("{username},{mark},{reason}\n"), true)?;
        let Some((report, files)) = checked else { return Ok(()) };
        let path = format!("{OUTPUTS}/{}.txt", safe_file_stem(&student.username, &mut self.file_stems));
        self.host.write(&path, &transcript(report, source::stem(&files[0].name)), false)
    }
}

pub fn line(student: &Student, Graded { marked, points, .. }: &Graded) -> String {
    let mark = points.map_or("-".into(), |mark| mark.to_string());
    format!("{:20} {mark:>3}  {}\n", one_line(&student.username), reason(student, marked))
}

fn reason(student: &Student, marked: &Marked) -> String {
    let verdict = if matches!(student.work, Work::Sources(_)) {
        format!("{}. ", marked.verdict.text())
    } else {
        String::new()
    };
    // Without a byte-order mark, Excel would garble curly quotation marks.
    let reason = format!("{verdict}{} {}", marked.reason, student.note).replace(['`', '“', '”', '’'], "'");
    one_line(reason.replace('…', "...").trim_end())
}

/// A student's text must not start a new row, nor send codes to the teacher's terminal.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A plain word is left without quotation marks, which is easier for scripts.
fn cell(text: &str) -> String {
    let quoted = csv::cell(text);
    let is_plain =
        text.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c)) && !quoted.starts_with("\"'");
    if is_plain { text.into() } else { quoted }
}

/// The runs as a terminal would show them, which is how the checker of output reads them.
fn transcript(report: &Report, class: &str) -> String {
    let run = |case: &CaseResult| {
        if case.kind != Kind::Run {
            return format!(
                "{}\n",
                one_line(format!("{}: {} {}", case.state.text(), case.name, case.problem).trim_end())
            );
        }
        let ending = if case.was_stopped { "^C" } else { &case.stack_trace };
        let printed = [&case.actual, ending].concat();
        let input = case.input.trim().replace('\n', " ");
        let command = format!("{class} {}", case.code);
        format!(
            "$ java {} <<< \"{input}\"\n{}\n",
            command.trim_end(),
            printed.strip_suffix('\n').unwrap_or(&printed)
        )
    };
    match report.cases.is_empty() {
        true => format!("$ javac {class}.java\n{}\n$\n", report.reason),
        false => report.cases.iter().filter(|case| case.was_run).map(run).chain(["$\n".into()]).collect(),
    }
}
