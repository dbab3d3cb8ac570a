//! Which method overrides which.

use super::{Checker, modifiers::access_level};
use crate::{
    model::{ClassId, MethodId, MethodKind, Type},
    syntax::tree::Modifiers,
};

impl Checker {
    /// What a virtual call of `method` runs on an object of `class`. For an interface, that is a default method,
    /// one of `Object`, or an abstract method: the one that its lambdas implement.
    pub fn implementation(&mut self, class: ClassId, method: MethodId) -> MethodId {
        let found = self.implementations(class, method);
        let with_body = found.iter().copied().find(|&found| !self.model[found].is_abstract());
        with_body.or_else(|| self.narrowest(&found)).or(found.first().copied()).unwrap_or(method)
    }

    /// The method whose result type is a subtype of all the others' result types.
    pub(super) fn narrowest(&mut self, methods: &[MethodId]) -> Option<MethodId> {
        let results: Vec<_> =
            methods.iter().map(|&method| self.model.erase(&self.model[method].result)).collect();
        let index = results.iter().position(|own| results.iter().all(|other| self.is_subtype(own, other)))?;
        Some(methods[index])
    }

    /// The implementations of `method` in `class`: the nearest one in a class, or else every interface's that
    /// is not overridden.
    pub(super) fn implementations(&mut self, class: ClassId, method: MethodId) -> Vec<MethodId> {
        self.load(class);
        let mut found: Vec<_> = self.methods_with_same_name(class, method);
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

    /// The methods of `class` and its ancestors that have the same name as `method`, with the nearest first.
    pub(super) fn methods_with_same_name(&mut self, class: ClassId, method: MethodId) -> Vec<MethodId> {
        let ancestors = self.ancestors(class);
        let all = ancestors.iter().flat_map(|&ancestor| &self.model[ancestor].methods).copied();
        all.filter(|&other| self.model[other].name == self.model[method].name).collect()
    }

    /// Whether `method` overrides or hides `inherited`, in `class`.
    fn overrides(&mut self, method: MethodId, inherited: MethodId, class: ClassId) -> bool {
        let (own, other) = (&self.model[self.model[method].class], &self.model[self.model[inherited].class]);
        let is_inherited = match access_level(self.model[inherited].modifiers) {
            0 => false,
            1 => own.package == other.package || own.is_in_library() && other.is_in_library(),
            _ => !(self.model[inherited].is_static() && other.is_interface()),
        };
        // A non-public library method does not implement a method of the program's interface.
        let is_hidden =
            own.is_in_library() && !other.is_in_library() && access_level(self.model[method].modifiers) < 2;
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
    pub(super) fn seen_from(&mut self, class: ClassId, method: MethodId, ty: &Type) -> Type {
        if !ty.mentions(&|part| matches!(part, Type::Variable(_))) {
            return ty.clone();
        }
        let own = self.own_type(class);
        let view = self.as_supertype(&own, self.model[method].class);
        view.map_or_else(|| ty.clone(), |view| self.as_member_of(&view, ty))
    }

    pub(super) fn overridden_by(&mut self, method: MethodId) -> Vec<MethodId> {
        let class = self.model[method].class;
        if self.model[method].kind != MethodKind::Method {
            return Vec::new();
        }
        let mut found = self.methods_with_same_name(class, method);
        found.retain(|&inherited| self.overrides(method, inherited, class));
        found
    }

    /// The methods that a subclass or a lambda must still implement.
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
}
