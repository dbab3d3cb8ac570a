//! Finds an answer among whatever else a student prints: some rows, or two words that cross.

use super::{Mismatch, Trial, common_prefix_length, excerpt};

/// `teams` are the names in every case, in lower case. Another row for one of them is a second answer, but a total is not.
pub fn rows(expected: &str, run: &Trial, teams: &[String]) -> Option<Mismatch> {
    let (wanted, lines) = (expected.lines().collect::<Vec<_>>(), lines(&run.output));
    if lines.windows(wanted.len().max(1)).any(|rows| rows.iter().map(|(_, row)| row).eq(&wanted)) {
        let (start, other) = lines.iter().find(|(_, line)| is_row(line, teams) && !wanted.contains(line))?;
        return Some(Mismatch::second_answer(other, *start));
    }
    let missing = wanted.iter().find(|row| lines.iter().all(|(_, line)| line != *row));
    let Some(missing) = missing else {
        return Some(Mismatch::in_answer(
            run,
            "The rows are right, but they must be in order, with no other line between them.".into(),
        ));
    };
    Some(match nearest_line(run, missing) {
        Some((start, line)) => Mismatch {
            problem: format!("The row {} should be {}.", excerpt(line), excerpt(missing)),
            ..line_mismatch(run, start, line, missing)
        },
        None => Mismatch::in_answer(run, format!("The row {} is missing.", excerpt(missing))),
    })
}

/// Whether a line is a team and a number, with a bar between them.
fn is_row(line: &str, teams: &[String]) -> bool {
    let cells: Vec<_> = line.split('|').map(str::trim).filter(|cell| !cell.is_empty()).collect();
    let is_word = |cell: &str| cell.chars().all(char::is_alphabetic) && teams.contains(&cell.to_lowercase());
    let is_number = |cell: &str| cell.parse::<f64>().is_ok();
    matches!(cells[..], [one, other] if is_word(one) && is_number(other) || is_number(one) && is_word(other))
}

/// Draws every way in which two words can cross, each as a list of rows. `words` has one word on each line.
pub fn crossings(words: &str) -> Vec<Vec<String>> {
    let Some((down, across)) = words.trim_end().split_once('\n') else { return Vec::new() };
    let mut crossings = Vec::new();
    for (crossing_row, shared) in down.chars().enumerate() {
        for (column, _) in across.chars().enumerate().filter(|(_, letter)| *letter == shared) {
            let row = |(row, letter)| {
                if row == crossing_row { across.into() } else { format!("{:column$}{letter}", "") }
            };
            crossings.push(down.chars().enumerate().map(row).collect());
        }
    }
    crossings
}

/// Looks for a right crossword figure, which may be indented, in capitals, or have spaces at the ends of its lines.
/// A line that holds a single letter must be part of such a figure, or else stand apart from any other letter.
pub fn crossing(words: &str, run: &Trial) -> Option<Mismatch> {
    let (output, figures) = (run.answer().to_lowercase(), crossings(words));
    let lines: Vec<_> = output.lines().map(str::trim_end).collect();
    let is_at = |figure: &[String], start: usize| {
        let indent =
            lines[start].strip_suffix(&figure[0]).filter(|indent| indent.bytes().all(|byte| byte == b' '));
        let has_row = |(index, row): (usize, &String)| {
            indent
                .zip(lines.get(start + index))
                .is_some_and(|(indent, line)| line.strip_prefix(indent) == Some(row))
        };
        figure.iter().enumerate().all(has_row)
    };
    let mut is_in_figure = vec![false; lines.len()];
    for start in 0..lines.len() {
        if let Some(figure) = figures.iter().find(|figure| is_at(figure, start)) {
            is_in_figure[start..start + figure.len()].fill(true);
        }
    }
    let is_letter =
        |line: &str| line.trim_start().chars().count() == 1 && line.ends_with(char::is_alphabetic);
    let is_drawn = |index: usize| is_in_figure[index] || is_letter(lines[index]);
    let has_stray = |below: usize| {
        is_drawn(below - 1) && is_drawn(below) && !(is_in_figure[below - 1] && is_in_figure[below])
    };
    let loose_letters = (0..lines.len()).filter(|&index| is_drawn(index) && !is_in_figure[index]).count();
    if is_in_figure.contains(&true) && loose_letters < 2 && !(1..lines.len()).any(has_stray) {
        return None;
    }
    let answer = run.answer().trim_start_matches('\n');
    let alike = figures
        .iter()
        .map(|figure| common_prefix_length(&(figure.join("\n") + "\n"), answer))
        .max()
        .unwrap_or(0);
    let problem = match is_in_figure.contains(&true) {
        true => "The words cross, but there are more letters above or below them. Print each letter once.",
        false => {
            "The words must cross at a letter that they share. Print the first word downwards and the second \
             across, with only spaces around them."
        }
    };
    Some(Mismatch {
        problem: problem.into(),
        at: run.output.len() - answer.len() + alike,
        ..Mismatch::default()
    })
}

/// Splits the output into lines, each with its byte offset.
fn lines(output: &str) -> Vec<(usize, &str)> {
    let starts = [0].into_iter().chain(output.match_indices('\n').map(|(newline, _)| newline + 1));
    starts.zip(output.split('\n')).collect()
}

/// The line of the answer that is most like `wanted`, with its byte offset.
pub(super) fn nearest_line<'a>(run: &'a Trial, wanted: &str) -> Option<(usize, &'a str)> {
    const MAX_LENGTH: usize = 200;
    let candidates = lines(&run.output).into_iter().filter(|(start, line)| {
        *start >= run.answer_start && !line.trim().is_empty() && line.len() <= MAX_LENGTH
    });
    let squeezed = |text: &str| text.replace(' ', "");
    candidates.take(20).min_by_key(|(_, line)| {
        let line = squeezed(line);
        (strsim::levenshtein(&line, &squeezed(wanted)) * 100) / line.len().max(wanted.len())
    })
}

/// A mismatch for the line at byte offset `start`, which should have been `wanted`.
pub(super) fn line_mismatch(run: &Trial, start: usize, line: &str, wanted: &str) -> Mismatch {
    let fixed = [&run.output[..start], wanted, &run.output[start + line.len()..]].concat();
    Mismatch { at: start + common_prefix_length(line, wanted), wanted: Some(fixed), ..Mismatch::default() }
}
