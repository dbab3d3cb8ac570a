//! What a name in an expression means: a variable, a field, a class, or the start of a package.

use std::mem;

use super::{
    Checker, advice,
    imports::{Lookup, dotted},
    members::FieldValue,
    scope::Entry,
};
use crate::{
    diagnostic::Diagnostic,
    jdk::MemberKind,
    model::{
        ClassId, Constant, FieldId, LocalId, Type,
        body::{Expression, ExpressionKind},
    },
    source::Span,
    syntax::tree::{self, ClassKind, ExpressionKind as Written, Modifiers, Name},
};

pub(super) enum Meaning {
    Value(Expression),
    Type(Type),
    Package(Vec<Name>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Read,
    /// On the left of a plain `=`.
    Write,
}

pub(super) fn local(id: LocalId, ty: &Type, span: Span) -> Expression {
    Expression::new(ExpressionKind::Local(id), ty.clone(), span)
}

pub(super) fn field(object: Option<Expression>, field: FieldId, ty: Type, span: Span) -> Expression {
    Expression::new(ExpressionKind::Field { object: object.map(Box::new), field }, ty, span)
}

impl Checker {
    /// Resolves the expression before a dot.
    pub(super) fn target(&mut self, written: &tree::Expression) -> Meaning {
        match self.meaning(written, Use::Read) {
            Meaning::Value(value) => Meaning::Value(self.read_variable(value)),
            other => other,
        }
    }

    /// Resolves a name or a field as a place that can be assigned.
    pub(super) fn variable(&mut self, written: &tree::Expression, usage: Use) -> Expression {
        let meaning = match &written.kind {
            Written::Name(name) => self
                .variable_named(name, usage)
                .map_or_else(|| Meaning::Package(vec![name.clone()]), Meaning::Value),
            _ => self.meaning(written, usage),
        };
        let error = match meaning {
            Meaning::Value(value) => return value,
            Meaning::Type(Type::Error) => return Expression::error(written.span),
            Meaning::Type(ty) => Diagnostic::error(
                written.span,
                format!("`{}` is a class, not a value.", self.model.describe(&ty)),
            ),
            Meaning::Package(path) => self.unknown_name(&path),
        };
        self.refuse(error)
    }

    /// Reads a variable. A field with a generic type gets a cast, and a constant field is replaced by its value.
    pub(super) fn read_variable(&mut self, variable: Expression) -> Expression {
        let ExpressionKind::Field { field, .. } = variable.kind else { return variable };
        let constant = self.field_constant(field).filter(|_| variable.constant.is_none());
        let variable = match (variable.kind, constant) {
            (ExpressionKind::Field { object: Some(object), .. }, Some(constant)) => {
                let value = Expression { ty: variable.ty, ..Expression::literal(constant, variable.span) };
                let object = if matches!(object.kind, ExpressionKind::This) {
                    *object
                } else {
                    self.not_null(*object)
                };
                return after(object, value);
            }
            (kind, _) => Expression { kind, ..variable },
        };
        let ty = variable.ty.clone();
        self.narrow(Expression { ty: self.model[field].ty.clone(), ..variable }, &ty)
    }

    fn meaning(&mut self, written: &tree::Expression, usage: Use) -> Meaning {
        match &written.kind {
            Written::Name(name) => match self.variable_named(name, usage) {
                Some(variable) => Meaning::Value(variable),
                None => {
                    self.type_named(name).map_or_else(|| Meaning::Package(vec![name.clone()]), Meaning::Type)
                }
            },
            Written::Field { target, name } => {
                let target = match target.kind {
                    Written::This(None) if usage == Use::Write => {
                        Meaning::Value(self.this(None, usage, target.span))
                    }
                    _ => self.target(target),
                };
                self.select(target, name, written.span)
            }
            Written::Type(ty) => Meaning::Type(self.resolve(ty)),
            Written::Super(qualifier) => Meaning::Value(self.super_object(qualifier.as_ref(), written.span)),
            _ => Meaning::Value(self.expression(written)),
        }
    }

    fn select(&mut self, target: Meaning, name: &Name, span: Span) -> Meaning {
        match target {
            Meaning::Value(object) => Meaning::Value(self.field_of(object, name, span)),
            Meaning::Type(owner) => match self.field_named(&owner, &name.text) {
                Some((field, ty)) => Meaning::Value(self.static_field(field, ty, name, span)),
                None => Meaning::Type(self.member_type(&owner, name).unwrap_or_else(|| {
                    let unknown = self.unknown_field(&owner, name);
                    self.refuse(unknown).ty
                })),
            },
            Meaning::Package(mut path) => self.type_in_package(&dotted(&path), name).map_or_else(
                || {
                    path.push(name.clone());
                    Meaning::Package(path)
                },
                Meaning::Type,
            ),
        }
    }

