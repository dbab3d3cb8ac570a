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
    let mut lexer = Lexer { file, reader, start: 0, line: 1, constants: Vec::new() };
    let mut tokens = Vec::with_capacity(text.len() / 5);
    let outcome = loop {
        match lexer.next_kind() {
            Ok(Kind::End) => break None,
            Ok(kind) => tokens.push(lexer.token(kind)),
            Err(error) => break Some(*error),
        }
    };
    let error = if bad_escape == Some(lexer.reader.position) { Some(lexer.bad_escape()) } else { outcome };
    tokens.push(lexer.token(if error.is_some() { Kind::Invalid } else { Kind::End }));
    Tokens { tokens, constants: lexer.constants, error }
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

fn is_plain_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'
}

struct Lexer<'a> {
    file: FileId,
    reader: Reader<'a>,
    /// Where the token or comment that is being read starts, and its line.
    start: usize,
    line: u32,
    constants: Vec<Constant>,
}

impl Lexer<'_> {
    fn token(&self, kind: Kind) -> Token {
        let constant = self.constants.len().saturating_sub(1) as u32;
        Token { kind, line: self.line, start: self.start as u32, end: self.reader.position as u32, constant }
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
            self.reader.skip_bytes(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n'));
            self.line += line_ends(self.written());
            self.start = self.reader.position;
            let Some(first) = self.reader.next() else { return Ok(Kind::End) };
            match first {
                ' ' | '\t' | '\r' | '\n' | '\u{c}' => {}
                '\u{1a}' => return Ok(Kind::End),
                '/' if self.reader.eat('/') => self.line_comment(),
                '/' if self.reader.eat('*') => self.block_comment()?,
                '"' => return self.string(),
                '\'' => return self.character(),
                '0'..='9' => return self.number(first),
                '.' if self.reader.peek().is_some_and(|c| c.is_ascii_digit()) => return self.number(first),
                '.' if self.reader.eat('.') => return self.ellipsis(),
                _ if starts_name(first) => return Ok(self.word()),
                _ => return self.symbol(first),
            }
        }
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

    fn word(&mut self) -> Kind {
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
