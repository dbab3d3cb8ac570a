//! Definite assignment: a variable has a value before it is read, and a final one gets exactly one.

mod paths;
mod state;
mod variables;

use std::{
    collections::{HashMap, HashSet},
    mem,
};

use state::State;

use super::{is_default_constructor, methods};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, FieldId, LocalId, Method, MethodId, MethodKind, Model,
        body::{Body, Call, JumpTarget, Lambda, LocalClass},
        walk::Visitor,
    },
    source::Span,
    syntax::tree::Modifiers,
};

#[derive(Default)]
pub struct Findings {
    /// Assignments to final variables that are wrong on every path. javac reports these before its flow analysis.
    pub changed_constants: Vec<Diagnostic>,
    pub errors: Vec<Diagnostic>,
    /// The local variables that are not effectively final.
    pub reassigned: HashSet<LocalId>,
}

pub fn check(model: &Model, class: ClassId) -> Findings {
    let mut findings = Findings::default();
    check_class(model, class, &mut findings);
    findings
}

fn check_class(model: &Model, class: ClassId, findings: &mut Findings) {
    let mut statics = Assignment::new(model, findings);
    let fields = statics.declare_blank_fields(class, true);
    statics.initializer(model[class].static_initializer);
    for field in fields {
        statics.require_field(field, model[field].span, "Give it one here, with `=`.");
    }
    let mut is_initializer_checked = false;
    for (method, body) in methods(model, class) {
        let mut analysis = Assignment::new(model, findings);
        if method.kind == MethodKind::Constructor {
            analysis.reports_initializer = !is_initializer_checked;
            analysis.constructor(method, body);
            is_initializer_checked |= !analysis.reports_initializer;
        } else {
            analysis.statements(&body.statements);
        }
    }
    model[class].member_classes.iter().for_each(|&member| check_class(model, member, findings));
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Variable {
    Local(LocalId),
    Field(FieldId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    Break(JumpTarget),
    Continue(JumpTarget),
    /// Leaves a switch expression. If the switch is used as a condition, the `bool` is its value on this path.
    Yield(JumpTarget, bool),
    Return(Span),
}

/// An assignment to a tracked variable.
struct Store {
    variable: Variable,
    index: usize,
    span: Span,
    /// Whether it is reachable and, as far as is known, the variable had no value yet.
    is_first: bool,
}

/// The analysis of one method.
struct Assignment<'a, 'f> {
    model: &'a Model,
    findings: &'f mut Findings,
    /// The variables that start without a value, numbered in the order of their declarations.
    tracked: HashMap<Variable, usize>,
    /// The local variables that are declared with a value.
    initialized: HashSet<LocalId>,
    state: State,
    /// The jumps whose destinations the analysis has not reached yet.
    jumps: Vec<(Destination, State)>,
    stores: Vec<Store>,
    /// Inside a lambda, how many of the tracked variables are declared outside it.
    outside_lambda: Option<usize>,
    /// The class whose constructor this is.
    constructed: Option<ClassId>,
    /// Each constructor runs the instance initializer, but only the first reports its errors.
    reports_initializer: bool,
    is_in_initializer: bool,
}

impl<'a, 'f> Assignment<'a, 'f> {
    fn new(model: &'a Model, findings: &'f mut Findings) -> Self {
        Self {
            model,
            findings,
            tracked: HashMap::new(),
            initialized: HashSet::new(),
            state: State::start(),
            jumps: Vec::new(),
            stores: Vec::new(),
            outside_lambda: None,
            constructed: None,
            reports_initializer: false,
            is_in_initializer: false,
        }
    }

    /// Starts to track the final fields that are declared without a value.
    fn declare_blank_fields(&mut self, class: ClassId, are_static: bool) -> Vec<FieldId> {
        let mut fields = self.model[class].fields.clone();
        fields.retain(|&id| {
            let field = &self.model[id];
            field.modifiers.contains(Modifiers::FINAL)
                && field.is_static() == are_static
                && !(field.has_value || field.is_hidden)
        });
        fields.iter().for_each(|&field| self.declare(Variable::Field(field)));
        fields
    }

    fn initializer(&mut self, method: Option<MethodId>) {
        let model = self.model;
        if method.is_some_and(|method| model.uncompiled.contains_key(&method)) {
            // Nothing runs after it, so the final fields that it would have assigned are not missed.
            self.state = State::default();
        }
        self.is_in_initializer = true;
        self.statements(method.iter().flat_map(|&id| &model[id].body).flat_map(|body| &body.statements));
        self.is_in_initializer = false;
    }

    fn constructor(&mut self, method: &Method, body: &'a Body) {
        self.constructed = Some(method.class);
        let fields = self.declare_blank_fields(method.class, false);
        self.statements(&body.statements);
        // The compiler ends a compact constructor with assignments to the record's fields. Its source may not
        // assign them.
        if body.statements.last().is_some_and(|last| last.span == body.end)
            && !is_default_constructor(self.model, method)
        {
            for Store { variable, span, .. } in mem::take(&mut self.stores) {
                if matches!(variable, Variable::Field(_)) && span != body.end {
                    self.refuse_change(variable, span);
                }
            }
        }
        let mut ends = vec![(Destination::Return(body.end), mem::take(&mut self.state))];
        ends.append(&mut self.jumps);
        for field in fields {
            for (destination, state) in &ends {
                let &Destination::Return(end) = destination else { continue };
                self.state = state.clone();
                if is_default_constructor(self.model, method) {
                    self.require_field(
                        field,
                        self.model[field].span,
                        "Give it one here, or in a constructor.",
                    );
                } else {
                    self.require_field(field, end, "Every path through each constructor must assign it.");
                }
            }
        }
    }

    /// Applies the effect of a constructor's call to its class's initializer, or to another of its constructors.
    fn after_call(&mut self, call: &Call) {
        let called = &self.model[call.method];
        if Some(called.class) != self.constructed || self.is_in_initializer {
            return;
        }
        if called.kind == MethodKind::Constructor {
            for (_, &index) in
                self.tracked.iter().filter(|(variable, _)| matches!(variable, Variable::Field(_)))
            {
                self.state.set(index, true);
            }
        } else if called.kind == MethodKind::Initializer {
            let counts = (self.findings.changed_constants.len(), self.findings.errors.len());
            self.initializer(Some(call.method));
            if !mem::take(&mut self.reports_initializer) {
                self.findings.changed_constants.truncate(counts.0);
                self.findings.errors.truncate(counts.1);
            }
        }
    }

    fn lambda(&mut self, lambda: &'a Lambda) {
        let outside = (self.state.clone(), self.jumps.len(), self.outside_lambda.replace(self.tracked.len()));
        self.statements(&lambda.body.statements);
        self.jumps.truncate(outside.1);
        (self.state, _, self.outside_lambda) = outside;
    }

    fn local_class(&mut self, local: &LocalClass) {
        for &(captured, span) in &local.captures {
            self.read(Variable::Local(captured), span);
        }
        if !self.is_in_initializer || self.reports_initializer || self.constructed.is_none() {
            check_class(self.model, local.class, self.findings);
        }
    }
}
