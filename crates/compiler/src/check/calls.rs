//! Calls of methods: finds the receiver and the candidates, and builds the call once its types are known.

use std::rc::Rc;

use super::{
    Checker, advice,
    creation::Creation,
    imports::Lookup,
    inference::is_open,
    names::{Meaning, Use, after},
    operands::Operand,
    overloads::{Candidate, Request, Signature},
};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, MethodId, MethodKind, Type,
        body::{Call, Expression, ExpressionKind},
    },
    source::Span,
    syntax::tree::{self, Modifiers, Name},
};

/// A call whose method is chosen. Its lambdas may be unchecked, and its type arguments unknown.
pub(super) struct Invocation<'t> {
    pub callee: Callee,
    pub signature: Signature,
    pub arguments: Vec<Operand<'t>>,
    pub span: Span,
}

pub(super) enum Callee {
    Method { object: Option<Expression>, is_super: bool },
    Constructor(Creation),
}

/// What comes before a method's name.
pub(super) enum Receiver {
    Object(Expression),
    Super(Expression),
    Type(Type),
    /// The call is unqualified, and the method is in scope through this class. The `bool` is true in static code.
    Enclosing(ClassId, bool),
    Imported(Vec<Candidate>),
}

impl Checker {
    pub(super) fn argument<'t>(&mut self, written: &'t tree::Expression) -> Operand<'t> {
        match self.operand(written) {
            Operand::Typed(value) if value.ty == Type::Void => {
                Operand::Typed(self.refuse(advice::no_value(value.span)))
            }
            Operand::Typed(value) => self.typed_argument(value),
            other => other,
        }
    }

    pub(super) fn typed_argument(&mut self, value: Expression) -> Operand<'static> {
        Operand::Typed(Expression { ty: self.capture(&value.ty), ..value })
    }

    pub(super) fn arguments<'t>(&mut self, written: &'t [tree::Expression]) -> Vec<Operand<'t>> {
        written.iter().map(|argument| self.argument(argument)).collect()
    }

    pub(super) fn call<'t>(&mut self, call: &'t tree::Call, span: Span) -> Operand<'t> {
        if self.suggest_at(call) {
            return Operand::error(span);
        }
        let arguments = self.arguments(&call.arguments);
        let type_arguments: Vec<_> =
            call.type_arguments.iter().map(|ty| self.resolve_reference(ty)).collect();
        let receiver = match &call.target {
            Some(target) => Some(self.receiver(target)),
            None => self.implicit_receiver(&call.name, arguments.len()),
        };
        receiver
            .and_then(|receiver| self.invoke(receiver, &call.name, &type_arguments, arguments, span))
            .unwrap_or_else(|| Operand::error(span))
    }

    pub(super) fn receiver(&mut self, written: &tree::Expression) -> Receiver {
        match self.target(written) {
            Meaning::Value(object) if matches!(written.kind, tree::ExpressionKind::Super(_)) => {
                Receiver::Super(object)
            }
            Meaning::Value(object) => Receiver::Object(object),
            Meaning::Type(ty) => Receiver::Type(ty),
            Meaning::Package(path) => {
                let unknown = self.unknown_name(&path);
                Receiver::Object(self.refuse(unknown))
            }
        }
    }

    /// The innermost class that has a method of that name hides all others.
    fn implicit_receiver(&mut self, name: &Name, count: usize) -> Option<Receiver> {
        let mut private = None;
        for (class, in_static) in self.context.scope.classes() {
            self.load(class);
            for method in self.inherited_methods(class, &name.text) {
                let (modifiers, owner) = (self.model[method].modifiers, self.model[method].class);
                if owner == class || !modifiers.contains(Modifiers::PRIVATE) {
                    return Some(Receiver::Enclosing(class, in_static));
                }
                private = private.or(Some(self.inaccessible(&name.text, modifiers, owner, name.span)));
            }
        }
        let (mut imported, mut lacking) = (Vec::new(), None);
        let mut owners: Vec<_> = self.context.scope.classes().map(|(class, _)| Type::of(class)).collect();
        for import in self.static_imports(&name.text) {
            match import {
                Lookup::Found(class) if !owners.contains(&Type::of(class)) => {
                    owners.push(Type::of(class));
                    imported.extend(self.methods_named(&Type::of(class), &name.text));
                }
                Lookup::Lacking(class) => lacking = Some(advice::lacking_class(&class, name.span)),
                _ => {}
            }
        }
        imported.retain(|candidate| self.model[candidate.method].is_static());
        if !imported.is_empty() {
            return Some(Receiver::Imported(imported));
        }
        let lacking = lacking.or_else(|| {
            owners.iter().find_map(|owner| self.lacking_method(owner, &name.text, count, name.span))
        });
        let diagnostic = lacking.or(private).unwrap_or_else(|| self.unknown_method(&owners[0], name));
        self.report(diagnostic);
        None
    }

    /// Resolves a call. Returns `None` after reporting an error.
    pub(super) fn invoke<'t>(
        &mut self,
        receiver: Receiver,
        name: &Name,
        type_arguments: &[Type],
        arguments: Vec<Operand<'t>>,
        span: Span,
    ) -> Option<Operand<'t>> {
        let (owner, through) = match &receiver {
            Receiver::Object(object) => (object.ty.clone(), Some(object.ty.clone())),
            Receiver::Super(object) => (object.ty.clone(), None),
            Receiver::Type(ty) => (ty.clone(), None),
            Receiver::Enclosing(class, _) => (self.own_type(*class), None),
            Receiver::Imported(candidates) => (candidates[0].owner.clone(), None),
        };
        let candidates = match receiver {
            _ if owner.is_error() => return None,
            _ if !owner.is_reference() => {
                self.report(self.without_members(&owner, name));
                return None;
            }
            Receiver::Object(array)
                if owner.element().is_some() && &*name.text == "clone" && arguments.is_empty() =>
            {
                return Some(Operand::Typed(array.wrap(ExpressionKind::CloneArray, owner)));
            }
            Receiver::Imported(ref candidates) => candidates.clone(),
            _ => self.methods_named(&owner, &name.text),
        };
        if candidates.is_empty() {
            let lacking = self.lacking_method(&owner, &name.text, arguments.len(), name.span);
            let diagnostic = lacking.unwrap_or_else(|| self.unknown_method(&owner, name));
            self.report(diagnostic);
            return None;
        }
        let request = Request { candidates: &candidates, type_arguments, arguments: &arguments };
        let mut signature = self.resolve_call(&request, &owner, through.as_ref(), name.span)?;
        if let (Some(class), "getClass", []) = (signature.result.class(), &*name.text, &arguments[..]) {
            signature.result =
                Type::Class(class, Some([Type::Extends(Rc::new(self.model.erase(&owner)))].into()));
        }
        let callee = self.callee(receiver, signature.method, name)?;
        Some(self.pending(Invocation { callee, signature, arguments, span }))
    }

    fn callee(&mut self, receiver: Receiver, method: MethodId, name: &Name) -> Option<Callee> {
        let (method, is_super) = (&self.model[method], matches!(receiver, Receiver::Super(_)));
        let (is_static, class, described) =
            (method.is_static(), &self.model[method.class], || self.describe_method(method));
        let fault = match &receiver {
            Receiver::Super(_) if method.is_abstract() => Some(Diagnostic::error(
                name.span,
                format!("`{}` is abstract in `{}`, so `super` cannot call it.", described(), class.name),
            )),
            Receiver::Object(_) if is_static && class.is_interface() => Some(Diagnostic::error(
                name.span,
                format!("An interface's static method is called as `{}.{}(…)`.", class.name, name.text),
            )),
            Receiver::Type(_) | Receiver::Enclosing(_, true) if !is_static => {
                Some(advice::needs_object(&described(), &class.name, name.span))
            }
            _ => None,
        };
        if let Some(fault) = fault {
            self.report(fault);
            return None;
        }
        let object = match receiver {
            Receiver::Object(object) | Receiver::Super(object) => Some(object),
            Receiver::Enclosing(class, _) if !is_static => {
                Some(self.enclosing_object(class, false, &name.text, Use::Read, name.span))
            }
            _ => None,
        };
        Some(Callee::Method { object, is_super })
    }

    /// Completes the call now, unless its result type has unknowns that the surrounding expression could constrain.
    pub(super) fn pending<'t>(&mut self, mut invocation: Invocation<'t>) -> Operand<'t> {
        invocation.signature.result = self.within_size(invocation.signature.result.clone());
        if is_open(&self.unknowns.fill(&invocation.signature.result)) {
            Operand::Generic(Box::new(invocation))
        } else {
            Operand::Typed(self.complete(invocation))
        }
    }

    /// Checks the lambdas among the arguments. One whose parameter types are still unknown is checked after
    /// the others, whose results may determine them.
    pub(super) fn settle_arguments(&mut self, invocation: &mut Invocation) {
        let Invocation { arguments, signature, .. } = invocation;
        let mut waiting = Vec::new();
        for (index, argument) in arguments.iter_mut().enumerate() {
            if matches!(argument, Operand::Function(..)) && !self.knows_parameters(signature.parameter(index))
            {
                waiting.push(index);
            } else {
                self.settle(argument, signature.parameter(index));
            }
        }
        for index in waiting {
            self.settle(&mut arguments[index], signature.parameter(index));
        }
    }

    pub(super) fn complete(&mut self, mut invocation: Invocation) -> Expression {
        self.settle_arguments(&mut invocation);
        let Invocation { callee, mut signature, arguments, span } = invocation;
        for ty in signature.parameters.iter_mut().chain([&mut signature.result]) {
            *ty = self.solve(ty);
        }
        let mut arguments: Vec<_> = arguments
            .into_iter()
            .enumerate()
            .map(|(index, argument)| self.pass(argument, signature.parameter(index)))
            .collect();
        if let Some((array, others)) = signature.parameters.split_last().filter(|_| signature.uses_varargs) {
            let rest = arguments.split_off(others.len());
            arguments.push(Expression::new(ExpressionKind::ArrayItems(rest), array.clone(), span));
        }
        let throws = self.thrown_classes(&signature.throws);
        match callee {
            Callee::Constructor(creation) => self.construct(creation, signature, arguments, throws, span),
            Callee::Method { object, is_super } => {
                let is_static = self.model[signature.method].is_static();
                let (dropped, receiver) = if is_static { (object, None) } else { (None, object) };
                let call = self.build_call(
                    Call { method: signature.method, receiver, is_virtual: !is_super, arguments, throws },
                    span,
                );
                let call = if call.ty.is_reference() { self.narrow(call, &signature.result) } else { call };
                if let Some(object) = dropped { after(object, call) } else { call }
            }
        }
    }

    /// The classes that a call throws. An inferred exception type with no lower bound is taken to be unchecked.
    pub(super) fn thrown_classes(&mut self, throws: &[Type]) -> Vec<ClassId> {
        let classes: Vec<_> = throws
            .iter()
            .filter_map(|ty| match self.unknowns.known(ty) {
                Type::Unknown(unknown) => {
                    self.unknowns.lower_bound(unknown).and_then(|lower| self.model.erase(lower).class())
                }
                known => self.model.erase(&known).class(),
            })
            .collect();
        classes.iter().for_each(|&class| self.load(class));
        classes
    }

    fn build_call(&mut self, mut call: Call, span: Span) -> Expression {
        let method = &self.model[call.method];
        call.is_virtual &=
            !method.modifiers.intersects(Modifiers::STATIC | Modifiers::PRIVATE | Modifiers::FINAL)
                && !self.model[method.class].modifiers.contains(Modifiers::FINAL)
                && method.kind == MethodKind::Method;
        let result = method.result.clone();
        Expression::new(ExpressionKind::Call(Box::new(call)), result, span)
    }

    /// Builds a compiler-generated call, whose arguments already have the right types.
    pub(super) fn direct_call(
        &mut self,
        method: MethodId,
        receiver: Option<Expression>,
        arguments: Vec<Expression>,
        span: Span,
    ) -> Expression {
        let throws = self.thrown_classes(&self.model[method].throws.clone());
        self.build_call(Call { method, receiver, is_virtual: true, arguments, throws }, span)
    }

    /// Builds a compiler-generated call with no arguments, resolved as if it were in the source.
    pub(super) fn call_named(&mut self, object: Expression, name: &str) -> Expression {
        let span = object.span;
        let call =
            self.invoke(Receiver::Object(object), &Name { text: name.into(), span }, &[], Vec::new(), span);
        call.map_or_else(|| Expression::error(span), |call| self.standalone(call))
    }

    /// Finds a library method that the compiler relies on, by its erased parameter types. Panics if it is missing.
    pub(super) fn library_method(&mut self, class: &str, name: &str, parameters: &[Type]) -> MethodId {
        let class = self.library_class(class);
        let mut methods = self.model[class].methods.iter().copied();
        methods
            .find(|&method| {
                let method = &self.model[method];
                &*method.name == name
                    && method.parameters.iter().map(|ty| self.model.erase(ty)).eq(parameters.iter().cloned())
            })
            .unwrap_or_else(|| panic!("the library's {} has no {name}", self.model[class].name))
    }
}
