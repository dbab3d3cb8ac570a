//! From text to tokens.

mod characters;
mod numbers;
mod strings;

use std::borrow::Cow;

use characters::{Reader, continues_name, is_ignorable, starts_name};

use super::{
    Parsed, refuse,
    token::{Kind, Token},
};
use crate::{
    diagnostic::Diagnostic,
    model::Constant,
    source::{FileId, Span},
};
pub use numbers::too_large;

pub struct Tokens {
    /// The tokens. The last one is `End`, or `Invalid` after an error.
    pub tokens: Vec<Token>,
    pub constants: Vec<Constant>,
    /// What is wrong with the `Invalid` token. It is reported only if the parser finds no earlier error.
    pub error: Option<Diagnostic>,
}

pub fn tokenize(file: FileId, text: &str) -> Tokens {
    let bad_escape = characters::find_bad_escape(text);
    let mut reader = Reader::new(&text[..bad_escape.unwrap_or(text.len())]);
    reader.eat('\u{feff}');
    let mut lexer = Lexer { file, reader, start: 0, line: 1, lines_in_token: 0, constants: Vec::new() };
    let (tokens, outcome) = lexer.tokens(false);
    let error = if bad_escape == Some(lexer.reader.position) { Some(lexer.bad_escape()) } else { outcome };
    lexer.finish(tokens, error)
}

/// The tokens of a part of the library's text. With `folds`, what is between braces is left unread. New constants
/// are added to `constants`.
pub fn tokenize_part(text: &str, part: Span, folds: bool, constants: Vec<Constant>) -> Tokens {
    let start = part.start as usize;
    let reader = Reader { text: &text[..part.end as usize], position: start };
    let mut lexer = Lexer { file: part.file, reader, start, line: part.line, lines_in_token: 0, constants };
    let (tokens, error) = lexer.tokens(folds);
    lexer.finish(tokens, error)
}

/// A name without its Unicode escapes, and without the characters that Java ignores in it.
pub fn spelling(written: &str) -> Cow<'_, str> {
    if written.bytes().all(is_plain_name_byte) {
        return written.into();
    }
    Reader::new(written).filter(|&c| !is_ignorable(c)).collect()
}

/// How many lines end in `text`.
pub fn line_ends(text: &str) -> u32 {
    let bytes = text.as_bytes();
    let ends_line = |&i: &usize| bytes[i] == b'\n' || bytes[i] == b'\r' && bytes.get(i + 1) != Some(&b'\n');
    (0..bytes.len()).filter(ends_line).count() as u32
}

#[inline(always)]
fn is_plain_name_byte(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$')
}

struct Lexer<'a> {
    file: FileId,
    reader: Reader<'a>,
    /// Where the token or comment that is being read starts, and its line.
    start: usize,
    line: u32,
    /// How many lines end inside that token or comment.
    lines_in_token: u32,
    constants: Vec<Constant>,
}

