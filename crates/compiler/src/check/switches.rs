//! `switch`, as a statement and as an expression.

use std::collections::HashSet;

use super::{Checker, advice, fold, names::Use, operands::Operand, patterns::Coverage, scope::JumpKind};
use crate::{
    diagnostic::Diagnostic,
    flow,
    model::{
        ClassId, Constant, LocalKind, Primitive, Type,
        body::{Case, Expression, ExpressionKind, JumpTarget, Label, Statement, StatementKind, Switch},
    },
    source::Span,
    syntax::tree::{self, ClassKind, ExpressionKind as Written, Modifiers},
};

/// What the cases so far have matched.
#[derive(Default)]
struct Covered {
    /// Each constant, as text.
    constants: HashSet<Vec<u16>>,
    /// The types of the patterns that have no guard.
    types: Vec<Type>,
    /// The record patterns that have no guard.
    records: Vec<Coverage>,
    has_default: bool,
}

impl Checker {
    pub(super) fn switch_statement(&mut self, written: &tree::Switch, span: Span) -> StatementKind {
        StatementKind::Switch(self.switch(written, JumpKind::Switch, span))
    }

    pub(super) fn switch_as(&mut self, written: &tree::Switch, target: &Type, span: Span) -> Expression {
        let switch = self.switch(written, JumpKind::SwitchExpression(Some(target.clone())), span);
        Expression::new(ExpressionKind::Switch(switch), target.clone(), span)
    }

    pub(super) fn switch_operand<'t>(&mut self, written: &tree::Switch, span: Span) -> Operand<'t> {
        let mut switch = self.switch(written, JumpKind::SwitchExpression(None), span);
        let types = results(&mut switch).iter().map(|result| result.ty.clone()).collect();
        Operand::Switch(switch, types, span)
    }

    pub(super) fn yield_statement(&mut self, value: &tree::Expression, span: Span) -> Option<StatementKind> {
        let found = self.context.jumps.iter().rev().find_map(|jump| match &jump.kind {
            JumpKind::SwitchExpression(result) => Some((jump.target, result.clone())),
            _ => None,
        });
        let Some((target, result)) = found else {
            self.error(span, "`yield` works only inside a switch that gives a value.");
            return None;
        };
        let value = match result {
            Some(result) => self.expression_as(value, &result),
            None => self.value(value),
        };
        Some(StatementKind::Yield { target, value })
    }

    fn switch(&mut self, written: &tree::Switch, kind: JumpKind, span: Span) -> Box<Switch> {
        let gives_value = matches!(kind, JumpKind::SwitchExpression(_));
        let mut selector = self.value(&written.selector);
        let matches_objects = written.cases.iter().flat_map(|case| &case.labels).any(|label| match label {
            tree::Label::Value(value) => matches!(value.kind, Written::Null),
            _ => matches!(label, tree::Label::Pattern(_)),
        });
        if let Some(fault) = self.selector_error(&selector, matches_objects) {
            selector = self.refuse(fault);
        }
        let mut covered = Covered::default();
        let (cases, jump) = self.with_jump_target(kind, |checker| {
            checker.scoped(|checker| {
                written
                    .cases
                    .iter()
                    .map(|case| checker.case(case, &selector, &mut covered))
                    .collect::<Vec<_>>()
            })
        });
        let must_cover = gives_value || matches_objects;
        let is_exhaustive = covered.has_default || must_cover && self.is_covered(&selector.ty, &covered);
        if must_cover && !is_exhaustive {
            self.report(
                Diagnostic::error(span, "This switch does not cover every possible value.")
                    .advise("Add a `default`."),
            );
        }
        if !matches_objects {
            selector = self.as_number(selector);
        }
        for [before, case] in cases.windows(2).filter_map(<[Case]>::first_chunk) {
            let binds = case
                .labels
                .iter()
                .any(|label| matches!(label, Label::Pattern(local) if &*self.model[*local].name != "_"));
            if binds && !before.has_arrow && flow::completes(&self.model, &before.body) {
                self.report(
                    Diagnostic::error(case.span, "The case above falls through into this pattern.")
                        .advise("End it with `break;`."),
                );
            }
        }
        let mut switch =
            Box::new(Switch { target: jump.target, selector, cases, is_exhaustive, end: written.end });
        if gives_value && results(&mut switch).is_empty() {
            self.error(span, "No case of this switch gives a value.");
        }
        switch
    }

