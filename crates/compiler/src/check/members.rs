//! Declares a class's fields and methods, and finds them by name.

use std::rc::Rc;

use super::{Checker, bodies::Origin, overloads::Candidate, scope::Scope};
use crate::{
    diagnostic::Diagnostic,
    jdk::{self, MemberKind},
    model::{ClassId, Constant, Field, FieldId, Method, MethodId, MethodKind, Type},
    source::Span,
    syntax::tree::{self, ClassKind, Modifiers, Name},
};

pub(super) const CONSTRUCTOR: &str = "<init>";

/// What a member of the tree became.
#[derive(Clone, Copy)]
pub(super) enum Member {
    Field(FieldId),
    Method(MethodId),
    Initializer,
    Class(ClassId),
}

/// The value of a `final` field that may be a constant.
pub(super) enum FieldValue {
    Written(Rc<tree::Variable>),
    Constant(Constant),
}

impl Checker {
    pub(super) fn declare_members(&mut self, class: ClassId) {
        let (tree, scope) = (self.tree(class), self.body_scope(class));
        self.in_new_context(scope.clone(), |checker| checker.declare_implicit_fields(class, &tree));
        let mut member_classes = self.model[class].member_classes.clone().into_iter();
        for member in &tree.members {
            let declared = match member {
                tree::Member::Field(field) => Member::Field(self.declare_field(class, field, &scope)),
                tree::Member::Method(method) => Member::Method(self.declare_method(class, method, &scope)),
                tree::Member::Initializer { is_static, body } => {
                    self.need_initializer(class, *is_static, body.end);
                    Member::Initializer
                }
                tree::Member::Class(_) => member_classes.next().map_or(Member::Initializer, Member::Class),
            };
            self.declaration(class).members.push(declared);
        }
        self.declare_implicit_methods(class, &tree);
        if let Some(enclosing) = self.model[class].enclosing.filter(|_| self.declaration(class).is_inner) {
            let ty = self.own_type(enclosing);
            self.declaration(class).outer = Some(self.add_hidden_field(class, "this$0".into(), ty));
        }
    }

    fn declare_field(&mut self, class: ClassId, tree: &Rc<tree::Variable>, scope: &Scope) -> FieldId {
        let modifiers = self.field_modifiers(tree, class);
        let is_static = modifiers.contains(Modifiers::STATIC);
        if self.model[class].kind == ClassKind::Record && !is_static {
            self.error(tree.name.span, "A record's fields are its components. Any other must be `static`.");
        }
        let ty = self.in_new_context(scope.static_if(is_static), |checker| checker.resolve(&tree.ty));
        let may_be_constant =
            modifiers.contains(Modifiers::FINAL) && (!ty.is_reference() || ty == Type::STRING);
        let field = self.add_field(class, &tree.name, modifiers, ty, tree.value.is_some());
        if may_be_constant {
            self.field_values.insert(field, FieldValue::Written(tree.clone()));
        }
        field
    }

    pub(super) fn add_field(
        &mut self,
        class: ClassId,
        name: &Name,
        modifiers: Modifiers,
        ty: Type,
        has_value: bool,
    ) -> FieldId {
        if let Some(&existing) =
            self.model[class].fields.iter().find(|&&existing| self.model[existing].name == name.text)
        {
            let line = self.model[existing].span.line;
            self.error(name.span, format!("`{}` is already declared, on line {line}.", name.text));
        }
        if has_value {
            self.need_initializer(class, modifiers.contains(Modifiers::STATIC), name.span);
        }
        let field = Field {
            name: name.text.clone(),
            class,
            modifiers,
            ty,
            has_value,
            is_hidden: false,
            span: name.span,
        }
        .add_to(&mut self.model);
        self.model[class].fields.push(field);
        field
    }

    pub(super) fn add_hidden_field(&mut self, class: ClassId, name: Rc<str>, ty: Type) -> FieldId {
        let (modifiers, span) = (Modifiers::PRIVATE, self.model[class].span);
        let field = Field { name, class, modifiers, ty, has_value: false, is_hidden: true, span }
            .add_to(&mut self.model);
        self.model[class].fields.push(field);
        field
    }

