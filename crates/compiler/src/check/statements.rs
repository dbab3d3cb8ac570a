//! Blocks, declarations, `if`, and jumps.

use super::{Checker, conversions::uncast, expressions::has_bindings, scope::JumpKind};
use crate::{
    diagnostic::Diagnostic,
    flow,
    model::{
        LocalId, LocalKind, Type,
        body::{Expression, Statement, StatementKind},
    },
    source::Span,
    syntax::tree::{self, ExpressionKind, Name, StatementKind as Written, TypeKind},
};

impl Checker {
    pub(super) fn block(&mut self, block: &tree::Block) -> Vec<Statement> {
        self.scoped(|checker| checker.statements(&block.statements))
    }

    /// Checks statements in the current scope, so that what they declare stays in scope.
    pub(super) fn statements(&mut self, written: &[tree::Statement]) -> Vec<Statement> {
        let mut checked = Vec::with_capacity(written.len());
        for statement in written {
            match &statement.kind {
                Written::Variables(variables) => {
                    checked.extend(variables.iter().map(|variable| self.declare(variable, false).1))
                }
                _ => checked.push(self.statement(statement)),
            }
        }
        checked
    }

    pub(super) fn statement(&mut self, written: &tree::Statement) -> Statement {
        let kind = self.deeper(written.span, |checker| checker.statement_kind(written)).flatten();
        Statement { kind: kind.unwrap_or(StatementKind::Empty), span: written.span }
    }

