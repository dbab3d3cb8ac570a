//! Moodle VPL's `vpl_evaluate.cases`.

use crate::assignment::{Assignment, Case, Comparison, Marking, file_stem};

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
    if assignment.comparison != Comparison::Exact {
        Some(
            "VPL cannot compare output in the way that this assignment does, so its marks would not be the page's.",
        )
    } else if assignment.cases.iter().any(|case| !case.draws.is_empty()) {
        Some("VPL cannot give a program the same random numbers as the reference had.")
    } else if lines.any(is_tag) {
        Some("A case has a line that VPL would read as a setting of its own, such as `output=`.")
    } else {
        None
    }
}

/// Writes the file. VPL compares an output exactly only if it is in double quotes, and then ignores the last newline.
/// It adds up the reductions of failed cases, so the penalty for wrong output is divided among the cases.
pub fn cases(assignment: &Assignment) -> String {
    let whole = if assignment.marking == Marking::Rubric { 500_000 } else { 1_000_000 };
    let share = whole / assignment.cases.len().max(1);
    let (percent, fraction) = (share / 10_000, share % 10_000);
    let written = |case: &Case| {
        let (name, answer) =
            (file_stem(&case.name), case.expected.strip_suffix('\n').unwrap_or(&case.expected));
        let input = if case.input.is_empty() { "\n" } else { &case.input };
        format!("case={name}\ngrade reduction={percent}.{fraction:04}%\ninput={input}output=\"{answer}\"\n")
    };
    assignment.cases.iter().map(written).collect()
}
