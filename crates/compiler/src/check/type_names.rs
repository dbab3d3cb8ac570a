//! Resolves a type as it is written to the type that it means.

use std::rc::Rc;

use super::{
    Checker, advice,
    imports::{Lookup, dotted},
    scope::Entry,
};
use crate::{
    diagnostic::Diagnostic,
    jdk::MemberKind,
    model::{ClassId, Type},
    source::Span,
    syntax::tree::{self, Modifiers, Name, TypeKind},
};

impl Checker {
    pub(super) fn resolve(&mut self, written: &tree::Type) -> Type {
        let span = written.span;
        match &written.kind {
            TypeKind::Primitive(primitive) => Type::Primitive(*primitive),
            TypeKind::Void => self.wrong_type(span, "Only a method's result can be `void`."),
            TypeKind::Inferred => self.wrong_type(span, "`var` is not allowed here."),
            TypeKind::Named { path, arguments: None } => self.type_at(path),
            TypeKind::Named { path, arguments: Some(arguments) } => {
                let named = self.type_at(path);
                self.apply(named, arguments, span)
            }
            TypeKind::Inner { outer, name } => {
                let outer = self.resolve(outer);
                self.inner_type(&outer, name)
            }
            TypeKind::Array(element) => self.resolve(element).array(),
            TypeKind::Extends(None) => Type::Extends(Rc::new(Type::OBJECT)),
            TypeKind::Extends(Some(bound)) => Type::Extends(Rc::new(self.resolve_reference(bound))),
            TypeKind::Super(bound) => Type::Super(Rc::new(self.resolve_reference(bound))),
        }
    }

    pub(super) fn resolve_result(&mut self, written: &tree::Type) -> Type {
        if let TypeKind::Void = written.kind { Type::Void } else { self.resolve(written) }
    }

    pub(super) fn resolve_reference(&mut self, written: &tree::Type) -> Type {
        let ty = self.resolve(written);
        let Some(primitive) = ty.primitive() else { return ty };
        let message = format!("A class is needed here, and `{}` is a primitive type.", primitive.name());
        self.report(
            Diagnostic::error(written.span, message).advise(format!("Write `{}`.", primitive.box_name())),
        );
        Type::Error
    }

    fn wrong_type(&mut self, span: Span, message: impl Into<String>) -> Type {
        self.error(span, message);
        Type::Error
    }

    /// The type `Outer<T>.Inner`, which takes its arguments from `outer`.
    fn inner_type(&mut self, outer: &Type, name: &Name) -> Type {
        let Some(inner) = self.member_type(outer, name) else {
            let outer = self.model.describe(outer);
            return self.wrong_type(name.span, format!("`{outer}` has no class called `{}`.", name.text));
        };
        let Some(class) = inner.class() else { return inner };
        if self.model[class].modifiers.contains(Modifiers::STATIC)
            || !self.tree(class).type_parameters.is_empty()
        {
            return self.wrong_type(
                name.span,
                format!("`{}` does not take these type arguments. Remove them.", name.text),
            );
        }
        let enclosing = self.model[class].enclosing.and_then(|enclosing| self.as_supertype(outer, enclosing));
        let arguments: Vec<_> = enclosing.iter().flat_map(Type::arguments).cloned().collect();
        self.with_arguments(class, arguments)
    }

    /// Gives a class its type arguments.
    fn apply(&mut self, named: Type, written: &[tree::Type], span: Span) -> Type {
        let arguments: Vec<_> = written.iter().map(|argument| self.resolve_reference(argument)).collect();
        if named.is_error() || arguments.iter().any(Type::is_error) {
            return Type::Error;
        }
        let name = self.model.describe(&named);
        let Some(class) = named.class() else {
            return self.wrong_type(span, format!("`{name}` takes no type arguments."));
        };
        if self.is_in_library() && self.model[class].enclosing.is_none() {
            // Skipping the check of the argument count avoids parsing the library class.
            return Type::Class(class, Some(arguments.into()));
        }
        match self.tree(class).type_parameters.len() {
            0 => self.wrong_type(span, format!("`{name}` takes no type arguments.")),
            _ if arguments.is_empty() => self.wrong_type(span, "`<>` can only follow `new` and a class."),
            count if count != arguments.len() => {
                self.wrong_type(span, format!("`{name}` takes {}.", advice::counted(count, "type argument")))
            }
            _ => {
                let ty = self.with_arguments(class, arguments);
                if self.context.result.is_some() {
                    self.check_bounds(&ty, span);
                }
                ty
            }
        }
    }

    /// Adds the arguments that an inner class takes from the class around it.
    pub(super) fn with_arguments(&mut self, class: ClassId, mut arguments: Vec<Type>) -> Type {
        let count = self.model[class].type_parameters.len();
        let own = self.tree(class).type_parameters.len();
        if let Some(enclosing) = self.model[class].enclosing.filter(|_| arguments.len() == own && own < count)
        {
            let around = self.context.scope.classes().find(|&(around, _)| self.inherits(around, enclosing));
            let around = around.filter(|&(_, is_static)| !is_static).map(|(around, _)| self.own_type(around));
            let outer = around.and_then(|around| self.as_supertype(&around, enclosing));
            arguments.extend(outer.iter().flat_map(Type::arguments).cloned());
        }
        Type::Class(class, (count > 0 && arguments.len() == count).then(|| arguments.into()))
    }

