//! Visits the parts of a checked body.

use super::body::{Expression, ExpressionKind, Statement, StatementKind, Switch};

pub trait Visitor<'a>: Sized {
    fn statement(&mut self, statement: &'a Statement) {
        statement.visit_parts(self);
    }

    fn expression(&mut self, expression: &'a Expression) {
        expression.visit_parts(self);
    }

    fn statements(&mut self, statements: impl IntoIterator<Item = &'a Statement>) {
        statements.into_iter().for_each(|statement| self.statement(statement));
    }

    fn expressions(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) {
        expressions.into_iter().for_each(|expression| self.expression(expression));
    }
}

impl Statement {
    pub fn visit_parts<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        use StatementKind::*;
        match &self.kind {
            Empty | Class(_) | Break(_) | Continue(_) => {}
            Block(statements) => visitor.statements(statements),
            Declare { value, .. } | Return(value) => visitor.expressions(value),
            Expression(value) | Yield { value, .. } | Throw(value) => visitor.expression(value),
            If { condition, then, otherwise } => {
                visitor.expression(condition);
                visitor.statement(then);
                visitor.statements(otherwise.as_deref());
            }
            Loop(repeated) => {
                visitor.expressions(repeated.condition.iter().filter(|_| repeated.tests_first));
                visitor.statement(&repeated.body);
                visitor.expressions(&repeated.update);
                visitor.expressions(repeated.condition.iter().filter(|_| !repeated.tests_first));
            }
            Switch(switch) => switch.visit_parts(visitor),
            Labeled { body, .. } => visitor.statement(body),
            Try { body, catches, finally } => {
                visitor.statements(body);
                catches.iter().for_each(|catch| visitor.statements(&catch.body));
                visitor.statements(finally.iter().flatten());
            }
            Assert { condition, message } => {
                visitor.expression(condition);
                visitor.expressions(message);
            }
        }
    }
}

impl Switch {
    pub fn visit_parts<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        visitor.expression(&self.selector);
        for case in &self.cases {
            visitor.expressions(&case.guard);
            visitor.statements(&case.body);
        }
    }
}

impl Expression {
    /// Visits the parts in the order that they run. It enters a lambda, but not an anonymous class or a
    /// `New`'s presets.
    pub fn visit_parts<'a>(&'a self, visitor: &mut impl Visitor<'a>) {
        use ExpressionKind::*;
        match &self.kind {
            Literal | This | Local(_) | ClassLiteral(_) | Current => {}
            Field { object, .. } => visitor.expressions(object.as_deref()),
            Length(operand) | CloneArray(operand) | Box(operand) | Unbox(operand) => {
                visitor.expression(operand)
            }
            Upcast(operand) | Downcast(operand) | Unary { operand, .. } => visitor.expression(operand),
            Convert { operand, .. } | InstanceOf { operand, .. } => visitor.expression(operand),
            Element { array: first, index: second }
            | Binary { left: first, right: second, .. }
            | Assign { target: first, value: second }
            | Update { target: first, value: second, .. } => {
                visitor.expression(first);
                visitor.expression(second);
            }
            Call(call) => {
                visitor.expressions(&call.receiver);
                visitor.expressions(&call.arguments);
            }
            New(new) => visitor.expressions(&new.arguments),
            NewArray(parts) | ArrayItems(parts) | Concatenate(parts) => visitor.expressions(parts),
            Conditional { condition, then, otherwise } => {
                visitor.expressions([&**condition, then, otherwise]);
            }
            Switch(switch) => switch.visit_parts(visitor),
            Lambda(lambda) => visitor.statements(&lambda.body.statements),
            Sequence { first, value } => {
                visitor.statements(first);
                visitor.expression(value);
            }
        }
    }
}
