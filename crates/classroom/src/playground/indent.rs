//! What Enter, Tab and a closing brace do to indentation. Positions are byte offsets.

use std::ops::Range;

use sameseed_compiler::tokens::{self, Open, Token, Tokens};

const DEFAULT_INDENT: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Enter,
    Tab,
    ShiftTab,
    ClosingBrace,
}

#[derive(Debug, PartialEq, Eq)]
pub struct TextEdit {
    pub replaced: Range<usize>,
    pub text: String,
    /// The selection after the edit.
    pub selection: Range<usize>,
}

impl TextEdit {
    /// An edit that leaves the caret after the new text.
    fn typing(replaced: Range<usize>, text: String) -> Self {
        let caret = replaced.start + text.len();
        Self { replaced, text, selection: caret..caret }
    }
}

/// The edit for a key press, or `None` if the key needs no special handling here.
pub fn press(key: Key, text: &str, selection: Range<usize>) -> Option<TextEdit> {
    let start = line_start(text, selection.start);
    let before = &text[start..selection.start];
    match key {
        Key::Enter => Some(new_line(text, before, selection)),
        Key::Tab if selection.is_empty() => Some(TextEdit::typing(selection, step_of(text).into())),
        Key::Tab | Key::ShiftTab => shift_lines(text, selection, key == Key::Tab),
        Key::ClosingBrace if selection.is_empty() && before == indentation(before) => {
            let opening = opening_brace(&text[..start])?;
            let wanted = indentation(&text[line_start(text, opening)..]);
            (wanted != before).then(|| TextEdit::typing(start..selection.end, [wanted, "}"].concat()))
        }
        Key::ClosingBrace => None,
    }
}

/// Converts a byte offset to UTF-16 units, in which a text field counts its positions.
pub fn units_before(text: &str, byte: usize) -> u32 {
    text[..byte].chars().map(|c| c.len_utf16() as u32).sum()
}

pub fn bytes_before(text: &str, unit: u32) -> usize {
    let mut units = 0;
    for (byte, c) in text.char_indices() {
        if units >= unit {
            return byte;
        }
        units += c.len_utf16() as u32;
    }
    text.len()
}

/// Where the code of a line starts. Lines count from 1.
pub fn code_start(text: &str, line: u32) -> usize {
    let start = text.split_inclusive('\n').take(line.saturating_sub(1) as usize).map(str::len).sum();
    start + indentation(&text[start..]).len()
}

fn new_line(text: &str, before: &str, selection: Range<usize>) -> TextEdit {
    let line = ["\n", indentation(before)].concat();
    if tokens::code(before).last() != Some((Token::Symbol, "{")) {
        return TextEdit::typing(selection, line);
    }
    let is_closed_here = text[selection.end..].starts_with('}');
    let mut edit = TextEdit::typing(selection, [&line, step_of(text)].concat());
    if is_closed_here {
        edit.text += &line;
    }
    edit
}

fn shift_lines(text: &str, selection: Range<usize>, is_inward: bool) -> Option<TextEdit> {
    let (step, start) = (step_of(text), line_start(text, selection.start));
    // A selection that ends at the start of a line leaves that line alone.
    let end = match text[selection.clone()].ends_with('\n') {
        true => selection.end,
        false => text[selection.end..].find('\n').map_or(text.len(), |length| selection.end + length),
    };
    let mut shifted = String::new();
    for line in text[start..end].split_inclusive('\n') {
        let width = if line.starts_with('\t') { 1 } else { indentation(line).len().min(step.len()) };
        shifted += if is_inward && line != "\n" { step } else { "" };
        shifted += if is_inward { line } else { &line[width..] };
    }
    let caret = (selection.end + shifted.len()).saturating_sub(end - start).max(start);
    let selection = if selection.is_empty() { caret..caret } else { start..start + shifted.len() };
    (shifted.len() != end - start).then_some(TextEdit { replaced: start..end, text: shifted, selection })
}

/// The brace that is still open at the end of `text`, unless that is inside a comment or a text block.
fn opening_brace(text: &str) -> Option<usize> {
    let (mut tokens, mut braces, mut at) = (Tokens::new(text, Open::Nothing), Vec::new(), 0);
    for (token, part) in &mut tokens {
        match (token, part) {
            (Token::Symbol, "{") => braces.push(at),
            (Token::Symbol, "}") => _ = braces.pop(),
            _ => {}
        }
        at += part.len();
    }
    braces.pop().filter(|_| tokens.open == Open::Nothing)
}

/// The text of one level of indentation, taken from the file's first indented line.
fn step_of(text: &str) -> &str {
    match text.split('\n').map(indentation).find(|found| !matches!(*found, "" | " ")) {
        Some(found) if found.starts_with('\t') => "\t",
        Some(found @ ("  " | "   ")) => found,
        _ => DEFAULT_INDENT,
    }
}

fn line_start(text: &str, at: usize) -> usize {
    text.as_bytes()[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1)
}

fn indentation(line: &str) -> &str {
    &line[..line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()]
}
