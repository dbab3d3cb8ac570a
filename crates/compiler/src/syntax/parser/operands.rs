//! Literals, names and `new`, and the members, calls and indices that follow them.

use super::{Constant, Diagnostic, Kind, Parsed, Parser, Span, expressions::increment_operator, refuse};
use crate::syntax::tree::{Call, Expression, ExpressionKind, Name, New, Type, TypeKind};

/// The names of `a.b.c`, if that is all that `expression` is.
fn path_of(expression: &Expression) -> Option<Vec<Name>> {
    match &expression.kind {
        ExpressionKind::Name(name) => Some(vec![name.clone()]),
        ExpressionKind::Field { target, name } => {
            let mut path = path_of(target)?;
            path.push(name.clone());
            Some(path)
        }
        _ => None,
    }
}

impl Parser<'_> {
    pub(super) fn postfix(&mut self) -> Parsed<Expression> {
        let mut operand = self.operand_reader()(self)?;
        loop {
            let read = match self.kind() {
                Kind::Dot => Self::selection,
                Kind::OpenBracket => Self::index,
                Kind::ColonColon => Self::method_reference,
                _ => break,
            };
            self.deepen()?;
            operand = read(self, operand)?;
        }
        self.increments(operand)
    }

    fn increments(&mut self, mut operand: Expression) -> Parsed<Expression> {
        while let Some(operator) = increment_operator(self.kind()) {
            self.deepen()?;
            let (first, anchor) = (operand.span, self.advance());
            let kind = ExpressionKind::Increment { operator, is_postfix: true, target: Box::new(operand) };
            operand = self.node(first, anchor, kind)?;
        }
        Ok(operand)
    }

    fn operand_reader(&self) -> fn(&mut Self) -> Parsed<Expression> {
        match self.kind() {
            Kind::Identifier if self.kind_at(1) == Kind::OpenParen => Self::unqualified_call,
            Kind::Identifier if self.at_type_operand() => Self::type_operand,
            Kind::Identifier | Kind::Literal | Kind::True | Kind::False | Kind::Null => Self::single_token,
            Kind::This | Kind::Super => |parser| parser.this_or_super(parser.here(), None),
            Kind::New => |parser| parser.creation(None),
            Kind::OpenParen => Self::grouping,
            Kind::Switch => |parser| {
                let (first, switch) = (parser.here(), parser.switch(true)?);
                parser.node(first, first, ExpressionKind::Switch(switch))
            },
            Kind::Void if self.kind_at(1) == Kind::Dot => Self::type_operand,
            kind if kind.is_primitive() => Self::type_operand,
            _ => |parser| refuse(parser.missing_value()),
        }
    }

    /// Reads a literal.
    pub(super) fn constant(&mut self) -> Constant {
        let constant = self.constants[self.token_at(0).constant as usize].clone();
        self.advance();
        constant
    }

    fn single_token(&mut self) -> Parsed<Expression> {
        let span = self.here();
        let kind = match self.kind() {
            Kind::Identifier => ExpressionKind::Name(self.word()),
            Kind::Literal => ExpressionKind::Literal(self.constant()),
            keyword => {
                self.advance();
                match keyword {
                    Kind::Null => ExpressionKind::Null,
                    _ => ExpressionKind::Literal(Constant::Boolean(keyword == Kind::True)),
                }
            }
        };
        Ok(Expression { kind, span })
    }

    fn grouping(&mut self) -> Parsed<Expression> {
        let first = self.advance();
        let inner = Box::new(self.expression()?);
        self.expect(Kind::CloseParen)?;
        self.node(first, first, ExpressionKind::Parenthesized(inner))
    }

    fn this_or_super(&mut self, first: Span, qualifier: Option<Type>) -> Parsed<Expression> {
        let (keyword, anchor) = (self.kind(), self.advance());
        match (keyword, self.kind()) {
            (Kind::Super, Kind::OpenParen) if qualifier.is_some() => {
                refuse(self.unsupported("Calls such as `outer.super()`"))
            }
            (_, Kind::OpenParen) => {
                refuse(self.error(format!(
                    "`{}(…)` must be a statement of its own, in a constructor.",
                    keyword.text()
                )))
            }
            (Kind::This, _) => self.node(first, anchor, ExpressionKind::This(qualifier)),
            (_, Kind::Dot | Kind::ColonColon) => self.node(first, anchor, ExpressionKind::Super(qualifier)),
            _ => refuse(self.error_after("`super` must be followed by `(…)`, or by a dot and a name.")),
        }
    }

    /// Parses `int.class`, or the `int[]` of `int[]::new`.
    fn type_operand(&mut self) -> Parsed<Expression> {
        let first = self.here();
        let ty = if self.eat(Kind::Void) { Type { kind: TypeKind::Void, span: first } } else { self.ty()? };
        if self.at(Kind::ColonColon) {
            return self.node(first, first, ExpressionKind::Type(ty));
        }
        if !self.at(Kind::Dot) {
            return refuse(self.type_for_value(&ty));
        }
        let dot = self.advance();
        if !self.eat(Kind::Class) {
            return refuse(
                self.error_after("A primitive or array type has no methods or fields of its own.").advise(
                    "Use a variable, or a class such as `Integer` or `Double`, with a capital letter.",
                ),
            );
        }
        self.node(first, dot, ExpressionKind::ClassLiteral(ty))
    }

    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expression>> {
        self.parenthesized(Self::expression)
    }

    fn unqualified_call(&mut self) -> Parsed<Expression> {
        if self.at_word("yield") {
            return refuse(self.error("A method called `yield` needs an object or a class before it."));
        }
        let name = self.word();
        self.call(None, Vec::new(), name)
    }

    fn call(
        &mut self,
        target: Option<Expression>,
        type_arguments: Vec<Type>,
        name: Name,
    ) -> Parsed<Expression> {
        let (first, anchor) = (target.as_ref().map_or(name.span, |target| target.span), self.here());
        let arguments = self.arguments()?;
        self.node(
            first,
            anchor,
            ExpressionKind::Call(Box::new(Call { target, type_arguments, name, arguments })),
        )
    }

    /// Reads a dot, and what it selects from `target`.
    fn selection(&mut self, target: Expression) -> Parsed<Expression> {
        let (first, dot) = (target.span, self.advance());
        if self.at(Kind::New) {
            return self.creation(Some(target));
        }
        if matches!(self.kind(), Kind::Class | Kind::This | Kind::Super)
            && let Some(path) = path_of(&target)
        {
            let ty = Type { kind: TypeKind::Named { path, arguments: None }, span: first };
            if self.eat(Kind::Class) {
                return self.node(first, dot, ExpressionKind::ClassLiteral(ty));
            }
            return self.this_or_super(first, Some(ty));
        }
        if self.at(Kind::Super) && self.kind_at(1) == Kind::OpenParen {
            return refuse(self.unsupported("Calls such as `outer.super()`"));
        }
        let type_arguments = if self.at(Kind::Less) { self.type_arguments()? } else { Vec::new() };
        let mut name = self.name()?;
        // javac reports what is wrong with a member at its dot.
        name.span.line = dot.line;
        if self.at(Kind::OpenParen) || !type_arguments.is_empty() {
            return self.call(Some(target), type_arguments, name);
        }
        self.node(first, dot, ExpressionKind::Field { target: Box::new(target), name })
    }

    fn index(&mut self, array: Expression) -> Parsed<Expression> {
        let (first, anchor) = (array.span, self.advance());
        let index = Box::new(self.expression()?);
        self.expect(Kind::CloseBracket)?;
        self.node(first, anchor, ExpressionKind::Index { array: Box::new(array), index })
    }

    fn method_reference(&mut self, target: Expression) -> Parsed<Expression> {
        self.advance();
        let name = match self.kind() {
            Kind::Less => return refuse(self.unsupported("Type arguments after `::`")),
            Kind::New => self.word(),
            _ => self.name()?,
        };
        self.node(
            target.span,
            target.span,
            ExpressionKind::MethodReference { target: Box::new(target), name },
        )
    }

    fn creation(&mut self, outer: Option<Expression>) -> Parsed<Expression> {
        let keyword = self.advance();
        let first = outer.as_ref().map_or(keyword, |outer| outer.span);
        match self.kind() {
            Kind::Less
                if self.skip_type_arguments(0).is_some_and(|end| self.kind_at(end) == Kind::Identifier) =>
            {
                return refuse(self.unsupported("Type arguments for a constructor"));
            }
            kind if kind == Kind::Identifier || kind == Kind::At || kind.is_primitive() => {}
            _ => return refuse(self.error_after("The name of a class is missing after `new`.")),
        }
        let ty = self.element_type(true)?;
        let is_primitive = matches!(ty.kind, TypeKind::Primitive(_));
        let kind = match self.kind() {
            Kind::OpenBracket if outer.is_none() => self.array_creation(ty)?,
            _ if is_primitive => {
                let error = self.error_after("`new` with a primitive type makes an array, and needs `[`.");
                return refuse(error.advise("Write its length in square brackets, as in `new int[10]`."));
            }
            Kind::OpenParen => {
                let (arguments, body) = (self.arguments()?, self.anonymous_class()?);
                ExpressionKind::New(Box::new(New { outer, ty, arguments, body }))
            }
            _ => {
                let error = self.error("After `new` and a class, `(` or `[` is missing.");
                return refuse(
                    error.advise("An object needs parentheses even if empty, as in `new Random()`."),
                );
            }
        };
        self.node(first, keyword, kind)
    }

    fn array_creation(&mut self, mut ty: Type) -> Parsed<ExpressionKind> {
        const ADVICE: &str = "Write either `new int[3]` or `new int[] {1, 2, 3}`.";
        if matches!(&ty.kind, TypeKind::Named { arguments: Some(arguments), .. } if arguments.is_empty()) {
            return refuse(Diagnostic::error(ty.span, "An array cannot be made with `<>`."));
        }
        let (mut lengths, mut rank) = (Vec::new(), 0);
        while self.eat(Kind::OpenBracket) {
            if lengths.len() == usize::from(rank) {
                lengths.extend(self.expression_before(Kind::CloseBracket)?);
            }
            self.expect(Kind::CloseBracket)?;
            ty = self.array_of(ty, &mut rank)?;
        }
        let brace = self.here();
        let items = self.at(Kind::OpenBrace).then(|| self.variable_value().map(Box::new)).transpose()?;
        let message = match (lengths.is_empty(), &items) {
            (true, None) => "A new array needs a length, or a list of items.",
            (false, Some(_)) => "A new array cannot have both a length and a list of items.",
            _ => return Ok(ExpressionKind::NewArray { ty, lengths, items }),
        };
        refuse(Diagnostic::error(brace, message).advise(ADVICE))
    }

    pub(super) fn array_items(&mut self) -> Parsed<Expression> {
        let first = self.advance();
        let mut items = Vec::new();
        let mut may_continue = !self.eat(Kind::Comma);
        while may_continue && !self.at(Kind::CloseBrace) {
            items.push(self.variable_value()?);
            may_continue = self.eat(Kind::Comma);
        }
        if !self.eat(Kind::CloseBrace) {
            let error = self.error_after(format!("A `,` or `}}` is missing before {}.", self.found()));
            return refuse(error.advise("An array's items are written as in `{1, 2, 3}`."));
        }
        self.node(first, first, ExpressionKind::ArrayItems(items))
    }
}
