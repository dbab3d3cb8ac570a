//! From text to a tree in which every node knows its place.
//!
//! A file may start with a byte-order mark, end its lines in any way, and end with Ctrl-Z.

mod braces;
mod lexer;
mod parser;
pub mod repair;
mod token;
pub mod tree;
pub mod walk;

use std::borrow::Cow;

use self::token::Kind;
use crate::{
    diagnostic::Diagnostic,
    source::{FileId, Span},
};

/// How deep a tree may be. Later stages recurse on it, and a browser's stack is small.
pub const MAX_DEPTH: u32 = 400;

/// Parses a file. It stops at the first error, which is on the line that javac names first.
pub fn parse(file: FileId, text: &str) -> Result<tree::Unit, Diagnostic> {
    parser::Parser::new(file, text, lexer::tokenize(file, text)).whole_unit()
}

/// Parses a file of the library, except for its methods' bodies, of which a program needs only a few.
pub fn outline(text: &str) -> Result<tree::Unit, Diagnostic> {
    let whole = Span { file: FileId::LIBRARY, line: 1, start: 0, end: text.len() as u32 };
    parser::Parser::new(whole.file, text, lexer::tokenize_part(text, whole, true, Vec::new())).whole_unit()
}

impl tree::FoldedBody {
    /// `text` is the whole file that the outline was made from.
    pub fn parse(&self, text: &str) -> Result<&tree::Block, &Diagnostic> {
        let parse = || {
            let tokens = lexer::tokenize_part(text, self.span, false, Vec::new());
            parser::Parser::new(self.span.file, text, tokens).whole_block().map(Box::new).map_err(Box::new)
        };
        self.block.get_or_init(parse).as_ref().map(|block| &**block).map_err(|error| &**error)
    }
}

/// A file's tokens as javac reads them, with any `\u` escapes decoded, up to the first that is malformed. A literal
/// has no text here.
pub fn lexemes(file: FileId, text: &str) -> Vec<(Cow<'_, str>, Span)> {
    let lexeme = |token: token::Token| {
        let span = Span { file, line: token.line, start: token.start, end: token.end };
        match token.kind {
            Kind::Identifier => (lexer::spelling(&text[span.start as usize..span.end as usize]), span),
            kind => (kind.text().into(), span),
        }
    };
    lexer::tokenize(file, text).tokens.into_iter().map(lexeme).collect()
}

/// Whether the word is reserved everywhere, as `for` and `static` are, and `var` is not.
pub fn is_keyword(word: &str) -> bool {
    Kind::of_word(word).is_keyword()
}

/// The error is boxed to keep the frames of a deep recursion small.
type Parsed<T> = Result<T, Box<Diagnostic>>;

fn refuse<T>(diagnostic: Diagnostic) -> Parsed<T> {
    Err(Box::new(diagnostic))
}