    fn static_field(&mut self, id: FieldId, ty: Type, name: &Name, span: Span) -> Expression {
        let (modifiers, owner) = (self.model[id].modifiers, self.model[id].class);
        if !self.is_accessible(modifiers, owner, None) {
            return self.refuse(self.inaccessible(&name.text, modifiers, owner, name.span));
        }
        if !self.model[id].is_static() {
            return self.refuse(advice::needs_object(&name.text, &self.model[owner].name, name.span));
        }
        Expression { constant: self.field_constant(id), ..field(None, id, ty, span) }
    }

    fn field_of(&mut self, object: Expression, name: &Name, span: Span) -> Expression {
        if object.ty.is_error() {
            return object;
        }
        if !object.ty.is_reference() {
            return self.refuse(self.without_members(&object.ty, name));
        }
        if self.model.erase(&object.ty).element().is_some() && &*name.text == "length" {
            return Expression { span, ..object.wrap(ExpressionKind::Length, Type::INT) };
        }
        let Some((id, ty)) = self.field_named(&object.ty, &name.text) else {
            let unknown = self.unknown_field(&object.ty, name);
            return self.refuse(unknown);
        };
        let (modifiers, owner) = (self.model[id].modifiers, self.model[id].class);
        let through = self.protected_view(&object);
        // A subclass does not inherit a private field, even where the field's own class uses it.
        let is_not_inherited = modifiers.contains(Modifiers::PRIVATE)
            && object.ty.class().is_some_and(|class| class != owner)
            && !self.is_in_library();
        if is_not_inherited || !self.is_accessible(modifiers, owner, through.as_ref()) {
            return self.refuse(self.inaccessible(&name.text, modifiers, owner, name.span));
        }
        if self.model[id].is_static() {
            return after(
                object,
                Expression { constant: self.field_constant(id), ..field(None, id, ty, span) },
            );
        }
        field(Some(object), id, ty, span)
    }

    /// The type through which a protected member is used. `super` has no such limit.
    pub(super) fn protected_view(&self, object: &Expression) -> Option<Type> {
        (!matches!(object.kind, ExpressionKind::This)).then(|| object.ty.clone())
    }

    fn variable_named(&mut self, name: &Name, usage: Use) -> Option<Expression> {
        let mut private = None;
        for (entry, is_static) in self.context.scope.entries() {
            match entry {
                Entry::Local(id) if self.model[id].name == name.text => {
                    if is_static {
                        let message = format!(
                            "Static code cannot use `{}`, a variable of the method around it.",
                            name.text
                        );
                        return Some(self.refuse(Diagnostic::error(name.span, message)));
                    }
                    if self.model[id].ty.is_error() && self.diagnostics.is_empty() {
                        self.error(name.span, "A `var` cannot be used in its own first value.");
                    }
                    return Some(self.use_local(id, name.span, true));
                }
                Entry::Class(class) => {
                    let own = self.own_type(class);
                    let Some((id, ty)) = self.field_named(&own, &name.text) else { continue };
                    let (modifiers, owner) = (self.model[id].modifiers, self.model[id].class);
                    if owner == class
                        || !modifiers.contains(Modifiers::PRIVATE)
                            && self.is_accessible(modifiers, owner, None)
                    {
                        self.check_unambiguous(class, id, name);
                        return Some(self.unqualified_field(class, is_static, (id, ty), name, usage));
                    }
                    private = private.or(Some((modifiers, owner)));
                }
                _ => {}
            }
        }
        self.imported_field(name).or_else(|| {
            let (modifiers, owner) = private?;
            Some(self.refuse(self.inaccessible(&name.text, modifiers, owner, name.span)))
        })
    }

    /// Reports a field name that is inherited from two unrelated supertypes.
    fn check_unambiguous(&mut self, class: ClassId, found: FieldId, name: &Name) {
        let owner = self.model[found].class;
        for &other in self.ancestors(class).iter().filter(|_| owner != class) {
            let has_it = self.model[other].is_interface()
                && self.model[other].fields.iter().any(|&field| self.model[field].name == name.text);
            if has_it && !self.inherits(owner, other) && !self.inherits(other, owner) {
                let (first, second) = (&self.model[owner].name, &self.model[other].name);
                self.error(
                    name.span,
                    format!("`{}` could be that of `{first}` or that of `{second}`.", name.text),
                );
            }
        }
    }

