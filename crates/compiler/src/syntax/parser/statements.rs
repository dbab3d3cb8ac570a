//! Blocks, local declarations and simple statements.

use super::{Diagnostic, Kind, Parsed, Parser, members::Prefix, refuse};
use crate::syntax::tree::{
    Block, Expression, ExpressionKind, Name, Statement, StatementKind, TypeKind, Variable,
};

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Parsed<Block> {
        let start = self.expect(Kind::OpenBrace)?;
        let statements = self.statements()?;
        if matches!(self.kind(), Kind::Case | Kind::Default) {
            let error = self.error(format!("This {} is not directly inside a `switch`.", self.found()));
            return refuse(self.blame_braces(error.advise("Check the braces above it.")));
        }
        Ok(Block { start, statements, end: self.expect(Kind::CloseBrace)? })
    }

    pub(super) fn statements(&mut self) -> Parsed<Vec<Statement>> {
        let mut statements = Vec::new();
        while !self.at_end_of_statements() {
            statements.push(self.block_statement()?);
        }
        Ok(statements)
    }

    fn at_end_of_statements(&self) -> bool {
        matches!(self.kind(), Kind::CloseBrace | Kind::Case | Kind::Default | Kind::End)
    }

    /// The body of an `if`, a loop or a label, which cannot be a declaration.
    pub(super) fn body(&mut self) -> Parsed<Box<Statement>> {
        if self.at_end_of_statements() {
            let error = self.error(format!("A statement is missing before {}.", self.found()));
            return refuse(
                self.blame_braces(error.advise("An `if`, an `else` or a loop needs a body, in `{` and `}`.")),
            );
        }
        let body = self.block_statement()?;
        if matches!(body.kind, StatementKind::Variables(_) | StatementKind::Class(_)) {
            return refuse(
                Diagnostic::error(
                    body.span,
                    "A declaration cannot be the whole body of an `if`, `else` or loop.",
                )
                .advise("Put braces around the body. To use the variable afterwards, declare it earlier."),
            );
        }
        Ok(Box::new(body))
    }

    pub(super) fn block_statement(&mut self) -> Parsed<Statement> {
        self.nested(|parser| {
            let first = parser.here();
            let kind = parser.statement_reader()(parser)?;
            let anchor = match &kind {
                StatementKind::Variables(variables) => variables[0].name.span,
                StatementKind::Class(class) => class.span,
                _ => first,
            };
            Ok(Statement { kind, span: parser.since_on(first, anchor) })
        })
    }

    /// Each kind of statement has a function of its own, so that a deep tree needs little stack.
    fn statement_reader(&self) -> fn(&mut Self) -> Parsed<StatementKind> {
        match self.kind() {
            Kind::OpenBrace => |parser| parser.block().map(StatementKind::Block),
            Kind::Semicolon => |parser| parser.ended(StatementKind::Empty),
            Kind::If => Self::if_statement,
            Kind::While => Self::while_statement,
            Kind::Do => Self::do_statement,
            Kind::For => Self::for_statement,
            Kind::Try => Self::try_statement,
            Kind::Switch => |parser| parser.switch(false).map(StatementKind::Switch),
            Kind::Else | Kind::Catch | Kind::Finally => Self::orphan,
            Kind::Break | Kind::Continue | Kind::Return | Kind::Throw | Kind::Assert => {
                Self::keyword_statement
            }
            Kind::Synchronized if self.kind_at(1) == Kind::OpenParen => {
                |parser| Ok(StatementKind::Synchronized { lock: parser.condition()?, body: parser.block()? })
            }
            Kind::This | Kind::Super if self.kind_at(1) == Kind::OpenParen => Self::constructor_call,
            Kind::At | Kind::Final | Kind::Abstract | Kind::Strictfp => Self::declaration,
            Kind::Identifier if self.kind_at(1) == Kind::Colon => Self::labeled_statement,
            Kind::Identifier if self.at_yield() => Self::keyword_statement,
            _ if self.at_class() || self.at_variables() => Self::declaration,
            _ if self.modifier_at(0).is_some() || self.is_method_at(0) => {
                |parser| refuse(parser.inside_method())
            }
            _ => |parser| {
                let expression = parser.statement_expression()?;
                parser.ended(StatementKind::Expression(expression))
            },
        }
    }

    /// Reads the semicolon that ends `statement`.
    pub(super) fn ended(&mut self, statement: StatementKind) -> Parsed<StatementKind> {
        self.expect(Kind::Semicolon)?;
        Ok(statement)
    }

    /// Parses an expression that is allowed as a statement: an assignment, an increment, a call or a `new`.
    pub(super) fn statement_expression(&mut self) -> Parsed<Expression> {
        use ExpressionKind::*;
        let expression = self.expression()?;
        match expression.kind {
            Assign { .. } | Increment { .. } | Call(_) | New(_) => Ok(expression),
            _ => refuse(self.not_a_statement(&expression)),
        }
    }

    fn keyword_statement(&mut self) -> Parsed<StatementKind> {
        let keyword = self.kind();
        self.advance();
        let statement = match keyword {
            Kind::Break => StatementKind::Break(self.jump_label()),
            Kind::Continue => StatementKind::Continue(self.jump_label()),
            Kind::Return => StatementKind::Return(self.expression_before(Kind::Semicolon)?),
            Kind::Throw => StatementKind::Throw(self.expression()?),
            Kind::Assert => StatementKind::Assert {
                condition: self.expression()?,
                message: self.after(Kind::Colon, Self::expression)?,
            },
            _ => StatementKind::Yield(self.expression()?),
        };
        self.ended(statement)
    }

    fn jump_label(&mut self) -> Option<Name> {
        self.at(Kind::Identifier).then(|| self.word())
    }

    /// An expression, unless `end` is next.
    pub(super) fn expression_before(&mut self, end: Kind) -> Parsed<Option<Expression>> {
        (!self.at(end)).then(|| self.expression()).transpose()
    }

    fn labeled_statement(&mut self) -> Parsed<StatementKind> {
        let label = self.word();
        self.advance();
        Ok(StatementKind::Labeled { label, body: self.body()? })
    }

    fn constructor_call(&mut self) -> Parsed<StatementKind> {
        let is_super = self.at(Kind::Super);
        self.advance();
        let arguments = self.arguments()?;
        self.ended(StatementKind::ConstructorCall { is_super, arguments })
    }

    fn declaration(&mut self) -> Parsed<StatementKind> {
        let is_class = matches!(self.kind(), Kind::Abstract | Kind::Strictfp);
        let prefix = self.prefix()?;
        if is_class || self.at_class() {
            return self.class(prefix).map(StatementKind::Class);
        }
        if self.is_method_at(0) {
            return refuse(
                self.method_inside_method(self.span_of(self.token_at(self.skip_type(0).unwrap_or(1)))),
            );
        }
        let variables = self.local_variables(&prefix)?;
        self.ended(StatementKind::Variables(variables))
    }

    /// Parses the declaration of one or more variables, without the semicolon.
    pub(super) fn local_variables(&mut self, prefix: &Prefix) -> Parsed<Vec<Variable>> {
        let ty = self.local_type()?;
        if !self.kind().is_like_name() && prefix.first.start == ty.span.start {
            return refuse(Diagnostic { span: ty.span, ..self.missing_name() });
        }
        let variables = self.separated(Kind::Comma, |parser| {
            let name = parser.name_or_underscore()?;
            if &*name.text == "_" && !matches!(parser.kind(), Kind::Assign | Kind::Colon) {
                return refuse(parser.error("A variable called `_` needs `=` and a value."));
            }
            parser.declarator(prefix, &ty, name)
        })?;
        if variables.len() > 1 && matches!(ty.kind, TypeKind::Inferred) {
            let error = Diagnostic::error(ty.span, "`var` declares only one variable at a time.");
            return refuse(error.advise("Give each variable a statement of its own."));
        }
        Ok(variables)
    }
}
