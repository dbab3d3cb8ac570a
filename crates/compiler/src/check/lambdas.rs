//! Lambdas, and method references, which become lambdas.

use std::mem;

use super::{
    Checker,
    calls::Receiver,
    creation::Creation,
    inference::is_open,
    names::local,
    operands::Operand,
    overloads::{Candidate, Request},
};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, LocalId, LocalKind, MethodId, Type,
        body::{Body, Expression, ExpressionKind, Lambda, Statement},
    },
    source::Span,
    syntax::{
        tree::{self, ExpressionKind as Written, LambdaBody, Name, TypeKind},
        walk::Parts,
    },
};

/// The one abstract method of an interface, with the interface's type arguments.
struct FunctionType {
    interface: ClassId,
    method: MethodId,
    parameters: Vec<Type>,
    result: Type,
    throws: Vec<Type>,
}

impl Checker {
    fn function_type(&mut self, target: &Type) -> Option<FunctionType> {
        let Type::Class(interface, arguments) = self.unknowns.known(target) else { return None };
        self.load(interface);
        let [method] = self.abstract_methods(interface)[..] else { return None };
        if !self.model[interface].is_interface() {
            return None;
        }
        let without_wildcard = |argument: &Type| match argument {
            Type::Extends(bound) | Type::Super(bound) => (**bound).clone(),
            _ => argument.clone(),
        };
        let ground = Type::Class(
            interface,
            arguments.map(|arguments| arguments.iter().map(without_wildcard).collect()),
        );
        let owner = self.as_supertype(&ground, self.model[method].class)?;
        let signature = self.instantiate(&Candidate { method, owner, infers_owner: false }, &[]);
        Some(FunctionType {
            interface,
            method,
            parameters: signature.parameters,
            result: signature.result,
            throws: signature.throws,
        })
    }

    pub(super) fn has_result(&mut self, target: &Type) -> bool {
        self.function_type(target).is_some_and(|function| function.result != Type::Void)
    }

    /// Whether a lambda without parameters gives a value, or `None` if we cannot tell. The result of a method
    /// reference is taken to be unwanted.
    pub(super) fn gives_value(&mut self, written: &tree::Expression) -> Option<bool> {
        let Written::Lambda(lambda) = &written.kind else { return Some(false) };
        match &lambda.body {
            _ if !lambda.parameters.is_empty() => None,
            LambdaBody::Block(block) => Some(Parts::returns_value(block)),
            LambdaBody::Expression(body) if !matches!(body.kind, Written::Call(_)) => Some(true),
            // Checking the call now and again later would declare a class in it twice, and nested trials would
            // take exponential time.
            LambdaBody::Expression(body) if self.is_in_trial || Parts::declares_class(body) => Some(false),
            LambdaBody::Expression(body) => {
                let (diagnostics, scope) = (mem::take(&mut self.diagnostics), self.context.scope.clone());
                self.is_in_trial = true;
                let is_void = self.probe(|checker| checker.expression(body).ty == Type::Void);
                (self.diagnostics, self.context.scope, self.is_in_trial) = (diagnostics, scope, false);
                Some(!is_void)
            }
        }
    }

    /// Whether every parameter of a lambda for `target` has a type, or at least a lower bound.
    pub(super) fn knows_parameters(&mut self, target: &Type) -> bool {
        let parameters = self.function_type(target).map(|function| function.parameters).unwrap_or_default();
        let is_blank = |part: &Type| matches!(*part, Type::Unknown(unknown) if self.unknowns.lower_bound(unknown).is_none());
        !parameters.iter().any(|parameter| self.unknowns.fill(parameter).mentions(&is_blank))
    }

    /// Whether a lambda or method reference could have the type `target`. This looks only at its shape, such
    /// as its number of parameters, because a body can be checked only once.
    pub(super) fn function_fits(&mut self, written: &tree::Expression, target: &Type) -> bool {
        if matches!(self.unknowns.known(target), Type::Unknown(_) | Type::Error) {
            return true;
        }
        self.function_type(target).is_some_and(|function| match &written.kind {
            Written::Lambda(lambda) => {
                lambda.parameters.len() == function.parameters.len()
                    && (function.result != Type::Void
                        || !matches!(&lambda.body, LambdaBody::Expression(body) if !is_statement(body)))
            }
            Written::MethodReference { target, name } => {
                self.may_take(target, name, function.parameters.len())
            }
            _ => true,
        })
    }

