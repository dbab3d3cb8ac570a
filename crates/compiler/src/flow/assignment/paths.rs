//! Carries the state along every path through statements and conditions.

use std::mem;

use super::{
    super::reachability::completes,
    Assignment, Destination, Variable,
    state::{Bits, Branches, State},
};
use crate::{
    model::{
        Constant,
        body::{Catch, Expression, ExpressionKind, Label, Loop, Statement, StatementKind, Switch},
        walk::Visitor,
    },
    syntax::tree::{BinaryOperator, UnaryOperator},
};

impl<'a> Assignment<'a, '_> {
    fn take_state(&mut self) -> State {
        mem::take(&mut self.state)
    }

    fn jump(&mut self, destination: Destination) {
        let state = self.take_state();
        self.jumps.push((destination, state));
    }

    /// Removes the jumps to `destination` from index `first` on, and returns their joined state.
    fn arrivals(&mut self, first: usize, destination: Destination) -> State {
        let mut arrived = State::default();
        self.jumps
            .extract_if(first.., |jump| jump.0 == destination)
            .for_each(|(_, state)| arrived.join(&state));
        arrived
    }

    fn arrive(&mut self, first: usize, destination: Destination) {
        let arrived = self.arrivals(first, destination);
        self.state.join(&arrived);
    }

    fn condition(&mut self, condition: &'a Expression) -> Branches {
        if let Some(Constant::Boolean(value)) = condition.constant {
            let branches = Branches { when_true: self.take_state(), when_false: State::default() };
            return if value { branches } else { branches.swapped() };
        }
        match &condition.kind {
            ExpressionKind::Unary { operator: UnaryOperator::Not, operand } => {
                self.condition(operand).swapped()
            }
            ExpressionKind::Binary { operator: BinaryOperator::And, left, right } => {
                let when_false = self.assume(true, left);
                let mut branches = self.condition(right);
                branches.when_false.join(&when_false);
                branches
            }
            ExpressionKind::Binary { operator: BinaryOperator::Or, left, right } => {
                let when_true = self.assume(false, left);
                let mut branches = self.condition(right);
                branches.when_true.join(&when_true);
                branches
            }
            ExpressionKind::Conditional { condition, then, otherwise } => {
                let when_false = self.assume(true, condition);
                let mut branches = self.condition(then);
                self.state = when_false;
                let others = self.condition(otherwise);
                branches.when_true.join(&others.when_true);
                branches.when_false.join(&others.when_false);
                branches
            }
            ExpressionKind::Switch(switch) => {
                let first = self.jumps.len();
                self.switch(switch);
                let mut yields = |value| self.arrivals(first, Destination::Yield(switch.target, value));
                Branches { when_true: yields(true), when_false: yields(false) }
            }
            _ => {
                self.expression(condition);
                Branches { when_true: self.state.clone(), when_false: self.take_state() }
            }
        }
    }

    /// Continues on the path where `condition` is `value`, and returns the state of the other path.
    fn assume(&mut self, value: bool, condition: &'a Expression) -> State {
        let branches = self.condition(condition);
        let branches = if value { branches } else { branches.swapped() };
        self.state = branches.when_true;
        branches.when_false
    }

    fn if_statement(
        &mut self,
        condition: &'a Expression,
        then: &'a Statement,
        otherwise: Option<&'a Statement>,
    ) {
        let when_false = self.assume(true, condition);
        self.statement(then);
        let after_then = mem::replace(&mut self.state, when_false);
        self.statements(otherwise);
        self.state.join(&after_then);
    }

    fn loop_statement(&mut self, repeated: &'a Loop) {
        let (first_jump, first_store, first_inside) =
            (self.jumps.len(), self.stores.len(), self.tracked.len());
        self.test(repeated, repeated.tests_first);
        self.statement(&repeated.body);
        self.arrive(first_jump, Destination::Continue(repeated.target));
        self.expressions(&repeated.update);
        self.test(repeated, !repeated.tests_first);

        // What one iteration assigns may already be assigned in the next. A second pass over the body would
        // also find this, but would take exponential time in nested loops.
        let carried = self.take_state().maybe_assigned;
        for position in first_store..self.stores.len() {
            let store = &mut self.stores[position];
            if store.index < first_inside && carried.contains(store.index) && mem::take(&mut store.is_first) {
                let (variable, span) = (store.variable, store.span);
                self.assigned_again(variable, span, "the loop might assign it again");
            }
        }
        for (_, state) in self.jumps[first_jump..].iter_mut().filter(|(_, state)| state.is_reached) {
            state.maybe_assigned.add_all(&carried);
        }
        self.arrive(first_jump, Destination::Break(repeated.target));
    }

    fn test(&mut self, repeated: &'a Loop, is_due: bool) {
        if let Some(condition) = repeated.condition.as_ref().filter(|_| is_due) {
            let when_false = self.assume(true, condition);
            self.jumps.push((Destination::Break(repeated.target), when_false));
        }
    }

    fn switch(&mut self, switch: &'a Switch) {
        let first_jump = self.jumps.len();
        self.expression(&switch.selector);
        let mut selected = self.take_state();
        for case in &switch.cases {
            self.state.join(&selected);
            if let Some(guard) = &case.guard {
                self.assume(true, guard);
            }
            self.statements(&case.body);
            if case.has_arrow {
                self.jump(Destination::Break(switch.target));
            }
            // Later cases can name this one's variables, without having run their declarations.
            for statement in &case.body {
                if let StatementKind::Declare { local, .. } = statement.kind {
                    selected.set(self.tracked[&Variable::Local(local)], false);
                }
            }
        }
        let has_default = switch.cases.iter().any(|case| case.labels.contains(&Label::Default));
        if !switch.is_exhaustive && !has_default {
            self.state.join(&selected);
        }
        self.arrive(first_jump, Destination::Break(switch.target));
    }

    /// The state when a `try` block is interrupted: `before`, plus any of the assignments from index `first_store` on.
    fn interrupted(&self, mut before: State, first_store: usize, first_inside: usize) -> State {
        let mut assigned = Bits::default();
        for store in self.stores[first_store..].iter().filter(|store| store.index < first_inside) {
            assigned.set(store.index, true);
        }
        before.maybe_assigned.add_all(&assigned);
        before
    }

    fn try_statement(
        &mut self,
        body: &'a [Statement],
        catches: &'a [Catch],
        finally: Option<&'a [Statement]>,
    ) {
        let (first_jump, first_store, first_inside) =
            (self.jumps.len(), self.stores.len(), self.tracked.len());
        let before = self.state.clone();
        self.statements(body);
        let thrown = self.interrupted(before, first_store, first_inside);
        let mut after = self.take_state();
        for catch in catches {
            self.state = thrown.clone();
            self.statements(&catch.body);
            after.join(&self.state);
        }
        if let Some(finally) = finally {
            let crossing = first_jump..self.jumps.len();
            self.state = self.interrupted(thrown, first_store, first_inside);
            self.statements(finally);
            if !completes(self.model, finally) {
                self.jumps.drain(crossing);
                return;
            }
            self.jumps[crossing].iter_mut().for_each(|(_, state)| state.pass_through(&self.state));
            after.pass_through(&self.state);
        }
        self.state = after;
    }

    fn assertion(&mut self, condition: &'a Expression, message: Option<&'a Expression>) {
        let mut after = self.state.clone();
        after.maybe_assigned.add_all(&self.assume(false, condition).maybe_assigned);
        self.expressions(message);
        self.state = after;
    }
}