    fn need_initializer(&mut self, class: ClassId, is_static: bool, span: Span) {
        let (name, modifiers) =
            if is_static { ("<clinit>", Modifiers::STATIC) } else { (CONSTRUCTOR, Modifiers::empty()) };
        if self.initializer(class, is_static).is_none() {
            let method =
                Method::plain(MethodKind::Initializer, name, class, modifiers | Modifiers::PRIVATE, span)
                    .add_to(&mut self.model);
            self.origins.insert(method, Origin::Initializer);
            *self.initializer(class, is_static) = Some(method);
        }
    }

    pub(super) fn initializer(&mut self, class: ClassId, is_static: bool) -> &mut Option<MethodId> {
        let class = &mut self.model[class];
        if is_static { &mut class.static_initializer } else { &mut class.instance_initializer }
    }

    fn declare_method(&mut self, class: ClassId, tree: &Rc<tree::Method>, scope: &Scope) -> MethodId {
        let (method, scope) = self.in_new_context(scope.clone(), |checker| checker.signature(class, tree));
        let erased =
            |method: &Method| method.parameters.iter().map(|ty| self.model.erase(ty)).collect::<Vec<_>>();
        let mut others = self.model[class].methods.iter().map(|&other| &self.model[other]);
        if let Some(existing) = others.find(|existing| {
            existing.name == method.name
                && existing.parameters.len() == method.parameters.len()
                && erased(existing) == erased(&method)
        }) {
            let message = format!(
                "`{}` is already declared, on line {}.",
                self.describe_method(existing),
                existing.span.line
            );
            let advice = "Methods with one name must differ in the types of their parameters.";
            self.report(Diagnostic::error(method.span, message).advise(advice));
        }
        self.add_method(method, Origin::Written(tree.clone(), scope))
    }

    /// Returns the method's declaration, and the scope of its body.
    fn signature(&mut self, class: ClassId, tree: &tree::Method) -> (Method, Scope) {
        let modifiers = self.method_modifiers(tree, class);
        let scope = self.context.scope.static_if(modifiers.contains(Modifiers::STATIC));
        let (type_parameters, scope) = self.name_type_parameters(&tree.type_parameters, scope);
        self.context.scope = scope.clone();
        self.bound_type_parameters(&tree.type_parameters, &type_parameters);
        let (kind, name) = match tree.result {
            Some(_) => (MethodKind::Method, &*tree.name.text),
            None => (MethodKind::Constructor, CONSTRUCTOR),
        };
        let class_tree = self.tree(class);
        let parameters = if tree.is_compact { &class_tree.components } else { &tree.parameters };
        let method = Method {
            type_parameters,
            parameters: parameters.iter().map(|parameter| self.resolve(&parameter.ty)).collect(),
            is_variadic: tree.is_variadic || tree.is_compact && class_tree.is_variadic,
            result: tree.result.as_ref().map_or(Type::Void, |result| self.resolve_result(result)),
            throws: tree.throws.iter().map(|thrown| self.resolve(thrown)).collect(),
            ..Method::plain(kind, name, class, modifiers, tree.name.span)
        };
        (method, scope)
    }

    pub(super) fn add_method(&mut self, method: Method, origin: Origin) -> MethodId {
        let class = method.class;
        let method = method.add_to(&mut self.model);
        self.model[class].methods.push(method);
        self.origins.insert(method, origin);
        method
    }

    /// Describes a method for a message, as in `area(int, int)`.
    pub(super) fn describe_method(&self, method: &Method) -> String {
        let name = if method.kind == MethodKind::Constructor {
            &self.model[method.class].name
        } else {
            &method.name
        };
        let parameters: Vec<_> = method.parameters.iter().map(|ty| self.model.describe(ty)).collect();
        format!("{name}({})", parameters.join(", "))
    }