    /// Whether a reference such as `Pupil::name` could take `count` arguments. Returns true if it cannot tell.
    fn may_take(&mut self, target: &tree::Expression, name: &Name, count: usize) -> bool {
        let Written::Name(owner) = &target.kind else { return true };
        let Some(owner) = self.type_named(owner) else { return true };
        let methods = self.methods_named(&owner, &name.text);
        methods.is_empty()
            || self.jdk_members(&owner, &name.text).filter(|&(class, _)| owner.class() == Some(class)).count()
                > methods.len()
            || methods.iter().map(|candidate| &self.model[candidate.method]).any(|method| {
                method.is_variadic || method.parameters.len() + usize::from(!method.is_static()) == count
            })
    }

    pub(super) fn function(&mut self, written: &tree::Expression, target: &Type) -> Expression {
        let span = written.span;
        let target = if let Type::Unknown(_) = self.unknowns.known(target) {
            self.solve(target)
        } else {
            target.clone()
        };
        let Some(mut function) = self.function_type(&target) else {
            let message = format!(
                "A lambda or a method reference needs an interface with one abstract method, and `{}` is not one.",
                self.model.describe(&target)
            );
            return if target.is_error() {
                Expression::error(span)
            } else {
                self.refuse(Diagnostic::error(span, message))
            };
        };
        let outside = (
            self.context.scope.clone(),
            self.context.result.replace(function.result.clone()),
            mem::take(&mut self.context.jumps),
        );
        let mut first = Vec::new();
        let body = match &written.kind {
            Written::Lambda(lambda) => self.lambda_body(lambda, &mut function, span),
            Written::MethodReference { target, name } => {
                self.reference_body(target, name, &mut function, &mut first, span)
            }
            _ => None,
        };
        (self.context.scope, self.context.result, self.context.jumps) = outside;
        let Some(body) = body else { return Expression::error(span) };
        let (result, throws) = (self.unknowns.fill(&function.result), self.thrown_classes(&function.throws));
        let lambda = Lambda { interface: function.interface, method: function.method, result, throws, body };
        let lambda =
            Expression::new(ExpressionKind::Lambda(Box::new(lambda)), self.unknowns.fill(&target), span);
        if first.is_empty() { lambda } else { Expression::sequence(first, lambda) }
    }

    fn lambda_body(
        &mut self,
        lambda: &tree::Lambda,
        function: &mut FunctionType,
        span: Span,
    ) -> Option<Body> {
        if lambda.parameters.len() != function.parameters.len() {
            let method = self.describe_method(&self.model[function.method]);
            self.error(span, format!("This lambda must have as many parameters as `{method}`."));
            return None;
        }
        let parameters = (lambda.parameters.iter().zip(&function.parameters))
            .map(|(parameter, given)| {
                let ty = self.lambda_parameter(&parameter.ty, given, span);
                let is_final = self.is_final(parameter.modifiers, parameter.name.span);
                self.declare_local(LocalKind::Parameter, &parameter.name, ty, is_final)
            })
            .collect();
        let statement = match &lambda.body {
            LambdaBody::Block(block) => {
                return Some(Body {
                    parameters,
                    statements: self.statements(&block.statements),
                    end: block.end,
                });
            }
            LambdaBody::Expression(body) if function.result != Type::Void => {
                Statement::returning(self.expression_as(body, &function.result))
            }
            LambdaBody::Expression(body) if is_statement(body) => self.expression(body).into_statement(),
            LambdaBody::Expression(body) => {
                self.error(body.span, "This lambda should give no value, so its body must be a statement.");
                return None;
            }
        };
        Some(Body { parameters, statements: vec![statement], end: span })
    }

    fn lambda_parameter(&mut self, written: &tree::Type, given: &Type, span: Span) -> Type {
        if let TypeKind::Inferred = written.kind {
            return self.solve(given);
        }
        let declared = self.resolve(written);
        // A wildcard in the interface's type allows a wider parameter.
        if !self.attempt(|checker| checker.is_same_type(given, &declared))
            && !self.is_subtype(given, &declared)
        {
            let [declared, given] = [&declared, given].map(|ty| self.model.describe(&self.unknowns.fill(ty)));
            self.error(span, format!("This lambda's parameter must be of type `{given}`, not `{declared}`."));
        }
        declared
    }

