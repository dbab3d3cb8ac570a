//! Lists the parts of a parsed file, each before its own parts.

use super::tree::{
    Block, ClassDeclaration, Expression, ExpressionKind, LambdaBody, Member, Statement, StatementKind,
    Switch, Unit, Variable,
};
use crate::source::Span;

#[derive(Default)]
pub struct Parts<'a> {
    /// Fields, parameters and local variables.
    pub variables: Vec<&'a Variable>,
    pub expressions: Vec<&'a Expression>,
    pub statements: Vec<&'a Statement>,
    /// The statements of each block, and of each case of a switch.
    pub sequences: Vec<&'a [Statement]>,
}

impl<'a> Parts<'a> {
    pub fn of(unit: &'a Unit) -> Self {
        let mut parts = Self::default();
        unit.classes.iter().for_each(|class| parts.class(class));
        parts
    }

    /// Whether a lambda's block has a `return` with a value, outside the lambdas and classes in it.
    pub fn returns_value(block: &'a Block) -> bool {
        let mut parts = Self::default();
        parts.blocks([block]);
        let is_inside = |inner: Span, outer: Span| outer.start <= inner.start && inner.end <= outer.end;
        parts.statements.iter().any(|statement| {
            let classes =
                parts.statements.iter().filter(|other| matches!(other.kind, StatementKind::Class(_)));
            let mut around =
                classes.map(|class| class.span).chain(parts.expressions.iter().map(|other| other.span));
            matches!(statement.kind, StatementKind::Return(Some(_)))
                && !around.any(|span| is_inside(statement.span, span))
        })
    }

    /// Whether there is a local or anonymous class in an expression.
    pub fn declares_class(expression: &'a Expression) -> bool {
        let mut parts = Self::default();
        parts.expression(expression);
        parts.statements.iter().any(|statement| matches!(statement.kind, StatementKind::Class(_)))
            || parts
                .expressions
                .iter()
                .any(|part| matches!(&part.kind, ExpressionKind::New(new) if new.body.is_some()))
    }

    fn class(&mut self, class: &'a ClassDeclaration) {
        for member in &class.members {
            match member {
                Member::Field(field) => self.variables([&**field]),
                Member::Method(method) => {
                    self.variables(&method.parameters);
                    self.blocks(&method.body);
                }
                Member::Initializer { body, .. } => self.blocks([body]),
                Member::Class(class) => self.class(class),
            }
        }
    }

    fn variables(&mut self, variables: impl IntoIterator<Item = &'a Variable>) {
        for variable in variables {
            self.variables.push(variable);
            self.expressions(&variable.value);
        }
    }

    fn blocks(&mut self, blocks: impl IntoIterator<Item = &'a Block>) {
        blocks.into_iter().for_each(|block| self.sequence(&block.statements));
    }

    fn sequence(&mut self, statements: &'a [Statement]) {
        self.sequences.push(statements);
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn switch(&mut self, switch: &'a Switch) {
        self.expression(&switch.selector);
        switch.cases.iter().for_each(|case| self.sequence(&case.body));
    }

    fn statement(&mut self, statement: &'a Statement) {
        use StatementKind::*;
        self.statements.push(statement);
        match &statement.kind {
            Empty | Break(_) | Continue(_) | Assert { .. } => {}
            Block(block) => self.blocks([block]),
            Variables(variables) => self.variables(variables),
            Class(class) => self.class(class),
            Expression(value) | Yield(value) | Throw(value) => self.expression(value),
            Return(value) => self.expressions(value),
            ConstructorCall { arguments, .. } => self.expressions(arguments),
            If { condition, then, otherwise } => {
                self.expression(condition);
                self.statement(then);
                otherwise.iter().for_each(|otherwise| self.statement(otherwise));
            }
            While { condition, body } | Do { body, condition } => {
                self.expression(condition);
                self.statement(body);
            }
            For { start, condition, update, body } => {
                start.iter().for_each(|statement| self.statement(statement));
                self.expressions(condition.iter().chain(update));
                self.statement(body);
            }
            ForEach { variable, items, body } => {
                self.variables([&**variable]);
                self.expression(items);
                self.statement(body);
            }
            Switch(switch) => self.switch(switch),
            Labeled { body, .. } => self.statement(body),
            Synchronized { lock, body } => {
                self.expression(lock);
                self.blocks([body]);
            }
            Try { body, catches, finally, .. } => {
                self.blocks([body].into_iter().chain(catches.iter().map(|catch| &catch.body)).chain(finally));
            }
        }
    }

    fn expressions(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) {
        expressions.into_iter().for_each(|expression| self.expression(expression));
    }

    fn expression(&mut self, expression: &'a Expression) {
        use ExpressionKind::*;
        self.expressions.push(expression);
        match &expression.kind {
            Literal(_) | Null | Name(_) | This(_) | Super(_) | Type(_) | ClassLiteral(_) => {}
            Parenthesized(operand) | Unary { operand, .. } | Cast { operand, .. } => self.expression(operand),
            InstanceOf { operand, .. } | Matches { operand, .. } => self.expression(operand),
            Field { target, .. } | Increment { target, .. } | MethodReference { target, .. } => {
                self.expression(target)
            }
            Index { array: first, index: second }
            | Binary { left: first, right: second, .. }
            | Assign { target: first, value: second, .. } => self.expressions([&**first, second]),
            Call(call) => self.expressions(call.target.iter().chain(&call.arguments)),
            New(new) => {
                self.expressions(&new.arguments);
                new.body.iter().for_each(|class| self.class(class));
            }
            NewArray { lengths, items, .. } => self.expressions(lengths.iter().chain(items.as_deref())),
            ArrayItems(items) => self.expressions(items),
            Conditional { condition, then, otherwise } => self.expressions([&**condition, then, otherwise]),
            Switch(switch) => self.switch(switch),
            Lambda(lambda) => match &lambda.body {
                LambdaBody::Expression(value) => self.expression(value),
                LambdaBody::Block(block) => self.blocks([block]),
            },
        }
    }
}
