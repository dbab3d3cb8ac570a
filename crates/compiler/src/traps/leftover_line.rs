//! `nextLine` after `nextInt`, which gives the empty rest of the number's line.

use std::collections::HashSet;

use super::{call_of, is_same_variable};
use crate::{
    diagnostic::Diagnostic,
    model::{
        FieldId, LocalId, Method, Model,
        body::{Body, Expression, ExpressionKind, Loop, Statement, StatementKind},
        walk::Visitor,
    },
    source::Span,
};

pub fn find(model: &Model, body: &Body) -> Vec<Diagnostic> {
    let mut search =
        Search { model, last: Last::Other, opening_read: None, suspects: Vec::new(), used: HashSet::new() };
    search.statements(&body.statements);
    let is_used = |suspect: &&Suspect| !matches!(suspect.line.stored_in, Some(Variable::Local(local)) if !search.used.contains(&local));
    search.suspects.iter().filter(is_used).map(Suspect::warning).collect()
}

/// A call of one of a `Scanner`'s `next…` methods.
#[derive(Clone, Copy)]
struct Read<'a> {
    scanner: &'a Expression,
    method: &'a str,
    span: Span,
    stored_in: Option<Variable>,
}

#[derive(Clone, Copy, PartialEq)]
enum Variable {
    Local(LocalId),
    Field(FieldId),
}

/// What last read the input, on some path to here.
#[derive(Clone, Copy)]
enum Last<'a> {
    /// Nothing has read the input yet in this iteration of the loop.
    LoopStart,
    Token(Read<'a>),
    /// A `next()`. Until something is printed, a `nextLine` may be meant to get the other words of its line.
    Word(Read<'a>),
    /// A `nextLine` that was recorded as the latest suspect.
    Suspect,
    Other,
}

struct Suspect<'a> {
    token: Read<'a>,
    line: Read<'a>,
}

impl Suspect<'_> {
    fn warning(&self) -> Diagnostic {
        let (method, line) = (self.token.method, self.token.span.line);
        let message = format!(
            "This `nextLine()` gets only what `{method}()` on line {line} left of its line, usually nothing."
        );
        Diagnostic::warning(self.line.span, message)
            .advise(format!("Call `nextLine()` once right after `{method}()`, to skip the end of that line."))
    }
}

struct Search<'a> {
    model: &'a Model,
    last: Last<'a>,
    /// The `nextLine` that an iteration of the innermost loop starts with.
    opening_read: Option<Read<'a>>,
    suspects: Vec<Suspect<'a>>,
    /// The local variables whose values are read.
    used: HashSet<LocalId>,
}