impl Lexer<'_> {
    /// Reads up to the end or the first error.
    fn tokens(&mut self, folds: bool) -> (Vec<Token>, Option<Diagnostic>) {
        let mut tokens = Vec::new();
        loop {
            match self.next_kind() {
                Ok(Kind::End) => return (tokens, None),
                Ok(Kind::OpenBrace) if folds => {
                    tokens.push(Token { is_folded: true, ..self.token(Kind::OpenBrace) });
                    self.skip_to_closing_brace();
                }
                Ok(kind) => tokens.push(self.token(kind)),
                Err(error) => return (tokens, Some(*error)),
            }
        }
    }

    fn finish(self, mut tokens: Vec<Token>, error: Option<Diagnostic>) -> Tokens {
        tokens.push(self.token(if error.is_some() { Kind::Invalid } else { Kind::End }));
        Tokens { tokens, constants: self.constants, error }
    }

    /// Finds the `}` of the `{` that was just read. It expects the library's plain style: lines end in `\n`, and
    /// there is no text block or Unicode escape outside a literal.
    fn skip_to_closing_brace(&mut self) {
        let (bytes, mut position, mut depth) = (self.reader.text.as_bytes(), self.reader.position, 0);
        // What ends the literal or comment that the position is in: a quote, a newline, or the `*` of `*/`.
        let mut closer = None;
        while let Some(&byte) = bytes.get(position) {
            if matches!(byte, b'\n' | b'"' | b'\'' | b'*' | b'/' | b'\\' | b'{' | b'}') {
                self.line += u32::from(byte == b'\n');
                match (closer, byte, bytes.get(position + 1)) {
                    (None, b'}', _) if depth == 0 => break,
                    (None, b'}', _) => depth -= 1,
                    (None, b'{', _) => depth += 1,
                    (None, b'"' | b'\'', _) => closer = Some(byte),
                    (None, b'/', Some(b'/')) => closer = Some(b'\n'),
                    (None, b'/', Some(b'*')) => (closer, position) = (Some(b'*'), position + 1),
                    (Some(b'*'), b'*', Some(b'/')) => (closer, position) = (None, position + 1),
                    (Some(b'"' | b'\''), b'\\', _) => position += 1,
                    (Some(end @ (b'"' | b'\'' | b'\n')), ..) if end == byte => closer = None,
                    _ => {}
                }
            }
            position += 1;
        }
        self.reader.position = position.min(bytes.len());
    }

    fn token(&self, kind: Kind) -> Token {
        let constant = self.constants.len().saturating_sub(1) as u32;
        let (start, end) = (self.start as u32, self.reader.position as u32);
        Token { kind, line: self.line, start, end, constant, is_folded: false }
    }

    fn literal(&mut self, constant: Constant) -> Parsed<Kind> {
        self.constants.push(constant);
        Ok(Kind::Literal)
    }

    /// The text of the current token so far.
    fn written(&self) -> &str {
        &self.reader.text[self.start..self.reader.position]
    }

    /// The span from `start`, an offset in the current token, to the current position.
    fn span_from(&self, start: usize) -> Span {
        let line = self.line + line_ends(&self.reader.text[self.start..start]);
        Span { file: self.file, line, start: start as u32, end: self.reader.position as u32 }
    }

    fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.span_from(self.start), message)
    }

    fn bad_escape(&self) -> Diagnostic {
        let span = self.span_from(self.reader.position);
        Diagnostic::error(Span { end: span.start + 2, ..span }, "`\\u` must be followed by four hex digits.")
            .advise("Java reads `\\u` as a character's code, even in a comment. Write `\\\\u` instead.")
    }

    fn next_kind(&mut self) -> Parsed<Kind> {
        loop {
            self.line += std::mem::take(&mut self.lines_in_token);
            self.skip_spaces();
            self.start = self.reader.position;
            let Some(first) = self.reader.next() else { return Ok(Kind::End) };
            match first {
                ' ' | '\t' | '\r' | '\n' | '\u{c}' => {}
                '\u{1a}' => return Ok(Kind::End),
                '/' if self.reader.eat('/') => self.line_comment(),
                '/' if self.reader.eat('*') => self.on_lines(Self::block_comment)?,
                '"' => return self.on_lines(Self::string),
                '\'' => return self.character(),
                '0'..='9' => return self.number(first),
                '.' if self.reader.peek().is_some_and(|c| c.is_ascii_digit()) => return self.number(first),
                '.' if self.reader.eat('.') => return self.ellipsis(),
                _ if starts_name(first) => return Ok(self.word(first)),
                _ => return self.symbol(first),
            }
        }
    }

    fn skip_spaces(&mut self) {
        let bytes = self.reader.text.as_bytes();
        while let Some(&byte @ (b' ' | b'\t' | b'\r' | b'\n')) = bytes.get(self.reader.position) {
            self.reader.position += 1;
            let ends_line = byte == b'\n' || byte == b'\r' && bytes.get(self.reader.position) != Some(&b'\n');
            self.line += u32::from(ends_line);
        }
    }

    /// Reads a comment or a token that may span lines.
    fn on_lines<T>(&mut self, read: fn(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let result = read(self);
        self.lines_in_token = line_ends(self.written());
        result
    }

    fn line_comment(&mut self) {
        loop {
            self.reader.skip_bytes(|byte| !matches!(byte, b'\r' | b'\n' | b'\\'));
            if self.reader.next_if(|c| !matches!(c, '\r' | '\n')).is_none() {
                return;
            }
        }
    }

    fn block_comment(&mut self) -> Parsed<()> {
        loop {
            self.reader.skip_bytes(|byte| !matches!(byte, b'*' | b'\\'));
            match self.reader.next() {
                Some('*') if self.reader.eat('/') => return Ok(()),
                Some(_) => {}
                None => return refuse(self.error("This comment never ends.").advise("End it with `*/`.")),
            }
        }
    }

    fn ellipsis(&mut self) -> Parsed<Kind> {
        if self.reader.eat('.') {
            return Ok(Kind::Ellipsis);
        }
        refuse(self.error("There are two dots in a row.").advise("Remove one of them."))
    }

    fn word(&mut self, first: char) -> Kind {
        self.reader.skip_bytes(is_plain_name_byte);
        let next = self.reader.text.as_bytes().get(self.reader.position);
        // Nearly every name is plain ASCII, and ends at a plain space or symbol.
        if first.is_ascii()
            && self.reader.text.as_bytes()[self.start] != b'\\'
            && matches!(next, Some(b'\n' | b' '..=b'[' | b']'..=b'~'))
        {
            return Kind::of_word(self.written());
        }
        loop {
            self.reader.skip_bytes(is_plain_name_byte);
            if self.reader.next_if(continues_name).is_none() {
                return Kind::of_word(&spelling(self.written()));
            }
        }
    }

    fn symbol(&mut self, first: char) -> Parsed<Kind> {
        let Some(mut kind) = Kind::of_symbol(first) else {
            let (message, advice) = characters::explain_illegal(first);
            return refuse(self.error(message).advise(advice));
        };
        while let Some(longer) = self.reader.peek().and_then(|next| kind.extended(next)) {
            self.reader.next();
            kind = longer;
        }
        Ok(kind)
    }
}
