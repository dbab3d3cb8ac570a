//! From tokens to a tree, by recursive descent. It looks ahead, but never goes back.

mod classes;
mod control;
mod expressions;
mod lookahead;
mod members;
mod mistakes;
mod operands;
mod statements;
mod switches;
mod types;
mod unit;

use std::borrow::Cow;

use super::{
    MAX_DEPTH, Parsed,
    lexer::{self, Tokens},
    refuse,
    token::{Kind, Token},
    tree::{Block, Name, Unit},
};
use crate::{
    diagnostic::Diagnostic,
    model::Constant,
    source::{FileId, Span},
};

pub struct Parser<'a> {
    file: FileId,
    text: &'a str,
    tokens: Vec<Token>,
    constants: Vec<Constant>,
    lexer_error: Option<Diagnostic>,
    /// The index of the token to read next.
    next: usize,
    /// The depth of the node that is being read, and of the deepest node under it so far.
    depth: u32,
    deepest: u32,
    /// Whether the parser is in a case's label, where an arrow ends the label and does not start a lambda.
    is_in_label: bool,
}

impl<'a> Parser<'a> {
    pub fn new(file: FileId, text: &'a str, Tokens { tokens, constants, error }: Tokens) -> Self {
        Self {
            file,
            text,
            tokens,
            constants,
            lexer_error: error,
            next: 0,
            depth: 0,
            deepest: 0,
            is_in_label: false,
        }
    }

    pub fn whole_unit(self) -> Result<Unit, Diagnostic> {
        self.finish(Self::unit)
    }

    pub fn whole_block(self) -> Result<Block, Diagnostic> {
        self.finish(Self::block)
    }

    fn finish<T>(mut self, read: fn(&mut Self) -> Parsed<T>) -> Result<T, Diagnostic> {
        read(&mut self).map_err(|error| {
            let has_reached_invalid = self.at(Kind::Invalid);
            self.lexer_error.filter(|_| has_reached_invalid).unwrap_or(*error)
        })
    }

    /// The token `ahead` places after the next. The last token repeats.
    fn token_at(&self, ahead: usize) -> Token {
        self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    fn kind_at(&self, ahead: usize) -> Kind {
        self.token_at(ahead).kind
    }

    fn kind(&self) -> Kind {
        self.tokens[self.next].kind
    }

    fn at(&self, kind: Kind) -> bool {
        self.kind() == kind
    }

    fn written(&self, token: Token) -> &'a str {
        &self.text[token.start as usize..token.end as usize]
    }

    fn spelling(&self, token: Token) -> Cow<'a, str> {
        lexer::spelling(self.written(token))
    }

    fn is_word_at(&self, ahead: usize, word: &str) -> bool {
        let token = self.token_at(ahead);
        token.kind == Kind::Identifier && self.spelling(token) == word
    }

    fn at_word(&self, word: &str) -> bool {
        self.is_word_at(0, word)
    }

    fn previous(&self) -> Token {
        self.tokens[self.next.saturating_sub(1)]
    }

    /// Consumes a token, and returns its span.
    fn advance(&mut self) -> Span {
        let span = self.here();
        if self.tokens[self.next].is_folded {
            self.unfold();
        }
        self.next = (self.next + 1).min(self.tokens.len() - 1);
        span
    }

    /// Reads the tokens inside the folded braces that come next. Braces among them are folded in turn.
    #[cold]
    fn unfold(&mut self) {
        let inside = Span { start: self.here().end, end: self.token_at(1).start, ..self.here() };
        let Tokens { mut tokens, constants, error } =
            lexer::tokenize_part(self.text, inside, true, std::mem::take(&mut self.constants));
        tokens.pop_if(|last| last.kind == Kind::End);
        self.tokens.splice(self.next + 1..self.next + 1, tokens);
        (self.constants, self.lexer_error) = (constants, error);
    }

    /// If folded braces come next, skips them and returns their span.
    fn skip_folded(&mut self) -> Option<Span> {
        let first = self.here();
        (self.tokens[self.next].is_folded && self.kind_at(1) == Kind::CloseBrace).then(|| {
            self.next += 2;
            self.since(first)
        })
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let is_there = self.at(kind);
        if is_there {
            self.advance();
        }
        is_there
    }

    fn expect(&mut self, kind: Kind) -> Parsed<Span> {
        if self.at(kind) { Ok(self.advance()) } else { refuse(self.missing(kind)) }
    }

    /// If the next token is `kind`, consumes it and calls `read`.
    fn after<T>(&mut self, kind: Kind, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.eat(kind).then(|| read(self)).transpose()
    }

    /// Calls `read` one or more times, with `separator` in between.
    fn separated<T>(
        &mut self,
        separator: Kind,
        mut read: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = vec![read(self)?];
        while self.eat(separator) {
            items.push(read(self)?);
        }
        Ok(items)
    }

    /// Parses a list in parentheses, separated by commas, which may be empty.
    fn parenthesized<T>(&mut self, read: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.expect(Kind::OpenParen)?;
        let items = if self.at(Kind::CloseParen) { Vec::new() } else { self.separated(Kind::Comma, read)? };
        self.expect(Kind::CloseParen)?;
        Ok(items)
    }

    fn name(&mut self) -> Parsed<Name> {
        if self.at(Kind::Identifier) { Ok(self.word()) } else { refuse(self.missing_name()) }
    }

    /// The name of a variable, or `_` for one that is not used.
    fn name_or_underscore(&mut self) -> Parsed<Name> {
        if self.at(Kind::Underscore) { Ok(self.word()) } else { self.name() }
    }

    /// Reads any token as a name.
    fn word(&mut self) -> Name {
        Name { text: self.spelling(self.token_at(0)).into(), span: self.advance() }
    }

    fn span_of(&self, token: Token) -> Span {
        Span { file: self.file, line: token.line, start: token.start, end: token.end }
    }

    fn here(&self) -> Span {
        self.span_of(self.tokens[self.next])
    }

    /// The span from `first` to the last token read, on the line of `first`.
    fn since(&self, first: Span) -> Span {
        Span { end: self.previous().end, ..first }
    }

    /// Like [`Self::since`], but on the line of `anchor`.
    fn since_on(&self, first: Span, anchor: Span) -> Span {
        Span { line: anchor.line, ..self.since(first) }
    }

    /// Reads a child of the node that is being read.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let deepest_sibling = std::mem::replace(&mut self.deepest, self.depth);
        self.deepen()?;
        self.depth += 1;
        let child = read(self);
        self.depth -= 1;
        self.deepest = self.deepest.max(deepest_sibling);
        child
    }

    /// Counts one more level of depth when the node so far becomes a child, as `a + b` does in `a + b + c`.
    fn deepen(&mut self) -> Parsed<()> {
        self.deepest += 1;
        if self.deepest > MAX_DEPTH { refuse(self.too_deep()) } else { Ok(()) }
    }
}
