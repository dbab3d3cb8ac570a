//! Chooses among the methods or constructors of one name.

use super::{Checker, advice, members::CONSTRUCTOR, operands::Operand, subtyping::substitute};
use crate::{
    diagnostic::Diagnostic,
    jdk::MemberKind,
    model::{MethodId, MethodKind, Type},
    source::Span,
    syntax::tree::Modifiers,
};

#[derive(Clone)]
pub(super) struct Candidate {
    pub method: MethodId,
    /// The method's class, with the type arguments that it has here.
    pub owner: Type,
    /// For `new Owner<>(…)`: the class's own type arguments are unknown.
    pub infers_owner: bool,
}

/// A candidate's types for one call, with fresh unknowns for its type parameters.
pub(super) struct Signature {
    pub method: MethodId,
    pub parameters: Vec<Type>,
    /// For a constructor, the new object's type.
    pub result: Type,
    pub throws: Vec<Type>,
    /// Whether the trailing arguments are collected into an array.
    pub uses_varargs: bool,
}

impl Signature {
    /// The type of the parameter that receives the argument at `index`.
    pub fn parameter(&self, index: usize) -> &Type {
        match self.parameters.split_last() {
            Some((last, others)) if self.uses_varargs && index >= others.len() => {
                last.element().unwrap_or(last)
            }
            _ => &self.parameters[index],
        }
    }
}

/// The parts of a call that overload resolution needs.
pub(super) struct Request<'a, 't> {
    pub candidates: &'a [Candidate],
    pub type_arguments: &'a [Type],
    pub arguments: &'a [Operand<'t>],
}

/// Java tries these in order, and stops at the first in which any candidate applies.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Strict,
    Boxing,
    Variadic,
}

pub(super) enum NoChoice {
    NoneApplies,
    Ambiguous(MethodId, MethodId),
}

impl Checker {
    /// Chooses the most specific candidate that applies. The arguments' unknowns stay bound to its parameters.
    pub(super) fn choose_overload(&mut self, request: &Request) -> Result<Signature, NoChoice> {
        for phase in [Phase::Strict, Phase::Boxing, Phase::Variadic] {
            let applicable: Vec<_> = (request.candidates.iter())
                .filter(|candidate| {
                    self.probe(|checker| checker.apply_candidate(candidate, request, phase).is_some())
                })
                .collect();
            let count = request.arguments.len();
            let best = applicable.iter().find(|best| {
                applicable.iter().all(|other| {
                    best.method == other.method
                        || self.probe(|checker| checker.is_as_specific(best, other, count, phase))
                })
            });
            match (best, &applicable[..]) {
                (Some(best), _) => {
                    return self.apply_candidate(best, request, phase).ok_or(NoChoice::NoneApplies);
                }
                (None, [first, .., last]) => {
                    let suited = self.suited_to_lambda(&applicable, request.arguments);
                    if suited.is_empty() || suited.len() == applicable.len() {
                        return Err(NoChoice::Ambiguous(first.method, last.method));
                    }
                    return self.choose_overload(&Request { candidates: &suited, ..*request });
                }
                _ => {}
            }
        }
        Err(NoChoice::NoneApplies)
    }

    /// The library's candidates whose parameter has a result just if the lambda for it gives one. That tells
    /// `assertTimeout(…, Executable)` from `assertTimeout(…, ThrowingSupplier)`.
    fn suited_to_lambda(&mut self, candidates: &[&Candidate], arguments: &[Operand]) -> Vec<Candidate> {
        let mut suited: Vec<_> = candidates.iter().map(|&candidate| candidate.clone()).collect();
        suited.retain(|candidate| self.model[self.model[candidate.method].class].is_in_library());
        for (index, argument) in arguments.iter().enumerate() {
            let Operand::Function(written, ..) = argument else { continue };
            let Some(gives_value) = self.gives_value(written) else { continue };
            suited.retain(|candidate| {
                let parameter = self.model[candidate.method].parameters.get(index).cloned();
                parameter.is_some_and(|parameter| {
                    self.probe(|checker| checker.has_result(&parameter)) == gives_value
                })
            });
        }
        suited
    }

    fn apply_candidate(
        &mut self,
        candidate: &Candidate,
        request: &Request,
        phase: Phase,
    ) -> Option<Signature> {
        let method = &self.model[candidate.method];
        let (count, uses_varargs) = (request.arguments.len(), phase == Phase::Variadic);
        if !if uses_varargs {
            method.is_variadic && count + 1 >= method.parameters.len()
        } else {
            count == method.parameters.len()
        } {
            return None;
        }
        let signature = Signature { uses_varargs, ..self.instantiate(candidate, request.type_arguments) };
        let mut arguments = request.arguments.iter().enumerate();
        arguments
            .all(|(index, argument)| self.fits(argument, signature.parameter(index), phase != Phase::Strict))
            .then_some(signature)
    }

