//! Lists the program's classes and their members for reflection. A program that does not reflect has no such list.

use std::rc::Rc;

use sameseed_compiler::{
    model::{
        Annotated, Annotation, ClassId, FieldId, MethodId, MethodKind, Model, Type,
        body::{Call, ExpressionKind},
    },
    source::{FileId, Span},
    syntax::tree::{ClassKind, Modifiers},
};

use super::Linker;
use crate::image::{Entry, Role};

/// What `Mirror.call` does for an entry.
pub enum Action {
    Invoke(MethodId),
    /// Makes an object. An inner class's first argument goes in this field.
    Construct(MethodId, Option<FieldId>),
    /// Reads the field, or writes it if there are arguments.
    Access(FieldId),
    /// Makes the object for the annotation at this index.
    Annotate(Rc<[Annotation]>, usize),
}

// The bits of `java.lang.reflect.Modifier`, and those that a class file adds.
const FINAL: u16 = 0x10;
const VARIADIC: u16 = 0x80;
const INTERFACE: u16 = 0x200;
const ANNOTATION: u16 = 0x2000;
const ENUM: u16 = 0x4000;
const BITS: [(Modifiers, u16); 9] = [
    (Modifiers::PUBLIC, 0x1),
    (Modifiers::PRIVATE, 0x2),
    (Modifiers::PROTECTED, 0x4),
    (Modifiers::STATIC, 0x8),
    (Modifiers::FINAL, FINAL),
    (Modifiers::SYNCHRONIZED, 0x20),
    (Modifiers::VOLATILE, 0x40),
    (Modifiers::TRANSIENT, 0x80),
    (Modifiers::ABSTRACT, 0x400),
];

fn bits(modifiers: Modifiers) -> u16 {
    BITS.iter().filter(|(modifier, _)| modifiers.contains(*modifier)).map(|(_, bit)| bit).sum()
}

pub fn class_modifiers(model: &Model, class: ClassId, is_annotation: bool) -> u16 {
    let has_subclass = || {
        model.own_classes().any(|other| model[other].superclass.as_ref().and_then(Type::class) == Some(class))
    };
    bits(model[class].modifiers)
        | match model[class].kind {
            ClassKind::Interface if is_annotation => INTERFACE | ANNOTATION,
            ClassKind::Interface => INTERFACE,
            ClassKind::Enum if has_subclass() => ENUM,
            ClassKind::Enum => ENUM | FINAL,
            _ => 0,
        }
}

struct Lister<'a> {
    linker: &'a mut Linker,
    actions: Vec<(u32, Action)>,
}

impl Linker {
    /// Whether this is `Mirror.call`, whose code is generated.
    pub fn is_reflective_call(&self, method: MethodId) -> bool {
        let model = self.model();
        &*model[method].name == "call"
            && &*model[model[method].class].binary_name == "java.lang.reflect.Mirror"
    }

    /// The result of a call of `Mirror.isUsed`, or `None` for any other call.
    pub fn answer(&mut self, call: &Call) -> Option<bool> {
        let model = self.model();
        let method = &model[call.method];
        if &*method.name != "isUsed" || &*model[method.class].binary_name != "java.lang.reflect.Mirror" {
            return None;
        }
        let mut argument = call.arguments.first()?;
        if let ExpressionKind::Upcast(literal) = &argument.kind {
            argument = literal;
        }
        let ExpressionKind::ClassLiteral(Type::Class(class, _)) = argument.kind else { return None };
        let is_used = model.used_annotations.contains(&class);
        self.assumptions.push((class, is_used));
        Some(is_used)
    }

    /// Fills in the image's entries, and returns the action of each that has one.
    pub fn reflect(&mut self) -> Vec<(u32, Action)> {
        self.need_class_objects();
        let own: Vec<_> = self.model().own_classes().collect();
        let mut lister = Lister { linker: self, actions: Vec::new() };
        own.into_iter().chain([ClassId::OBJECT]).for_each(|class| lister.class(class));
        lister.actions
    }
}

