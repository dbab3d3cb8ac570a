//! Which method overrides which, and the rules for doing so.

use super::{Checker, advice, modifiers::openness};
use crate::engine::java::{
    diagnostic::Diagnostic,
    model::{ClassId, MethodId, MethodKind, Type},
    syntax::tree::{self, ClassKind, Modifiers},
};

impl Checker {
    /// What a virtual call of `method` runs on an object of `class`. For an interface, that is a default method,
    /// one of `Object`, or an abstract method: the one that its lambdas implement.
    pub fn implementation(&mut self, class: ClassId, method: MethodId) -> MethodId {
        let found = self.implementations(class, method);
        found
            .iter()
            .copied()
            .find(|&found| !self.model[found].is_abstract())
            .or(found.first().copied())
            .unwrap_or(method)
    }

    /// The nearest class's, or else those of the interfaces that no other overrides.
    fn implementations(&mut self, class: ClassId, method: MethodId) -> Vec<MethodId> {
        self.load(class);
        let mut found: Vec<_> = self.namesakes(class, method);
        found.retain(|&other| {
            other == method || !self.model[other].is_static() && self.overrides(other, method, class)
        });
        let declarers: Vec<_> = found.iter().map(|&other| self.model[other].class).collect();
        let of_class = found.iter().zip(&declarers).find(|&(&other, &declarer)| {
            // An interface has only the public methods of `Object`.
            !self.model[declarer].is_interface()
                && (!self.model[class].is_interface()
                    || self.model[other].modifiers.contains(Modifiers::PUBLIC))
        });
        if let Some((&nearest, _)) = of_class {
            return vec![nearest];
        }
        found.retain(|&other| {
            let own = self.model[other].class;
            !declarers.iter().any(|&declarer| declarer != own && self.inherits(declarer, own))
        });
        found
    }

    /// The methods of `class` and its ancestors that have the name of `method`, from the nearest.
    fn namesakes(&mut self, class: ClassId, method: MethodId) -> Vec<MethodId> {
        let ancestors = self.ancestors(class);
        let all = ancestors.iter().flat_map(|&ancestor| &self.model[ancestor].methods).copied();
        all.filter(|&other| self.model[other].name == self.model[method].name).collect()
    }

    /// Whether `method` overrides or hides `inherited`, in `class`.
    fn overrides(&mut self, method: MethodId, inherited: MethodId, class: ClassId) -> bool {
        let (own, other) = (&self.model[self.model[method].class], &self.model[self.model[inherited].class]);
        let is_inherited = match openness(self.model[inherited].modifiers) {
            0 => false,
            1 => own.package == other.package || own.is_in_library() && other.is_in_library(),
            _ => !(self.model[inherited].is_static() && other.is_interface()),
        };
        // A program's interface may have a method like one that the library keeps to itself.
        let is_hidden =
            own.is_in_library() && !other.is_in_library() && openness(self.model[method].modifiers) < 2;
        is_inherited
            && !is_hidden
            && self.model[method].class != self.model[inherited].class
            && self.has_same_parameters(method, inherited, class)
    }

    pub(super) fn has_same_parameters(&mut self, method: MethodId, other: MethodId, class: ClassId) -> bool {
        let own = self.model[method].class;
        let class = if self.inherits(own, self.model[other].class) { own } else { class };
        self.model[method].parameters.len() == self.model[other].parameters.len()
            && (0..self.model[method].parameters.len()).all(|index| {
                let [mine, theirs] = [method, other].map(|method| {
                    let ty = self.seen_from(class, method, &self.model[method].parameters[index].clone());
                    self.model.erase(&ty)
                });
                mine == theirs
            })
    }

    /// A type from the declaration of `method`, as `class` inherits it.
    fn seen_from(&mut self, class: ClassId, method: MethodId, ty: &Type) -> Type {
        if !ty.mentions(&|part| matches!(part, Type::Variable(_))) {
            return ty.clone();
        }
        let own = self.own_type(class);
        let view = self.as_supertype(&own, self.model[method].class);
        view.map_or_else(|| ty.clone(), |view| self.as_member_of(&view, ty))
    }

    fn overridden_by(&mut self, method: MethodId) -> Vec<MethodId> {
        let class = self.model[method].class;
        if self.model[method].kind != MethodKind::Method {
            return Vec::new();
        }
        let mut found = self.namesakes(class, method);
        found.retain(|&inherited| self.overrides(method, inherited, class));
        found
    }

    /// What a subclass or a lambda has yet to implement.
    pub(super) fn abstract_methods(&mut self, class: ClassId) -> Vec<MethodId> {
        self.load(class);
        let mut found = Vec::new();
        for &ancestor in self.ancestors(class).iter() {
            for method in self.model[ancestor].methods.clone() {
                if self.model[method].is_abstract() && self.implementation(class, method) == method {
                    found.push(method);
                }
            }
        }
        found
    }