    fn imported_field(&mut self, name: &Name) -> Option<Expression> {
        for imported in self.static_imports(&name.text) {
            let Lookup::Found(class) = imported else { continue };
            let owner = Type::of(class);
            match self.field_named(&owner, &name.text) {
                Some((id, ty)) if self.model[id].is_static() => {
                    return Some(self.static_field(id, ty, name, name.span));
                }
                None if self.jdk_members(&owner, &name.text).any(|(_, kind)| kind == MemberKind::Field) => {
                    return Some(self.refuse(advice::lacking_member(
                        &self.model[class].name,
                        &name.text,
                        name.span,
                    )));
                }
                _ => {}
            }
        }
        None
    }

    fn unqualified_field(
        &mut self,
        class: ClassId,
        in_static: bool,
        (id, ty): (FieldId, Type),
        name: &Name,
        usage: Use,
    ) -> Expression {
        let declared = &self.model[id];
        if let Some((start, is_static)) = self.context.initializer
            && usage == Use::Read
            && self.current_class() == Some(declared.class)
            && declared.is_static() == is_static
            && declared.span.start >= start
        {
            let error = Diagnostic::error(
                name.span,
                format!("`{}` is used before it has been declared and given a value.", name.text),
            );
            return self.refuse(error.advise("Move its declaration above this one."));
        }
        let (is_static, owner) = (declared.is_static(), declared.class);
        let constant = self.field_constant(id);
        if is_static
            && constant.is_none()
            && self.model[owner].kind == ClassKind::Enum
            && self.current_class() == Some(owner)
            && matches!(self.context.initializer, Some((_, false)))
        {
            let message = format!(
                "An enum's constants are made before `{}` has a value, so their constructor cannot use it.",
                name.text
            );
            return self.refuse(Diagnostic::error(name.span, message));
        }
        let object =
            (!is_static).then(|| self.enclosing_object(class, in_static, &name.text, usage, name.span));
        Expression { constant, ..field(object, id, ty, name.span) }
    }

    /// Reads a local variable. If it is declared outside the current class, the outermost class in between
    /// captures it in a hidden field.
    pub(super) fn use_local(&mut self, id: LocalId, span: Span, is_named: bool) -> Expression {
        let between = self.context.scope.entries().take_while(|(entry, _)| *entry != Entry::Local(id));
        let capturer = between
            .filter_map(|(entry, _)| if let Entry::Class(class) = entry { Some(class) } else { None })
            .last();
        let (ty, constant) = (self.model[id].ty.clone(), self.model[id].constant.clone());
        let Some(capturer) = capturer else { return Expression { constant, ..local(id, &ty, span) } };
        let known = self
            .declaration(capturer)
            .captures
            .iter()
            .find(|(local, _)| *local == id)
            .map(|&(_, field)| field);
        let hidden = known.unwrap_or_else(|| {
            let hidden =
                self.add_hidden_field(capturer, format!("val${}", self.model[id].name).into(), ty.clone());
            self.declaration(capturer).captures.push((id, hidden));
            hidden
        });
        if is_named {
            self.declaration(capturer).capture_sites.push((id, span));
        }
        Expression { constant, ..field(Some(self.object_of(capturer, span)), hidden, ty, span) }
    }

    /// A field's constant value, computed when first needed. Any error in it is left for the class's own
    /// check to report.
    fn field_constant(&mut self, id: FieldId) -> Option<Constant> {
        let class = self.model[id].class;
        let constant = match self.field_values.remove(&id)? {
            FieldValue::Constant(constant) => constant,
            FieldValue::Written(tree) => {
                let value = tree.value.as_ref().filter(|value| may_be_constant(value))?;
                let scope = self.body_scope(class).static_if(self.model[id].is_static());
                let before = mem::take(&mut self.diagnostics);
                let value = self.in_new_context(scope, |checker| {
                    checker.expression_as(value, &checker.model[id].ty.clone())
                });
                let found = mem::replace(&mut self.diagnostics, before);
                found.into_iter().filter(Diagnostic::is_unsupported).for_each(|found| self.report(found));
                value.constant?
            }
        };
        self.field_values.insert(id, FieldValue::Constant(constant.clone()));
        Some(constant)
    }
}

/// Evaluates the object through which a static or constant member is used, and drops it.
pub(super) fn after(object: Expression, member: Expression) -> Expression {
    Expression::sequence(vec![object.into_statement()], member)
}

/// Whether `written` uses only the syntax of a constant expression. Anything else must not be checked twice.
fn may_be_constant(written: &tree::Expression) -> bool {
    match &written.kind {
        Written::Literal(_) | Written::Name(_) => true,
        Written::Parenthesized(operand)
        | Written::Field { target: operand, .. }
        | Written::Unary { operand, .. }
        | Written::Cast { operand, .. } => may_be_constant(operand),
        Written::Binary { left, right, .. } => may_be_constant(left) && may_be_constant(right),
        Written::Conditional { condition, then, otherwise } => {
            [condition, then, otherwise].into_iter().all(|part| may_be_constant(part))
        }
        _ => false,
    }
}
