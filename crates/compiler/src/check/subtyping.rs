//! How reference types relate. Comparing a type that contains an unknown also adds bounds to that unknown.

use std::rc::Rc;

use super::Checker;
use crate::{
    model::{ClassId, Type, TypeVariable, TypeVariableId},
    syntax::tree::{ClassKind, Modifiers},
};

pub(super) fn substitute(ty: &Type, pairs: &[(TypeVariableId, Type)]) -> Type {
    if pairs.is_empty() {
        return ty.clone();
    }
    ty.replace(&|part| {
        pairs.iter().find(|(variable, _)| *part == Type::Variable(*variable)).map(|(_, ty)| ty.clone())
    })
}

pub(super) fn is_wildcard(ty: &Type) -> bool {
    matches!(ty, Type::Extends(_) | Type::Super(_))
}

impl Checker {
    pub(super) fn is_raw(&mut self, ty: &Type) -> bool {
        let Type::Class(class, None) = ty else { return false };
        self.read(*class);
        !self.model[*class].type_parameters.is_empty()
    }

    /// Each type parameter of `owner`'s class, with its argument.
    pub(super) fn arguments_of(&mut self, owner: &Type) -> Vec<(TypeVariableId, Type)> {
        let Type::Class(class, Some(arguments)) = owner else { return Vec::new() };
        self.link(*class);
        self.model[*class].type_parameters.iter().copied().zip(arguments.iter().cloned()).collect()
    }

    /// Substitutes the type arguments of `owner` into `ty`, a type that is written in `owner`'s class.
    pub(super) fn as_member_of(&mut self, owner: &Type, ty: &Type) -> Type {
        if self.is_raw(owner) {
            return self.model.erase(ty);
        }
        let member = substitute(ty, &self.arguments_of(owner));
        self.within_size(member)
    }

    /// Views `ty` as one of its ancestors: `ArrayList<String>` as `List` is `List<String>`.
    pub(super) fn as_supertype(&mut self, ty: &Type, ancestor: ClassId) -> Option<Type> {
        match self.unknowns.known(ty) {
            ty @ Type::Class(class, _) if class == ancestor => Some(ty),
            Type::Class(class, _) if !self.inherits(class, ancestor) => None,
            Type::Class(..) if ancestor == ClassId::OBJECT => Some(Type::OBJECT),
            ty @ Type::Class(class, _) => {
                let parents: Vec<_> = self.model[class].supertypes().cloned().collect();
                let parent = parents
                    .iter()
                    .find(|parent| parent.class().is_some_and(|id| self.inherits(id, ancestor)))?;
                let parent = self.as_member_of(&ty, parent);
                self.as_supertype(&parent, ancestor)
            }
            Type::Variable(variable) => {
                self.as_supertype(&self.model[variable].upper_bound.clone(), ancestor)
            }
            Type::Extends(bound) => self.as_supertype(&bound, ancestor),
            Type::Intersection(parts) => parts.iter().find_map(|part| self.as_supertype(part, ancestor)),
            Type::Array(_) => {
                let name = &*self.model[ancestor].binary_name;
                matches!(name, "java.lang.Object" | "java.lang.Cloneable" | "java.io.Serializable")
                    .then(|| Type::of(ancestor))
            }
            _ => None,
        }
    }

