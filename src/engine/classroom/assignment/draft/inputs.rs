//! Several cases' inputs in one text, apart by a line of `---`.

/// Each line of each input ends in `\n`. Empty lines at either end of an input are dropped, and so is an empty input.
pub fn split(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.trim_start_matches('\u{feff}').lines().collect();
    let input = |lines: &[&str]| {
        let is_filled = |line: &&str| !line.trim().is_empty();
        let lines = &lines[lines.iter().position(is_filled)?..=lines.iter().rposition(is_filled)?];
        Some(lines.iter().flat_map(|line| [*line, "\n"]).collect())
    };
    lines.split(|line| is_separator(line.trim())).filter_map(input).collect()
}

/// Phones and word processors turn hyphens into dashes.
fn is_separator(line: &str) -> bool {
    line.chars().all(|c| matches!(c, '-' | '–' | '—')) && (line.len() >= 3)
}

pub fn joined(inputs: &[String]) -> String {
    inputs.join("---\n")
}