    /// Checks type arguments against their bounds. For a declaration, this waits until its body is checked,
    /// because the classes in a bound may not be linked before then.
    pub(super) fn check_bounds(&mut self, ty: &Type, span: Span) {
        if self.is_in_library() {
            return;
        }
        for (parameter, argument) in self.arguments_of(ty) {
            let bound = self.model.erase(&self.model[parameter].upper_bound);
            if argument.class().is_some() && !self.is_subtype(&argument, &bound) {
                let (argument, bound) = (self.model.describe(&argument), self.model.describe(&bound));
                self.error(span, format!("The type argument must be a `{bound}`, and `{argument}` is not."));
            }
        }
    }

    pub(super) fn type_at(&mut self, path: &[Name]) -> Type {
        let mut found = self.type_named(&path[0]);
        for (index, name) in path.iter().enumerate().skip(1) {
            found = match found {
                None => self.type_in_package(&dotted(&path[..index]), name),
                Some(outer) => Some(self.member_type(&outer, name).unwrap_or_else(|| {
                    let outer = self.model.describe(&outer);
                    self.wrong_type(name.span, format!("`{outer}` has no class called `{}`.", name.text))
                })),
            };
        }
        found.unwrap_or_else(|| {
            let unknown = self.unknown_class(path);
            self.report(unknown);
            Type::Error
        })
    }

    pub(super) fn type_named(&mut self, name: &Name) -> Option<Type> {
        for (entry, is_static) in self.context.scope.entries() {
            match entry {
                Entry::TypeVariable(variable) if self.model[variable].name == name.text => {
                    if is_static {
                        let message = format!(
                            "The type `{}` belongs to an object, so static code cannot use it.",
                            name.text
                        );
                        return Some(self.wrong_type(name.span, message));
                    }
                    return Some(Type::Variable(variable));
                }
                Entry::LocalClass(class) if self.model[class].name == name.text => {
                    return Some(Type::of(class));
                }
                Entry::Class(around) => {
                    if let Some(class) = self.declared_member_class(around, &name.text) {
                        return Some(self.with_arguments(class, Vec::new()));
                    }
                }
                _ => {}
            }
        }
        let mut found = self.imported_class(&name.text);
        if name.text.starts_with(char::is_uppercase) {
            // The name may be a member class of an inherited JDK class, which our library lacks.
            for (around, _) in self.context.scope.classes() {
                found = found.or_else(|| self.member_class(around, &name.text));
            }
        }
        self.type_found(found, name)
    }

    pub(super) fn type_in_package(&mut self, package: &str, name: &Name) -> Option<Type> {
        let found = self.class_in_package(package, &name.text);
        self.type_found(found, name)
    }

    pub(super) fn member_type(&mut self, outer: &Type, name: &Name) -> Option<Type> {
        if outer.is_error() {
            return Some(Type::Error);
        }
        let found = self.member_class(outer.class()?, &name.text);
        self.type_found(found, name)
    }

    fn type_found(&mut self, found: Lookup, name: &Name) -> Option<Type> {
        match found {
            Lookup::Found(class) => {
                let (modifiers, owner) =
                    (self.model[class].modifiers, self.model[class].enclosing.unwrap_or(class));
                if !self.is_accessible(modifiers, owner, None) {
                    self.report(self.inaccessible(&name.text, modifiers, owner, name.span));
                }
                Some(Type::of(class))
            }
            Lookup::Lacking(full_name) => {
                self.report(advice::lacking_class(&full_name, name.span));
                Some(Type::Error)
            }
            Lookup::Ambiguous(first, second) => {
                let message =
                    format!("`{}` could be the class of `{first}` or that of `{second}`.", name.text);
                self.report(
                    Diagnostic::error(name.span, message)
                        .advise(format!("Add `import {second}.{};`, or the other, to choose.", name.text)),
                );
                Some(Type::Error)
            }
            Lookup::Missing => None,
        }
    }

    pub(super) fn member_class(&mut self, outer: ClassId, name: &str) -> Lookup {
        if let Some(class) = self.declared_member_class(outer, name) {
            Lookup::Found(class)
        } else if self.jdk_members(&Type::of(outer), name).any(|(_, kind)| kind == MemberKind::Class) {
            Lookup::Lacking(format!("{}.{name}", self.model[outer].name).into())
        } else {
            Lookup::Missing
        }
    }

    fn declared_member_class(&mut self, outer: ClassId, name: &str) -> Option<ClassId> {
        self.read(outer);
        let declared_in = |checker: &Self, owner: ClassId| {
            checker.model[owner].member_classes.iter().copied().find(|&class| {
                let modifiers = checker.model[class].modifiers;
                &*checker.model[class].name == name
                    && checker.is_visible(modifiers, owner)
                    && (owner == outer || !modifiers.contains(Modifiers::PRIVATE) || checker.is_in_library())
            })
        };
        declared_in(self, outer)
            .or_else(|| self.ancestors(outer).iter().find_map(|&owner| declared_in(self, owner)))
    }
}
