//! Edits that add a branch for a case that the program does not handle.

use sameseed_compiler::{
    model::Constant,
    syntax::tree::{BinaryOperator, Expression, ExpressionKind, Method, Statement, StatementKind},
};

use super::{EditKind, Editor, bytes, names::is_number, statements::chaining, text};
use crate::assignment::materials::names_in;

/// The most bytes of a branch that is copied.
const MAX_COPIED: usize = 200;
const MAX_CONDITIONS: usize = 16;

impl<'a> Editor<'a> {
    pub(super) fn add_missing_cases(&mut self) {
        if self.alignments.is_empty() {
            return;
        }
        for &statement in &self.parts.statements {
            if self.is_reached(statement.span) {
                self.add_else(statement, Vec::new());
                self.print_otherwise(statement);
                self.exclude_zero(statement);
            }
        }
        for sequence in &self.parts.sequences {
            for index in 0..sequence.len() {
                let elses = chaining(sequence, index);
                for count in 1..=elses.len().min(MAX_CONDITIONS) {
                    self.add_else(&sequence[index + count], elses[..count].into());
                }
            }
        }
        for method in self.names.methods.clone() {
            self.return_early(method);
        }
    }

    /// Adds an `else` that is a copy of the branch before it. A later edit can then change the copy's text or value.
    fn add_else(&mut self, statement: &Statement, mut changes: Vec<(std::ops::Range<usize>, String)>) {
        let StatementKind::If { then, otherwise: None, .. } = &statement.kind else { return };
        let (end, copy) = (statement.span.end as usize, self.text(then.span));
        if copy.contains(['"', '\'']) && copy.split_whitespace().map(str::len).sum::<usize>() <= MAX_COPIED {
            changes.push((end..end, format!(" else {copy}")));
            self.add(EditKind::MissingCase, statement.span.start as usize, changes);
        }
    }

    fn exclude_zero(&mut self, statement: &Statement) {
        let StatementKind::If { condition, .. } = &statement.kind else { return };
        let variables =
            names_in(self.text(condition.span)).filter_map(|name| self.names.variable(name, condition.span));
        for variable in
            variables.filter(|variable| is_number(self.text(variable.ty.span))).take(2).collect::<Vec<_>>()
        {
            self.wrap(EditKind::MissingCase, condition, &format!("{} != 0 && ({{}})", variable.name.text));
        }
    }

    /// Makes a statement print another text under one of the conditions that its method already tests.
    fn print_otherwise(&mut self, statement: &Statement) {
        if !matches!(statement.kind, StatementKind::Expression(_) | StatementKind::Return(_)) {
            return;
        }
        let (place, whole) = (bytes(statement.span), self.text(statement.span));
        let Some(method) = self.names.method_at(place.start) else { return };
        let inside =
            |expression: &&&Expression| bytes(method.span).contains(&(expression.span.start as usize));
        let expressions: Vec<_> = self.parts.expressions.iter().filter(inside).copied().collect();
        let earlier = expressions.iter().rev().filter(|other| other.span.end <= statement.span.start);
        let tested: Vec<_> = earlier.filter(|other| is_comparison(other)).take(MAX_CONDITIONS).collect();
        let mut conditions: Vec<_> = tested.iter().map(|test| self.text(test.span).to_owned()).collect();
        conditions.extend(tested.first().into_iter().flat_map(|last| self.with_unused_variables(last)));
        for literal in expressions.iter().filter(|other| place.contains(&(other.span.start as usize))) {
            let ExpressionKind::Literal(Constant::String(units)) = &literal.kind else { continue };
            let value = String::from_utf16_lossy(units);
            for other in self.alignments.iter().flat_map(|texts| text::replacements(&value, texts)).take(2) {
                let changed = whole.replacen(self.text(literal.span), &text::quoted(&other), 1);
                for (condition, not) in conditions.iter().flat_map(|one| [(one, ""), (one, "!")]) {
                    let branches = format!("{{ if ({not}({condition})) {changed} else {whole} }}");
                    self.replace(EditKind::MissingCase, place.clone(), branches);
                }
            }
        }
    }

    /// The comparison, with the variable on its right replaced by each that no comparison uses.
    fn with_unused_variables(&self, comparison: &Expression) -> Vec<String> {
        let ExpressionKind::Binary { right, .. } = &comparison.kind else { return Vec::new() };
        let (code, start) =
            (self.text(right.span), &self.source[comparison.span.start as usize..right.span.start as usize]);
        let Some(old) = names_in(code).find_map(|name| self.names.variable(name, right.span)) else {
            return Vec::new();
        };
        let comparisons = self.parts.expressions.iter().filter(|other| is_comparison(other));
        let used: Vec<_> = comparisons.flat_map(|other| names_in(self.text(other.span))).collect();
        (self.names.variables_at(right.span))
            .filter(|other| {
                self.text(other.ty.span) == self.text(old.ty.span) && !used.contains(&&*other.name.text)
            })
            .map(|other| [start, &code.replacen(&*old.name.text, &other.name.text, 1)].concat())
            .collect()
    }

    /// Makes a method return the expected value at once if an argument is empty, zero or negative.
    fn return_early(&mut self, method: &Method) {
        let Some(first) = method.body.as_ref().and_then(|body| body.statements.first()) else { return };
        if !self.is_reached(first.span)
            || method.result.as_ref().is_none_or(|ty| self.text(ty.span) == "void")
        {
            return;
        }
        let start = first.span.start as usize;
        for parameter in &method.parameters {
            let tests: &[&str] = match self.text(parameter.ty.span) {
                ty if ty.ends_with(']') => &[" == null", ".length == 0"],
                ty if is_number(ty) => &[" < 0", " <= 0", " <= 1"],
                _ => &[" == null", ".isEmpty()"],
            };
            for (_, wanted) in self.scope.texts.iter().filter(|(_, wanted)| !wanted.contains('\n')) {
                for test in tests {
                    let guard = format!("if ({}{test}) return {wanted}; ", parameter.name.text);
                    self.replace(EditKind::MissingCase, start..start, guard);
                }
            }
        }
    }
}

pub(super) fn is_comparison(expression: &Expression) -> bool {
    use BinaryOperator::*;
    matches!(
        expression.kind,
        ExpressionKind::Binary {
            operator: Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual,
            ..
        }
    )
}
