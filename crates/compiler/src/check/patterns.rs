//! Record patterns. Each becomes a test of the record's class, joined by `&&` to a test of each component.

use super::{Checker, advice, names::local};
use crate::{
    model::{
        Constant, LocalId, LocalKind, Type,
        body::{Expression, ExpressionKind},
    },
    syntax::tree::{self, BinaryOperator, ClassKind, Pattern, TypeKind},
};

/// A checked pattern.
pub(super) struct Match {
    pub test: Expression,
    pub coverage: Coverage,
}

/// The values that a pattern matches.
#[derive(Clone)]
pub(super) struct Coverage {
    /// The erased type that a value must have.
    pub ty: Type,
    /// What each component of a record must match, or `None` if every value of the type matches.
    pub components: Option<Vec<Coverage>>,
}

/// The most rows of patterns that one test of a switch's coverage looks at.
const MAX_COVERAGE_WORK: usize = 100_000;

impl Checker {
    /// Tests `value` against a pattern. Inside a record pattern, the component's own type matches `null` too.
    pub(super) fn matches(&mut self, value: Expression, pattern: &Pattern, is_inside: bool) -> Match {
        let (ty, binding, components) = match pattern {
            Pattern::Variable(variable) => {
                let ty = self.binding_type(&value, &variable.ty);
                let is_final = self.is_final(variable.modifiers, variable.name.span);
                (ty.clone(), self.new_local(LocalKind::Binding, &variable.name, ty, is_final), None)
            }
            Pattern::Record { ty, components } => {
                let (record, parts) = self.record_pattern(&value, ty, components);
                (self.model[record].ty.clone(), record, Some(parts))
            }
        };
        let is_total =
            is_inside && components.is_none() && (value.ty == ty || self.is_subtype(&value.ty, &ty));
        let ty = self.model.erase(&ty);
        let tested = (!is_total).then(|| ty.clone());
        let own = |operand| ExpressionKind::InstanceOf { operand, tested, binding: Some(binding) };
        let test = value.wrap(own, Type::BOOLEAN);
        match components {
            None => Match { test, coverage: Coverage { ty, components: None } },
            Some(parts) => Match { test: self.both(test, parts.test), ..parts },
        }
    }

    fn binding_type(&mut self, value: &Expression, written: &tree::Type) -> Type {
        match written.kind {
            TypeKind::Inferred => self.without_capture(&value.ty),
            TypeKind::Primitive(primitive) if value.ty == Type::Primitive(primitive) => value.ty.clone(),
            _ => self.tested_type(value, written),
        }
    }

    /// Returns a hidden variable for the record, and the test of its components.
    pub(super) fn record_pattern(
        &mut self,
        value: &Expression,
        written: &tree::Type,
        patterns: &[Pattern],
    ) -> (LocalId, Match) {
        let span = written.span;
        let ty = self.tested_type(value, written);
        let ty = self.with_inferred_arguments(ty, &value.ty);
        let record = self.hidden_local(LocalKind::Binding, ty.clone(), span);
        let fields = match ty.class() {
            Some(class) if self.tree(class).kind == ClassKind::Record => {
                self.load(class);
                self.components(class)
            }
            _ => {
                self.error(
                    span,
                    format!(
                        "`{}` is not a record, so a pattern cannot take it apart.",
                        self.model.describe(&ty)
                    ),
                );
                Vec::new()
            }
        };
        if fields.len() != patterns.len() {
            let count = advice::counted(fields.len(), "component");
            self.error(
                span,
                format!("`{}` has {count}, and the pattern must list each one.", self.model.describe(&ty)),
            );
        }
        let mut test = Expression::literal(Constant::Boolean(true), span);
        let mut components = Vec::new();
        for (field, pattern) in fields.into_iter().zip(patterns) {
            let component = self.call_named(local(record, &ty, span), &self.model[field].name.clone());
            let Some(part) = self.deeper(span, |checker| checker.matches(component, pattern, true)) else {
                break;
            };
            test = self.both(test, part.test);
            components.push(part.coverage);
        }
        let coverage = Coverage { ty: self.model.erase(&ty), components: Some(components) };
        (record, Match { test, coverage })
    }

    /// `Pair(var a, var b)` on a `Pair<String, Integer>`, or on a supertype with those arguments, takes its arguments.
    fn with_inferred_arguments(&mut self, ty: Type, tested: &Type) -> Type {
        let Some(class) = ty.class().filter(|_| self.is_raw(&ty)) else { return ty };
        let own = self.own_type(class);
        let view = tested.class().and_then(|tested| self.as_supertype(&own, tested));
        let given = || view.iter().flat_map(Type::arguments).zip(tested.arguments());
        let argument = |variable| {
            let found = given().find(|(declared, _)| *declared == variable);
            found.map_or(Type::Extends(Type::OBJECT.into()), |(_, given)| given.clone())
        };
        Type::Class(class, Some(own.arguments().iter().map(argument).collect()))
    }

    pub(super) fn both(&mut self, first: Expression, second: Expression) -> Expression {
        let span = second.span;
        self.operate(BinaryOperator::And, first, second, span)
    }

    /// Whether every value of `ty` matches one of `patterns`.
    pub(super) fn are_exhaustive(&mut self, patterns: &[Coverage], ty: &Type) -> bool {
        let rows = patterns.iter().map(|pattern| vec![pattern.clone()]).collect();
        self.rows_cover(rows, std::slice::from_ref(ty), &mut { MAX_COVERAGE_WORK })
    }

    /// Each row has a pattern for each of `types`. When `work` runs out, the rest is taken to be covered.
    fn rows_cover(&mut self, rows: Vec<Vec<Coverage>>, types: &[Type], work: &mut usize) -> bool {
        let Some((first, rest)) = types.split_first().filter(|_| !rows.is_empty()) else {
            return !rows.is_empty();
        };
        *work = work.saturating_sub(rows.len() * types.len() + 500);
        if *work == 0 {
            return true;
        }
        let ty = self.model.erase(first);
        let mut own = rows.clone();
        own.retain(|row| ty == row[0].ty || self.is_subtype(&ty, &row[0].ty));
        let is_taken_apart = own.iter().any(|row| row[0].components.is_some());
        let fields = ty.class().filter(|_| is_taken_apart).map_or(Vec::new(), |class| self.components(class));
        let parts: Vec<_> = fields.into_iter().map(|field| self.model[field].ty.clone()).collect();
        for row in &mut own {
            let anything =
                || parts.iter().map(|ty| Coverage { ty: self.model.erase(ty), components: None }).collect();
            let components =
                row.remove(0).components.filter(|found| found.len() == parts.len()).unwrap_or_else(anything);
            row.splice(..0, components);
        }
        if self.rows_cover(own, &[&parts, rest].concat(), work) {
            return true;
        }
        self.alternatives(&ty).is_some_and(|subclasses| {
            subclasses
                .into_iter()
                .all(|class| self.rows_cover(rows.clone(), &[&[Type::of(class)], rest].concat(), work))
        })
    }
}
