//! Checks `while`, `do`, `for` and for-each, which all become one kind of loop in the model.

use super::{Checker, names::local, scope::JumpKind};
use crate::{
    diagnostic::Diagnostic,
    model::{
        Constant, LocalKind, Type,
        body::{Expression, ExpressionKind, Loop, Statement, StatementKind},
    },
    source::Span,
    syntax::tree::{self, BinaryOperator, TypeKind},
};

/// How a for-each loop goes through its items.
struct Iteration {
    start: Vec<Statement>,
    condition: Expression,
    item: Expression,
    update: Vec<Expression>,
}

impl Checker {
    pub(super) fn while_loop(
        &mut self,
        condition: &tree::Expression,
        body: &tree::Statement,
    ) -> StatementKind {
        let condition = self.condition(condition);
        let (body, jump) = self.with_jump_target(JumpKind::Loop, |checker| {
            checker.with_bindings(&condition, true, |checker| checker.statement(body))
        });
        if !jump.has_break {
            self.bind(&condition, false);
        }
        StatementKind::Loop(Box::new(Loop {
            target: jump.target,
            condition: Some(condition),
            tests_first: true,
            body,
            update: Vec::new(),
        }))
    }

    pub(super) fn do_loop(&mut self, body: &tree::Statement, condition: &tree::Expression) -> StatementKind {
        let (body, jump) = self
            .with_jump_target(JumpKind::Loop, |checker| checker.scoped(|checker| checker.statement(body)));
        let condition = self.condition(condition);
        if !jump.has_break {
            self.bind(&condition, false);
        }
        StatementKind::Loop(Box::new(Loop {
            target: jump.target,
            condition: Some(condition),
            tests_first: false,
            body,
            update: Vec::new(),
        }))
    }

    pub(super) fn for_loop(
        &mut self,
        start: &[tree::Statement],
        condition: Option<&tree::Expression>,
        update: &[tree::Expression],
        body: &tree::Statement,
        span: Span,
    ) -> StatementKind {
        let (start, condition, update, body, jump) = self.scoped(|checker| {
            let start = checker.statements(start);
            let condition = condition.map(|condition| checker.condition(condition));
            condition.iter().for_each(|condition| checker.bind(condition, true));
            let (body, jump) = checker.with_jump_target(JumpKind::Loop, |checker| {
                checker.scoped(|checker| checker.statement(body))
            });
            let update = update.iter().map(|step| checker.expression(step)).collect();
            (start, condition, update, body, jump)
        });
        if let Some(condition) = condition.as_ref().filter(|_| !jump.has_break) {
            self.bind(condition, false);
        }
        after_initializers(
            start,
            Loop { target: jump.target, condition, tests_first: true, body, update },
            span,
        )
    }

    pub(super) fn for_each(
        &mut self,
        variable: &tree::Variable,
        items: &tree::Expression,
        body: &tree::Statement,
        span: Span,
    ) -> StatementKind {
        let items = self.value(items);
        let Iteration { start, condition, item, update } = match self.element_type(&items.ty) {
            Some(element) => self.iterate_array(items, element),
            None => self.iterate_iterable(items),
        };
        self.scoped(|checker| {
            let ty = match variable.ty.kind {
                TypeKind::Inferred => checker.without_capture(&item.ty),
                _ => checker.resolve(&variable.ty),
            };
            let (item, is_final) =
                (checker.assign(item, &ty), checker.is_final(variable.modifiers, variable.name.span));
            let variable = checker.declare_local(LocalKind::Variable, &variable.name, ty, is_final);
            let (body, jump) = checker.with_jump_target(JumpKind::Loop, |checker| checker.statement(body));
            let body = Statement {
                span: body.span,
                kind: StatementKind::Block(vec![Statement::declare(variable, item), body]),
            };
            after_initializers(
                start,
                Loop { target: jump.target, condition: Some(condition), tests_first: true, body, update },
                span,
            )
        })
    }

    fn iterate_array(&mut self, items: Expression, element: Type) -> Iteration {
        let (ty, span) = (items.ty.clone(), items.span);
        let [array, length, index] =
            [&ty, &Type::INT, &Type::INT].map(|ty| self.hidden_local(LocalKind::Hidden, ty.clone(), span));
        let (read_array, read_index) = (|| local(array, &ty, span), || local(index, &Type::INT, span));
        Iteration {
            start: vec![
                Statement::declare(array, items),
                Statement::declare(length, read_array().wrap(ExpressionKind::Length, Type::INT)),
                Statement::declare(index, Expression::literal(Constant::Int(0), span)),
            ],
            condition: self.operate(
                BinaryOperator::Less,
                read_index(),
                local(length, &Type::INT, span),
                span,
            ),
            item: read_array()
                .wrap(|array| ExpressionKind::Element { array, index: Box::new(read_index()) }, element),
            update: vec![self.step(read_index(), BinaryOperator::Add, false, span)],
        }
    }

    fn iterate_iterable(&mut self, items: Expression) -> Iteration {
        let (iterable, span) = (self.library_class("java.lang.Iterable"), items.span);
        let iterator = if self.as_supertype(&items.ty, iterable).is_some() {
            self.call_named(items, "iterator")
        } else {
            let message = format!(
                "This loop needs an array or a collection, and this is of type `{}`.",
                self.model.describe(&items.ty)
            );
            let error = Diagnostic::error(span, message);
            let is_map = !self.methods_named(&items.ty, "keySet").is_empty();
            self.refuse(match items.ty {
                _ if items.ty == Type::STRING => error.advise("Go through its `.toCharArray()`."),
                _ if is_map => error.advise("Go through its `.keySet()`, `.values()` or `.entrySet()`."),
                _ => error,
            })
        };
        let kept = self.hidden_local(LocalKind::Hidden, iterator.ty.clone(), span);
        let [condition, item] =
            ["hasNext", "next"].map(|name| self.call_named(local(kept, &iterator.ty, span), name));
        Iteration { start: vec![Statement::declare(kept, iterator)], condition, item, update: Vec::new() }
    }
}

fn after_initializers(mut start: Vec<Statement>, repeated: Loop, span: Span) -> StatementKind {
    start.push(Statement { kind: StatementKind::Loop(Box::new(repeated)), span });
    StatementKind::Block(start)
}