    /// The class types whose members a value of type `ty` has. They are loaded first.
    pub(super) fn member_holders(&mut self, ty: &Type) -> Vec<Type> {
        match self.unknowns.known(ty) {
            ty @ Type::Class(class, _) => {
                self.load(class);
                vec![self.capture(&ty)]
            }
            Type::Array(_) => self.member_holders(&Type::OBJECT),
            Type::Variable(variable) => self.member_holders(&self.model[variable].upper_bound.clone()),
            Type::Extends(bound) => self.member_holders(&bound),
            Type::Intersection(parts) => parts.iter().flat_map(|part| self.member_holders(part)).collect(),
            _ => Vec::new(),
        }
    }

    /// Finds the nearest field with this name, even a private one, and its type as a member of `owner`.
    pub(super) fn field_named(&mut self, owner: &Type, name: &str) -> Option<(FieldId, Type)> {
        self.member_holders(owner).into_iter().find_map(|holder| {
            let ancestors = self.ancestors(holder.class()?);
            let field =
                ancestors.iter().flat_map(|&class| &self.model[class].fields).copied().find(|&field| {
                    let field = &self.model[field];
                    &*field.name == name && !field.is_hidden && self.is_visible(field.modifiers, field.class)
                })?;
            let declared = self.model[field].ty.clone();
            if self.model[field].is_static() {
                return Some((field, declared));
            }
            let view = self.as_supertype(&holder, self.model[field].class)?;
            Some((field, self.as_member_of(&view, &declared)))
        })
    }

    /// Finds the overloads with this name, even private ones, leaving out those that are overridden.
    pub(super) fn methods_named(&mut self, owner: &Type, name: &str) -> Vec<Candidate> {
        let mut found: Vec<Candidate> = Vec::new();
        for holder in self.member_holders(owner) {
            let Some(class) = holder.class() else { continue };
            for method in self.inherited_methods(class, name) {
                let declarer = self.model[method].class;
                let existing = found.iter().position(|existing| {
                    self.model[existing.method].class != declarer
                        && self.has_same_parameters(existing.method, method, class)
                });
                let owner = self.as_supertype(&holder, declarer).unwrap_or(Type::of(declarer));
                let candidate = Candidate { method, owner, infers_owner: false };
                match existing {
                    None => found.push(candidate),
                    Some(existing) => {
                        let other = self.model[found[existing].method].class;
                        if self.model[other].is_interface()
                            && (self.inherits(declarer, other)
                                || self.narrowest(&[found[existing].method, method]) == Some(method))
                        {
                            found[existing] = candidate;
                        }
                    }
                }
            }
        }
        found
    }

    /// Every visible method with this name in `class` and its ancestors, with the nearest first.
    pub(super) fn inherited_methods(&mut self, class: ClassId, name: &str) -> Vec<MethodId> {
        let ancestors = self.ancestors(class);
        let methods = ancestors.iter().flat_map(|&ancestor| &self.model[ancestor].methods).copied();
        methods
            .filter(|&method| {
                let method = &self.model[method];
                &*method.name == name
                    && self.is_visible(method.modifiers, method.class)
                    && (method.class == class
                        || name != CONSTRUCTOR
                            && !(method.is_static() && self.model[method.class].is_interface()))
            })
            .collect()
    }

    /// The members with this name that a JDK has in the library classes among `owner`'s ancestors.
    pub(super) fn jdk_members(
        &mut self,
        owner: &Type,
        name: &str,
    ) -> impl Iterator<Item = (ClassId, MemberKind)> + use<> {
        let mut found = Vec::new();
        for class in self.library_ancestors(owner) {
            if name != CONSTRUCTOR || owner.class() == Some(class) {
                let members =
                    jdk::members(&self.model[class].binary_name).filter(|member| member.name == name);
                found.extend(members.map(|member| (class, member.kind)));
            }
        }
        found.into_iter()
    }

    pub(super) fn library_ancestors(&mut self, owner: &Type) -> Vec<ClassId> {
        let erased = self.model.erase(owner);
        let ancestors = self.ancestors(erased.class().unwrap_or(ClassId::OBJECT));
        ancestors.iter().copied().filter(|&class| self.model[class].is_in_library()).collect()
    }
}
