//! The checker's context: which names are in scope, and what a `return` or a `break` would leave.

use std::{iter, mem, rc::Rc};

use super::{Checker, imports::Unit};
use crate::{
    diagnostic::Diagnostic,
    model::{ClassId, Local, LocalId, LocalKind, Type, TypeVariableId, body::JumpTarget},
    source::{FileId, Span},
    syntax::tree::Name,
};

/// An immutable linked list of declarations, from the innermost outwards. A class or a lambda can keep a cheap copy.
#[derive(Clone, Default)]
pub(super) struct Scope {
    /// The file, whose imports are the outermost names.
    pub unit: usize,
    innermost: Option<Rc<Link>>,
    length: usize,
}

struct Link {
    entry: Entry,
    outer: Option<Rc<Link>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    /// The members of a class.
    Class(ClassId),
    /// A static boundary. The objects and local variables outside it cannot be used.
    Static,
    Local(LocalId),
    LocalClass(ClassId),
    TypeVariable(TypeVariableId),
}

impl Scope {
    pub fn of_unit(unit: usize) -> Self {
        Self { unit, ..Self::default() }
    }

    pub fn with(&self, entry: Entry) -> Self {
        let link = Link { entry, outer: self.innermost.clone() };
        Self { unit: self.unit, innermost: Some(Rc::new(link)), length: self.length + 1 }
    }

    pub fn static_if(&self, is_static: bool) -> Self {
        if is_static { self.with(Entry::Static) } else { self.clone() }
    }

    /// Each entry, and whether a static declaration lies between here and it.
    pub fn entries(&self) -> impl Iterator<Item = (Entry, bool)> + use<> {
        iter::successors(self.innermost.clone(), |link| link.outer.clone()).scan(false, |is_static, link| {
            *is_static |= link.entry == Entry::Static;
            Some((link.entry, *is_static))
        })
    }

    pub fn classes(&self) -> impl Iterator<Item = (ClassId, bool)> + use<> {
        self.entries().filter_map(|(entry, is_static)| match entry {
            Entry::Class(class) => Some((class, is_static)),
            _ => None,
        })
    }
}

#[derive(Default)]
pub(super) struct Context {
    pub scope: Scope,
    /// The type that `return` must give, or `None` where `return` is not allowed.
    pub result: Option<Type>,
    /// The enclosing statements that a jump can leave, with the outermost first.
    pub jumps: Vec<Jump>,
    /// In an initializer: where it starts, and whether it is static. Later fields cannot be read yet.
    /// A constructor counts as one that follows all fields.
    pub initializer: Option<(u32, bool)>,
}

pub(super) struct Jump {
    pub kind: JumpKind,
    pub target: JumpTarget,
    pub has_break: bool,
}

pub(super) enum JumpKind {
    Loop,
    Switch,
    /// A switch expression, with its target type if that is known.
    SwitchExpression(Option<Type>),
    Label {
        name: Rc<str>,
        is_on_loop: bool,
    },
}

impl Checker {
    /// Runs `check` in a new context with `scope`, and then restores the current one.
    pub(super) fn in_new_context<T>(&mut self, scope: Scope, check: impl FnOnce(&mut Self) -> T) -> T {
        let before = mem::replace(&mut self.context, Context { scope, ..Context::default() });
        let result = check(self);
        self.context = before;
        result
    }

    /// Runs `check` in a nested scope, so that what it declares is dropped afterwards.
    pub(super) fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.context.scope.clone();
        let result = check(self);
        self.context.scope = before;
        result
    }

    /// Runs `check` inside a statement that jumps can leave.
    pub(super) fn with_jump_target<T>(
        &mut self,
        kind: JumpKind,
        check: impl FnOnce(&mut Self) -> T,
    ) -> (T, Jump) {
        self.jump_targets += 1;
        self.context.jumps.push(Jump { kind, target: JumpTarget(self.jump_targets), has_break: false });
        let result = check(self);
        (result, self.context.jumps.pop().expect("it was pushed above"))
    }

    pub(super) fn unit(&self) -> &Unit {
        &self.units[self.context.scope.unit]
    }

    pub(super) fn is_in_library(&self) -> bool {
        self.unit().file == FileId::LIBRARY
    }

    pub(super) fn current_class(&self) -> Option<ClassId> {
        self.context.scope.classes().next().map(|(class, _)| class)
    }

    pub(super) fn introduce(&mut self, entry: Entry, span: Span) {
        if self.has_room(self.context.scope.length, "variables in scope here", span) {
            self.context.scope = self.context.scope.with(entry);
        }
    }

    /// Creates a local variable, without bringing it into scope yet.
    pub(super) fn new_local(&mut self, kind: LocalKind, name: &Name, ty: Type, is_final: bool) -> LocalId {
        let in_this_method = self.context.scope.entries().map_while(|(entry, _)| match entry {
            Entry::Class(_) => None,
            Entry::Local(local) => Some(Some(&self.model[local])),
            _ => Some(None),
        });
        let existing = in_this_method.flatten().find(|local| local.name == name.text && &*name.text != "_");
        if let Some(line) = existing.map(|local| local.span.line) {
            let (span, name) = (name.span, &name.text);
            self.report(
                Diagnostic::error(span, format!("`{name}` is already declared, on line {line}.")).advise(format!(
                    "To give it a new value, leave out the type: `{name} = …`. Otherwise choose another name."
                )),
            );
        }
        Local { kind, name: name.text.clone(), ty, is_final, constant: None, span: name.span }
            .add_to(&mut self.model)
    }

    pub(super) fn declare_local(
        &mut self,
        kind: LocalKind,
        name: &Name,
        ty: Type,
        is_final: bool,
    ) -> LocalId {
        let local = self.new_local(kind, name, ty, is_final);
        self.introduce(Entry::Local(local), name.span);
        local
    }

    pub(super) fn hidden_local(&mut self, kind: LocalKind, ty: Type, span: Span) -> LocalId {
        Local { kind, name: "".into(), ty, is_final: false, constant: None, span }.add_to(&mut self.model)
    }
}