    fn selector_error(&mut self, selector: &Expression, matches_objects: bool) -> Option<Diagnostic> {
        let is_usual = match self.unboxed(&selector.ty) {
            Some(primitive) => (Primitive::Byte..=Primitive::Int).contains(&primitive),
            None => {
                matches!(self.model.erase(&selector.ty), Type::Class(ClassId::STRING, _) | Type::Error)
                    || self.enum_of(&selector.ty).is_some()
            }
        };
        (!is_usual && selector.ty.primitive().is_some()
            || !is_usual && !matches_objects && self.unboxed(&selector.ty).is_some())
        .then(|| {
            Diagnostic::error(
                selector.span,
                format!("A switch cannot choose by a value of type `{}`.", self.model.describe(&selector.ty)),
            )
            .advise(
                "It works on an `int`, a `char`, a `String` or an enum. Otherwise use `if` and `else if`.",
            )
        })
    }

    fn enum_of(&mut self, ty: &Type) -> Option<ClassId> {
        self.model.erase(ty).class().filter(|&class| self.tree(class).kind == ClassKind::Enum)
    }

    /// Converts an enum or integer selector to an `int`. A string is left unchanged.
    fn as_number(&mut self, selector: Expression) -> Expression {
        if self.enum_of(&selector.ty).is_some() {
            self.call_named(selector, "ordinal")
        } else {
            self.coerce(selector, &Type::INT)
        }
    }

    fn case(&mut self, written: &tree::Case, selector: &Expression, covered: &mut Covered) -> Case {
        let before = self.context.scope.clone();
        let mut components = None;
        let labels: Vec<_> = written
            .labels
            .iter()
            .filter_map(|label| self.label(label, written, selector, covered, &mut components))
            .collect();
        components.iter().for_each(|test| self.bind(test, true));
        let guard = written.guard.as_ref().map(|guard| self.condition(guard));
        guard.iter().for_each(|guard| self.bind(guard, true));
        let guard = components.into_iter().chain(guard).reduce(|first, second| self.both(first, second));
        let body = self.statements(&written.body);
        if written.has_arrow || labels.iter().any(|label| matches!(label, Label::Pattern(_))) {
            self.context.scope = before;
        }
        Case { labels, guard, has_arrow: written.has_arrow, body, span: written.span }
    }

    /// A record pattern leaves the test of its components in `components`.
    fn label(
        &mut self,
        written: &tree::Label,
        case: &tree::Case,
        selector: &Expression,
        covered: &mut Covered,
        components: &mut Option<Expression>,
    ) -> Option<Label> {
        match written {
            tree::Label::Default => {
                if std::mem::replace(&mut covered.has_default, true) {
                    self.error(case.span, "This switch already has a `default`.");
                }
                Some(Label::Default)
            }
            tree::Label::Pattern(tree::Pattern::Record { ty, components: patterns }) => {
                if case.labels.len() > 1 {
                    self.report(Diagnostic::unsupported(
                        ty.span,
                        "A record pattern must have a case to itself here.",
                    ));
                }
                let (record, parts) = self.record_pattern(selector, ty, patterns);
                if covered.has_default
                    || covered.types.iter().any(|earlier| self.is_subtype(&parts.coverage.ty, earlier))
                {
                    self.error(ty.span, "An earlier case already matches all that this one would.");
                }
                covered.records.extend(case.guard.is_none().then_some(parts.coverage));
                *components = Some(parts.test);
                Some(Label::Pattern(record))
            }
            tree::Label::Pattern(tree::Pattern::Variable(variable)) => {
                let ty = self.tested_type(selector, &variable.ty);
                if covered.has_default || covered.types.iter().any(|earlier| self.is_subtype(&ty, earlier)) {
                    self.error(
                        variable.name.span,
                        "An earlier case already matches all that this one would.",
                    );
                }
                covered.types.extend(case.guard.is_none().then(|| self.model.erase(&ty)));
                let is_final = self.is_final(variable.modifiers, variable.name.span);
                Some(Label::Pattern(self.declare_local(LocalKind::Binding, &variable.name, ty, is_final)))
            }
            tree::Label::Value(value) if matches!(value.kind, Written::Null) => {
                self.expression_as(value, &selector.ty);
                Some(Label::Null)
            }
            tree::Label::Value(value) => {
                let constant = self.case_constant(value, &selector.ty)?;
                if !covered.constants.insert(fold::text(&constant)) {
                    self.error(value.span, "This switch already has a case for that value.");
                }
                Some(Label::Constant(constant))
            }
        }
    }

