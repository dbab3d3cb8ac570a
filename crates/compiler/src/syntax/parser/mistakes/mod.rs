//! The messages for syntax errors.
//!
//! The line is always the one that javac names. A missing token is reported at the end of the previous token,
//! and an unexpected token at its own position.

mod misplaced;
mod missing;

use super::{Diagnostic, Kind, MAX_DEPTH, Parser, Span, Token, lexer};
use crate::syntax::braces;

impl Parser<'_> {
    /// An error at the next token.
    pub(super) fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.here(), message)
    }

    /// An error at the end of the last token read.
    pub(super) fn error_after(&self, message: impl Into<String>) -> Diagnostic {
        let token = self.previous();
        let line = token.line + lexer::line_ends(self.written(token));
        Diagnostic::error(Span { line, ..self.span_of(token) }, message)
    }

    pub(super) fn unsupported(&self, features: &str) -> Diagnostic {
        Diagnostic::unsupported(self.here(), format!("{features} are not supported here."))
    }

    pub(super) fn too_deep(&self) -> Diagnostic {
        Diagnostic::unsupported(self.here(), format!("The code is nested more than {MAX_DEPTH} levels deep."))
            .advise(
                "Each `else if`, operator or call in a chain is a level. Split it into several statements.",
            )
    }

    /// The next token, as a message names it.
    pub(super) fn found(&self) -> String {
        self.describe(self.token_at(0))
    }

    fn describe(&self, token: Token) -> String {
        const MAX_LENGTH: usize = 30;
        let written = if token.kind.text().is_empty() { self.written(token) } else { token.kind.text() };
        match token.kind {
            Kind::End | Kind::Invalid => "the end of the file".into(),
            _ if written.len() <= MAX_LENGTH && !written.contains(['`', '\n', '\r']) => {
                format!("`{written}`")
            }
            Kind::Identifier => "the long name".into(),
            _ if written.starts_with(['"', '\'']) => "the text in quotes".into(),
            _ => "the number".into(),
        }
    }

    fn starts_line(&self) -> bool {
        self.previous().line < self.here().line
    }

    /// Replaces the advice, if the file's braces are unbalanced and the mistake seems to be at or before the error.
    pub(super) fn blame_braces(&self, error: Diagnostic) -> Diagnostic {
        let is_whole = self.lexer_error.is_none();
        match is_whole.then(|| braces::hint(self.text, &self.tokens)).flatten() {
            Some(hint) if hint.line <= error.span.line => error.advise(hint.advice),
            _ => error,
        }
    }

    /// The index of the `(` or `{` that the token at `close` closes.
    fn opening(&self, close: usize) -> Option<usize> {
        let closing = self.tokens[close].kind;
        let opening = match closing {
            Kind::CloseParen => Kind::OpenParen,
            Kind::CloseBrace => Kind::OpenBrace,
            _ => return None,
        };
        let mut depth = 0;
        self.tokens[..=close].iter().rposition(|token| {
            depth += i32::from(token.kind == closing) - i32::from(token.kind == opening);
            depth == 0
        })
    }

    /// The token before the parentheses that end just before the token at `end`, such as an `if`.
    fn before_parentheses(&self, end: usize) -> Option<Token> {
        let close = end.checked_sub(1).filter(|&close| self.tokens[close].kind == Kind::CloseParen)?;
        Some(self.tokens[self.opening(close)?.checked_sub(1)?])
    }

    /// The first token of the statement or heading that is being read.
    fn statement_start(&self) -> usize {
        let ends_one =
            |token: &Token| matches!(token.kind, Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace);
        self.tokens[..self.next].iter().rposition(ends_one).map_or(0, |end| end + 1)
    }

    /// Advice for a keyword in this statement that has capitals, or that comes from another language.
    fn misspelled_keyword(&self) -> Option<String> {
        let start = self.statement_start();
        self.tokens[start..=self.next].iter().take(3).filter(|token| token.kind == Kind::Identifier).find_map(
            |&token| {
                let written = self.written(token);
                let keyword = Kind::of_word(&written.to_lowercase());
                let is_class_name = keyword.is_primitive() || keyword == Kind::Void;
                match &*written.to_lowercase() {
                    "elseif" | "elif" | "elsif" => {
                        Some(format!("Write `else if`, in two words, not `{written}`."))
                    }
                    _ if keyword.is_keyword() && !is_class_name => {
                        Some(format!("Write `{}` in small letters, not `{written}`.", keyword.text()))
                    }
                    _ => None,
                }
            },
        )
    }

    /// Replaces the advice, if a misspelled keyword explains the error.
    fn blame_spelling(&self, error: Diagnostic) -> Diagnostic {
        Diagnostic { advice: self.misspelled_keyword().or(error.advice), ..error }
    }
}
