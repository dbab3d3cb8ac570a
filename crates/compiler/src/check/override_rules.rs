//! What a class must implement, and what a method may override.

use super::{Checker, advice, modifiers::access_level};
use crate::{
    diagnostic::Diagnostic,
    model::{ClassId, MethodId, MethodKind, Type},
    source::FileId,
    syntax::tree::{self, ClassKind, Modifiers},
};

impl Checker {
    pub(super) fn check_inherited_methods(&mut self, class: ClassId, tree: &tree::ClassDeclaration) {
        let leaves_them_to_constants = tree.constants.iter().any(|constant| constant.body.is_some());
        let mut missing = self.abstract_methods(class).to_vec();
        // A static method that hides an abstract one gets its own error, so it is not also reported as missing.
        for own in self.model[class].methods.clone() {
            if !missing.is_empty() && self.model[own].is_static() {
                let hidden = self.overridden_by(own);
                missing.retain(|method| !hidden.contains(method));
            }
        }
        if let Some(&method) = missing.first()
            && !self.model[class].modifiers.contains(Modifiers::ABSTRACT)
            && !leaves_them_to_constants
        {
            self.report(self.unimplemented(class, method));
        }
        if let Some((&method, constant)) =
            missing.first().zip(tree.constants.iter().find(|constant| constant.body.is_none()))
        {
            let method = self.describe_method(&self.model[method]);
            self.error(
                constant.name.span,
                format!("`{}` needs a body with the method `{method}`.", constant.name.text),
            );
        }
        if let Some(mark) = tree
            .annotations
            .iter()
            .map(|annotation| &annotation.name)
            .find(|name| &*name.text == "FunctionalInterface")
            && (tree.kind != ClassKind::Interface || missing.len() != 1)
        {
            self.error(
                mark.span,
                "`@FunctionalInterface` needs an interface with exactly one abstract method.",
            );
        }
        for &interface in &self.ancestors(class)[1..] {
            if self.model[interface].is_interface() {
                for method in self.model[interface].methods.clone() {
                    self.check_inherited_method(class, method);
                }
            }
        }
    }

    /// Checks the implementation that `class` inherits for the interface method `method`.
    fn check_inherited_method(&mut self, class: ClassId, method: MethodId) {
        if self.model[method].modifiers.intersects(Modifiers::STATIC | Modifiers::PRIVATE) {
            return;
        }
        let found = self.implementations(class, method);
        if found.iter().chain([&method]).all(|&found| self.model[found].span.file == FileId::LIBRARY) {
            return;
        }
        let fault = match found[..] {
            [only] if only != method && self.model[only].class != class => {
                self.override_error(only, method, class)
            }
            [_, _, ..] if found.iter().any(|&found| !self.model[found].is_abstract()) => {
                let name = self.describe_method(&self.model[method]);
                Some(format!("Two interfaces give this class a `{name}`, so it needs one of its own."))
            }
            [_, _, ..] if self.narrowest(&found).is_none() => {
                Some(format!("Two interfaces want different results from `{}`.", self.model[method].name))
            }
            _ => None,
        };
        if let Some(message) = fault {
            self.error(self.model[class].span, message);
        }
    }

    fn unimplemented(&self, class: ClassId, method: MethodId) -> Diagnostic {
        let (declarer, span) = (self.model[method].class, self.model[class].span);
        let (name, method) = (&self.model[declarer].name, self.describe_method(&self.model[method]));
        if declarer == class {
            Diagnostic::error(
                span,
                format!("`{name}` has the abstract method `{method}`, but is not abstract itself."),
            )
            .advise(format!("Write `abstract class {name}`, or give the method a body."))
        } else {
            Diagnostic::error(
                span,
                format!("This class lacks the method `{method}`, which `{name}` requires."),
            )
            .advise("Write that method, with exactly that name and those types of parameters.")
        }
    }

