//! What declaring, reading and assigning do to a variable.

use super::{Assignment, Diagnostic, FieldId, LocalId, Modifiers, Span, Store, Variable};
use crate::model::{
    Primitive, Type,
    body::{Expression, ExpressionKind},
};

impl<'a> Assignment<'a, '_> {
    /// The variable that `expression` names, if it has the form `name` or `this.name`.
    pub(super) fn named(&self, expression: &Expression) -> Option<Variable> {
        match &expression.kind {
            ExpressionKind::Local(local) => Some(Variable::Local(*local)),
            ExpressionKind::Field { object, field } => {
                let length = expression.span.end.saturating_sub(expression.span.start) as usize;
                let is_plain = match object {
                    Some(object) => matches!(object.kind, ExpressionKind::This),
                    None => length <= self.model[*field].name.len(),
                };
                is_plain.then_some(Variable::Field(*field))
            }
            _ => None,
        }
    }

    fn name(&self, variable: Variable) -> &'a str {
        match variable {
            Variable::Local(local) => &self.model[local].name,
            Variable::Field(field) => &self.model[field].name,
        }
    }

    pub(super) fn declare(&mut self, variable: Variable) {
        let next = self.tracked.len();
        self.state.set(*self.tracked.entry(variable).or_insert(next), false);
    }

    /// Gives a local variable the value in its declaration.
    pub(super) fn initialize(&mut self, local: LocalId) {
        self.initialized.insert(local);
        self.state.set(self.tracked[&Variable::Local(local)], true);
    }

    /// Whether `variable` may have no value. It is then taken to have one, so that one error is enough.
    fn take_unassigned(&mut self, variable: Variable) -> bool {
        let index = self.tracked.get(&variable).filter(|&&index| self.state.maybe_unassigned.contains(index));
        index.inspect(|&&index| self.state.maybe_unassigned.set(index, false)).is_some()
    }

    pub(super) fn read(&mut self, variable: Variable, span: Span) {
        if !self.take_unassigned(variable) {
            return;
        }
        let name = self.name(variable);
        let is_sometimes_assigned = self.state.maybe_assigned.contains(self.tracked[&variable]);
        let advice = match variable {
            Variable::Local(local) if !self.model[local].is_final => {
                let local = &self.model[local];
                let example =
                    format!("{} {name} = {};", self.model.describe(&local.ty), first_value(&local.ty));
                let cause =
                    if is_sometimes_assigned { "The code that assigns it might be skipped. " } else { "" };
                format!(
                    "{cause}Give it a value where it is declared, on line {}: `{example}`",
                    local.span.line
                )
            }
            _ => "Assign it first, on every path that leads here.".into(),
        };
        let message = match is_sometimes_assigned {
            true => format!("`{name}` might not have a value yet."),
            false => format!("`{name}` is used before it has a value."),
        };
        self.findings.errors.push(Diagnostic::error(span, message).advise(advice));
    }

    /// Reports at `span` if a final field may have no value by now.
    pub(super) fn require_field(&mut self, field: FieldId, span: Span, advice: &str) {
        if self.take_unassigned(Variable::Field(field)) {
            let message = format!("`{}` is `final`, but might never get a value.", self.model[field].name);
            self.findings.errors.push(Diagnostic::error(span, message).advise(advice));
        }
    }

    pub(super) fn assign(&mut self, target: &Expression) {
        match target.kind {
            ExpressionKind::Local(local) => self.assign_local(local, target.span),
            ExpressionKind::Field { field, .. } => self.assign_field(field, target),
            _ => {}
        }
    }

    fn assign_local(&mut self, local: LocalId, span: Span) {
        let variable = Variable::Local(local);
        let is_final = self.model[local].is_final;
        match self.tracked.get(&variable) {
            _ if is_final && self.initialized.contains(&local) => self.refuse_change(variable, span),
            Some(&index) if Some(index) >= self.outside_lambda => self.store(variable, index, span),
            _ if is_final => self.findings.errors.push(self.change_of_final(variable, span)),
            index => {
                if let Some(&index) = index {
                    self.state.set(index, true);
                }
                if self.state.is_reached {
                    self.findings.reassigned.insert(local);
                }
            }
        }
    }

    fn assign_field(&mut self, id: FieldId, target: &Expression) {
        let (field, variable) = (&self.model[id], Variable::Field(id));
        let is_declaration = self.is_in_initializer && field.has_value && target.span == field.span;
        if !field.modifiers.contains(Modifiers::FINAL) || field.is_hidden || is_declaration {
            return;
        }
        match self.named(target).and_then(|variable| self.tracked.get(&variable)) {
            Some(&index) if self.outside_lambda.is_none() => self.store(variable, index, target.span),
            _ => self.refuse_change(variable, target.span),
        }
    }

    fn store(&mut self, variable: Variable, index: usize, span: Span) {
        let is_second = self.state.maybe_assigned.contains(index);
        if is_second {
            self.assigned_again(variable, span, "might already have a value");
        }
        self.stores.push(Store { variable, index, span, is_first: self.state.is_reached && !is_second });
        self.state.set(index, true);
    }

    pub(super) fn assigned_again(&mut self, variable: Variable, span: Span, how: &str) {
        match variable {
            Variable::Local(local) if !self.model[local].is_final => {
                self.findings.reassigned.insert(local);
            }
            _ => self.findings.errors.push(
                Diagnostic::error(span, format!("`{}` is `final`, and {how}.", self.name(variable)))
                    .advise("Assign it only once, or remove `final` from its declaration."),
            ),
        }
    }

    pub(super) fn refuse_change(&mut self, variable: Variable, span: Span) {
        self.findings.changed_constants.push(self.change_of_final(variable, span));
    }

    fn change_of_final(&self, variable: Variable, span: Span) -> Diagnostic {
        let is_in_library =
            matches!(variable, Variable::Field(field) if self.model[self.model[field].class].is_in_library());
        let advice = match is_in_library {
            true => "Use a variable of your own.",
            false => "Use another variable, or remove `final` if its declaration says so.",
        };
        Diagnostic::error(span, format!("`{}` is `final`, so it cannot be changed.", self.name(variable)))
            .advise(advice)
    }
}

/// A value that a beginner can start a variable with.
fn first_value(ty: &Type) -> &'static str {
    match ty.primitive() {
        Some(Primitive::Boolean) => "false",
        Some(Primitive::Char) => "' '",
        Some(_) => "0",
        None if *ty == Type::STRING => "\"\"",
        None => "null",
    }
}
