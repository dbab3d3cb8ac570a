//! Takes a class through its stages: named, read, linked to its supertypes, loaded with its members, and checked.

use std::rc::Rc;

use super::{
    Checker,
    members::Member,
    scope::{Entry, Scope},
};
use crate::{
    diagnostic::Diagnostic,
    model::{Class, ClassId, FieldId, LocalId, Type, TypeVariable, TypeVariableId, body::LocalClass},
    source::{FileId, Span},
    syntax::tree::{self, ClassKind, Modifiers},
};

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Stage {
    #[default]
    Named,
    Read,
    Linking,
    Linked,
    Loaded,
    Checking,
    Checked,
}

/// What the checker knows of a class, beyond the model.
#[derive(Default)]
pub(super) struct Declaration {
    pub stage: Stage,
    pub tree: Option<Rc<tree::ClassDeclaration>>,
    /// The scope of the class's heading, which has its type parameters but not its members.
    pub header_scope: Scope,
    /// One for each member of `tree`.
    pub members: Vec<Member>,
    pub ancestors: Option<Rc<[ClassId]>>,
    pub is_local: bool,
    /// Whether each of its objects belongs to an object of the enclosing class.
    pub is_inner: bool,
    pub outer: Option<FieldId>,
    pub captures: Vec<(LocalId, FieldId)>,
    pub capture_sites: Vec<(LocalId, Span)>,
    /// The first place where it is instantiated before all its captures are known.
    pub instantiated_early: Option<Span>,
    /// Whether one of its constructors is being checked, and has not reached `super(…)` yet.
    pub is_unconstructed: bool,
    /// The names of the local classes inside it, which are counted to number their binary names.
    pub local_names: Vec<Rc<str>>,
}

impl Checker {
    pub(super) fn declaration(&mut self, class: ClassId) -> &mut Declaration {
        &mut self.declarations[class.0 as usize]
    }

    pub(super) fn tree(&mut self, class: ClassId) -> Rc<tree::ClassDeclaration> {
        self.read(class);
        self.declaration(class).tree.clone().expect("a class that is read has a tree")
    }

    pub(super) fn body_scope(&mut self, class: ClassId) -> Scope {
        self.declaration(class).header_scope.with(Entry::Class(class))
    }

    pub(super) fn add_class(
        &mut self,
        name: &str,
        binary_name: &str,
        package: &Rc<str>,
        span: Span,
    ) -> ClassId {
        self.declarations.push(Declaration::default());
        Class {
            name: name.into(),
            binary_name: binary_name.into(),
            package: package.clone(),
            kind: ClassKind::Class,
            modifiers: Modifiers::empty(),
            enclosing: None,
            type_parameters: Vec::new(),
            superclass: None,
            interfaces: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            member_classes: Vec::new(),
            static_initializer: None,
            instance_initializer: None,
            lenient_body: self.lenient_body,
            span,
        }
        .add_to(&mut self.model)
    }

    /// Parses a class of the library.
    pub(super) fn read(&mut self, class: ClassId) {
        if self.declaration(class).stage > Stage::Named {
            return;
        }
        let name = self.model[class].binary_name.clone();
        let unit = (self.library.tree)(&name);
        let scope = self.add_unit(FileId::LIBRARY, &unit.package, unit.imports.clone());
        self.units[scope.unit].text = (self.library.source)(&name).unwrap_or_default();
        self.enter(class, &unit.classes[0], &scope);
    }

    /// Records what depends on no other class: the kind, modifiers, type parameters and member classes.
    pub(super) fn enter(&mut self, class: ClassId, tree: &Rc<tree::ClassDeclaration>, scope: &Scope) {
        let around = scope.classes().next();
        let is_local = self.declaration(class).is_local;
        let modifiers = self.class_modifiers(tree, around.map(|(class, _)| class), is_local);
        let is_static = modifiers.contains(Modifiers::STATIC);
        let is_inner = !is_static && around.is_some_and(|(_, in_static)| !in_static);
        let (mut type_parameters, header_scope) =
            self.name_type_parameters(&tree.type_parameters, scope.static_if(is_static));
        if let Some((enclosing, _)) = around.filter(|_| is_inner && !is_local) {
            // `Node` inside `Chain<T>` is `Chain<T>.Node`, so it takes the arguments of `Chain` after its own.
            type_parameters.extend(&self.model[enclosing].type_parameters);
        }
        let entered = &mut self.model[class];
        (entered.kind, entered.modifiers, entered.span) = (tree.kind, modifiers, tree.span);
        (entered.enclosing, entered.type_parameters) = (around.map(|(class, _)| class), type_parameters);
        let tree_of_class = Some(tree.clone());
        *self.declaration(class) = Declaration {
            stage: Stage::Read,
            tree: tree_of_class,
            header_scope,
            is_local,
            is_inner,
            ..Declaration::default()
        };
        if self.has_room(tree.members.len() + tree.constants.len(), "members in this class", tree.span) {
            self.enter_member_classes(class, tree);
        }
    }

    fn enter_member_classes(&mut self, class: ClassId, tree: &tree::ClassDeclaration) {
        let scope = self.body_scope(class);
        for member in &tree.members {
            let tree::Member::Class(tree) = member else { continue };
            let name = &tree.name.text;
            let siblings = self.model[class].member_classes.iter().copied();
            if siblings.chain(scope.classes().map(|(class, _)| class)).any(|existing| {
                self.model[existing].name == *name && self.model[existing].kind != tree::ClassKind::Implicit
            }) {
                self.error(tree.span, format!("There is already a class called `{name}` here."));
            }
            let binary_name = format!("{}${name}", self.model[class].binary_name);
            let member = self.add_class(name, &binary_name, &self.model[class].package.clone(), tree.span);
            self.model[class].member_classes.push(member);
            self.enter(member, tree, &scope);
        }
    }

