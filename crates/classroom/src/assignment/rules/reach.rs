//! Finds which of a program's methods can run, and which of them call themselves.

use std::collections::{BTreeSet, HashMap, HashSet};

use sameseed_compiler::model::{
    ClassId, Constant, MethodId, MethodKind, Model,
    body::{Call, Expression, ExpressionKind, Statement, StatementKind},
    walk::Visitor,
};

pub struct Reach<'a> {
    model: &'a Model,
    /// The program's methods by name.
    named: HashMap<&'a str, Vec<MethodId>>,
    /// The program's methods, constructors and initializers that can run.
    pub methods: BTreeSet<MethodId>,
    /// The classes of which the program can make an object, whether its own or Java's.
    pub instantiated: BTreeSet<ClassId>,
    /// For each of those methods, the methods that can call it directly.
    callers: HashMap<MethodId, Vec<MethodId>>,
    caller: MethodId,
    pending: Vec<MethodId>,
}

impl<'a> Reach<'a> {
    pub fn from(model: &'a Model, roots: impl Iterator<Item = MethodId>) -> Self {
        let mut named = HashMap::<_, Vec<_>>::new();
        for (id, method) in (0..).map(MethodId).zip(&model.methods) {
            if !model[method.class].is_in_library() {
                named.entry(&*method.name).or_default().push(id);
            }
        }
        let (methods, instantiated, callers) = Default::default();
        let mut reach =
            Self { model, named, methods, instantiated, callers, caller: MethodId(0), pending: Vec::new() };
        for root in roots {
            reach.add(root);
            if model[root].kind == MethodKind::Constructor {
                reach.instantiate(model[root].class);
            }
        }
        while let Some(method) = reach.pending.pop() {
            reach.caller = method;
            reach.initialize(model[method].class);
            reach.statements(model[method].body.iter().flat_map(|body| &body.statements));
        }
        reach
    }

    /// The program's methods that this call can run.
    pub fn targets(&self, call: &Call) -> Vec<MethodId> {
        let (model, declared) = (self.model, &self.model[call.method]);
        let is_target = |&other: &MethodId| {
            other == call.method
                || call.is_virtual
                    && !model[declared.class].is_in_library()
                    && model[other].class != declared.class
                    && model[other].parameters.len() == declared.parameters.len()
                    && model.inherits(model[other].class, declared.class)
        };
        self.named.get(&*declared.name).into_iter().flatten().copied().filter(is_target).collect()
    }

    /// The methods that can call `method`, directly or through others.
    pub fn callers_of(&self, method: MethodId) -> HashSet<MethodId> {
        let (mut found, mut pending) = (HashSet::new(), vec![method]);
        while let Some(callee) = pending.pop() {
            let callers = self.callers.get(&callee).into_iter().flatten();
            pending.extend(callers.filter(|&&caller| found.insert(caller)));
        }
        found
    }

    fn add(&mut self, method: MethodId) {
        if !self.model[self.model[method].class].is_in_library() && self.methods.insert(method) {
            self.pending.push(method);
        }
    }

    fn initialize(&mut self, class: ClassId) {
        let model = self.model;
        if !model[class].is_in_library() {
            model
                .ancestors(class)
                .into_iter()
                .filter_map(|class| model[class].static_initializer)
                .for_each(|id| self.add(id));
        }
    }

    /// Java's own classes can call any method that overrides one of theirs, such as `toString` or `compareTo`.
    fn instantiate(&mut self, class: ClassId) {
        let model = self.model;
        if !self.instantiated.insert(class) || model[class].is_in_library() {
            return;
        }
        let methods =
            model.ancestors(class).into_iter().flat_map(|class| model[class].methods.iter().copied());
        let (java, own): (Vec<_>, Vec<_>) = methods.partition(|&id| model[model[id].class].is_in_library());
        let shape = |id: MethodId| (&model[id].name, model[id].parameters.len());
        let overridable: HashSet<_> =
            java.into_iter().filter(|&id| !model[id].name.starts_with('<')).map(shape).collect();
        own.into_iter().filter(|&id| overridable.contains(&shape(id))).for_each(|id| self.add(id));
    }
}

/// For an `if` whose condition is a constant, the branch that runs and the one that does not.
pub fn constant_branches(statement: &Statement) -> Option<[Option<&Statement>; 2]> {
    let StatementKind::If { condition, then, otherwise } = &statement.kind else { return None };
    let Some(Constant::Boolean(is_true)) = condition.constant else { return None };
    let (then, otherwise) = (Some(&**then), otherwise.as_deref());
    Some(if is_true { [then, otherwise] } else { [otherwise, then] })
}

impl<'a> Visitor<'a> for Reach<'a> {
    fn statement(&mut self, statement: &'a Statement) {
        match constant_branches(statement) {
            Some([taken, _]) => self.statements(taken),
            None => statement.visit_parts(self),
        }
    }

    fn expression(&mut self, expression: &'a Expression) {
        match &expression.kind {
            ExpressionKind::Call(call) => {
                for target in self.targets(call) {
                    self.add(target);
                    self.callers.entry(target).or_default().push(self.caller);
                }
            }
            ExpressionKind::New(new) => {
                self.add(new.constructor);
                self.callers.entry(new.constructor).or_default().push(self.caller);
                self.instantiate(self.model[new.constructor].class);
            }
            ExpressionKind::Field { field, .. } => self.initialize(self.model[*field].class),
            _ => {}
        }
        expression.visit_parts(self);
    }
}
