//! Both forms of `switch`.

use super::{Diagnostic, Kind, Parsed, Parser, Span, refuse};
use crate::syntax::tree::{
    Case, Expression, ExpressionKind, Label, Pattern, Statement, StatementKind, Switch, Type, TypeKind,
};

impl Parser<'_> {
    pub(super) fn switch(&mut self, is_expression: bool) -> Parsed<Box<Switch>> {
        let selector = self.condition()?;
        self.expect(Kind::OpenBrace)?;
        let mut cases = Vec::new();
        while !matches!(self.kind(), Kind::CloseBrace | Kind::End) {
            cases.push(self.case(is_expression)?);
        }
        let end = self.expect(Kind::CloseBrace)?;
        if let Some(other) = cases.iter().find(|case| case.has_arrow != cases[0].has_arrow) {
            let error =
                Diagnostic::error(other.span, "This `switch` has cases with `:` and cases with `->`.");
            return refuse(error.advise("Use the same for all of them."));
        }
        Ok(Box::new(Switch { selector, cases, end }))
    }

    fn case(&mut self, is_expression: bool) -> Parsed<Case> {
        let first = self.here();
        let labels = self.labels()?;
        let guard = self.guard(&labels)?;
        let has_arrow = self.eat(Kind::Arrow);
        if !has_arrow && !self.eat(Kind::Colon) {
            let error = self.error_after("A `:` or `->` is missing after this case.");
            return refuse(error.advise("Write it as in `case 1:`, or `case 1, 2:` for several values."));
        }
        let span = self.since(first);
        let body = if has_arrow { vec![self.arrow_body(is_expression)?] } else { self.statements()? };
        Ok(Case { labels, guard, has_arrow, body, span })
    }

    fn labels(&mut self) -> Parsed<Vec<Label>> {
        if self.eat(Kind::Default) {
            return Ok(vec![Label::Default]);
        }
        if !self.eat(Kind::Case) {
            let error =
                self.error(format!("`case`, `default` or `}}` should come here, not {}.", self.found()));
            return refuse(self.blame_braces(error.advise(
                "In a `switch`, every statement belongs to a case. After `->`, several statements need braces.",
            )));
        }
        let mut follows_null = false;
        self.separated(Kind::Comma, |parser| {
            let label = parser.label(follows_null)?;
            follows_null = matches!(label, Label::Value(Expression { kind: ExpressionKind::Null, .. }));
            Ok(label)
        })
    }

    fn label(&mut self, follows_null: bool) -> Parsed<Label> {
        if self.at(Kind::Default) && !follows_null {
            return refuse(self.error("`default` stands alone, without `case`."));
        }
        if self.eat(Kind::Default) {
            return Ok(Label::Default);
        }
        if self.at_record_pattern()
            || self.at(Kind::Final)
            || self.skip_type(0).is_some_and(|end| self.kind_at(end).is_like_name())
        {
            return self.pattern(false).map(Label::Pattern);
        }
        self.expression_in(true).map(Label::Value)
    }

    /// Only a pattern that `is_inside` a record pattern can have `var`, or be just `_`.
    pub(super) fn pattern(&mut self, is_inside: bool) -> Parsed<Pattern> {
        let prefix = self.variable_prefix()?;
        let ty = match self.kind() {
            Kind::Underscore if is_inside => Type { kind: TypeKind::Inferred, span: self.here() },
            _ if is_inside => self.local_type()?,
            _ => self.ty()?,
        };
        if self.at(Kind::OpenParen) {
            let components = self.parenthesized(|parser| parser.nested(|parser| parser.pattern(true)))?;
            return Ok(Pattern::Record { ty, components });
        }
        Ok(Pattern::Variable(prefix.variable(ty, self.name_or_underscore()?, None)))
    }

    fn guard(&mut self, labels: &[Label]) -> Parsed<Option<Expression>> {
        if !self.at_word("when") {
            return Ok(None);
        }
        if !matches!(labels.last(), Some(Label::Pattern(_))) {
            return refuse(
                self.error("`when` can only follow a pattern, as in `case Integer n when n > 0`."),
            );
        }
        self.advance();
        self.expression_in(true).map(Some)
    }

    fn arrow_body(&mut self, is_expression: bool) -> Parsed<Statement> {
        if is_expression && !matches!(self.kind(), Kind::OpenBrace | Kind::Throw) {
            let value = self.nested(Self::expression)?;
            return Ok(Statement { span: value.span, kind: self.ended(StatementKind::Yield(value))? });
        }
        let body = *self.body()?;
        match &body.kind {
            // javac names an arm that gives no value at its closing brace.
            StatementKind::Block(block) => {
                Ok(Statement { span: Span { line: block.end.line, ..body.span }, ..body })
            }
            StatementKind::Expression(_) | StatementKind::Throw(_) => Ok(body),
            _ => refuse(Diagnostic::error(body.span, "After `->`, this statement needs braces around it.")),
        }
    }
}
