//! Parses a file that is still being written, by changing or dropping the lines that have syntax errors.

use std::ops::Range;

use super::{parse, tree::Unit};
use crate::{
    source::FileId,
    tokens::{Open, Token, Tokens},
};

/// Each repair parses the file again, up to twice.
const MAX_REPAIRS: usize = 20;

/// Returns the tree and the text that it was made from, or `None` if too much is wrong.
pub fn parse_repaired(file: FileId, text: &str) -> Option<(Unit, String)> {
    let mut text = with_balanced_braces(text);
    for _ in 0..MAX_REPAIRS {
        let error = match parse(file, &text) {
            Ok(tree) => return Some((tree, text)),
            Err(error) => error,
        };
        let line =
            statement_on(line_with_code(&text, error.span.start as usize)?, &text, error.span.start as usize);
        let mut ended = text.clone();
        ended.insert(line.start + text[line.clone()].trim_end().len(), ';');
        if parse(file, &ended).err().is_none_or(|next| next.span.start as usize > line.end + 1) {
            text = ended;
        } else {
            let braces: String = symbols(&text[line.clone()]).filter(|&symbol| is_brace(symbol)).collect();
            text.replace_range(line, &braces);
        }
    }
    None
}

fn is_brace(symbol: &str) -> bool {
    matches!(symbol, "{" | "}")
}

fn symbols(line: &str) -> impl Iterator<Item = &str> {
    Tokens::new(line, Open::Nothing).filter(|&(token, _)| token == Token::Symbol).map(|(_, symbol)| symbol)
}

/// Drops the comments and each `}` that closes nothing, and closes what is left open at the end.
fn with_balanced_braces(text: &str) -> String {
    let (mut balanced, mut depth) = (String::with_capacity(text.len()), 0_usize);
    for (token, part) in Tokens::new(text, Open::Nothing) {
        match (token, part) {
            (Token::Comment, _) => balanced.push(' '),
            (Token::Symbol, "}") if depth == 0 => {}
            _ => {
                depth = depth + usize::from(part == "{") - usize::from(part == "}");
                balanced += part;
            }
        }
    }
    balanced + &"\n}".repeat(depth)
}

/// Leaves out the statements that end on a line before the byte `at`.
fn statement_on(line: Range<usize>, text: &str, at: usize) -> Range<usize> {
    let (mut start, mut end, mut depth) = (line.start, line.start, 0);
    for (_, part) in Tokens::new(&text[line.clone()], Open::Nothing) {
        end += part.len();
        depth += i32::from(part == "(") - i32::from(part == ")");
        if part == ";" && depth == 0 && end < at && has_code(&text[end..line.end]) {
            start = end;
        }
    }
    start..line.end
}

fn has_code(text: &str) -> bool {
    text.contains(|c: char| !"{} \t\r".contains(c))
}

/// The line at this byte. If that has only braces, it is the nearest line above that has more.
fn line_with_code(text: &str, at: usize) -> Option<Range<usize>> {
    let mut start = 0;
    let lines = text.split('\n').map(|line| {
        let range = start..start + line.len();
        start = range.end + 1;
        range
    });
    lines.take_while(|line| line.start <= at).filter(|line| has_code(&text[line.clone()])).last()
}
