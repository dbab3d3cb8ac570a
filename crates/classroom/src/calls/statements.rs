//! Splits a list of calls into statements, and classifies them by their tokens. The compiler finds any errors later.

use sameseed_compiler::tokens::{Open, Token, Tokens, code};

const HEADERS: [&str; 3] = ["for", "while", "if"];
const JUMPS: [&str; 3] = ["break", "continue", "return"];

#[derive(Clone, Debug)]
pub(super) struct Statement {
    /// The line of the list, counted from 1.
    pub line: usize,
    /// The text, without comments or a final semicolon.
    pub text: String,
}

pub(super) enum Kind<'a> {
    /// A brace, the header of a loop or an `if`, or a jump. It holds the text to write after it.
    Control(&'static str),
    /// A declaration, or an assignment if `ty` is empty.
    Variable {
        ty: String,
        name: &'a str,
        value: Option<&'a str>,
    },
    Expression,
}

/// A statement ends with its line, or at a semicolon or a comma outside brackets.
pub(super) fn split(list: &str) -> Vec<Statement> {
    let (mut statements, mut open) = (Vec::new(), Open::Nothing);
    let list = list.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    for (text, line) in list.split(['\n', '\r']).zip(1..) {
        let mut end = |text: &mut String| {
            if !text.trim().is_empty() {
                statements.push(Statement { line, text: text.trim().into() });
            }
            text.clear();
        };
        let (mut tokens, mut current, mut depth) = (Tokens::new(text, open), String::new(), 0);
        let mut follows_header = false;
        for (token, part) in &mut tokens {
            follows_header &= matches!(token, Token::Space | Token::Comment) || part == ";";
            let starts_array = part == "{" && current.trim_end().ends_with(['=', ']']);
            match part {
                _ if token == Token::Comment => current.push(' '),
                // This semicolon ends a `do` loop, or is a loop's whole body.
                ";" if follows_header => end(&mut part.into()),
                ";" if depth == 0 => end(&mut current),
                // Split `int a = 1, b = 2` into two declarations, each with the type.
                "," if depth == 0 => {
                    let ty = declared_type(&current);
                    end(&mut current);
                    current = ty;
                }
                "{" | "}" | "else" | "do" if depth == 0 && !starts_array => {
                    end(&mut current);
                    end(&mut part.into());
                }
                _ => {
                    depth += i32::from(matches!(part, "(" | "[" | "{"))
                        - i32::from(matches!(part, ")" | "]" | "}"));
                    current += part;
                    if part == ")" && depth == 0 && HEADERS.contains(&first_word(&current)) {
                        end(&mut current);
                        follows_header = true;
                    }
                }
            }
        }
        end(&mut current);
        open = tokens.open;
    }
    statements
}

impl Statement {
    pub fn words(&self) -> Vec<&str> {
        code(&self.text).map(|(_, text)| text).collect()
    }

    pub fn kind(&self) -> Kind<'_> {
        match first_word(&self.text) {
            word if JUMPS.contains(&word) => Kind::Control(";"),
            word if HEADERS.contains(&word) || ["{", "}", ";", "else", "do"].contains(&word) => {
                Kind::Control("")
            }
            _ => variable(&self.text).unwrap_or(Kind::Expression),
        }
    }
}

/// Parses `[TYPE] NAME = VALUE` or `TYPE NAME`.
fn variable(text: &str) -> Option<Kind<'_>> {
    let (target, value) = text.split_once('=').map_or((text, None), |(target, value)| (target, Some(value)));
    let tokens: Vec<_> = code(target).collect();
    let (&(Token::Word, name), ty) = tokens.split_last()? else { return None };
    let is_type = ty.iter().all(|&(token, text)| token == Token::Word || ".[]".contains(text))
        && ty.last().is_none_or(|&(_, text)| text != ".");
    let is_statement = value.map_or(!ty.is_empty(), |value| !value.starts_with('='));
    let ty = target.trim().strip_suffix(name)?.trim().trim_start_matches("final ").into();
    (is_type && is_statement).then(|| Kind::Variable { ty, name, value: value.map(str::trim) })
}

fn declared_type(text: &str) -> String {
    match variable(text) {
        Some(Kind::Variable { ty, .. }) => ty,
        _ => String::new(),
    }
}

fn first_word(text: &str) -> &str {
    code(text).next().map_or("", |(_, word)| word)
}