impl Lister<'_> {
    fn model(&self) -> &Model {
        self.linker.model()
    }

    fn add(&mut self, role: Role, name: Rc<str>, modifiers: u16, ty: &Type, parts: Vec<u32>) -> u32 {
        let class = self.linker.class(ty);
        self.linker.image.entries.push(Entry { role, name, modifiers, class, parts, place: None });
        self.linker.image.entries.len() as u32 - 1
    }

    fn locate(&mut self, entry: u32, span: Span) {
        self.linker.image.entries[entry as usize].place = (span.file != FileId::LIBRARY).then(|| span.into());
    }

    fn class(&mut self, id: ClassId) {
        let index = self.linker.class(&Type::of(id));
        self.linker.initialized_class(id);
        let class = &self.model()[id];
        let (span, fields, methods) = (class.span, class.fields.clone(), class.methods.clone());
        let types: Vec<_> =
            (class.member_classes.iter().map(|&member| (Role::MemberClass, Type::of(member))))
                .chain(class.enclosing.map(|enclosing| (Role::Enclosing, Type::of(enclosing))))
                .chain(class.superclass.clone().map(|superclass| (Role::Superclass, superclass)))
                .chain(class.interfaces.iter().map(|interface| (Role::Interface, interface.clone())))
                .collect();
        let mut parts: Vec<_> = types.iter().map(|(role, ty)| self.ty(*role, ty)).collect();
        parts.extend(self.annotations(Annotated::Class(id)));
        let constants = self.linker.checker.constant_count(id);
        for (position, &field) in fields.iter().enumerate() {
            parts.extend(self.field(field, position < constants));
        }
        let outer = fields
            .into_iter()
            .find(|&field| self.model()[field].is_hidden && &*self.model()[field].name == "this$0");
        parts.extend(methods.into_iter().filter_map(|method| self.method(method, outer)));
        let additions = self.linker.additions(id);
        parts.extend(
            additions.bridges.into_iter().map(|(method, overridden)| self.bridge(method, overridden)),
        );
        let entry = self.add(Role::Class, "".into(), additions.bits, &Type::of(id), parts);
        self.locate(entry, span);
        self.linker.image.classes[index as usize].entry = Some(entry);
    }

    fn field(&mut self, id: FieldId, is_constant: bool) -> Option<u32> {
        let field = Some(&self.model()[id]).filter(|field| !field.is_hidden)?;
        let (name, ty, class) = (field.name.clone(), field.ty.clone(), field.class);
        let modifiers = bits(field.modifiers) | if is_constant { ENUM } else { 0 };
        let mut parts = self.annotations(Annotated::Field(id));
        parts.push(self.ty(Role::Result, &ty));
        let entry = self.add(Role::Field, name, modifiers, &Type::of(class), parts);
        self.actions.push((entry, Action::Access(id)));
        Some(entry)
    }

    fn method(&mut self, id: MethodId, outer: Option<FieldId>) -> Option<u32> {
        let model = self.model();
        let (method, class) = (&model[id], &model[model[id].class]);
        if class.is_in_library() && !method.modifiers.contains(Modifiers::PUBLIC) {
            return None;
        }
        let is_constructor = method.kind == MethodKind::Constructor;
        // A class file's constructors take these before the parameters that are written.
        let hidden = match outer {
            _ if !is_constructor => Vec::new(),
            Some(outer) => vec![model.erase(&model[outer].ty)],
            None if class.kind == ClassKind::Enum => vec![Type::STRING, Type::INT],
            None => Vec::new(),
        };
        let types: Vec<_> = (hidden
            .into_iter()
            .chain(method.parameters.clone())
            .map(|ty| (Role::Parameter, ty)))
        .chain(method.throws.iter().map(|ty| (Role::Thrown, ty.clone())))
        .chain(method.type_parameters.iter().map(|&variable| (Role::TypeParameter, Type::Variable(variable))))
        .chain([(Role::Result, method.result.clone())])
        .collect();
        let can_be_made = class.kind != ClassKind::Enum && !class.modifiers.contains(Modifiers::ABSTRACT);
        let (role, action) = match is_constructor {
            true => (Role::Constructor, can_be_made.then_some(Action::Construct(id, outer))),
            false => (Role::Method, Some(Action::Invoke(id))),
        };
        let modifiers = bits(method.modifiers) | if method.is_variadic { VARIADIC } else { 0 };
        let (name, span, class) = (method.name.clone(), method.span, method.class);
        let mut parts = self.annotations(Annotated::Method(id));
        parts.extend(types.iter().map(|(role, ty)| self.ty(*role, ty)));
        let entry = self.add(role, name, modifiers, &Type::of(class), parts);
        self.locate(entry, span);
        self.actions.extend(action.map(|action| (entry, action)));
        Some(entry)
    }

    fn bridge(&mut self, method: MethodId, overridden: MethodId) -> u32 {
        let (method, overridden) = (&self.model()[method], &self.model()[overridden]);
        let access = bits(method.modifiers & (Modifiers::PUBLIC | Modifiers::PROTECTED));
        let (name, class, result) = (method.name.clone(), Type::of(method.class), overridden.result.clone());
        let mut parts: Vec<_> =
            overridden.parameters.clone().iter().map(|ty| self.ty(Role::Parameter, ty)).collect();
        parts.push(self.ty(Role::Result, &result));
        self.add(Role::Bridge, name, access, &class, parts)
    }

    fn annotations(&mut self, annotated: Annotated) -> Vec<u32> {
        let Some(all) = self.model().annotations.get(&annotated).cloned() else { return Vec::new() };
        let add = |(index, annotation): (usize, &Annotation)| {
            let entry = self.add(Role::Annotation, "".into(), 0, &Type::of(annotation.class), Vec::new());
            self.actions.push((entry, Action::Annotate(all.clone(), index)));
            entry
        };
        all.iter().enumerate().map(add).collect()
    }

    fn ty(&mut self, role: Role, ty: &Type) -> u32 {
        let model = self.model();
        let name = match ty {
            Type::Variable(variable)
                if role == Role::TypeParameter && model[*variable].upper_bound != Type::OBJECT =>
            {
                format!(
                    "{} extends {}",
                    model[*variable].name,
                    type_name(model, &model[*variable].upper_bound)
                )
            }
            _ if model.erase(ty) == *ty => String::new(),
            _ => type_name(model, ty),
        };
        let parts: Vec<_> =
            ty.arguments().iter().map(|argument| self.ty(Role::TypeArgument, argument)).collect();
        self.add(role, name.into(), u16::from(!parts.is_empty()), ty, parts)
    }
}

/// What `getTypeName()` returns.
fn type_name(model: &Model, ty: &Type) -> String {
    let list = |types: &[Type], separator| {
        types.iter().map(|ty| type_name(model, ty)).collect::<Vec<_>>().join(separator)
    };
    match ty {
        Type::Class(class, None) => model[*class].binary_name.to_string(),
        Type::Class(class, Some(arguments)) => {
            format!("{}<{}>", model[*class].binary_name, list(arguments, ", "))
        }
        Type::Array(element) => format!("{}[]", type_name(model, element)),
        Type::Extends(bound) if **bound != Type::OBJECT => format!("? extends {}", type_name(model, bound)),
        Type::Super(bound) => format!("? super {}", type_name(model, bound)),
        Type::Intersection(parts) => list(parts, " & "),
        _ => model.describe(ty),
    }
}