    /// Builds the lambda body for a method reference. Statements that run when the reference is created go in `first`.
    fn reference_body(
        &mut self,
        target: &tree::Expression,
        name: &Name,
        function: &mut FunctionType,
        first: &mut Vec<Statement>,
        span: Span,
    ) -> Option<Body> {
        let receiver = match self.receiver(target) {
            Receiver::Object(object) if object.ty.is_reference() && !object.ty.is_error() => {
                let kept = self.hidden_local(LocalKind::Hidden, object.ty.clone(), span);
                let read = local(kept, &object.ty, span);
                first.push(Statement::declare(kept, self.not_null(object)));
                Receiver::Object(read)
            }
            other => other,
        };
        if function.parameters.iter().any(is_open) {
            self.bound_by_only_method(&receiver, name, &function.parameters);
        }
        let types: Vec<_> = function.parameters.iter().map(|ty| self.solve(ty)).collect();
        let parameters: Vec<_> =
            types.iter().map(|ty| self.hidden_local(LocalKind::Parameter, ty.clone(), span)).collect();
        let call = self.referred_call(receiver, name, &parameters, span)?;
        let statement = match &function.result {
            Type::Void => self.standalone(call).into_statement(),
            result => Statement::returning(self.finish(call, result)),
        };
        Some(Body { parameters, statements: vec![statement], end: span })
    }

    /// Infers parameter types from a method that has no overloads, as in `comparing(String::length).reversed()`.
    fn bound_by_only_method(&mut self, receiver: &Receiver, name: &Name, given: &[Type]) {
        let (Receiver::Type(owner) | Receiver::Object(Expression { ty: owner, .. })) = receiver else {
            return;
        };
        let [only] = &self.methods_named(owner, &name.text)[..] else { return };
        let mut taken = self.instantiate(only, &[]).parameters;
        if matches!(receiver, Receiver::Type(_)) && !self.model[only.method].is_static() {
            taken.insert(0, owner.clone());
        }
        for (given, taken) in given.iter().zip(&taken).filter(|(given, _)| given.is_reference()) {
            let is_bound = matches!(self.unknowns.known(given), Type::Unknown(unknown) if self.unknowns.lower_bound(unknown).is_some());
            if !is_bound {
                self.attempt(|checker| checker.is_subtype(given, &taken.boxed()));
            }
        }
    }

    fn referred_call(
        &mut self,
        receiver: Receiver,
        name: &Name,
        parameters: &[LocalId],
        span: Span,
    ) -> Option<Operand<'static>> {
        let mut arguments: Vec<_> =
            parameters.iter().map(|&id| self.typed_argument(local(id, &self.model[id].ty, span))).collect();
        let Receiver::Type(owner) = &receiver else {
            return self.invoke(receiver, name, &[], arguments, span);
        };
        if &*name.text == "new" {
            return self.referred_constructor(owner, arguments, span);
        }
        // `String::length` takes its object from the first parameter.
        let erased = self.model.erase(owner);
        let object = match arguments.first() {
            Some(Operand::Typed(first)) if self.is_subtype(&first.ty, &erased) => {
                erased.class().and_then(|class| self.as_supertype(&first.ty, class)).or(Some(owner.clone()))
            }
            _ => None,
        };
        let Some(object) = object else { return self.invoke(receiver, name, &[], arguments, span) };
        match (
            self.refers_to_static(owner, name, &arguments),
            self.refers_to_static(&object, name, &arguments[1..]),
        ) {
            (Some(true), Some(false)) => {
                self.error(
                    span,
                    format!("This could be the static `{}`, or the one of an object.", name.text),
                );
                None
            }
            (Some(true), _) => self.invoke(receiver, name, &[], arguments, span),
            _ => {
                let first = arguments.remove(0);
                let first = self.standalone(first).wrap(ExpressionKind::Upcast, object);
                self.invoke(Receiver::Object(first), name, &[], arguments, span)
            }
        }
    }

    /// Whether the method that matches the arguments is static, or `None` if no method of that name matches.
    fn refers_to_static(&mut self, owner: &Type, name: &Name, arguments: &[Operand]) -> Option<bool> {
        let candidates = self.methods_named(owner, &name.text);
        let chosen = self.probe(|checker| {
            checker.choose_overload(&Request { candidates: &candidates, type_arguments: &[], arguments })
        });
        chosen.ok().map(|signature| self.model[signature.method].is_static())
    }

    fn referred_constructor(
        &mut self,
        ty: &Type,
        mut arguments: Vec<Operand<'static>>,
        span: Span,
    ) -> Option<Operand<'static>> {
        if ty.element().is_some() && arguments.len() == 1 {
            let length = self.finish(arguments.remove(0), &Type::INT);
            return Some(Operand::Typed(Expression::new(
                ExpressionKind::NewArray(vec![length]),
                ty.clone(),
                span,
            )));
        }
        let raw = ty.class().filter(|_| self.is_raw(ty));
        let ty = raw.map_or_else(|| ty.clone(), |class| self.own_type(class));
        self.instantiate_class(&ty, raw.is_some(), None, Creation::default(), arguments, span)
    }
}

fn is_statement(written: &tree::Expression) -> bool {
    matches!(
        written.kind,
        Written::Call(_) | Written::New(_) | Written::Assign { .. } | Written::Increment { .. }
    )
}