    fn case_constant(&mut self, written: &tree::Expression, selector: &Type) -> Option<Constant> {
        use tree::BinaryOperator::*;
        if selector.is_error() {
            return None;
        }
        if let Some(class) = self.enum_of(selector) {
            return self.ordinal(written, class);
        }
        let ty = self.unboxed(selector).map_or_else(|| self.model.erase(selector), Type::Primitive);
        if let Written::Binary { operator, .. } = written.kind
            && ty != Type::BOOLEAN
            && matches!(operator, Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual | And | Or)
        {
            let error = Diagnostic::error(written.span, "A case is a value, not a condition.");
            self.report(
                error.advise("List several values with commas, as in `case 1, 2:`. For a range, use `if`."),
            );
            return None;
        }
        let value = self.expression(written);
        if ty == Type::INT && selector.is_reference() && !self.is_convertible(&value.ty, selector, true) {
            self.report(self.type_mismatch(&value.ty, selector, value.span));
        }
        let value = self.assign(value, &ty);
        if value.ty.is_error() {
            return None;
        }
        if ty.is_reference() && ty != Type::STRING {
            let fault = match value.ty.class().filter(|&class| self.model[class].kind == ClassKind::Enum) {
                Some(_) => Diagnostic::unsupported(
                    written.span,
                    "An enum's constants are supported here only in a switch on that enum.",
                ),
                None => Diagnostic::error(
                    written.span,
                    format!("A switch on `{}` needs patterns, not values.", self.model.describe(&ty)),
                ),
            };
            self.report(fault);
            return None;
        }
        let Some(constant) = value.constant else {
            let error = Diagnostic::error(
                written.span,
                "A `case` needs a constant, such as `3`, `'a'` or `\"yes\"`.",
            );
            self.report(error.advise("To compare with a variable or a range, use `if`."));
            return None;
        };
        fold::convert(&constant, Primitive::Int).or(Some(constant))
    }

    fn ordinal(&mut self, written: &tree::Expression, class: ClassId) -> Option<Constant> {
        let name = match &written.kind {
            Written::Name(name) => Some(&name.text),
            Written::Field { name, .. } if self.variable(written, Use::Read).ty == Type::of(class) => {
                Some(&name.text)
            }
            _ => None,
        };
        let tree = self.tree(class);
        let found = (0..).zip(&tree.constants).find(|(_, constant)| Some(&constant.name.text) == name);
        if found.is_none() {
            let error = Diagnostic::error(
                written.span,
                format!("This is not one of the constants of `{}`.", tree.name.text),
            );
            let names = tree.constants.iter().map(|constant| &*constant.name.text);
            self.report(advice::suggest(error, name.map_or("", |name| name), names));
        }
        found.map(|(ordinal, _)| Constant::Int(ordinal))
    }

    fn is_covered(&mut self, ty: &Type, covered: &Covered) -> bool {
        if ty.is_error() || covered.types.iter().any(|pattern| self.is_subtype(ty, pattern)) {
            return true;
        }
        let Some(class) = self.model.erase(ty).class() else { return false };
        let tree = self.tree(class);
        match tree.kind {
            ClassKind::Enum => covered.constants.len() == tree.constants.len(),
            ClassKind::Record => self.are_exhaustive(&covered.records, ty),
            _ => self.alternatives(ty).is_some_and(|all| {
                all.into_iter().all(|subclass| self.is_covered(&Type::of(subclass), covered))
            }),
        }
    }

    /// The subclasses to which every value of a sealed type belongs, or `None` if there can be other values.
    pub(super) fn alternatives(&mut self, ty: &Type) -> Option<Vec<ClassId>> {
        let class = self.model.erase(ty).class()?;
        self.read(class);
        self.model[class]
            .modifiers
            .contains(Modifiers::SEALED | Modifiers::ABSTRACT)
            .then(|| self.subclasses(class))
    }
}

/// The values that a switch expression may give.
pub(super) fn results(switch: &mut Switch) -> Vec<&mut Expression> {
    let mut found = Vec::new();
    find_results(
        switch.cases.iter_mut().flat_map(|case| &mut case.body).collect(),
        switch.target,
        &mut found,
    );
    found
}

fn find_results<'a>(
    statements: Vec<&'a mut Statement>,
    switch: JumpTarget,
    found: &mut Vec<&'a mut Expression>,
) {
    for statement in statements {
        let inside = match &mut statement.kind {
            StatementKind::Yield { target, value } if *target == switch => {
                found.push(value);
                continue;
            }
            StatementKind::Block(body) => body.iter_mut().collect(),
            StatementKind::If { then, otherwise, .. } => {
                [&mut **then].into_iter().chain(otherwise.as_deref_mut()).collect()
            }
            StatementKind::Loop(repeated) => vec![&mut repeated.body],
            StatementKind::Labeled { body, .. } => vec![&mut **body],
            StatementKind::Switch(inner) => inner.cases.iter_mut().flat_map(|case| &mut case.body).collect(),
            StatementKind::Try { body, catches, finally } => {
                let catches = catches.iter_mut().flat_map(|catch| &mut catch.body);
                body.iter_mut().chain(catches).chain(finally.iter_mut().flatten()).collect()
            }
            _ => continue,
        };
        find_results(inside, switch, found);
    }
}
