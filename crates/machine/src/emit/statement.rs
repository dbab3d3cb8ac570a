//! Blocks, `if` and loops.

use sameseed_compiler::{
    model::body::{Expression, ExpressionKind, Loop, Statement, StatementKind},
    source::Span,
    syntax::tree::BinaryOperator,
};

use super::{Emitter, jump::Exit, null_message::Action};
use crate::{Place, debug::info::SiteRole, image, op::Op};

impl<'a> Emitter<'a> {
    pub(super) fn statements(&mut self, statements: &'a [Statement]) {
        for statement in statements {
            self.statement(statement);
        }
    }

    pub(super) fn block(&mut self, statements: &'a [Statement]) {
        let before = self.scope;
        let Some((last, rest)) = statements.split_last() else { return };
        self.statements(rest);
        let before_last = self.scope.registers;
        self.statement(last);
        // A `for` is a block that ends in a loop, and the bindings of its condition can outlive it.
        let keeps_bindings =
            matches!(last.kind, StatementKind::Loop(_)) && self.scope.registers > before_last;
        if !keeps_bindings {
            self.scope = before;
        }
    }

    fn statement(&mut self, statement: &'a Statement) {
        self.span = statement.span;
        self.meter();
        if self.linker.is_traced && self.is_in_program() && !matches!(statement.kind, StatementKind::Block(_))
        {
            self.emit(Op::Visit);
        }
        self.step_before(statement);
        match &statement.kind {
            StatementKind::Empty | StatementKind::Class(_) | StatementKind::Assert { .. } => {}
            StatementKind::Block(statements) => self.block(statements),
            StatementKind::Declare { local, value } => {
                let register = self.declare(*local);
                self.mark_unset(register);
                if let Some(value) = value {
                    self.value_into(value, register);
                }
            }
            StatementKind::Expression(expression) => self.effect(expression),
            StatementKind::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise.as_deref());
            }
            StatementKind::Loop(a_loop) => self.a_loop(a_loop, statement.span),
            StatementKind::Switch(switch) => self.switch(switch, None),
            StatementKind::Labeled { target, body } => {
                let end = self.label();
                self.exits.push(Exit::Target { target: *target, end, next_iteration: None, result: None });
                self.statement(body);
                self.exits.pop();
                self.bind(end);
            }
            StatementKind::Break(target) => self.leave(*target, None),
            StatementKind::Yield { target, value } => self.leave(*target, Some(value)),
            StatementKind::Continue(target) => self.continue_loop(*target),
            StatementKind::Return(value) => self.return_statement(value.as_ref()),
            StatementKind::Throw(exception) => self.scoped(|this| {
                let register = this.value(exception);
                this.dereference(exception, Action::Throw, statement.span, Op::Throw(register));
            }),
            StatementKind::Try { body, catches, finally } => {
                self.try_statement(body, catches, finally.as_deref());
            }
        }
    }

    fn if_statement(
        &mut self,
        condition: &'a Expression,
        then: &'a Statement,
        otherwise: Option<&'a Statement>,
    ) {
        if self.is_ruled_out(condition) {
            return otherwise.into_iter().for_each(|otherwise| self.statement(otherwise));
        }
        let (slots, first_binding) = (self.scope.slots, self.top());
        let skip = self.label();
        self.declare_bindings(condition);
        self.test(condition, SiteRole::Statement, false, skip);
        self.statement(then);
        if let Some(otherwise) = otherwise {
            let end = self.label();
            self.emit(Op::Jump(end));
            self.bind(skip);
            self.statement(otherwise);
            self.bind(end);
        } else {
            self.bind(skip);
        }
        if !ends_in_jump(then) {
            self.scope.slots = slots;
            // The variable of `!(shape instanceof Circle circle)` may live on, and is seen only if it has matched.
            let is_negated = matches!(condition.kind, ExpressionKind::Unary { .. });
            if !is_negated && !otherwise.is_some_and(ends_in_jump) {
                self.end_bindings(first_binding);
            }
        }
    }

    /// Whether `Mirror.isUsed` makes a condition false, so that the code that it guards need not be linked.
    fn is_ruled_out(&mut self, condition: &Expression) -> bool {
        match &condition.kind {
            _ if self.is_in_program() => false,
            ExpressionKind::Call(call) => self.linker.answer(call) == Some(false),
            ExpressionKind::Binary { operator: BinaryOperator::And, left, .. } => self.is_ruled_out(left),
            ExpressionKind::Binary { operator: BinaryOperator::Or, left, right } => {
                self.is_ruled_out(left) && self.is_ruled_out(right)
            }
            _ => false,
        }
    }

    fn a_loop(&mut self, a_loop: &'a Loop, span: Span) {
        a_loop.condition.iter().for_each(|condition| self.declare_bindings(condition));
        self.stepped_loop(span, |this| this.iterations(a_loop, span));
    }

    /// The condition is placed after the body, so that each iteration takes only one jump.
    fn iterations(&mut self, a_loop: &'a Loop, span: Span) {
        let [top, next_iteration, test, end] = [(); 4].map(|()| self.label());
        let (start, is_for_each) = (self.here(), self.is_for_each(a_loop));
        if a_loop.condition.is_some() && a_loop.tests_first {
            self.emit(Op::Jump(test));
        }
        self.bind(top);
        let body_start = self.here();
        self.exits.push(Exit::Target {
            target: a_loop.target,
            end,
            next_iteration: Some(next_iteration),
            result: None,
        });
        self.scoped(|this| this.statement(&a_loop.body));
        self.exits.pop();
        self.bind(next_iteration);
        self.span = span;
        for update in &a_loop.update {
            if !is_for_each {
                self.step(update.span, SiteRole::Update);
            }
            self.effect(update);
        }
        self.bind(test);
        let test_start = self.here();
        match &a_loop.condition {
            Some(condition) if is_for_each => {
                self.step(condition.span, SiteRole::Test);
                self.jump_if(condition, true, top);
            }
            Some(condition) => self.test(condition, SiteRole::Test, true, top),
            None => {
                self.step(Span { end: span.start + "for".len() as u32, ..span }, SiteRole::Test);
                self.emit(Op::Jump(top));
            }
        }
        if self.here() == test_start + 1 {
            self.fuse_count();
        }
        self.bind(end);
        if self.is_in_program() {
            let place = Place { file: span.file, line: span.line };
            let endless_body =
                sameseed_compiler::never_ends(self.linker.model(), a_loop).then_some(body_start..test_start);
            self.function.loops.push(image::Loop { covers: start..self.here(), place, endless_body });
        }
    }

    /// The body of a for-each starts by declaring its variable, at the place of the items and not of its name.
    fn is_for_each(&self, a_loop: &Loop) -> bool {
        let StatementKind::Block(body) = &a_loop.body.kind else { return false };
        matches!(body.first(), Some(Statement { kind: StatementKind::Declare { local, .. }, span })
            if self.linker.model()[*local].span != *span)
    }

    /// Fuses `i++` with the comparison after it. The comparison stays too, for entering and leaving the loop.
    fn fuse_count(&mut self) {
        let [.., count, test] = &mut self.code[..] else { return };
        let Op::AddIntK(counter, from, 1) = *count else { return };
        *count = match *test {
            _ if counter != from => return,
            Op::IfLess(left, right, top) if left == counter => Op::CountIfLess(left, right, top),
            Op::IfLessK(left, right, top) if left == counter => Op::CountIfLessK(left, right, top),
            Op::IfNotLess(right, left, top) if left == counter => Op::CountIfAtMost(left, right, top),
            _ => return,
        };
    }
}

fn ends_in_jump(statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::Block(statements) => statements.last().is_some_and(ends_in_jump),
        StatementKind::Return(_)
        | StatementKind::Throw(_)
        | StatementKind::Break(_)
        | StatementKind::Continue(_) => true,
        _ => false,
    }
}
