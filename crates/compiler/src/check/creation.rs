//! `new`: constructors, anonymous classes, and what an inner or local class is given from its surroundings.

use std::{mem, rc::Rc};

use super::{
    Checker,
    bodies::Origin,
    calls::{Callee, Invocation},
    classes::Stage,
    members::CONSTRUCTOR,
    names::Use,
    operands::Operand,
    overloads::{Candidate, Request, Signature},
    scope::Scope,
    subtyping::is_wildcard,
};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, FieldId, Method, MethodKind, Type,
        body::{Expression, ExpressionKind, New},
    },
    source::Span,
    syntax::tree::{self, ClassKind, Modifiers, TypeKind},
};

/// What a `new` has besides its arguments.
#[derive(Default)]
pub(super) struct Creation {
    pub presets: Vec<(FieldId, Expression)>,
    /// The body of an anonymous class.
    pub body: Option<(Rc<tree::ClassDeclaration>, Scope)>,
}

impl Checker {
    pub(super) fn creation<'t>(&mut self, new: &'t tree::New, span: Span) -> Operand<'t> {
        let outer = new.outer.as_ref().map(|outer| self.value(outer));
        let (ty, infers) = self.created_type(&new.ty, outer.as_ref());
        let arguments = self.arguments(&new.arguments);
        let body = new.body.clone().map(|body| (body, self.context.scope.clone()));
        self.instantiate_class(&ty, infers, outer, Creation { presets: Vec::new(), body }, arguments, span)
            .unwrap_or_else(|| Operand::error(span))
    }

    /// Returns the type after `new`, and whether its type arguments are to be inferred.
    fn created_type(&mut self, written: &tree::Type, outer: Option<&Expression>) -> (Type, bool) {
        let TypeKind::Named { path, arguments } = &written.kind else {
            return (self.resolve(written), false);
        };
        let infers = arguments.as_ref().is_some_and(Vec::is_empty);
        let named = match outer {
            None if !infers => return (self.resolve(written), false),
            None => self.type_at(path),
            Some(outer) => self.member_type(&self.model.erase(&outer.ty), &path[0]).unwrap_or_else(|| {
                let unknown = self.unknown_class(path);
                self.refuse(unknown).ty
            }),
        };
        let Some(class) = named.class() else { return (named, false) };
        let (own_type, count) = (self.own_type(class), self.tree(class).type_parameters.len());
        if infers && count == 0 {
            self.error(
                written.span,
                format!("`{}` has no type parameters, so it takes no `<>`.", self.model[class].name),
            );
        }
        let mut own =
            own_type.arguments()[..if infers { count.min(own_type.arguments().len()) } else { 0 }].to_vec();
        own.extend(arguments.iter().flatten().map(|argument| self.resolve_reference(argument)));
        let around = outer
            .zip(self.model[class].enclosing)
            .and_then(|(outer, enclosing)| self.as_supertype(&outer.ty, enclosing));
        own.extend(around.iter().flat_map(Type::arguments).cloned());
        (self.with_arguments(class, own), infers)
    }

    pub(super) fn instantiate_class<'t>(
        &mut self,
        ty: &Type,
        infers: bool,
        outer: Option<Expression>,
        mut creation: Creation,
        arguments: Vec<Operand<'t>>,
        span: Span,
    ) -> Option<Operand<'t>> {
        if let Some(fault) = self.creation_error(ty, &creation, arguments.len(), span) {
            self.report(fault);
            return None;
        }
        let class = ty.class()?;
        let signature = if self.model[class].is_interface() {
            let method = self.library_method("java.lang.Object", CONSTRUCTOR, &[]);
            let own = self.tree(class).type_parameters.len();
            let result = if infers {
                Type::Class(class, Some((0..own).map(|_| self.unknowns.fresh()).collect()))
            } else {
                ty.clone()
            };
            Signature { method, parameters: Vec::new(), result, throws: Vec::new(), uses_varargs: false }
        } else {
            self.constructor(ty, infers, &arguments, creation.body.is_some(), span)?
        };
        match (self.declaration(class).outer, outer) {
            (Some(field), Some(outer)) => creation.presets.push((field, self.not_null(outer))),
            (Some(field), None) => creation.presets.push((field, self.outer_object(class, false, span))),
            (None, Some(outer)) => self.error(outer.span, "Only an inner class is made from another object."),
            (None, None) => {}
        }
        Some(self.pending(Invocation { callee: Callee::Constructor(creation), signature, arguments, span }))
    }

    fn creation_error(
        &mut self,
        ty: &Type,
        creation: &Creation,
        arguments: usize,
        span: Span,
    ) -> Option<Diagnostic> {
        let name = self.model.describe(ty);
        let error = |message: String| Some(Diagnostic::error(span, message));
        let Some(class) = ty.class() else {
            return error(format!("`new` needs a class, and `{name}` is not one."))
                .filter(|_| !ty.is_error());
        };
        self.load(class);
        let (class, is_anonymous) = (&self.model[class], creation.body.is_some());
        if class.kind == ClassKind::Enum {
            // Only the creation of an enum's own constants has presets.
            error(format!("`{name}` is an enum, whose only objects are its constants."))
                .filter(|_| creation.presets.is_empty())
        } else if ty.arguments().iter().any(is_wildcard) {
            error("`new` needs a class, not `?`, as a type argument.".into())
        } else if !is_anonymous && class.modifiers.contains(Modifiers::ABSTRACT) {
            let (what, how) =
                if class.is_interface() { ("an interface", "implements") } else { ("abstract", "extends") };
            let advice = if &*class.name == "List" {
                "Write `new ArrayList<>()`.".into()
            } else {
                format!("Make an object of a class that {how} it.")
            };
            error(format!("`{name}` is {what}, so `new` cannot make one.")).map(|error| error.advise(advice))
        } else if is_anonymous && class.modifiers.intersects(Modifiers::FINAL | Modifiers::SEALED) {
            error(format!("An anonymous class cannot extend `{name}`."))
        } else {
            error("An interface has no constructor to take arguments.".into())
                .filter(|_| class.is_interface() && arguments > 0)
        }
    }

    /// Chooses a constructor. A protected one from another package is allowed only if `for_subclass` is true.
    pub(super) fn constructor(
        &mut self,
        ty: &Type,
        infers_owner: bool,
        arguments: &[Operand],
        for_subclass: bool,
        span: Span,
    ) -> Option<Signature> {
        let class = ty.class()?;
        self.load(class);
        let candidates: Vec<_> = (self.inherited_methods(class, CONSTRUCTOR).into_iter())
            .map(|method| Candidate { method, owner: ty.clone(), infers_owner })
            .collect();
        if candidates.is_empty() {
            let lacking = self.lacking_method(ty, CONSTRUCTOR, arguments.len(), span);
            let name = &self.model[class].name;
            let error = Diagnostic::error(span, format!("`{name}` has no constructor for this."))
                .advise(format!("If you want its static methods, call them as `{name}.method(…)`."));
            self.report(lacking.unwrap_or(error));
            return None;
        }
        let request = Request { candidates: &candidates, type_arguments: &[], arguments };
        let inherited: Vec<_> = (candidates.iter().filter(|candidate| {
            self.model[candidate.method].modifiers.intersects(Modifiers::PUBLIC | Modifiers::PROTECTED)
        }))
        .cloned()
        .collect();
        if for_subclass
            && self.model[class].package != self.unit().package
            && !self.is_in_library()
            && let Ok(signature) = self.choose_overload(&Request { candidates: &inherited, ..request })
        {
            return Some(signature);
        }
        self.resolve_call(&request, ty, Some(ty), span)
    }

    /// The enclosing object for a new object of the inner class `class`, when the source does not name one.
    pub(super) fn outer_object(&mut self, class: ClassId, skips_current: bool, span: Span) -> Expression {
        let (name, is_local) = (self.model[class].name.clone(), self.declaration(class).is_local);
        let enclosing = self.model[class].enclosing.expect("an inner class is in a class");
        let mut around = self.context.scope.classes().skip(skips_current.into());
        match around.find(|&(around, _)| around == enclosing || !is_local && self.inherits(around, enclosing))
        {
            Some((around, _)) if is_local => self.object_of(around, span),
            Some((around, false)) => self.enclosing_object(around, false, &name, Use::Read, span),
            _ => {
                let enclosing = &self.model[enclosing].name;
                let message = format!(
                    "`{name}` is an inner class, so it needs an object of `{enclosing}`, and there is none here."
                );
                self.refuse(
                    Diagnostic::error(span, message).advise(format!(
                        "Declare it as `static class {name}`, or move it out of `{enclosing}`."
                    )),
                )
            }
        }
    }

    pub(super) fn not_null(&mut self, object: Expression) -> Expression {
        let (ty, span) = (object.ty.clone(), object.span);
        let check = self.library_method("java.util.Objects", "requireNonNull", &[Type::OBJECT]);
        let checked = self.direct_call(check, None, vec![object], span);
        self.narrow(checked, &ty)
    }

    pub(super) fn construct(
        &mut self,
        creation: Creation,
        signature: Signature,
        arguments: Vec<Expression>,
        throws: Vec<ClassId>,
        span: Span,
    ) -> Expression {
        let (mut ty, mut presets) = (signature.result.clone(), creation.presets);
        let mut new =
            New { constructor: signature.method, presets: Vec::new(), arguments, throws, anonymous: None };
        if let Some((body, scope)) = creation.body.filter(|_| ty.class().is_some()) {
            let before = mem::replace(&mut self.context.scope, scope);
            let class = self.anonymous_class(&body, &signature, &mut new, span);
            if let Some(outer) = self.declaration(class).outer {
                presets.push((outer, self.outer_object(class, false, span)));
            }
            presets.extend(self.captured_values(class, span));
            self.context.scope = before;
            ty = Type::of(class);
        } else if let Some(class) = ty.class() {
            presets.extend(self.captured_values(class, span));
        }
        Expression::new(ExpressionKind::New(Box::new(New { presets, ..new })), ty, span)
    }

    /// Declares and checks an anonymous class, with a constructor that passes its arguments to the `chosen` one.
    fn anonymous_class(
        &mut self,
        body: &Rc<tree::ClassDeclaration>,
        chosen: &Signature,
        new: &mut New,
        span: Span,
    ) -> ClassId {
        let class = self.enter_local_class(body);
        let is_interface = chosen.result.class().is_some_and(|parent| self.model[parent].is_interface());
        self.link_anonymous(class, chosen.result.clone(), is_interface);
        let constructor = Method {
            parameters: chosen.parameters.clone(),
            throws: new.throws.iter().copied().map(Type::of).collect(),
            ..Method::plain(MethodKind::Constructor, CONSTRUCTOR, class, Modifiers::empty(), span)
        };
        new.constructor = self.add_method(constructor, Origin::AnonymousConstructor(chosen.method));
        new.anonymous = Some(self.check_local_class(class));
        class
    }

    fn captured_values(&mut self, class: ClassId, span: Span) -> Vec<(FieldId, Expression)> {
        let mut values = Vec::new();
        for &ancestor in self.ancestors(class).iter() {
            let declaration = self.declaration(ancestor);
            if declaration.stage < Stage::Checked {
                declaration.instantiated_early.get_or_insert(span);
            }
            for (local, field) in declaration.captures.clone() {
                values.push((field, self.use_local(local, span, false)));
            }
        }
        values
    }
}