    pub(super) fn check_override(&mut self, method: MethodId, tree: &tree::Method) {
        let class = self.model[method].class;
        let overridden = self.overridden_by(method);
        for &inherited in &overridden {
            if let Some(message) = self.override_error(method, inherited, class) {
                self.error(tree.name.span, message);
            }
        }
        if let Some(existing) = self.same_erasure(method, &overridden) {
            let (own, owner) =
                (self.describe_method(&self.model[method]), &self.model[self.model[existing].class].name);
            self.error(tree.name.span, format!("`{own}` differs from a method of `{owner}` only in type arguments, so it can neither override nor overload it."));
        }
        let name = &tree.name.text;
        // This may override a JDK method that we lack. A JDK's library would then call it, and ours would not.
        if overridden.is_empty()
            && tree.result.is_some()
            && !self.is_in_library()
            && self.library_ancestors(&Type::of(class)).len() > 1
            && let Some(lacking) =
                self.lacking_method(&Type::of(class), name, tree.parameters.len(), tree.name.span)
        {
            self.report(lacking);
        }
        let Some(mark) =
            tree.annotations.iter().map(|annotation| &annotation.name).find(|name| &*name.text == "Override")
        else {
            return;
        };
        let is_accessor = self.tree(class).components.iter().any(|component| component.name.text == *name);
        if self.model[method].is_static() {
            self.error(mark.span, "A static method overrides nothing, so it cannot have `@Override`.");
        } else if overridden.is_empty() && !is_accessor {
            let lacking = self.lacking_method(&Type::of(class), name, tree.parameters.len(), mark.span);
            let described = self.describe_method(&self.model[method]);
            let error = Diagnostic::error(
                mark.span,
                format!("`{described}` has `@Override`, but overrides nothing."),
            )
            .advise(
                "Its name and the types of its parameters must be exactly those of the inherited method.",
            );
            let inherited = self.ancestors(class);
            let inherited = inherited[1..].iter().flat_map(|&ancestor| &self.model[ancestor].methods);
            let error = advice::suggest(error, name, inherited.map(|&other| &*self.model[other].name));
            self.report(lacking.unwrap_or(error));
        }
    }

    /// Finds an inherited method that has the same erasure as `method`, but that `method` does not properly override.
    fn same_erasure(&mut self, method: MethodId, overridden: &[MethodId]) -> Option<MethodId> {
        let class = self.model[method].class;
        self.methods_with_same_name(class, method).into_iter().find(|&other| {
            let (own, theirs) = (&self.model[method], &self.model[other]);
            let erased = |types: &[Type]| types.iter().map(|ty| self.model.erase(ty)).collect::<Vec<_>>();
            let mine = own.parameters.clone();
            own.kind == MethodKind::Method
                && theirs.class != class
                && access_level(theirs.modifiers)
                    > u8::from(self.model[theirs.class].package != self.model[class].package)
                && !theirs.is_static()
                && own.type_parameters.is_empty()
                && erased(&mine) == erased(&theirs.parameters)
                && (!overridden.contains(&other)
                    || mine != erased(&mine) && {
                        let theirs = theirs.parameters.clone();
                        !mine.iter().zip(&theirs).all(|(mine, theirs)| {
                            let theirs = self.seen_from(class, other, theirs);
                            self.is_same_type(mine, &theirs)
                        })
                    })
        })
    }

    fn override_error(&mut self, method: MethodId, inherited: MethodId, class: ClassId) -> Option<String> {
        let (own, other) = (self.model[method].modifiers, self.model[inherited].modifiers);
        let reason = if own.contains(Modifiers::STATIC) != other.contains(Modifiers::STATIC) {
            "only one of the two is static".into()
        } else if own.contains(Modifiers::DEFAULT)
            && self.model[inherited].class == ClassId::OBJECT
            && other.contains(Modifiers::PUBLIC)
        {
            "every class has that one already".into()
        } else if other.contains(Modifiers::FINAL) {
            "that one is final".into()
        } else if access_level(own) < access_level(other) {
            format!(
                "it must be {}, as that one is",
                ["", "not private", "protected or public", "public"][usize::from(access_level(other))]
            )
        } else if let Some(expected) = self.incompatible_result(method, inherited, class) {
            format!("it must return `{}`, as that one does", self.model.describe(&expected))
        } else {
            let thrown = self.undeclared_exception(method, inherited, class)?;
            format!("that one does not throw `{}`", self.model.describe(&thrown))
        };
        let (name, owner) =
            (self.describe_method(&self.model[method]), &self.model[self.model[inherited].class].name);
        Some(format!("`{name}` cannot override the method of `{owner}`: {reason}."))
    }

    /// Returns the result type of `inherited`, if the result type of `method` is not compatible with it.
    fn incompatible_result(&mut self, method: MethodId, inherited: MethodId, class: ClassId) -> Option<Type> {
        let [own, expected] = [method, inherited]
            .map(|method| self.seen_from(class, method, &self.model[method].result.clone()));
        let erased = self.model.erase(&expected);
        let bound = if self.model[inherited].type_parameters.is_empty() { &expected } else { &erased };
        (own != erased && !self.is_subtype(&own, bound)).then_some(expected)
    }

    fn undeclared_exception(
        &mut self,
        method: MethodId,
        inherited: MethodId,
        class: ClassId,
    ) -> Option<Type> {
        let mut allowed = vec![Type::of(ClassId::RUNTIME_EXCEPTION), Type::of(ClassId::ERROR)];
        for thrown in self.model[inherited].throws.clone() {
            let thrown = self.seen_from(class, inherited, &thrown);
            allowed.push(self.model.erase(&thrown));
        }
        let thrown = self.model[method].throws.clone();
        thrown.into_iter().find(|thrown| !allowed.iter().any(|allowed| self.is_subtype(thrown, allowed)))
    }
}
