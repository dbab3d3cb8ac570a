//! Moodle VPL's `vpl_evaluate.cases`.

use crate::assignment::{Assignment, Case, Comparison, Marking, file_stem, terminal};

/// VPL reads any line that starts with one of these words and `=` as a setting, even inside a case's input or output.
const TAGS: [&str; 12] = [
    "case",
    "input",
    "inputend",
    "output",
    "outputend",
    "gradereduction",
    "failmessage",
    "programtorun",
    "programarguments",
    "expectedexitcode",
    "variation",
    "timelimit",
];

pub fn obstacle(assignment: &Assignment) -> Option<&'static str> {
    let is_tag = |line: &str| {
        line.split_once('=')
            .is_some_and(|(start, _)| TAGS.contains(&&*start.replace([' ', '\t'], "").to_ascii_lowercase()))
    };
    let mut lines = assignment.cases.iter().flat_map(|case| case.input.lines().chain(case.expected.lines()));
    if !assignment.has_only_input() {
        Some("VPL's file of cases cannot hold calls, JUnit tests, arguments or files. Use another pack.")
    } else if !matches!(assignment.comparison, Comparison::Exact | Comparison::Verbatim) {
        Some(
            "VPL cannot compare output in the way that this assignment does, so its marks would differ from \
             this page's. Use another pack.",
        )
    } else if assignment.cases.iter().any(|case| !case.draws.is_empty()) {
        Some("VPL cannot give a program the same random numbers as your solution had. Use another pack.")
    } else if assignment.cases.iter().any(|case| terminal::may_have_codes(&case.expected)) {
        Some(
            "The solution prints codes that colour or clear a terminal. VPL would fail a correct program \
             that leaves them out. Use another pack.",
        )
    } else if lines.any(is_tag) {
        Some(
            "A case has a line that VPL would read as a setting of its own, such as `output=`. Change that \
            line, or use another pack.",
        )
    } else {
        None
    }
}

/// Writes the file. VPL adds up the reductions of failed cases, so the penalty for wrong output is divided among them.
pub fn cases(assignment: &Assignment) -> String {
    let whole = if assignment.marking == Marking::Rubric { 500_000 } else { 1_000_000 };
    let points: f64 = assignment.cases.iter().map(|case| case.points).sum();
    let written = |case: &Case| {
        let share = (f64::from(whole) * case.points / points) as u32;
        let (percent, fraction) = (share / 10_000, share % 10_000);
        let name = file_stem(&case.name);
        // Without a message, VPL prints a failed case in full. After `input=`, it would take the message for input.
        let message = if case.is_hidden {
            "fail message=This case is hidden, so we cannot show you why it failed.\n"
        } else {
            ""
        };
        let input = if case.input.is_empty() { "\n" } else { &case.input };
        let outputs: String =
            outputs(&case.expected).iter().map(|output| format!("output=\"{output}\"\n")).collect();
        format!("case={name}\ngrade reduction={percent}.{fraction:04}%\n{message}input={input}{outputs}")
    };
    assignment.cases.iter().map(written).collect()
}

/// The texts that make VPL accept what the page accepts. It compares a text in double quotes exactly, and forgives a
/// last newline only if that text is not empty and does not end in one.
fn outputs(expected: &str) -> Vec<&str> {
    match expected.strip_suffix('\n').unwrap_or(expected) {
        "" => vec!["", "\n"],
        text if text.ends_with('\n') => vec![expected],
        text => vec![text],
    }
}
