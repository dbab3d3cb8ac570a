//! Tells the `printf` that prints an exercise's answer from one that prints a prompt. The answer is known by a
//! character that it must have, such as the ticker's `|`, so this follows texts with that character through variables,
//! parameters and results.

use std::collections::{HashMap, HashSet};

use sameseed_compiler::model::{
    Constant, FieldId, LocalId, MethodId, Model,
    body::{Call, Expression, ExpressionKind, Statement, StatementKind},
    walk::Visitor,
};

/// Where a value can be kept, or come from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holder {
    Local(LocalId),
    Field(FieldId),
    Result(MethodId),
    /// A literal with this ASCII character in it.
    Literal(u8),
}

impl Holder {
    /// The variable that an assignment to `target` changes.
    pub fn of(target: &Expression) -> Option<Self> {
        match &target.kind {
            ExpressionKind::Local(local) => Some(Self::Local(*local)),
            ExpressionKind::Field { field, .. } => Some(Self::Field(*field)),
            _ => None,
        }
    }
}

const ROW: u8 = b'|';
const EQUATION: u8 = b'^';

pub struct Formats {
    rows: HashSet<Holder>,
    equations: HashSet<Holder>,
}

impl Formats {
    pub fn of(model: &Model, methods: impl Iterator<Item = MethodId>) -> Self {
        let mut flows = Flows { model, method: MethodId(0), into: HashMap::new() };
        for method in methods {
            flows.method = method;
            flows.statements(model[method].body.iter().flat_map(|body| &body.statements));
        }
        Self { rows: flows.holders_of(ROW), equations: flows.holders_of(EQUATION) }
    }

    /// Whether this call of `printf` or `format` writes one of the ticker's rows. A heading has no variable in it.
    pub fn writes_row(&self, call: &Call) -> bool {
        let values = values(call);
        values.len() > 1 && values.iter().any(|value| !is_constant(value)) && has_any(call, &self.rows)
    }

    /// Whether this call of `printf` writes the circler's equation, or a bare number, which is then a part of it.
    pub fn writes_equation(&self, call: &Call) -> bool {
        let is_bare_number = |format: &Expression| match &format.constant {
            Some(Constant::String(text)) => {
                String::from_utf16_lossy(text).matches(char::is_alphabetic).eq(["f"])
            }
            _ => false,
        };
        let has_variable = call.arguments.iter().any(|argument| !is_constant(argument));
        has_variable && (has_any(call, &self.equations) || call.arguments.iter().any(is_bare_number))
    }
}

/// The values that a call formats.
fn values(call: &Call) -> &[Expression] {
    match call.arguments.last().map(|last| &last.kind) {
        Some(ExpressionKind::ArrayItems(items)) => items,
        _ => &[],
    }
}

fn is_constant(expression: &Expression) -> bool {
    match &expression.kind {
        ExpressionKind::Upcast(operand) | ExpressionKind::Box(operand) => is_constant(operand),
        ExpressionKind::ArrayItems(items) => items.iter().all(is_constant),
        _ => expression.constant.is_some(),
    }
}

fn has_any(call: &Call, holders: &HashSet<Holder>) -> bool {
    call.receiver.iter().chain(&call.arguments).flat_map(sources).any(|source| holders.contains(&source))
}

/// Everything that an expression's value may be made from.
fn sources(expression: &Expression) -> Vec<Holder> {
    let mut sources = Sources(Vec::new());
    sources.expression(expression);
    sources.0
}

struct Sources(Vec<Holder>);

impl<'a> Visitor<'a> for Sources {
    fn expression(&mut self, expression: &'a Expression) {
        let has = |&character: &u8| match &expression.constant {
            Some(Constant::String(text)) => text.contains(&character.into()),
            constant => *constant == Some(Constant::Char(character.into())),
        };
        self.0.extend([ROW, EQUATION].into_iter().filter(has).map(Holder::Literal));
        self.0.extend(Holder::of(expression));
        if let ExpressionKind::Call(call) = &expression.kind {
            self.0.push(Holder::Result(call.method));
        }
        expression.visit_parts(self);
    }
}

struct Flows<'a> {
    model: &'a Model,
    method: MethodId,
    /// For each holder, those that its value can flow into.
    into: HashMap<Holder, Vec<Holder>>,
}

impl Flows<'_> {
    fn add(&mut self, value: &Expression, holder: Option<Holder>) {
        if let Some(holder) = holder {
            sources(value).into_iter().for_each(|source| self.into.entry(source).or_default().push(holder));
        }
    }

    fn pass(&mut self, method: MethodId, arguments: &[Expression]) {
        let model = self.model;
        let parameters = model[method].body.iter().flat_map(|body| &body.parameters);
        parameters
            .zip(arguments)
            .for_each(|(parameter, value)| self.add(value, Some(Holder::Local(*parameter))));
    }

    fn holders_of(&self, character: u8) -> HashSet<Holder> {
        let (mut found, mut pending) = (HashSet::new(), vec![Holder::Literal(character)]);
        while let Some(holder) = pending.pop() {
            if found.insert(holder) {
                pending.extend(self.into.get(&holder).into_iter().flatten());
            }
        }
        found
    }
}

impl<'a> Visitor<'a> for Flows<'a> {
    fn statement(&mut self, statement: &'a Statement) {
        match &statement.kind {
            StatementKind::Declare { local, value: Some(value) } => {
                self.add(value, Some(Holder::Local(*local)))
            }
            StatementKind::Return(Some(value)) => self.add(value, Some(Holder::Result(self.method))),
            _ => {}
        }
        statement.visit_parts(self);
    }

    fn expression(&mut self, expression: &'a Expression) {
        match &expression.kind {
            ExpressionKind::Assign { target, value } | ExpressionKind::Update { target, value, .. } => {
                match &target.kind {
                    ExpressionKind::Element { array, .. } => self.add(value, Holder::of(array)),
                    _ => self.add(value, Holder::of(target)),
                }
            }
            ExpressionKind::Call(call) if &*self.model[call.method].name == "append" => {
                self.add(expression, call.receiver.as_ref().and_then(Holder::of));
            }
            ExpressionKind::Call(call) => self.pass(call.method, &call.arguments),
            ExpressionKind::New(new) => self.pass(new.constructor, &new.arguments),
            _ => {}
        }
        expression.visit_parts(self);
    }
}
