//! Operators, casts and lambdas.

use super::{Constant, Diagnostic, Kind, Parsed, Parser, Span, lexer, lookahead::Parenthesis, refuse};
use crate::syntax::tree::{
    BinaryOperator, Expression, ExpressionKind, Lambda, LambdaBody, Type, TypeKind, UnaryOperator, Variable,
};

/// How tightly `<` and `instanceof` bind.
const COMPARISON: u8 = 7;

/// The operator, and how tightly it binds.
pub(super) fn binary_operator(kind: Kind) -> Option<(BinaryOperator, u8)> {
    use BinaryOperator::*;
    Some(match kind {
        Kind::OrOr => (Or, 1),
        Kind::AndAnd => (And, 2),
        Kind::Or => (BitOr, 3),
        Kind::Caret => (BitXor, 4),
        Kind::And => (BitAnd, 5),
        Kind::Equal => (Equal, 6),
        Kind::NotEqual => (NotEqual, 6),
        Kind::Less => (Less, COMPARISON),
        Kind::LessEqual => (LessOrEqual, COMPARISON),
        Kind::Greater => (Greater, COMPARISON),
        Kind::GreaterEqual => (GreaterOrEqual, COMPARISON),
        Kind::ShiftLeft => (ShiftLeft, 8),
        Kind::ShiftRight => (ShiftRight, 8),
        Kind::ShiftUnsigned => (ShiftRightUnsigned, 8),
        Kind::Plus => (Add, 9),
        Kind::Minus => (Subtract, 9),
        Kind::Star => (Multiply, 10),
        Kind::Slash => (Divide, 10),
        Kind::Percent => (Remainder, 10),
        _ => return None,
    })
}

fn compound_operator(kind: Kind) -> Option<BinaryOperator> {
    use BinaryOperator::*;
    Some(match kind {
        Kind::PlusAssign => Add,
        Kind::MinusAssign => Subtract,
        Kind::StarAssign => Multiply,
        Kind::SlashAssign => Divide,
        Kind::PercentAssign => Remainder,
        Kind::AndAssign => BitAnd,
        Kind::OrAssign => BitOr,
        Kind::CaretAssign => BitXor,
        Kind::ShiftLeftAssign => ShiftLeft,
        Kind::ShiftRightAssign => ShiftRight,
        Kind::ShiftUnsignedAssign => ShiftRightUnsigned,
        _ => return None,
    })
}

pub(super) fn increment_operator(kind: Kind) -> Option<BinaryOperator> {
    match kind {
        Kind::PlusPlus => Some(BinaryOperator::Add),
        Kind::MinusMinus => Some(BinaryOperator::Subtract),
        _ => None,
    }
}

fn unary_operator(kind: Kind) -> Option<UnaryOperator> {
    match kind {
        Kind::Plus => Some(UnaryOperator::Plus),
        Kind::Minus => Some(UnaryOperator::Negate),
        Kind::Tilde => Some(UnaryOperator::Complement),
        Kind::Bang => Some(UnaryOperator::Not),
        _ => None,
    }
}