    fn is_as_specific(
        &mut self,
        candidate: &Candidate,
        other: &Candidate,
        count: usize,
        phase: Phase,
    ) -> bool {
        let uses_varargs = phase == Phase::Variadic;
        let rigid: Vec<_> = self.model[candidate.method]
            .type_parameters
            .iter()
            .map(|&variable| Type::Variable(variable))
            .collect();
        let own = Signature {
            uses_varargs,
            ..self.instantiate(&Candidate { infers_owner: false, ..candidate.clone() }, &rigid)
        };
        let other = Signature { uses_varargs, ..self.instantiate(other, &[]) };
        (0..count.max(own.parameters.len()).max(other.parameters.len()))
            .all(|index| self.is_convertible(own.parameter(index), other.parameter(index), false))
    }

    pub(super) fn instantiate(&mut self, candidate: &Candidate, type_arguments: &[Type]) -> Signature {
        let is_raw = !self.model[candidate.method].is_static() && self.is_raw(&candidate.owner);
        let mut pairs = self.arguments_of(&candidate.owner);
        let mut inferred = Vec::new();
        if let Some(class) = candidate.owner.class().filter(|_| candidate.infers_owner) {
            let own = self.tree(class).type_parameters.len().min(pairs.len());
            inferred.extend(pairs.drain(..own).map(|(variable, _)| variable));
        }
        let type_parameters = &self.model[candidate.method].type_parameters;
        if type_arguments.len() == type_parameters.len() {
            pairs.extend(type_parameters.iter().copied().zip(type_arguments.iter().cloned()));
        } else {
            inferred.extend(type_parameters);
        }
        pairs.extend(inferred.iter().map(|&variable| (variable, self.unknowns.fresh())));
        for &variable in &inferred {
            let [unknown, bound] = [&Type::Variable(variable), &self.model[variable].upper_bound]
                .map(|ty| substitute(ty, &pairs));
            self.is_subtype(&unknown, &bound);
        }
        let own_type = self.own_type(self.model[candidate.method].class);
        let method = &self.model[candidate.method];
        let here = |ty: &Type| if is_raw { self.model.erase(ty) } else { substitute(ty, &pairs) };
        Signature {
            method: candidate.method,
            parameters: method.parameters.iter().map(here).collect(),
            result: here(if method.kind == MethodKind::Constructor { &own_type } else { &method.result }),
            throws: method.throws.iter().map(here).collect(),
            uses_varargs: false,
        }
    }

    /// Chooses among the accessible candidates, or reports why none matches. There must be at least one candidate.
    pub(super) fn resolve_call(
        &mut self,
        request: &Request,
        owner: &Type,
        through: Option<&Type>,
        span: Span,
    ) -> Option<Signature> {
        let (usable, inaccessible): (Vec<_>, Vec<_>) =
            request.candidates.iter().cloned().partition(|candidate| {
                let method = &self.model[candidate.method];
                self.is_accessible(method.modifiers, method.class, through)
            });
        let failure = match self.choose_overload(&Request { candidates: &usable, ..*request }) {
            Ok(signature) => return Some(signature),
            Err(_) if request.arguments.iter().any(Operand::is_error) => return None,
            Err(failure) => failure,
        };
        let name = self.model[request.candidates[0].method].name.clone();
        let diagnostic = if let NoChoice::Ambiguous(first, second) = failure {
            self.ambiguity(first, second, request, span)
        } else if let Ok(signature) = self.choose_overload(&Request { candidates: &inaccessible, ..*request })
        {
            // The library declares an overload as private to mark it as not supported.
            let lacking = self.lacking_method(owner, &name, request.arguments.len(), span);
            let method = &self.model[signature.method];
            lacking.unwrap_or_else(|| {
                self.inaccessible(&self.describe_method(method), method.modifiers, method.class, span)
            })
        } else {
            self.lacking_method(owner, &name, request.arguments.len(), span)
                .unwrap_or_else(|| self.wrong_arguments(request, span))
        };
        self.report(diagnostic);
        None
    }

    /// Returns a "not supported" diagnostic if a JDK has a method that we lack and that might take `count` arguments.
    pub(super) fn lacking_method(
        &mut self,
        owner: &Type,
        name: &str,
        count: usize,

        span: Span,
    ) -> Option<Diagnostic> {
        // We lack everything else that a `Scanner` can read, so `new Scanner(System.out)` must be a mistake.
        if name == CONSTRUCTOR
            && count == 1
            && owner.class().is_some_and(|class| &*self.model[class].binary_name == "java.util.Scanner")
        {
            return None;
        }
        // AssertJ's assertions have too many methods to list, so any that we cannot call may be one that we lack.
        let class = self.model.erase(owner).class().map(|class| &self.model[class]);
        if let Some(class) = class.filter(|class| {
            class.package.starts_with("org.assertj")
                && class.name.contains("Assert")
                && !class.name.starts_with("Assertions")
        }) {
            return Some(advice::lacking_member(&class.name, &format!("{name}(…)"), span));
        }
        let takes = |parameters: usize, is_variadic: bool| {
            parameters == count || is_variadic && count + 1 >= parameters
        };
        let in_jdk: Vec<_> = (self.jdk_members(owner, name))
            .filter(|(_, kind)| matches!(*kind, MemberKind::Method { parameters, is_variadic } if takes(parameters, is_variadic)))
            .map(|(class, _)| class)
            .collect();
        let class = in_jdk.iter().copied().find(|&class| {
            let ours = self.methods_named(&Type::of(class), name);
            let ours = ours
                .iter()
                .map(|ours| &self.model[ours.method])
                .filter(|ours| !ours.modifiers.contains(Modifiers::PRIVATE))
                .filter(|ours| takes(ours.parameters.len(), ours.is_variadic))
                .count();
            ours < in_jdk.iter().filter(|&&other| other == class).count()
        })?;
        let class = &self.model[class].name;
        let member = if name == CONSTRUCTOR { format!("new {class}(…)") } else { format!("{name}(…)") };
        Some(advice::lacking_member(class, &member, span))
    }

