//! Errors for something that is in the wrong place.

use super::{super::members::Prefix, Diagnostic, Kind, Parser, Span};
use crate::syntax::tree::{BinaryOperator, Expression, ExpressionKind};

impl Parser<'_> {
    pub(super) fn misplaced_import(&self) -> Diagnostic {
        self.error(format!("{} cannot come here.", self.found())).advise(
            "A file starts with its one `package`, if any. Then come the imports, and then the classes.",
        )
    }

    pub fn outside_class(&self) -> Diagnostic {
        let error = match self.kind() {
            Kind::Import | Kind::Package => return self.misplaced_import(),
            Kind::CloseBrace => self.error("This `}` has no `{` to close."),
            Kind::End => self.error("The file ends in the middle of a declaration."),
            Kind::Identifier if self.kind_at(1) == Kind::OpenBrace => {
                self.error(format!("The word `class` is missing before {}.", self.found()))
            }
            _ => {
                self.error(format!("{} cannot come here, outside any class or method.", self.found())).advise(
                    "Statements go inside a method, as in `void main() { … }`. A note needs `//` before it.",
                )
            }
        };
        self.blame_spelling(self.blame_braces(error))
    }

    pub fn outside_method(&self, span: Span) -> Diagnostic {
        self.blame_braces(
            Diagnostic::error(span, "This statement is outside any method.")
                .advise("Move it between the braces of a method, such as `main`."),
        )
    }

    /// The error for a modifier or a method's heading where a statement should be.
    pub fn inside_method(&self) -> Diagnostic {
        let end = (0..).find(|&ahead| self.modifier_at(ahead).is_none()).unwrap_or(0);
        let is_constructor = self.kind_at(end + 1) == Kind::OpenParen;
        if self.is_method_at(end) || is_constructor {
            return self.method_inside_method(self.here());
        }
        self.blame_braces(
            self.error(format!("{} cannot be used inside a method.", self.found()))
                .advise("Remove it, or move the declaration out of the method."),
        )
    }

    pub fn method_inside_method(&self, span: Span) -> Diagnostic {
        self.blame_braces(
            Diagnostic::error(span, "A method cannot be declared inside another method.")
                .advise("End the method above with `}` first. If this is a variable, its `=` is missing."),
        )
    }

    /// The error for a name followed by `(` at the start of a member of the class called `owner`.
    pub fn missing_result_type(&self, prefix: &Prefix, owner: &str) -> Diagnostic {
        let mut depth = 0;
        let close = self.tokens[self.next + 1..].iter().position(|token| {
            depth += i32::from(token.kind == Kind::OpenParen) - i32::from(token.kind == Kind::CloseParen);
            depth == 0
        });
        if prefix.first == self.here()
            && close.is_some_and(|close| self.kind_at(close + 2) == Kind::Semicolon)
        {
            return self.outside_method(self.here());
        }
        let mut advice = "Put a type before its name, or `void` if it returns nothing.".to_string();
        if !owner.is_empty() {
            advice += &format!(" If it is a constructor, it must have its class's name, `{owner}`.");
        }
        self.error(format!("The method {} has no return type.", self.found())).advise(advice)
    }

    pub fn not_a_statement(&self, expression: &Expression) -> Diagnostic {
        let start = self.tokens.partition_point(|token| token.start < expression.span.start);
        let before = self.tokens[start.saturating_sub(1)].kind;
        let advice = match &expression.kind {
            ExpressionKind::Parenthesized(_) if before == Kind::Else => {
                "`else` takes no condition. Remove it, or write `else if`."
            }
            ExpressionKind::Binary { operator: BinaryOperator::Equal, .. } => {
                "`==` compares. To give a variable a value, write `=`."
            }
            _ if before == Kind::OpenParen || self.at(Kind::CloseParen) => {
                "The first and last parts of a `for` must change something, as `i = 0` and `i++` do, or be empty."
            }
            ExpressionKind::Name(_) | ExpressionKind::Field { .. } => {
                "To call a method, add `()`. To declare a variable, give its type first. A note needs `//` before it."
            }
            _ => {
                "Store the result with `=`, or print it. Check too whether a `;` ends the line above too early."
            }
        };
        let error = Diagnostic::error(expression.span, "This is not a statement: it does nothing by itself.");
        self.blame_spelling(error.advise(advice))
    }

    /// The error for the `else`, `catch` or `finally` at index `keyword`, which has no `if` or `try` before it.
    pub fn without_partner(&self, keyword: usize) -> Diagnostic {
        let token = self.tokens[keyword];
        let partner = if token.kind == Kind::Else { "if" } else { "try" };
        let message = format!("This `{}` has no `{partner}` right before it.", token.kind.text());
        let error = Diagnostic::error(self.span_of(token), message);
        if let Some(line) = self.empty_if_before(keyword) {
            return error
                .advise(format!("The `;` after the condition on line {line} ends that `if`. Remove it."));
        }
        let before = |count| self.tokens[keyword.saturating_sub(count)].kind;
        self.blame_braces(error.advise(match (before(2), before(1)) {
            (Kind::CloseBrace, Kind::Semicolon) => "Remove the `;` after the `}` before it.".into(),
            (_, Kind::Semicolon) if token.kind == Kind::Else => {
                "An `if` with several statements needs `{` and `}` around them, and `else` follows the `}`.".into()
            }
            _ => format!("It must directly follow the `}}` of its `{partner}`. Check the braces above it."),
        }))
    }

    /// The line of an `if (…);` that is followed by one statement or block, and then by the token at `end`.
    fn empty_if_before(&self, end: usize) -> Option<u32> {
        let last = end.checked_sub(1)?;
        let semicolon = match self.tokens[last].kind {
            Kind::CloseBrace => self.opening(last)?.checked_sub(1)?,
            _ => self.tokens[..last].iter().rposition(|token| token.kind == Kind::Semicolon)?,
        };
        let is_empty_if = self.tokens[semicolon].kind == Kind::Semicolon
            && self.before_parentheses(semicolon)?.kind == Kind::If;
        is_empty_if.then_some(self.tokens[semicolon].line)
    }
}