impl Parser<'_> {
    /// The expression from `first` to the last token read, on the line of `anchor`.
    pub(super) fn node(&self, first: Span, anchor: Span, kind: ExpressionKind) -> Parsed<Expression> {
        Ok(Expression { kind, span: self.since_on(first, anchor) })
    }

    pub(super) fn expression(&mut self) -> Parsed<Expression> {
        self.expression_in(false)
    }

    pub(super) fn expression_in(&mut self, is_in_label: bool) -> Parsed<Expression> {
        let outside = std::mem::replace(&mut self.is_in_label, is_in_label);
        let expression = self.nested(Self::assignment);
        self.is_in_label = outside;
        expression
    }

    /// Parses a variable's initializer: an expression, or an array's items in braces.
    pub(super) fn variable_value(&mut self) -> Parsed<Expression> {
        if self.at(Kind::OpenBrace) { self.nested(Self::array_items) } else { self.expression() }
    }

    fn assignment(&mut self) -> Parsed<Expression> {
        let target = self.conditional()?;
        let operator = compound_operator(self.kind());
        if operator.is_none() && !self.at(Kind::Assign) {
            return Ok(target);
        }
        self.deepen()?;
        let (first, anchor) = (target.span, self.advance());
        let value = Box::new(self.nested(Self::assignment)?);
        self.node(first, anchor, ExpressionKind::Assign { operator, target: Box::new(target), value })
    }

    fn conditional(&mut self) -> Parsed<Expression> {
        let condition = self.binary(0)?;
        if self.at(Kind::Question) { self.branches(Box::new(condition)) } else { Ok(condition) }
    }

    fn branches(&mut self, condition: Box<Expression>) -> Parsed<Expression> {
        self.deepen()?;
        let (first, anchor) = (condition.span, self.advance());
        let then = Box::new(self.expression()?);
        self.expect(Kind::Colon)?;
        let otherwise = Box::new(self.nested(Self::conditional)?);
        self.node(first, anchor, ExpressionKind::Conditional { condition, then, otherwise })
    }

    /// Reads operands for as long as their operators bind more tightly than `floor`.
    fn binary(&mut self, floor: u8) -> Parsed<Expression> {
        let mut left = self.unary()?;
        loop {
            left = match binary_operator(self.kind()) {
                Some((operator, binding)) if binding > floor => {
                    self.operation(Box::new(left), operator, binding)
                }
                None if self.at(Kind::Instanceof) && COMPARISON > floor => self.instance_test(Box::new(left)),
                _ => return Ok(left),
            }?;
        }
    }

    fn operation(
        &mut self,
        left: Box<Expression>,
        operator: BinaryOperator,
        binding: u8,
    ) -> Parsed<Expression> {
        self.deepen()?;
        let (first, anchor) = (left.span, self.advance());
        let right = Box::new(self.nested(|parser| parser.binary(binding))?);
        self.node(first, anchor, ExpressionKind::Binary { operator, left, right })
    }

    fn instance_test(&mut self, operand: Box<Expression>) -> Parsed<Expression> {
        self.deepen()?;
        let (first, anchor) = (operand.span, self.advance());
        let is_final = self.eat(Kind::Final);
        if self.at_record_pattern() {
            let pattern = Box::new(self.pattern(false)?);
            return self.node(first, anchor, ExpressionKind::Matches { operand, pattern });
        }
        let ty = self.ty()?;
        let binding =
            (is_final || self.kind().is_like_name()).then(|| self.name_or_underscore()).transpose()?;
        self.node(first, anchor, ExpressionKind::InstanceOf { operand, ty, binding })
    }

    fn unary(&mut self) -> Parsed<Expression> {
        match self.kind() {
            Kind::MinValueLiteral => self.min_value_literal(),
            Kind::Minus if self.kind_at(1) == Kind::MinValueLiteral => self.min_value_literal(),
            Kind::Plus | Kind::Minus | Kind::Tilde | Kind::Bang | Kind::PlusPlus | Kind::MinusMinus => {
                self.prefixed()
            }
            Kind::Identifier | Kind::Underscore if self.kind_at(1) == Kind::Arrow && !self.is_in_label => {
                self.lambda()
            }
            Kind::OpenParen => match self.classify_parenthesis() {
                Parenthesis::Cast => self.cast(),
                Parenthesis::Lambda => self.lambda(),
                Parenthesis::Grouping => self.postfix(),
            },
            _ => self.postfix(),
        }
    }

    fn min_value_literal(&mut self) -> Parsed<Expression> {
        let (first, is_negative) = (self.here(), self.eat(Kind::Minus));
        let constant = self.constant();
        if !is_negative {
            let (message, advice) = lexer::too_large(matches!(constant, Constant::Long(_)));
            return refuse(Diagnostic::error(first, message).advise(advice));
        }
        self.node(first, first, ExpressionKind::Literal(constant))
    }

    fn prefixed(&mut self) -> Parsed<Expression> {
        let (symbol, first) = (self.kind(), self.advance());
        let operand = Box::new(self.nested(Self::unary)?);
        let kind = match unary_operator(symbol) {
            Some(operator) => ExpressionKind::Unary { operator, operand },
            None => {
                let operator = increment_operator(symbol).unwrap_or(BinaryOperator::Add);
                ExpressionKind::Increment { operator, is_postfix: false, target: operand }
            }
        };
        self.node(first, first, kind)
    }

    fn cast(&mut self) -> Parsed<Expression> {
        let first = self.advance();
        let ty = self.ty()?;
        if self.at(Kind::And) {
            return refuse(self.unsupported("Casts to several types at once"));
        }
        self.expect(Kind::CloseParen)?;
        let operand = Box::new(self.nested(Self::unary)?);
        self.node(first, first, ExpressionKind::Cast { ty, operand })
    }

    fn lambda(&mut self) -> Parsed<Expression> {
        let first = self.here();
        let parameters = self.lambda_parameters()?;
        if !self.at(Kind::Arrow) {
            return refuse(self.not_a_lambda(&parameters));
        }
        self.advance();
        let body = if self.at(Kind::OpenBrace) {
            LambdaBody::Block(self.nested(Self::block)?)
        } else {
            LambdaBody::Expression(self.expression()?)
        };
        self.node(first, first, ExpressionKind::Lambda(Box::new(Lambda { parameters, body })))
    }

    fn lambda_parameters(&mut self) -> Parsed<Vec<Variable>> {
        let untyped = |parser: &mut Self| {
            let prefix = parser.variable_prefix()?;
            let ty = Type { kind: TypeKind::Inferred, span: prefix.first };
            Ok(prefix.variable(ty, parser.name_or_underscore()?, None))
        };
        if !self.at(Kind::OpenParen) {
            return Ok(vec![untyped(self)?]);
        }
        if matches!(self.kind_at(2), Kind::Comma | Kind::CloseParen) {
            return self.parenthesized(untyped);
        }
        let first = self.here();
        let (parameters, _) = self.parameters(Self::local_type)?;
        let is_inferred = |parameter: &Variable| matches!(parameter.ty.kind, TypeKind::Inferred);
        if parameters.iter().any(is_inferred) && !parameters.iter().all(is_inferred) {
            return refuse(Diagnostic::error(
                first,
                "Either all of a lambda's parameters have `var`, or none has.",
            ));
        }
        Ok(parameters)
    }
}
