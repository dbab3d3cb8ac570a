//! Lists the names in scope, and the members of a type.

use std::{collections::BTreeSet, rc::Rc};

use super::{MARKER, Suggestion, SuggestionKind as Kind};
use crate::{
    check::{
        Checker, advice::USUAL_PACKAGES, members::Member, names::Meaning, overloads::Candidate, scope::Entry,
    },
    jdk,
    model::{ClassId, MethodId, MethodKind, Type},
    syntax::tree::{self, ExpressionKind, Modifiers},
};

const KEYWORDS: &str = "abstract boolean break byte case catch char class continue default do double else enum \
                        extends false final finally float for if implements import instanceof int interface long \
                        new null private protected public record return short static super switch this throw \
                        throws true try var void while yield";

/// Which of a type's members to list.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Static,
    Instance,
    Both,
}

impl Checker {
    pub(super) fn members_after(&mut self, target: &tree::Expression) -> Vec<Suggestion> {
        match self.target(target) {
            Meaning::Value(object) => {
                let through = (!matches!(target.kind, ExpressionKind::Super(_))).then_some(&object.ty);
                let mut found = self.members_of(&object.ty, Wanted::Instance, through);
                if object.ty.element().is_some() {
                    found.insert(0, Suggestion::new("length", Kind::Field, "int".into()));
                }
                found
            }
            Meaning::Type(ty) => self.members_of(&ty, Wanted::Static, None),
            Meaning::Package(_) => Vec::new(),
        }
    }

    pub(super) fn names_in_scope(&mut self) -> Vec<Suggestion> {
        let mut found = Vec::new();
        for (entry, is_static) in self.context.scope.entries() {
            let more = match entry {
                Entry::Local(local) if !is_static => {
                    let local = &self.model[local];
                    vec![Suggestion::new(&local.name, Kind::Variable, self.model.describe(&local.ty))]
                }
                Entry::Class(class) => {
                    let own = self.own_type(class);
                    self.members_of(&own, if is_static { Wanted::Static } else { Wanted::Both }, None)
                }
                Entry::LocalClass(class) => vec![self.class_suggestion(class)],
                _ => continue,
            };
            add_unless_hidden(&mut found, more);
        }
        let mut own: Vec<_> =
            self.program_classes.values().map(|&class| self.class_suggestion(class)).collect();
        own.sort_by(|first, second| first.name.cmp(&second.name));
        add_unless_hidden(&mut found, own);
        for package in ["java.lang"].into_iter().chain(USUAL_PACKAGES) {
            let classes = jdk::classes(package).filter(|class| self.library.has(package, class));
            let suggestion = |class| Suggestion {
                import: (!self.unit().has_import(package, class))
                    .then(|| format!("import {package}.{class};")),
                ..Suggestion::new(class, Kind::Class, package.into())
            };
            add_unless_hidden(&mut found, classes.map(suggestion).collect());
        }
        found.extend(KEYWORDS.split(' ').map(|word| Suggestion::new(word, Kind::Keyword, String::new())));
        found.retain(|suggestion| !suggestion.name.starts_with(MARKER));
        found
    }

    fn class_suggestion(&self, class: ClassId) -> Suggestion {
        Suggestion::new(&self.model[class].name, Kind::Class, String::new())
    }

    /// The members that can be used here, in alphabetical order, with those that every object has last.
    fn members_of(&mut self, owner: &Type, wanted: Wanted, through: Option<&Type>) -> Vec<Suggestion> {
        let (mut fields, mut methods, mut classes) =
            (BTreeSet::new(), BTreeSet::new(), Vec::<ClassId>::new());
        for holder in self.member_holders(owner).iter().filter_map(Type::class) {
            for &class in self.ancestors(holder).iter() {
                self.load(class);
                let (model, class) = (&self.model, &self.model[class]);
                fields.extend(class.fields.iter().map(|&field| model[field].name.clone()));
                let named = class.methods.iter().filter(|&&method| model[method].kind == MethodKind::Method);
                methods.extend(named.map(|&method| model[method].name.clone()));
                classes.extend(class.member_classes.iter().filter(|_| wanted != Wanted::Instance));
            }
        }
        let is_usable = |checker: &mut Self, modifiers: Modifiers, class: ClassId| {
            let has = if modifiers.contains(Modifiers::STATIC) { Wanted::Static } else { Wanted::Instance };
            (wanted == has || wanted == Wanted::Both)
                && checker.is_visible(modifiers, class)
                && checker.is_accessible(modifiers, class, through)
        };
        let mut found = Vec::new();
        for name in fields {
            if let Some((field, ty)) = self.field_named(owner, &name)
                && is_usable(self, self.model[field].modifiers, self.model[field].class)
            {
                found.push(Suggestion::new(&name, Kind::Field, self.model.describe(&ty)));
            }
        }
        let mut overloads: Vec<_> = methods.iter().flat_map(|name| self.methods_named(owner, name)).collect();
        overloads.sort_by_key(|overload| self.model[overload.method].class == ClassId::OBJECT);
        for overload in overloads {
            if is_usable(self, self.model[overload.method].modifiers, self.model[overload.method].class) {
                found.push(self.method_suggestion(&overload));
            }
        }
        for class in classes {
            let modifiers = self.model[class].modifiers | Modifiers::STATIC;
            if is_usable(self, modifiers, class) {
                found.push(self.class_suggestion(class));
            }
        }
        found
    }

    fn method_suggestion(&mut self, Candidate { method, owner, .. }: &Candidate) -> Suggestion {
        let (names, is_static) = (self.parameter_names(*method), self.model[*method].is_static());
        let describe = |checker: &mut Self, ty: Type| {
            let ty = if is_static { ty } else { checker.as_member_of(owner, &ty) };
            checker.model.describe(&ty)
        };
        let types = self.model[*method].parameters.clone();
        let mut parameters: Vec<_> = types.into_iter().map(|ty| describe(self, ty)).collect();
        if let Some(last) = parameters.last_mut().filter(|_| self.model[*method].is_variadic) {
            *last = format!("{}...", last.strip_suffix("[]").unwrap_or(last));
        }
        parameters.iter_mut().zip(names).for_each(|(parameter, name)| *parameter += &format!(" {name}"));
        let result = describe(self, self.model[*method].result.clone());
        Suggestion {
            parameters: format!("({})", parameters.join(", ")),
            ..Suggestion::new(&self.model[*method].name, Kind::Method, result)
        }
    }

    /// Empty for a method that has no source.
    fn parameter_names(&mut self, method: MethodId) -> Vec<Rc<str>> {
        let class = self.model[method].class;
        let is_it = |member: &Member| matches!(member, Member::Method(other) if *other == method);
        let index = self.declaration(class).members.iter().position(is_it);
        match index.map(|index| (index, self.tree(class))).as_ref().map(|(index, tree)| &tree.members[*index])
        {
            Some(tree::Member::Method(written)) => {
                written.parameters.iter().map(|parameter| parameter.name.text.clone()).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// An inner variable hides an outer one of the same name, and so do methods and classes.
fn add_unless_hidden(found: &mut Vec<Suggestion>, mut more: Vec<Suggestion>) {
    let namespace = |kind| if kind == Kind::Field { Kind::Variable } else { kind };
    more.retain(|new| {
        !found.iter().any(|old| old.name == new.name && namespace(old.kind) == namespace(new.kind))
    });
    found.append(&mut more);
}