    pub(super) fn check_inherited_methods(&mut self, class: ClassId, tree: &tree::Class) {
        let leaves_them_to_constants = tree.kind == ClassKind::Enum
            && !tree.constants.is_empty()
            && tree.constants.iter().all(|constant| constant.body.is_some());
        let missing = self.abstract_methods(class);
        if let Some(&method) = missing.first()
            && !self.model[class].modifiers.contains(Modifiers::ABSTRACT)
            && !leaves_them_to_constants
        {
            self.report(self.unimplemented(class, method));
        }
        if let Some(mark) = tree.annotations.iter().find(|name| &*name.text == "FunctionalInterface")
            && (tree.kind != ClassKind::Interface || missing.len() != 1)
        {
            self.error(
                mark.span,
                "`@FunctionalInterface` needs an interface with exactly one abstract method.",
            );
        }
        for &interface in &self.ancestors(class)[1..] {
            if self.model[interface].is_interface() && !self.model[interface].is_in_library() {
                for method in self.model[interface].methods.clone() {
                    self.check_inherited_method(class, method);
                }
            }
        }
    }

    /// `method` is an interface's, and `class` may take its implementation from elsewhere.
    fn check_inherited_method(&mut self, class: ClassId, method: MethodId) {
        if self.model[method].modifiers.intersects(Modifiers::STATIC | Modifiers::PRIVATE) {
            return;
        }
        let found = self.implementations(class, method);
        let fault = match found[..] {
            [only] if only != method && self.model[only].class != class => {
                self.override_fault(only, method, class)
            }
            [_, _, ..] if found.iter().any(|&found| !self.model[found].is_abstract()) => {
                let name = self.describe_method(&self.model[method]);
                Some(format!("Two interfaces give this class a `{name}`, so it needs one of its own."))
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
            if let Some(message) = self.override_fault(method, inherited, class) {
                self.error(tree.name.span, message);
            }
        }
        let name = &tree.name.text;
        // A JDK's library would call it, and ours would not.
        if overridden.is_empty()
            && tree.result.is_some()
            && !self.is_in_library()
            && self.library_ancestors(&Type::of(class)).len() > 1
            && let Some(lacking) =
                self.lacking_method(&Type::of(class), name, tree.parameters.len(), false, tree.name.span)
        {
            self.report(lacking);
        }
        let Some(mark) = tree.annotations.iter().find(|name| &*name.text == "Override") else { return };
        let is_accessor = self.tree(class).components.iter().any(|component| component.name.text == *name);
        if self.model[method].is_static() {
            self.error(mark.span, "A static method overrides nothing, so it cannot have `@Override`.");
        } else if overridden.is_empty() && !is_accessor {
            let lacking =
                self.lacking_method(&Type::of(class), name, tree.parameters.len(), false, mark.span);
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

    fn override_fault(&mut self, method: MethodId, inherited: MethodId, class: ClassId) -> Option<String> {
        let (own, other) = (self.model[method].modifiers, self.model[inherited].modifiers);
        let reason = if own.contains(Modifiers::STATIC) != other.contains(Modifiers::STATIC) {
            "only one of the two is static".into()
        } else if other.contains(Modifiers::FINAL) {
            "that one is final".into()
        } else if openness(own) < openness(other) {
            format!(
                "it must be {}, as that one is",
                ["", "not private", "protected or public", "public"][usize::from(openness(other))]
            )
        } else if let Some(expected) = self.other_result(method, inherited, class) {
            format!("it must return `{}`, as that one does", self.model.describe(&expected))
        } else {
            let thrown = self.further_exception(method, inherited, class)?;
            format!("that one does not throw `{}`", self.model.describe(&thrown))
        };
        let (name, owner) =
            (self.describe_method(&self.model[method]), &self.model[self.model[inherited].class].name);
        Some(format!("`{name}` cannot override the method of `{owner}`: {reason}."))
    }

    /// The result of `inherited`, if that of `method` cannot stand for it.
    fn other_result(&mut self, method: MethodId, inherited: MethodId, class: ClassId) -> Option<Type> {
        let [own, expected] = [method, inherited]
            .map(|method| self.seen_from(class, method, &self.model[method].result.clone()));
        let erased = self.model.erase(&expected);
        let bound = if self.model[inherited].type_parameters.is_empty() { &expected } else { &erased };
        (own != erased && !self.is_subtype(&own, bound)).then_some(expected)
    }

    fn further_exception(&mut self, method: MethodId, inherited: MethodId, class: ClassId) -> Option<Type> {
        let mut allowed = vec![Type::of(ClassId::RUNTIME_EXCEPTION), Type::of(ClassId::ERROR)];
        for thrown in self.model[inherited].throws.clone() {
            let thrown = self.seen_from(class, inherited, &thrown);
            allowed.push(self.model.erase(&thrown));
        }
        let thrown = self.model[method].throws.clone();
        thrown.into_iter().find(|thrown| !allowed.iter().any(|allowed| self.is_subtype(thrown, allowed)))
    }
}
