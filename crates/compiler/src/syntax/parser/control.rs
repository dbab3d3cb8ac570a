//! `if`, loops and `try`.

use super::{Diagnostic, Kind, Parsed, Parser, refuse};
use crate::syntax::tree::{Catch, Expression, ExpressionKind, Resource, Statement, StatementKind};

impl Parser<'_> {
    /// Reads a keyword, and the expression in parentheses after it.
    pub(super) fn condition(&mut self) -> Parsed<Expression> {
        self.advance();
        self.expect(Kind::OpenParen)?;
        let condition = self.expression()?;
        self.expect(Kind::CloseParen)?;
        Ok(condition)
    }

    pub(super) fn if_statement(&mut self) -> Parsed<StatementKind> {
        let (condition, then) = (self.condition()?, self.body()?);
        let otherwise = if self.eat(Kind::Else) { Some(self.body()?) } else { None };
        Ok(StatementKind::If { condition, then, otherwise })
    }

    pub(super) fn while_statement(&mut self) -> Parsed<StatementKind> {
        Ok(StatementKind::While { condition: self.condition()?, body: self.body()? })
    }

    pub(super) fn do_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        let body = self.body()?;
        if !self.at(Kind::While) {
            let error = self.error_after("A `do` loop must end with `while (…);`.");
            return refuse(self.blame_braces(error.advise("Put it right after the `}` of the loop's body.")));
        }
        let condition = self.condition()?;
        self.ended(StatementKind::Do { body, condition })
    }

    pub(super) fn for_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        self.expect(Kind::OpenParen)?;
        let mut start = self.for_start()?;
        if let [Statement { kind: StatementKind::Variables(variables), .. }] = &mut start[..]
            && matches!(&variables[..], [variable] if variable.value.is_none())
            && self.eat(Kind::Colon)
        {
            let items = self.expression()?;
            self.expect(Kind::CloseParen)?;
            return Ok(StatementKind::ForEach {
                variable: Box::new(variables.remove(0)),
                items,
                body: self.body()?,
            });
        }
        self.for_semicolon()?;
        let condition = self.expression_before(Kind::Semicolon)?;
        self.for_semicolon()?;
        let update = self.statement_expressions_before(Kind::CloseParen)?;
        self.expect(Kind::CloseParen)?;
        Ok(StatementKind::For { start, condition, update, body: self.body()? })
    }

    fn for_start(&mut self) -> Parsed<Vec<Statement>> {
        if matches!(self.kind(), Kind::Final | Kind::At) || self.at_variables() {
            let prefix = self.variable_prefix()?;
            let variables = self.local_variables(&prefix)?;
            let span = self.since_on(prefix.first, variables[0].name.span);
            return Ok(vec![Statement { kind: StatementKind::Variables(variables), span }]);
        }
        if self.at(Kind::Identifier) && self.kind_at(1) == Kind::Colon {
            let error = self.error("The variable of this loop needs a type.");
            return refuse(error.advise("Declare it in the loop, as in `for (int score : scores)`."));
        }
        let statement = |it: Expression| Statement { span: it.span, kind: StatementKind::Expression(it) };
        Ok(self.statement_expressions_before(Kind::Semicolon)?.into_iter().map(statement).collect())
    }

    fn statement_expressions_before(&mut self, end: Kind) -> Parsed<Vec<Expression>> {
        if self.at(end) { Ok(Vec::new()) } else { self.separated(Kind::Comma, Self::statement_expression) }
    }

    fn for_semicolon(&mut self) -> Parsed<()> {
        if self.eat(Kind::Semicolon) {
            return Ok(());
        }
        refuse(
            self.error_after(format!("A `;` is missing before {}.", self.found())).advise(
                "A `for` has three parts with `;` between them, as in `for (int i = 0; i < 10; i++)`.",
            ),
        )
    }

    pub(super) fn try_statement(&mut self) -> Parsed<StatementKind> {
        let keyword = self.advance();
        let resources = self.after(Kind::OpenParen, Self::resources)?.unwrap_or_default();
        let body = self.block()?;
        let mut catches = Vec::new();
        while self.at(Kind::Catch) {
            catches.push(self.catch()?);
        }
        let finally = self.after(Kind::Finally, Self::block)?;
        if resources.is_empty() && catches.is_empty() && finally.is_none() {
            let error = Diagnostic::error(keyword, "This `try` has no `catch` or `finally`.");
            return refuse(self.blame_braces(error.advise("Put one right after the `}` of the `try`.")));
        }
        Ok(StatementKind::Try { resources, body, catches, finally })
    }

    fn resources(&mut self) -> Parsed<Vec<Resource>> {
        let mut resources = vec![self.resource()?];
        while self.eat(Kind::Semicolon) && !self.at(Kind::CloseParen) {
            resources.push(self.resource()?);
        }
        self.expect(Kind::CloseParen)?;
        Ok(resources)
    }

    fn resource(&mut self) -> Parsed<Resource> {
        if matches!(self.kind(), Kind::Final | Kind::At) || self.at_variables() {
            let (prefix, ty, name) =
                (self.variable_prefix()?, self.local_type()?, self.name_or_underscore()?);
            if !self.at(Kind::Assign) {
                return refuse(self.error("A resource needs `=` and a value."));
            }
            return self.declarator(&prefix, &ty, name).map(Resource::Declared);
        }
        let resource = self.expression()?;
        if !matches!(
            resource.kind,
            ExpressionKind::Name(_) | ExpressionKind::Field { .. } | ExpressionKind::This(_)
        ) {
            return refuse(
                Diagnostic::error(
                    resource.span,
                    "The parentheses of a `try` must declare or name a variable.",
                )
                .advise("Other code goes between its braces."),
            );
        }
        Ok(Resource::Existing(resource))
    }

    fn catch(&mut self) -> Parsed<Catch> {
        let span = self.advance();
        self.expect(Kind::OpenParen)?;
        let modifiers = self.variable_prefix()?.modifiers;
        let types = self.separated(Kind::Or, Self::ty)?;
        if self.at(Kind::CloseParen) {
            return refuse(self.incomplete_parameter());
        }
        let name = self.name_or_underscore()?;
        self.expect(Kind::CloseParen)?;
        Ok(Catch { modifiers, types, name, body: self.block()?, span })
    }

    /// Refuses an `else`, `catch` or `finally` that follows nothing. javac first names any error inside it.
    pub(super) fn orphan(&mut self) -> Parsed<StatementKind> {
        let keyword = self.next;
        if self.at(Kind::Catch) {
            self.catch()?;
        } else {
            self.advance();
            self.body()?;
        }
        refuse(self.without_partner(keyword))
    }
}
