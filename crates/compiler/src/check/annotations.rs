//! Annotations: their declarations, and their uses.

use super::{Checker, advice, members::Member};
use crate::{
    diagnostic::Diagnostic,
    model::{
        Annotated, Annotation, ClassId, MethodId, MethodKind, Type,
        body::{Expression, ExpressionKind},
    },
    syntax::tree::{self, ClassKind, ExpressionKind as Written},
};
use std::rc::Rc;

/// These only speak to the compiler, so they need no class in the library.
const BUILT_IN: [&str; 6] =
    ["Override", "Deprecated", "SuppressWarnings", "FunctionalInterface", "SafeVarargs", "Serial"];

impl Checker {
    /// `annotated` is `None` for a local variable or a parameter.
    pub(super) fn check_annotations(
        &mut self,
        written: &[Rc<tree::Annotation>],
        annotated: Option<Annotated>,
    ) {
        let is_on_method = matches!(annotated, Some(Annotated::Method(method)) if self.model[method].kind == MethodKind::Method);
        let mut kept = Vec::new();
        for annotation in written {
            match &*annotation.name.text {
                "Override" if !is_on_method => {
                    self.error(annotation.name.span, "Only a method can have `@Override`.")
                }
                known if BUILT_IN.contains(&known) => {}
                _ => kept.extend(self.annotation(annotation)),
            }
        }
        kept.retain(|annotation| self.is_kept_at_run_time(annotation.class));
        if let Some(annotated) = annotated.filter(|_| !kept.is_empty()) {
            self.model.annotations.insert(annotated, kept.into());
        }
    }

    /// Whether a class was declared with `@interface`.
    pub fn is_annotation(&mut self, class: ClassId) -> bool {
        self.tree(class).is_annotation
    }

    fn is_kept_at_run_time(&mut self, class: ClassId) -> bool {
        let tree = self.tree(class);
        let retentions = tree.annotations.iter().filter(|annotation| &*annotation.name.text == "Retention");
        self.model[class].is_in_library()
            || retentions.flat_map(|retention| &retention.arguments).any(|(_, value)| {
                matches!(&value.kind, Written::Name(name) | Written::Field { name, .. } if &*name.text == "RUNTIME")
            })
    }

    fn annotation(&mut self, written: &tree::Annotation) -> Option<Annotation> {
        let class = self.annotation_class(written)?;
        self.load(class);
        if !self.is_in_library() {
            self.model.used_annotations.insert(class);
        }
        let elements = self.model[class].methods.clone();
        for (index, (name, _)) in written.arguments.iter().enumerate() {
            let (annotation, element) = (&written.name.text, &name.text);
            if written.arguments[..index].iter().any(|(earlier, _)| earlier.text == *element) {
                self.error(name.span, format!("`{element}` is given twice."));
            } else if elements.iter().all(|&method| self.model[method].name != *element) {
                let fault = match self.jdk_members(&Type::of(class), element).next() {
                    Some(_) => advice::lacking_member(annotation, element, name.span),
                    None => Diagnostic::error(
                        name.span,
                        format!("`@{annotation}` has no element called `{element}`."),
                    ),
                };
                self.report(fault);
                return None;
            }
        }
        let values = elements.into_iter().map(|element| self.value_of_element(element, written));
        Some(Annotation { class, values: values.collect::<Option<_>>()? })
    }

    fn annotation_class(&mut self, written: &tree::Annotation) -> Option<ClassId> {
        let name = &written.name;
        if written.path.len() == 1 && self.type_named(name).is_none() {
            let error = Diagnostic::error(name.span, format!("There is no annotation `@{}`.", name.text));
            self.report(match advice::import_advice(&name.text) {
                Some(advice) => error.advise(advice),
                None => advice::suggest(error, &name.text, BUILT_IN.into_iter().chain(["Test"])),
            });
            return None;
        }
        let ty = self.type_at(&written.path);
        let class = ty.class().filter(|&class| self.is_annotation(class));
        if class.is_none() && !ty.is_error() {
            self.error(name.span, format!("`{}` is not an annotation.", name.text));
        }
        class
    }

    fn value_of_element(&mut self, element: MethodId, written: &tree::Annotation) -> Option<Expression> {
        let (name, ty, class) =
            (self.model[element].name.clone(), self.model[element].result.clone(), self.model[element].class);
        if let Some((_, value)) = written.arguments.iter().find(|(given, _)| given.text == name) {
            return Some(self.element_value(value, &ty));
        }
        let (tree, scope) = (self.tree(class), self.body_scope(class).static_if(true));
        let mut members = tree.members.iter().zip(&self.declaration(class).members);
        let default = members.find_map(|pair| match pair {
            (tree::Member::Method(declared), Member::Method(method)) if *method == element => {
                declared.default.as_ref()
            }
            _ => None,
        });
        if default.is_none() {
            self.error(written.name.span, format!("`@{}` needs a value for `{name}`.", written.name.text));
        }
        default.map(|value| self.in_new_context(scope, |checker| checker.element_value(value, &ty)))
    }

    /// One value can stand for an array that has only that value.
    fn element_value(&mut self, written: &tree::Expression, ty: &Type) -> Expression {
        if let Some(item) = ty.element() {
            let items = if let Written::ArrayItems(items) = &written.kind {
                items
            } else {
                std::slice::from_ref(written)
            };
            let items = items.iter().map(|value| self.element_value(value, item)).collect();
            return Expression::new(ExpressionKind::ArrayItems(items), ty.clone(), written.span);
        }
        let value = self.expression_as(written, ty);
        let is_fixed = match &value.kind {
            _ if value.constant.is_some() || value.ty.is_error() => true,
            ExpressionKind::Field { object: None, field } => {
                self.model[self.model[*field].class].kind == ClassKind::Enum
            }
            _ => matches!(written.kind, Written::ClassLiteral(_)),
        };
        if is_fixed {
            return value;
        }
        let error = Diagnostic::error(written.span, "An annotation's value must be a constant.");
        self.refuse(
            error.advise("Write a number, a string, a constant of an enum, or a class as in `String.class`."),
        )
    }

    /// Checks the rules that the methods of an `@interface` have, and that no other method has a default value.
    pub(super) fn check_element(&mut self, method: MethodId, written: &tree::Method) {
        let (ty, span) = (self.model[method].result.clone(), written.name.span);
        if !self.is_annotation(self.model[method].class) {
            if written.default.is_some() {
                self.error(span, "Only a method of an `@interface` can have a default value.");
            }
            return;
        }
        let is_allowed = match ty.element().unwrap_or(&ty) {
            Type::Primitive(_) | Type::Error | Type::Class(ClassId::STRING, _) => true,
            Type::Class(class, _) => {
                let tree = self.tree(*class);
                tree.is_annotation
                    || tree.kind == ClassKind::Enum
                    || &*self.model[*class].binary_name == "java.lang.Class"
            }
            _ => false,
        };
        if !is_allowed || !written.parameters.is_empty() || !self.model[method].is_abstract() {
            let error = Diagnostic::error(span, "An annotation cannot have this method.");
            self.report(error.advise("It takes no parameters, and returns a primitive, a `String`, a `Class`, an enum, or an array of those."));
        } else if let Some(default) = &written.default {
            self.element_value(default, &ty);
        }
    }
}