    /// A raw type also counts as any of its generic forms, as it does for javac with a warning.
    pub(super) fn is_subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        let (sub, sup) = (self.unknowns.known(sub), self.unknowns.known(sup));
        if sub == sup || sub.is_error() || sup.is_error() {
            return true;
        }
        if !sub.is_reference() || !sup.is_reference() {
            return false;
        }
        sub == Type::Null
            || sup == Type::OBJECT
            || self.relate(|checker| checker.is_proper_subtype(&sub, &sup))
    }

    fn is_proper_subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        match (sub, sup) {
            (Type::Unknown(below), Type::Unknown(above)) => {
                self.add_upper(*below, sup) && self.add_lower(*above, sub)
            }
            (Type::Unknown(unknown), _) => self.add_upper(*unknown, sup),
            (_, Type::Unknown(unknown)) => self.add_lower(*unknown, sub),
            (_, Type::Intersection(parts)) => parts.iter().all(|part| self.is_subtype(sub, part)),
            (_, Type::Variable(above))
                if self.model[*above]
                    .lower_bound
                    .clone()
                    .is_some_and(|lower| self.attempt(|checker| checker.is_subtype(sub, &lower))) =>
            {
                true
            }
            (Type::Variable(below), _) => self.is_subtype(&self.model[*below].upper_bound.clone(), sup),
            (Type::Intersection(parts), _) => {
                parts.iter().any(|part| self.attempt(|checker| checker.is_subtype(part, sup)))
            }
            (Type::Array(below), Type::Array(above)) => self.is_subtype(below, above),
            (Type::Class(class, _), Type::Class(ancestor, None)) => self.inherits(*class, *ancestor),
            (_, Type::Class(ancestor, _)) => self.as_supertype(sub, *ancestor).is_some_and(|view| {
                view.arguments()
                    .iter()
                    .zip(sup.arguments())
                    .all(|(argument, wanted)| self.contains(wanted, argument))
            }),
            _ => false,
        }
    }

    fn contains(&mut self, wanted: &Type, argument: &Type) -> bool {
        match (wanted, argument) {
            (Type::Extends(bound), Type::Extends(argument)) => self.is_subtype(argument, bound),
            (Type::Extends(bound), Type::Super(_)) => self.is_subtype(&Type::OBJECT, bound),
            (Type::Extends(bound), _) => {
                let view = bound
                    .class()
                    .filter(|_| !self.is_reifiable(bound))
                    .and_then(|class| self.as_supertype(argument, class));
                !view.is_some_and(|view| self.is_raw(&view)) && self.is_subtype(argument, bound)
            }
            (Type::Super(bound), Type::Super(argument)) => self.is_subtype(bound, argument),
            (Type::Super(_), Type::Extends(_)) => false,
            (Type::Super(bound), _) => self.is_subtype(bound, argument),
            _ => self.is_same_type(wanted, argument),
        }
    }

    pub(super) fn is_same_type(&mut self, left: &Type, right: &Type) -> bool {
        let (left, right) = (self.unknowns.known(left), self.unknowns.known(right));
        if left == right || left.is_error() || right.is_error() {
            return true;
        }
        self.relate(|checker| match (&left, &right) {
            (Type::Unknown(unknown), other) | (other, Type::Unknown(unknown)) => match other {
                Type::Extends(bound) | Type::Super(bound) => {
                    checker.is_same_type(&Type::Unknown(*unknown), bound)
                }
                _ => other.is_reference() && checker.add_equal(*unknown, other),
            },
            _ => {
                std::mem::discriminant(&left) == std::mem::discriminant(&right)
                    && left.class() == right.class()
                    && !left.parts().is_empty()
                    && left.parts().len() == right.parts().len()
                    && left
                        .parts()
                        .iter()
                        .zip(right.parts())
                        .all(|(left, right)| checker.is_same_type(left, right))
            }
        })
    }

    /// Gives each wildcard a type variable of its own, which stands for the type that it hides.
    pub(super) fn capture(&mut self, ty: &Type) -> Type {
        let Some(class) = ty.class().filter(|_| ty.arguments().iter().any(is_wildcard)) else {
            return ty.clone();
        };
        let written = self.arguments_of(ty);
        let mut captured = written.clone();
        for (_, argument) in captured.iter_mut().filter(|(_, argument)| is_wildcard(argument)) {
            let lower_bound = if let Type::Super(bound) = &argument { Some((**bound).clone()) } else { None };
            let name = self.model.describe(argument).into();
            let variable = TypeVariable { name, upper_bound: Type::OBJECT, lower_bound, is_capture: true };
            *argument = Type::Variable(variable.add_to(&mut self.model));
        }
        for ((parameter, wildcard), (_, variable)) in written.iter().zip(&captured) {
            let (true, Type::Variable(variable)) = (is_wildcard(wildcard), variable) else { continue };
            let declared = substitute(&self.model[*parameter].upper_bound, &captured);
            self.model[*variable].upper_bound = match wildcard {
                Type::Extends(bound) if **bound != Type::OBJECT => {
                    self.greatest_lower_bound(&[(**bound).clone(), declared])
                }
                _ => declared,
            };
        }
        Type::Class(class, Some(captured.into_iter().map(|(_, argument)| argument).collect()))
    }

    /// The most specific common supertype of `types`, which must not be empty.
    pub(super) fn least_upper_bound(&mut self, types: &[Type]) -> Type {
        self.common_supertype(types, true)
    }

    fn common_supertype(&mut self, types: &[Type], merges_arguments: bool) -> Type {
        let types: Vec<_> = types.iter().filter(|ty| **ty != Type::Null).cloned().collect();
        let Some(first) = types.first() else { return Type::Null };
        if let Some(widest) = types
            .iter()
            .find(|wide| types.iter().all(|ty| self.probe(|checker| checker.is_subtype(ty, wide))))
        {
            return widest.clone();
        }
        let elements: Option<Vec<_>> =
            types.iter().map(|ty| ty.element().filter(|ty| ty.is_reference()).cloned()).collect();
        if let Some(elements) = elements {
            return self.common_supertype(&elements, merges_arguments).array();
        }
        let holders = self.member_holders(first);
        let mut shared: Vec<_> =
            holders.iter().filter_map(Type::class).flat_map(|class| self.ancestors(class).to_vec()).collect();
        shared.retain(|&class| types.iter().all(|ty| self.as_supertype(ty, class).is_some()));
        let mut parts = Vec::new();
        for &class in &shared {
            if !shared.iter().any(|&other| other != class && self.inherits(other, class)) {
                let views: Vec<_> = types.iter().filter_map(|ty| self.as_supertype(ty, class)).collect();
                parts.push(self.merge_arguments(class, &views, merges_arguments));
            }
        }
        intersection(parts)
    }

    fn merge_arguments(&mut self, class: ClassId, views: &[Type], looks_inside: bool) -> Type {
        let count = views.iter().map(|view| view.arguments().len()).min().unwrap_or(0);
        let mut merged = Vec::new();
        for index in 0..count {
            let arguments: Vec<_> = views.iter().map(|view| view.arguments()[index].clone()).collect();
            merged.push(if arguments.iter().all(|argument| *argument == arguments[0]) {
                arguments[0].clone()
            } else if looks_inside && !arguments.iter().any(is_wildcard) {
                Type::Extends(Rc::new(self.common_supertype(&arguments, false)))
            } else {
                Type::Extends(Rc::new(Type::OBJECT))
            });
        }
        Type::Class(class, (count > 0).then(|| merged.into()))
    }

    /// The most general common subtype of `types`.
    pub(super) fn greatest_lower_bound(&mut self, types: &[Type]) -> Type {
        let mut parts: Vec<Type> = Vec::new();
        for ty in types {
            if !parts.iter().any(|part| self.probe(|checker| checker.is_subtype(part, ty))) {
                parts.retain(|part| !self.probe(|checker| checker.is_subtype(ty, part)));
                parts.push(ty.clone());
            }
        }
        parts.sort_by_key(|part| part.class().is_some_and(|class| self.model[class].is_interface()));
        intersection(parts)
    }

    /// Whether some value other than `null` could have both reference types.
    pub(super) fn is_castable(&mut self, from: &Type, to: &Type) -> bool {
        if self.probe(|checker| checker.is_subtype(from, to))
            || self.probe(|checker| checker.is_subtype(to, from))
        {
            return true;
        }
        match (from, to) {
            (Type::Variable(variable), other) | (other, Type::Variable(variable)) => {
                self.is_castable(&self.model.erase(&Type::Variable(*variable)), other)
            }
            (Type::Intersection(parts), other) | (other, Type::Intersection(parts)) => {
                parts.iter().all(|part| self.is_castable(part, other))
            }
            (Type::Array(from), Type::Array(to)) => {
                from.is_reference() && to.is_reference() && self.is_castable(from, to)
            }
            (&Type::Class(left, _), &Type::Class(right, _)) => {
                let mut related = [left, right]
                    .into_iter()
                    .filter_map(|class| self.as_supertype(from, class).zip(self.as_supertype(to, class)));
                if let Some((from, to)) = related.next() {
                    let is_open = |ty: &Type| {
                        ty.mentions(&|part| is_wildcard(part) || matches!(part, Type::Variable(_)))
                    };
                    return from
                        .arguments()
                        .iter()
                        .zip(to.arguments())
                        .all(|(from, to)| from == to || is_open(from) || is_open(to));
                }
                for (sealed, other) in [(left, to), (right, from)] {
                    if self.model[sealed].modifiers.contains(Modifiers::SEALED) {
                        return self
                            .subclasses(sealed)
                            .into_iter()
                            .any(|subclass| self.is_castable(&Type::of(subclass), other));
                    }
                }
                let is_final = |class: ClassId| {
                    self.model[class].modifiers.contains(Modifiers::FINAL)
                        || self.model[class].kind == ClassKind::Enum
                };
                (self.model[left].is_interface() || self.model[right].is_interface())
                    && !is_final(left)
                    && !is_final(right)
            }
            _ => false,
        }
    }
}

fn intersection(mut parts: Vec<Type>) -> Type {
    if parts.len() > 1 { Type::Intersection(parts.into()) } else { parts.pop().unwrap_or(Type::OBJECT) }
}
