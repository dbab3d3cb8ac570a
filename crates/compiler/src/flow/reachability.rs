//! Finds statements that can never run, and methods that can end without returning a value.

use std::{collections::HashSet, mem};

use super::{initializers, is_always, methods};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, Method, Model, Type,
        body::{
            Catch, Expression, ExpressionKind, JumpTarget, Lambda, Loop, Statement, StatementKind, Switch,
        },
        walk::Visitor,
    },
    source::Span,
};

pub fn check(model: &Model, class: ClassId) -> Vec<Diagnostic> {
    let mut analysis = Reachability::new(model, true);
    analysis.class(class);
    analysis.errors
}

/// Whether the end of `statements` can be reached from their start.
pub fn completes(model: &Model, statements: &[Statement]) -> bool {
    let mut analysis = Reachability::new(model, false);
    analysis.statements(statements);
    analysis.dead_end.is_none()
}

/// Why a place cannot be reached.
#[derive(Clone, Copy)]
enum DeadEnd {
    /// The place follows a statement with this keyword.
    Jump(&'static str),
    EndlessLoop,
    FalseCondition,
    AllPathsLeave,
}

#[derive(PartialEq, Eq, Hash)]
enum Jump {
    Break(JumpTarget),
    Continue(JumpTarget),
}

struct Reachability<'a> {
    model: &'a Model,
    enters_classes: bool,
    /// `None` where the code can be reached.
    dead_end: Option<DeadEnd>,
    /// The jumps whose destinations the analysis has not reached yet.
    jumps: HashSet<Jump>,
    errors: Vec<Diagnostic>,
}

impl<'a> Reachability<'a> {
    fn new(model: &'a Model, enters_classes: bool) -> Self {
        Self { model, enters_classes, dead_end: None, jumps: HashSet::new(), errors: Vec::new() }
    }

    /// Whether the end of `statements` can be reached, if their start can.
    fn passes(&mut self, statements: impl IntoIterator<Item = &'a Statement>) -> bool {
        self.dead_end = None;
        self.statements(statements);
        self.dead_end.is_none()
    }

    fn continue_if(&mut self, is_reached: bool, otherwise: DeadEnd) {
        self.dead_end = (!is_reached).then_some(otherwise);
    }

    fn class(&mut self, class: ClassId) {
        if !self.enters_classes {
            return;
        }
        let (model, outside) = (self.model, self.dead_end);
        model[class].member_classes.iter().for_each(|&member| self.class(member));
        for block in initializers(model, class).flat_map(|(_, body)| &body.statements) {
            if !self.passes([block]) {
                self.errors.push(Diagnostic::error(
                    block.span,
                    "An initializer block must be able to reach its end.",
                ));
            }
        }
        for (method, body) in methods(model, class) {
            if self.passes(&body.statements) && method.result != Type::Void {
                self.errors.push(missing_return(model, method, body.statements.last(), body.end));
            }
        }
        self.dead_end = outside;
    }

    fn lambda(&mut self, lambda: &'a Lambda, span: Span) {
        let outside = self.dead_end;
        if self.passes(&lambda.body.statements) && lambda.result != Type::Void {
            let error = Diagnostic::error(span, "This lambda can reach its end without returning a value.");
            self.errors.push(error.advise("End every path through it with `return` and a value."));
        }
        self.dead_end = outside;
    }

    fn loop_statement(&mut self, repeated: &'a Loop) {
        let condition = repeated.condition.as_ref();
        let is_endless = condition.is_none_or(|condition| is_always(true, condition));
        self.expressions(condition);
        let is_skipped =
            repeated.tests_first && condition.is_some_and(|condition| is_always(false, condition));
        self.continue_if(!is_skipped, DeadEnd::FalseCondition);
        self.statement(&repeated.body);
        let is_tested = self.jumps.remove(&Jump::Continue(repeated.target))
            || self.dead_end.is_none()
            || repeated.tests_first;
        self.expressions(&repeated.update);
        let is_left = self.jumps.remove(&Jump::Break(repeated.target)) || is_tested && !is_endless;
        self.continue_if(is_left, if is_endless { DeadEnd::EndlessLoop } else { DeadEnd::AllPathsLeave });
    }

    /// Returns the places where a case runs off the end of the switch.
    fn cases(&mut self, switch: &'a Switch) -> Vec<Span> {
        self.expression(&switch.selector);
        let mut ends = Vec::new();
        for (index, case) in switch.cases.iter().enumerate() {
            self.expressions(&case.guard);
            if self.passes(&case.body) {
                if case.has_arrow {
                    ends.push(case.body.last().map_or(case.span, |body| body.span));
                } else if index + 1 == switch.cases.len() {
                    ends.push(switch.end);
                }
            }
        }
        ends
    }

    fn switch_statement(&mut self, switch: &'a Switch) {
        let runs_off = !self.cases(switch).is_empty();
        let is_left = self.jumps.remove(&Jump::Break(switch.target)) || runs_off || !switch.is_exhaustive;
        self.continue_if(is_left, DeadEnd::AllPathsLeave);
    }