impl<'a> Visitor<'a> for Assignment<'a, '_> {
    fn statement(&mut self, statement: &'a Statement) {
        let first_jump = self.jumps.len();
        match &statement.kind {
            StatementKind::Declare { local, value } => {
                self.declare(Variable::Local(*local));
                if let Some(value) = value {
                    self.expression(value);
                    self.initialize(*local);
                }
            }
            StatementKind::Class(local) => self.local_class(local),
            StatementKind::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise.as_deref())
            }
            StatementKind::Loop(repeated) => self.loop_statement(repeated),
            StatementKind::Switch(switch) => self.switch(switch),
            StatementKind::Try { body, catches, finally } => {
                self.try_statement(body, catches, finally.as_deref())
            }
            StatementKind::Assert { condition, message } => self.assertion(condition, message.as_ref()),
            StatementKind::Yield { target, value } => {
                let Branches { when_true, when_false } = self.condition(value);
                self.jumps.push((Destination::Yield(*target, true), when_true));
                self.jumps.push((Destination::Yield(*target, false), when_false));
            }
            kind => {
                statement.visit_parts(self);
                match *kind {
                    StatementKind::Labeled { target, .. } => {
                        self.arrive(first_jump, Destination::Break(target))
                    }
                    StatementKind::Break(target) => self.jump(Destination::Break(target)),
                    StatementKind::Continue(target) => self.jump(Destination::Continue(target)),
                    StatementKind::Return(_) => self.jump(Destination::Return(statement.span)),
                    StatementKind::Throw(_) => self.state = State::default(),
                    _ => {}
                }
            }
        }
    }

    fn expression(&mut self, expression: &'a Expression) {
        if let Some(variable) = self.named(expression) {
            return self.read(variable, expression.span);
        }
        match &expression.kind {
            ExpressionKind::Assign { target, value } => {
                target.visit_parts(self);
                self.expression(value);
                self.assign(target);
            }
            ExpressionKind::Binary { operator: BinaryOperator::And | BinaryOperator::Or, .. }
            | ExpressionKind::Conditional { .. }
            | ExpressionKind::Switch(_) => self.state = self.condition(expression).joined(),
            ExpressionKind::Lambda(lambda) => self.lambda(lambda),
            kind => {
                expression.visit_parts(self);
                match kind {
                    ExpressionKind::Update { target, .. } => self.assign(target),
                    ExpressionKind::Call(call) => self.after_call(call),
                    ExpressionKind::New(new) => {
                        new.anonymous.iter().for_each(|class| self.local_class(class))
                    }
                    _ => {}
                }
            }
        }
    }
}
