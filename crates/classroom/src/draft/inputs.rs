//! Splits and joins the form's text of several inputs, which are separated by lines of `---`.

const SEPARATOR: &str = "---\n";

/// Each input is as it was typed, and each of its lines ends in `\n`. Empty lines alone are an input only between two
/// separators.
pub fn split(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.trim_start_matches('\u{feff}').lines().collect();
    let parts: Vec<_> = lines.split(|line| is_separator(line.trim())).collect();
    let is_input = |&(index, lines): &(usize, &&[&str])| {
        let is_between_separators = index > 0 && index + 1 < parts.len();
        lines.iter().any(|line| is_between_separators || !line.trim().is_empty())
    };
    let inputs = parts.iter().enumerate().filter(is_input);
    inputs.map(|(_, lines)| lines.iter().flat_map(|line| [*line, "\n"]).collect()).collect()
}

/// Dashes count too, because phones and word processors turn hyphens into them.
fn is_separator(line: &str) -> bool {
    line.chars().all(|c| matches!(c, '-' | '–' | '—')) && (line.len() >= 3)
}

pub fn joined(inputs: &[String]) -> String {
    let edge = |input: Option<&String>| {
        if input.is_some_and(|input| input.trim().is_empty()) { SEPARATOR } else { "" }
    };
    [edge(inputs.first()), &inputs.join(SEPARATOR), edge(inputs.last())].concat()
}

/// The input without the empty lines at its ends, then with those at its end, and then as it was typed. An empty line
/// may be input, or may only be space around a separator.
pub(super) fn readings(typed: &str) -> Vec<&str> {
    let is_empty = |line: &&str| line.trim().is_empty();
    if is_empty(&typed) {
        return vec![typed];
    }
    let start: usize = typed.split_inclusive('\n').take_while(is_empty).map(str::len).sum();
    let trailing: usize = typed.split_inclusive('\n').rev().take_while(is_empty).map(str::len).sum();
    let mut readings = vec![&typed[start..typed.len() - trailing], &typed[start..], typed];
    readings.dedup();
    readings
}