impl<'a> Search<'a> {
    fn read_by(&self, expression: &'a Expression, stored_in: Option<Variable>) -> Option<Read<'a>> {
        let (call, method) = call_of(self.model, "java.util.Scanner", expression)?;
        let scanner = call.receiver.as_ref().filter(|_| method.starts_with("next") || method == "skip")?;
        Some(Read { scanner, method, span: expression.span, stored_in })
    }

    fn note(&mut self, read: Read<'a>) {
        self.last = match (read.method, self.last) {
            ("nextLine", Last::Token(token)) if is_same_variable(token.scanner, read.scanner) => {
                self.suspects.push(Suspect { token, line: read });
                Last::Suspect
            }
            // The first of two reads into one variable is there to skip the rest of the line.
            ("nextLine", Last::Suspect) => {
                self.suspects
                    .pop_if(|first| read.stored_in.is_some() && first.line.stored_in == read.stored_in);
                Last::Other
            }
            ("nextLine", Last::LoopStart) => {
                self.opening_read.get_or_insert(read);
                Last::Other
            }
            ("nextLine" | "skip", _) => Last::Other,
            ("next", _) => Last::Word(read),
            _ => Last::Token(read),
        };
    }

    fn other_call(&mut self, method: &Method) {
        self.last = match self.last {
            _ if !self.model[method.class].is_in_library() => Last::Other,
            Last::Word(read) if method.name.starts_with("print") => Last::Token(read),
            last => last,
        };
    }

    fn store(&mut self, variable: Variable, value: &'a Expression) {
        match self.read_by(value, Some(variable)) {
            Some(read) => self.note(read),
            None => self.expression(value),
        }
    }

    /// Follows alternative paths. Afterwards, the last read is kept only if it is of the same kind on all of them.
    fn alternatives(&mut self, paths: impl IntoIterator<Item = &'a [Statement]>) {
        let (before, mut ends) = (self.last, Vec::new());
        for path in paths {
            self.last = before;
            self.statements(path);
            ends.push(self.last);
        }
        let agree = ends.iter().all(|end| std::mem::discriminant(end) == std::mem::discriminant(&self.last));
        if !agree {
            self.last = Last::Other;
        }
    }

    fn repeat(&mut self, statement: &'a Statement, repeated: &Loop) {
        let (before, outer_read) =
            (std::mem::replace(&mut self.last, Last::LoopStart), self.opening_read.take());
        statement.visit_parts(self);
        let (after, opening_read) = (self.last, std::mem::replace(&mut self.opening_read, outer_read));
        if let Some(read) = opening_read {
            self.last = if matches!(before, Last::Token(_)) { before } else { after };
            self.note(read);
        }
        self.last = match after {
            Last::LoopStart => before,
            Last::Token(_) if repeated.condition.as_ref().is_some_and(|test| test.constant.is_none()) => {
                after
            }
            _ => Last::Other,
        };
    }
}

impl<'a> Visitor<'a> for Search<'a> {
    fn statement(&mut self, statement: &'a Statement) {
        use std::slice::from_ref;
        match &statement.kind {
            StatementKind::Expression(call)
                if self.read_by(call, None).is_some_and(|read| read.method == "nextLine") =>
            {
                self.last = Last::Other;
            }
            StatementKind::Declare { local, value: Some(value) } => {
                self.store(Variable::Local(*local), value)
            }
            StatementKind::If { condition, then, otherwise } => {
                self.expression(condition);
                self.alternatives([from_ref(&**then), otherwise.as_deref().map_or(&[], from_ref)]);
            }
            StatementKind::Switch(switch) => {
                self.expression(&switch.selector);
                self.alternatives(switch.cases.iter().map(|case| &case.body[..]));
            }
            StatementKind::Try { body, catches, .. } => {
                self.alternatives([&body[..]].into_iter().chain(catches.iter().map(|catch| &catch.body[..])));
            }
            StatementKind::Loop(repeated) => self.repeat(statement, repeated),
            _ => statement.visit_parts(self),
        }
    }

    fn expression(&mut self, expression: &'a Expression) {
        match &expression.kind {
            ExpressionKind::Local(local) => {
                self.used.insert(*local);
            }
            ExpressionKind::Assign { target, value } => match target.kind {
                ExpressionKind::Local(local) => self.store(Variable::Local(local), value),
                ExpressionKind::Field { field, .. } => {
                    target.visit_parts(self);
                    self.store(Variable::Field(field), value);
                }
                _ => expression.visit_parts(self),
            },
            ExpressionKind::Lambda(_) | ExpressionKind::Switch(_) => {
                self.last = Last::Other;
                expression.visit_parts(self);
                self.last = Last::Other;
            }
            ExpressionKind::Call(call) => {
                expression.visit_parts(self);
                match self.read_by(expression, None) {
                    Some(read) => self.note(read),
                    None => self.other_call(&self.model[call.method]),
                }
            }
            ExpressionKind::New(_) if is_scanner(self.model, expression) => self.last = Last::Other,
            _ => expression.visit_parts(self),
        }
    }
}

fn is_scanner(model: &Model, creation: &Expression) -> bool {
    creation.ty.class().is_some_and(|class| &*model[class].binary_name == "java.util.Scanner")
}
