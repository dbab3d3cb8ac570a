//! Splits and joins the form's text of several inputs, which are separated by lines of `---`.

const SEPARATOR: &str = "---\n";

/// Each line of each input ends in `\n`. Blank lines at either end of an input are dropped, unless they are all that
/// stands between two separators.
pub fn split(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.trim_start_matches('\u{feff}').lines().collect();
    let parts: Vec<_> = lines.split(|line| is_separator(line.trim())).collect();
    let input = |(index, &lines): (usize, &&[&str])| {
        let is_filled = |line: &&str| !line.trim().is_empty();
        let lines = match lines.iter().position(is_filled).zip(lines.iter().rposition(is_filled)) {
            Some((first, last)) => &lines[first..=last],
            None if index == 0 || index + 1 == parts.len() || lines.is_empty() => return None,
            None => lines,
        };
        Some(lines.iter().flat_map(|line| [*line, "\n"]).collect())
    };
    parts.iter().enumerate().filter_map(input).collect()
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