    fn switch_expression(&mut self, switch: &'a Switch) {
        let outside = self.dead_end;
        for end in self.cases(switch) {
            let error = Diagnostic::error(end, "This case of the `switch` can end without giving a value.");
            self.errors.push(error.advise("End it with `yield` and a value, or throw an exception."));
        }
        self.dead_end = outside;
    }

    fn try_statement(&mut self, body: &'a [Statement], catches: &'a [Catch], finally: &'a [Statement]) {
        let earlier = mem::take(&mut self.jumps);
        let mut is_left = self.passes(body);
        for catch in catches {
            is_left |= self.passes(&catch.body);
        }
        let interrupted = mem::replace(&mut self.jumps, earlier);
        if self.passes(finally) {
            self.jumps.extend(interrupted);
            self.continue_if(is_left, DeadEnd::AllPathsLeave);
        }
    }

    fn leave(&mut self, keyword: &'static str, jump: Option<Jump>) {
        self.jumps.extend(jump);
        self.dead_end = Some(DeadEnd::Jump(keyword));
    }
}

impl<'a> Visitor<'a> for Reachability<'a> {
    fn statement(&mut self, statement: &'a Statement) {
        if let Some(cause) = self.dead_end.take() {
            self.errors.push(unreachable(statement, cause));
        }
        match &statement.kind {
            StatementKind::Class(local) => self.class(local.class),
            StatementKind::If { condition, then, otherwise } => {
                self.expression(condition);
                let is_left = self.passes([&**then]) | self.passes(otherwise.as_deref());
                self.continue_if(is_left, DeadEnd::AllPathsLeave);
            }
            StatementKind::Loop(repeated) => self.loop_statement(repeated),
            StatementKind::Switch(switch) => self.switch_statement(switch),
            StatementKind::Try { body, catches, finally } => {
                self.try_statement(body, catches, finally.as_deref().unwrap_or_default());
            }
            kind => {
                statement.visit_parts(self);
                match *kind {
                    StatementKind::Labeled { target, .. } if self.jumps.remove(&Jump::Break(target)) => {
                        self.dead_end = None;
                    }
                    StatementKind::Break(target) => self.leave("break", Some(Jump::Break(target))),
                    StatementKind::Continue(target) => self.leave("continue", Some(Jump::Continue(target))),
                    StatementKind::Yield { .. } => self.leave("yield", None),
                    StatementKind::Return(_) => self.leave("return", None),
                    StatementKind::Throw(_) => self.leave("throw", None),
                    _ => {}
                }
            }
        }
    }

    fn expression(&mut self, expression: &'a Expression) {
        match &expression.kind {
            ExpressionKind::Lambda(lambda) => self.lambda(lambda, expression.span),
            ExpressionKind::Switch(switch) => self.switch_expression(switch),
            ExpressionKind::Sequence { first, value } => {
                let outside = self.dead_end;
                self.passes(first);
                self.dead_end = outside;
                self.expression(value);
            }
            ExpressionKind::New(new) => {
                expression.visit_parts(self);
                new.anonymous.iter().for_each(|anonymous| self.class(anonymous.class));
            }
            _ => expression.visit_parts(self),
        }
    }
}

fn unreachable(statement: &Statement, cause: DeadEnd) -> Diagnostic {
    let advice = match cause {
        _ if matches!(statement.kind, StatementKind::Empty) => "It is a `;` by itself. Remove it.".into(),
        DeadEnd::Jump(keyword) => {
            format!(
                "The `{keyword}` before it always leaves first. Move it above the `{keyword}`, or remove it."
            )
        }
        DeadEnd::EndlessLoop => "The loop before it never ends. Give that a condition or a `break`.".into(),
        DeadEnd::FalseCondition => "The loop's condition is always false.".into(),
        DeadEnd::AllPathsLeave => {
            "Every path through the statement before it leaves with `return`, `break`, \
                                   `continue` or `throw`. Move it up, or remove it."
                .into()
        }
    };
    Diagnostic::error(statement.span, "This statement can never run.").advise(advice)
}

fn missing_return(model: &Model, method: &Method, last: Option<&Statement>, end: Span) -> Diagnostic {
    let (name, result) = (&method.name, model.describe(&method.result));
    let advice = match last.map(|statement| &statement.kind) {
        Some(StatementKind::If { .. } | StatementKind::Switch(_)) => {
            "Java does not work out whether your conditions cover every case. Add a `return` before this `}`."
        }
        Some(StatementKind::Loop(_)) => "The loop may end, or never run. Add a `return` after it.",
        _ => "Add `return` and a value before this `}`. If it has nothing to return, make it `void`.",
    };
    Diagnostic::error(
        end,
        format!("`{name}` must return a value of type `{result}`, but can end without one."),
    )
    .advise(advice)
}