    fn ambiguity(&self, first: MethodId, second: MethodId, request: &Request, span: Span) -> Diagnostic {
        let [first, second] = [first, second].map(|method| self.describe_method(&self.model[method]));
        if request.arguments.iter().any(|argument| matches!(argument, Operand::Function(..))) {
            Diagnostic::unsupported(
                span,
                format!("Choosing between `{first}` and `{second}` by a lambda is not supported here."),
            )
            .advise("Cast the lambda to the interface that you mean.")
        } else {
            Diagnostic::error(span, format!("This call fits `{first}` and `{second}` equally well."))
                .advise("Cast an argument to the type that you mean.")
        }
    }

    /// Like javac, this points at the argument if only one candidate has the right number of parameters.
    fn wrong_arguments(&mut self, request: &Request, span: Span) -> Diagnostic {
        let count = request.arguments.len();
        let sized: Vec<_> = (request.candidates.iter())
            .filter(|candidate| {
                let method = &self.model[candidate.method];
                method.parameters.len() == count || method.is_variadic && count >= method.parameters.len()
            })
            .collect();
        if let [only] = sized[..] {
            let signature = Signature {
                uses_varargs: self.model[only.method].is_variadic,
                ..self.instantiate(only, request.type_arguments)
            };
            let mut arguments = request.arguments.iter().enumerate();
            let wrong = arguments.find(|(index, argument)| {
                !self.attempt(|checker| checker.fits(argument, signature.parameter(*index), true))
            });
            if let Some((index, argument)) =
                wrong.filter(|_| self.model[only.method].type_parameters.is_empty())
            {
                let (given, wanted) =
                    (self.describe_operand(argument), self.model.describe(signature.parameter(index)));
                let method = self.describe_method(&self.model[only.method]);
                let message = format!(
                    "Argument {} of `{method}` must be of type `{wanted}`, and this is `{given}`.",
                    index + 1
                );
                return match argument {
                    Operand::Typed(value) => Diagnostic {
                        message,
                        ..self.type_mismatch(&value.ty, signature.parameter(index), value.span)
                    },
                    _ => Diagnostic::error(argument.span(), message),
                };
            }
        }
        let given: Vec<_> =
            request.arguments.iter().map(|argument| self.describe_operand(argument)).collect();
        let method = &self.model[request.candidates[0].method];
        let name = match method.kind {
            MethodKind::Constructor => format!("constructor of `{}`", self.model[method.class].name),
            _ => format!("method `{}`", method.name),
        };
        let takes = if count == 0 {
            "can be called without arguments".into()
        } else {
            format!("takes `({})`", given.join(", "))
        };
        let error = Diagnostic::error(span, format!("No {name} {takes}."));
        if count == 0
            && method.kind == MethodKind::Constructor
            && self.current_class().is_some_and(|class| self.declarations[class.0 as usize].is_unconstructed)
        {
            return error.advise(format!(
                "A subclass's constructor must start with `super(…)`, giving the arguments of `{}`.",
                self.describe_method(method)
            ));
        }
        if count > 1 && method.name.starts_with("print") && self.model[method.class].is_in_library() {
            return error.advise("Join the parts with `+`, not commas. For a format with `%`, use `printf`.");
        }
        if let Some(advice) = self.usual_cause(method, count) {
            return error.advise(advice);
        }
        let forms: Vec<_> = request
            .candidates
            .iter()
            .take(4)
            .map(|candidate| format!("`{}`", self.describe_method(&self.model[candidate.method])))
            .collect();
        error.advise(format!(
            "It is declared as {}. Give one value for each parameter, in that order.",
            forms.join(" or ")
        ))
    }

    fn describe_operand(&self, operand: &Operand) -> String {
        match operand {
            Operand::Typed(value) => self.model.describe(&value.ty),
            Operand::Generic(invocation) => {
                self.model.describe(&self.unknowns.fill(&invocation.signature.result))
            }
            Operand::Function(..) => "a lambda".into(),
            Operand::Conditional(_) => "… ? … : …".into(),
            Operand::Switch(..) => "a switch".into(),
        }
    }
}