    /// Enters a class that is declared in a body. A named one is in scope from here on.
    pub(super) fn enter_local_class(&mut self, tree: &Rc<tree::ClassDeclaration>) -> ClassId {
        let enclosing = self.current_class().expect("a body is in a class");
        let name = &tree.name.text;
        let names = &mut self.declaration(enclosing).local_names;
        names.push(name.clone());
        let count = names.iter().filter(|existing| *existing == name).count();
        // The library's bodies are checked in any order, so a count would depend on what was checked before.
        let number = if tree.span.file == FileId::LIBRARY { tree.span.start as usize } else { count };
        let binary_name = format!("{}${number}{name}", self.model[enclosing].binary_name);
        let class = self.add_class(name, &binary_name, &self.model[enclosing].package.clone(), tree.span);
        self.declaration(class).is_local = true;
        if !name.is_empty() {
            let mut in_this_method =
                self.context.scope.entries().take_while(|(entry, _)| !matches!(entry, Entry::Class(_)));
            if in_this_method
                .any(|(entry, _)| matches!(entry, Entry::LocalClass(existing) if self.model[existing].name == *name))
            {
                self.error(tree.span, format!("There is already a class called `{name}` here."));
            }
            self.introduce(Entry::LocalClass(class), tree.span);
        }
        self.enter(class, tree, &self.context.scope.clone());
        class
    }

    /// Checks a local class immediately, because its captures must be known wherever it is instantiated.
    pub(super) fn check_local_class(&mut self, class: ClassId) -> LocalClass {
        self.load_with_member_classes(class);
        self.check_class(class);
        let declaration = self.declaration(class);
        let captures = declaration.capture_sites.clone();
        if let Some(span) = declaration.instantiated_early.filter(|_| !declaration.captures.is_empty()) {
            let message = "A class inside a method cannot both use its variables and make objects of itself.";
            self.report(Diagnostic::unsupported(span, message).advise("Move the class out of the method."));
        }
        LocalClass { class, captures }
    }

    pub(super) fn name_type_parameters(
        &mut self,
        parameters: &[tree::TypeParameter],
        mut scope: Scope,
    ) -> (Vec<TypeVariableId>, Scope) {
        let mut variables: Vec<TypeVariableId> = Vec::new();
        for tree::TypeParameter { name, .. } in parameters {
            if !self.has_room(variables.len(), "type parameters", name.span) {
                break;
            }
            if variables.iter().any(|&existing| self.model[existing].name == name.text) {
                self.error(name.span, format!("There is already a type parameter called `{}`.", name.text));
            }
            let name = name.text.clone();
            let variable =
                TypeVariable { name, upper_bound: Type::OBJECT, lower_bound: None, is_capture: false }
                    .add_to(&mut self.model);
            scope = scope.with(Entry::TypeVariable(variable));
            variables.push(variable);
        }
        (variables, scope)
    }

    pub(super) fn bound_type_parameters(
        &mut self,
        parameters: &[tree::TypeParameter],
        variables: &[TypeVariableId],
    ) {
        for (parameter, &variable) in parameters.iter().zip(variables) {
            let bounds: Vec<_> = parameter.bounds.iter().map(|bound| self.resolve_reference(bound)).collect();
            let bound = match &bounds[..] {
                [] => continue,
                [only @ Type::Variable(_)] if !self.bound_leads_to(only, variable) => only.clone(),
                [only @ Type::Class(..)] => only.clone(),
                [first, others @ ..]
                    if first.class().is_some()
                        && others.iter().all(|other| {
                            other.class().is_some_and(|other| self.tree(other).kind == ClassKind::Interface)
                        }) =>
                {
                    Type::Intersection(bounds.into())
                }
                _ => {
                    self.error(
                        parameter.name.span,
                        format!("`{}` cannot have this bound.", parameter.name.text),
                    );
                    continue;
                }
            };
            self.model[variable].upper_bound = bound;
        }
    }

    fn bound_leads_to<'a>(&'a self, mut bound: &'a Type, variable: TypeVariableId) -> bool {
        while let Type::Variable(next) = bound {
            if *next == variable {
                return true;
            }
            bound = &self.model[*next].upper_bound;
        }
        false
    }

    /// Fills in the supertypes and members of `class`, and of all that it inherits from.
    pub fn load(&mut self, class: ClassId) {
        if self.declaration(class).stage >= Stage::Loaded {
            return;
        }
        for &ancestor in self.ancestors(class).iter().rev() {
            if self.declaration(ancestor).stage == Stage::Linked {
                self.declaration(ancestor).stage = Stage::Loaded;
                self.declare_members(ancestor);
            }
        }
    }

    pub(super) fn load_with_member_classes(&mut self, class: ClassId) {
        self.load(class);
        for member in self.model[class].member_classes.clone() {
            self.load_with_member_classes(member);
        }
    }

    /// The type of `this` in `class`.
    pub(super) fn own_type(&mut self, class: ClassId) -> Type {
        self.read(class);
        let parameters = &self.model[class].type_parameters;
        Type::Class(
            class,
            (!parameters.is_empty()).then(|| parameters.iter().map(|&id| Type::Variable(id)).collect()),
        )
    }
}