    /// Returns `None` after reporting an error.
    fn statement_kind(&mut self, written: &tree::Statement) -> Option<StatementKind> {
        let span = written.span;
        Some(match &written.kind {
            Written::Empty => StatementKind::Empty,
            Written::Block(block) => StatementKind::Block(self.block(block)),
            Written::Variables(_) => {
                StatementKind::Block(self.scoped(|checker| checker.statements(std::slice::from_ref(written))))
            }
            Written::Class(tree) => {
                let class = self.enter_local_class(tree);
                StatementKind::Class(self.check_local_class(class))
            }
            Written::Expression(expression) => StatementKind::Expression(uncast(self.expression(expression))),
            Written::ConstructorCall { .. } => {
                self.error(
                    span,
                    "`this(…)` or `super(…)` may stand only once, directly in the body of a constructor.",
                );
                return None;
            }
            Written::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise.as_deref())
            }
            Written::While { condition, body } => self.while_loop(condition, body),
            Written::Do { body, condition } => self.do_loop(body, condition),
            Written::For { start, condition, update, body } => {
                self.for_loop(start, condition.as_ref(), update, body, span)
            }
            Written::ForEach { variable, items, body } => self.for_each(variable, items, body, span),
            Written::Switch(switch) => self.switch_statement(switch, span),
            Written::Labeled { label, body } => self.labeled(label, body),
            Written::Break(label) => self.jump(label.as_ref(), false, span)?,
            Written::Continue(label) => self.jump(label.as_ref(), true, span)?,
            Written::Yield(value) => self.yield_statement(value, span)?,
            Written::Return(value) => self.return_statement(value.as_ref(), span)?,
            Written::Throw(exception) => self.throw_statement(exception, span),
            Written::Try { resources, body, catches, finally } => {
                self.try_statement(resources, body, catches, finally.as_ref(), span)
            }
            Written::Synchronized { lock, body } => self.synchronized(lock, body),
            Written::Assert { condition, message } => StatementKind::Assert {
                condition: self.condition(condition),
                message: message.as_ref().map(|message| self.value(message)),
            },
        })
    }

    /// Declares a local variable. As in Java, it is already in scope in its own initializer.
    pub(super) fn declare(&mut self, variable: &tree::Variable, is_resource: bool) -> (LocalId, Statement) {
        let (name, is_inferred) = (&variable.name, matches!(variable.ty.kind, TypeKind::Inferred));
        let is_final = self.is_final(variable.modifiers, name.span) || is_resource;
        self.check_annotations(&variable.annotations, None);
        let ty = if is_inferred { Type::Error } else { self.resolve(&variable.ty) };
        let local = self.declare_local(LocalKind::Variable, name, ty.clone(), is_final);
        let value = if is_inferred {
            let value = self.inferred_value(variable);
            self.model[local].ty = self.without_capture(&value.ty);
            Some(value)
        } else {
            variable.value.as_ref().map(|value| self.expression_as(value, &ty))
        };
        let ty = &self.model[local].ty;
        if is_final && (!ty.is_reference() || *ty == Type::STRING) {
            self.model[local].constant = value.as_ref().and_then(|value| value.constant.clone());
        }
        (local, Statement { kind: StatementKind::Declare { local, value }, span: name.span })
    }

    fn inferred_value(&mut self, variable: &tree::Variable) -> Expression {
        let written =
            variable.value.as_ref().filter(|value| !matches!(value.kind, ExpressionKind::ArrayItems(_)));
        let value = written.map(|value| self.value(value)).filter(|value| value.ty != Type::Null);
        value.unwrap_or_else(|| {
            let error = Diagnostic::error(
                variable.name.span,
                "`var` takes its type from the variable's first value, and there is no such type here.",
            );
            self.refuse(error.advise("Write the type in place of `var`."))
        })
    }

    pub(super) fn without_capture(&self, ty: &Type) -> Type {
        match ty {
            Type::Variable(variable) if self.model[*variable].is_capture => {
                self.without_capture(&self.model[*variable].upper_bound)
            }
            _ => ty.clone(),
        }
    }

    fn if_statement(
        &mut self,
        condition: &tree::Expression,
        then: &tree::Statement,
        otherwise: Option<&tree::Statement>,
    ) -> StatementKind {
        let condition = self.condition(condition);
        let then = Box::new(self.with_bindings(&condition, true, |checker| checker.statement(then)));
        let otherwise = otherwise.map(|otherwise| {
            Box::new(self.with_bindings(&condition, false, |checker| checker.statement(otherwise)))
        });
        // After `if (!(shape instanceof Circle circle)) return;` there is a `circle`.
        if has_bindings(&condition) {
            let goes_on = |branch: &Statement| flow::completes(&self.model, std::slice::from_ref(branch));
            match (goes_on(&then), otherwise.as_deref().is_none_or(goes_on)) {
                (true, false) => self.bind(&condition, true),
                (false, true) => self.bind(&condition, false),
                _ => {}
            }
        }
        StatementKind::If { condition, then, otherwise }
    }

    /// A program has one thread, so taking a lock only checks that it is not `null`.
    fn synchronized(&mut self, lock: &tree::Expression, body: &tree::Block) -> StatementKind {
        let lock = self.value(lock);
        if !lock.ty.is_reference() || lock.ty == Type::Null {
            self.error(lock.span, "`synchronized` needs an object in its parentheses.");
        }
        let mut statements = vec![uncast(self.not_null(lock)).into_statement()];
        statements.extend(self.block(body));
        StatementKind::Block(statements)
    }

    fn labeled(&mut self, label: &Name, body: &tree::Statement) -> StatementKind {
        if self
            .context
            .jumps
            .iter()
            .any(|jump| matches!(&jump.kind, JumpKind::Label { name, .. } if *name == label.text))
        {
            self.error(label.span, format!("The label `{}` is already in use here.", label.text));
        }
        let is_on_loop = matches!(
            body.kind,
            Written::While { .. } | Written::Do { .. } | Written::For { .. } | Written::ForEach { .. }
        );
        let (body, jump) = self
            .with_jump_target(JumpKind::Label { name: label.text.clone(), is_on_loop }, |checker| {
                checker.statement(body)
            });
        StatementKind::Labeled { target: jump.target, body: Box::new(body) }
    }

    fn jump(&mut self, label: Option<&Name>, continues: bool, span: Span) -> Option<StatementKind> {
        let word = if continues { "continue" } else { "break" };
        let jumps = &mut self.context.jumps;
        let found = jumps.iter().rposition(|jump| match (&jump.kind, label) {
            (JumpKind::SwitchExpression(_), _) | (JumpKind::Loop, None) => true,
            (JumpKind::Switch, None) => !continues,
            (JumpKind::Label { name, .. }, Some(label)) => *name == label.text,
            _ => false,
        });
        let message = match (found.map(|index| (index, &jumps[index].kind)), label) {
            (Some((_, JumpKind::SwitchExpression(_))), _) => {
                format!("`{word}` cannot leave a switch that gives a value. Use `yield`.")
            }
            (Some((index, _)), _) if !continues => {
                jumps[index].has_break = true;
                return Some(StatementKind::Break(jumps[index].target));
            }
            (Some((index, JumpKind::Loop)), _) => return Some(StatementKind::Continue(jumps[index].target)),
            (Some((index, JumpKind::Label { is_on_loop: true, .. })), _) => {
                return jumps.get(index + 1).map(|jump| StatementKind::Continue(jump.target));
            }
            (_, Some(label)) => format!(
                "No {} around this has the label `{}`.",
                if continues { "loop" } else { "statement" },
                label.text
            ),
            (_, None) if continues => "`continue` works only inside a loop.".into(),
            (_, None) => {
                "`break` works only inside a loop or a switch. To leave a method, use `return`.".into()
            }
        };
        self.error(span, message);
        None
    }

    fn return_statement(&mut self, value: Option<&tree::Expression>, span: Span) -> Option<StatementKind> {
        let is_in_switch =
            self.context.jumps.iter().any(|jump| matches!(jump.kind, JumpKind::SwitchExpression(_)));
        let error = match (self.context.result.clone(), value) {
            _ if is_in_switch => {
                Diagnostic::error(span, "`return` cannot leave a switch that gives a value.")
                    .advise("Use `yield`.")
            }
            (None, _) => Diagnostic::error(span, "`return` has no place here, outside a method's body."),
            (Some(Type::Void), None) => return Some(StatementKind::Return(None)),
            (Some(Type::Void), Some(value)) => {
                Diagnostic::error(value.span, "A `void` method or a constructor cannot return a value.")
                    .advise("Write the value's type in place of `void`, or write just `return;`.")
            }
            (Some(result), Some(value)) => {
                return Some(StatementKind::Return(Some(self.expression_as(value, &result))));
            }
            (Some(result), None) => Diagnostic::error(
                span,
                format!("This `return` needs a value of type `{}`.", self.model.describe(&result)),
            ),
        };
        self.report(error);
        None
    }
}
