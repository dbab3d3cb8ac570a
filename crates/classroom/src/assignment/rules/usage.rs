//! Finds the keywords, constructs, classes and methods that a program uses, and where.

use std::collections::HashSet;

use sameseed_compiler::{
    check::{Checker, NO_MAIN},
    model::{
        ClassId, MethodId, MethodKind, Model, Type,
        body::{Call, Expression, ExpressionKind, Statement, StatementKind},
        walk::Visitor,
    },
    source::{SourceFile, Span},
    syntax::tree::Modifiers,
};
use sameseed_machine::library::LIBRARY;

use super::{
    Owner, Term,
    formats::{Formats, Holder},
    idle,
    reach::{Reach, constant_branches},
    words::Words,
};
use crate::{
    assignment::{Assignment, Case},
    project::Project,
};

/// An `ArrayList` counts as a `List`. Other supertypes do not count, or any `String` would be a use of `Comparable`.
const COLLECTIONS: [&str; 6] = ["Collection", "List", "Set", "Map", "Queue", "Deque"];

pub enum Subject {
    Keyword(String),
    Construct(&'static str),
    Class {
        name: String,
        is_own: bool,
    },
    /// A method or a field, with the names of the classes that it can be said to belong to.
    Member {
        classes: Vec<String>,
        name: String,
        is_own: bool,
    },
    /// A name in a program that we cannot compile.
    Unresolved(String),
}

pub struct Usage {
    pub subject: Subject,
    pub span: Span,
    /// Whether the program would do the same without it.
    pub is_idle: bool,
}

impl Usage {
    fn is_of(&self, term: &Term) -> bool {
        let has_owner = |is_own: bool| term.owner != if is_own { Owner::Java } else { Owner::Student };
        let (class, member) =
            term.name.split_once('.').map_or((None, &*term.name), |(class, member)| (Some(class), member));
        match &self.subject {
            Subject::Construct(name) => term.is_construct() && *name == term.name,
            _ if term.is_construct() => false,
            Subject::Keyword(word) => *word == term.name,
            Subject::Class { name, is_own } => has_owner(*is_own) && *name == term.name,
            Subject::Member { classes, name, is_own } => {
                let has_class = |class: &str| classes.iter().any(|other| other == class);
                let is_named = name == member
                    || !is_own && member == "sort" && matches!(&**name, "sorted" | "parallelSort");
                has_owner(*is_own) && (is_named && class.is_none_or(has_class) || has_class(&term.name))
            }
            Subject::Unresolved(word) => word == member,
        }
    }
}

/// Every usage in a program, in source order.
#[derive(Default)]
pub struct Usages {
    all: Vec<Usage>,
    /// Whether we could not compile the program, and so know only which words it has.
    pub are_only_words: bool,
}

impl Usages {
    /// Code runs if `main` can reach it, or if the teacher's calls, tests or given classes can.
    pub fn of(assignment: &Assignment, files: &[SourceFile]) -> Self {
        let materials = &assignment.materials;
        let all: Vec<_> = files.iter().chain(materials.given_java()).cloned().collect();
        let (checker, entry) = Checker::check(LIBRARY, &Project::from_first(&all, files.len()).files);
        let (model, mut words) = (&checker.model, Words::of(files));
        if entry.is_none() && checker.diagnostics.iter().any(|found| found.message != NO_MAIN) {
            return Self { all: words.possible_usages(), are_only_words: true };
        }
        let is_named = |name: &str| materials.signatures.iter().any(|signature| signature.name == name);
        let is_root = |&id: &MethodId| match (&model[id], &model[model[id].class]) {
            (_, class) if class.is_in_library() => false,
            (method, class) if method.kind == MethodKind::Constructor => {
                materials.classes.iter().any(|name| **name == *class.name)
            }
            (method, _) => is_named(&method.name),
        };
        let entry = entry.filter(|_| assignment.cases.iter().any(Case::is_run));
        let reach =
            Reach::from(model, (0..model.methods.len() as u32).map(MethodId).filter(is_root).chain(entry));
        words.leave_out_unreached(model, &reach);
        let methods = || reach.methods.iter().copied();
        let mut search = Search {
            model,
            reach: &reach,
            formats: Formats::of(model, methods()),
            variables_read: idle::variables_read(model, methods()),
            words,
            callers: HashSet::new(),
            is_discarded: false,
            is_in_try: false,
            usages: Vec::new(),
        };
        methods()
            .filter(|&method| model[method].kind != MethodKind::Entry)
            .for_each(|method| search.method(method));
        let mut all = search.usages;
        all.extend(search.words.usages(model));
        all.retain(|usage| usize::from(usage.span.file.0) < files.len());
        all.sort_by_key(|usage| (usage.span.file, usage.span.line));
        Self { all, are_only_words: false }
    }

    pub fn of_term<'a>(&'a self, term: &'a Term) -> impl Iterator<Item = &'a Usage> {
        // Among bare words, `random` may be a variable, so `Math.random` needs the word `Math` too.
        let class =
            term.name.split_once('.').filter(|_| self.are_only_words).map(|(class, _)| Term::java(class));
        let lacks_class = class.is_some_and(|class| !self.all.iter().any(|usage| usage.is_of(&class)));
        self.all.iter().filter(move |usage| !lacks_class && usage.is_of(term))
    }
}

struct Search<'a> {
    model: &'a Model,
    reach: &'a Reach<'a>,
    formats: Formats,
    variables_read: HashSet<Holder>,
    words: Words<'a>,
    /// The methods that can call the one that is being searched.
    callers: HashSet<MethodId>,
    /// Whether the value of the expression that is being searched is thrown away.
    is_discarded: bool,
    /// In a `try`, a call such as `Integer.parseInt(text);` may be there for its exception.
    is_in_try: bool,
    usages: Vec<Usage>,
}

impl<'a> Search<'a> {
    fn method(&mut self, id: MethodId) {
        let method = &self.model[id];
        if method.kind == MethodKind::Method
            && &*method.name != "main"
            && self.words.after(method.span) == "("
        {
            self.add(Subject::Construct("method"), method.span);
            // Java's own classes call some methods, such as `toString`, so a call in the source is not required.
            self.add(self.member(method.class, &method.name, method.class), method.span);
        }
        self.callers = self.reach.callers_of(id);
        self.statements(method.body.iter().flat_map(|body| &body.statements));
    }

    fn add(&mut self, subject: Subject, span: Span) {
        self.usages.push(Usage { subject, span, is_idle: self.is_discarded });
    }

    /// A member that `declarer` declares, used through a value of the class `receiver`.
    fn member(&self, receiver: ClassId, name: &str, declarer: ClassId) -> Subject {
        let model = self.model;
        let is_own = !model[declarer].is_in_library();
        // A `List` may hold any kind of list that the program makes.
        let is_possible = |&&class: &&ClassId| {
            COLLECTIONS.contains(&&*model[receiver].name) && model.inherits(class, receiver)
        };
        let classes =
            [&receiver, &declarer].into_iter().chain(self.reach.instantiated.iter().filter(is_possible));
        let classes =
            classes.filter(|&&class| model[class].is_in_library() != is_own && class != ClassId::OBJECT);
        Subject::Member {
            classes: classes.flat_map(|&class| self.names_of(class)).collect(),
            name: name.into(),
            is_own,
        }
    }

    fn names_of(&self, class: ClassId) -> Vec<String> {
        let model = self.model;
        let is_named = |&other: &ClassId| {
            other == class || model[class].is_in_library() && COLLECTIONS.contains(&&*model[other].name)
        };
        let is_number_stream = model[class].is_in_library()
            && matches!(&*model[class].name, "IntStream" | "LongStream" | "DoubleStream");
        model
            .ancestors(class)
            .into_iter()
            .filter(is_named)
            .map(|class| model[class].name.to_string())
            .chain(is_number_stream.then(|| "Stream".into()))
            .collect()
    }

    fn call(&mut self, call: &Call, span: Span) {
        let method = &self.model[call.method];
        if method.kind != MethodKind::Method || !self.words.has(span, &method.name) {
            return;
        }
        let receiver = call
            .receiver
            .as_ref()
            .and_then(|receiver| written_type(receiver).class())
            .unwrap_or(method.class);
        let class = &self.model[method.class];
        let (class, name) = match (if class.is_in_library() { &*class.name } else { "" }, &*method.name) {
            ("PrintStream", "format") => ("PrintStream", "printf"),
            ("String", "formatted") => ("String", "format"),
            names => names,
        };
        self.add(self.member(receiver, name, method.class), span);
        let is_printf = (class, name) == ("PrintStream", "printf");
        let constructs = [
            ("recursion", self.reach.targets(call).iter().any(|target| self.callers.contains(target))),
            ("scanning", class == "Scanner" && (name.starts_with("next") || name.starts_with("find"))),
            (
                "formatting",
                (is_printf || (class, name) == ("String", "format")) && self.formats.writes_row(call),
            ),
            ("equation", is_printf && self.formats.writes_equation(call)),
        ];
        for (construct, _) in constructs.into_iter().filter(|(_, is_used)| *is_used) {
            self.add(Subject::Construct(construct), span);
        }
    }

    /// Searches an expression whose value is thrown away. `span` is what would go if it were deleted.
    fn discard(&mut self, value: &'a Expression, span: Span) {
        if !self.is_in_try && idle::has_no_effect(self.model, value) {
            self.words.mark_idle(span);
        }
        self.is_discarded = !self.is_in_try;
        self.expression(value);
        self.is_discarded = false;
    }

    fn is_unread(&self, variable: Option<Holder>) -> bool {
        // The compiler puts a constant's value in place of `this.name`, so such a read cannot be seen.
        let is_constant = matches!(variable, Some(Holder::Field(field)) if self.model[field].has_value && self.model[field].modifiers.contains(Modifiers::FINAL));
        !is_constant && variable.is_some_and(|variable| !self.variables_read.contains(&variable))
    }
}

fn written_type(expression: &Expression) -> &Type {
    match &expression.kind {
        ExpressionKind::Upcast(operand) => written_type(operand),
        _ => &expression.ty,
    }
}

impl<'a> Visitor<'a> for Search<'a> {
    fn statement(&mut self, statement: &'a Statement) {
        let span = statement.span;
        if let Some([taken, skipped]) = constant_branches(statement) {
            self.words.mark_idle(Span { end: span.start + 1, ..span });
            skipped.inspect(|skipped| self.words.leave_out(skipped.span));
            return self.statements(taken);
        } else if idle::is_empty_shell(self.model, statement) {
            self.words.mark_idle(span);
        }
        match &statement.kind {
            StatementKind::Declare { local, value: Some(value) }
                if self.is_unread(Some(Holder::Local(*local)))
                    && self.words.after(self.model[*local].span) == "=" =>
            {
                self.discard(value, Span { end: value.span.end, ..self.model[*local].span });
            }
            StatementKind::Expression(expression) => match &expression.kind {
                ExpressionKind::Assign { target, value } if self.is_unread(Holder::of(target)) => {
                    self.discard(value, value.span)
                }
                _ => self.discard(expression, expression.span),
            },
            StatementKind::Try { catches, .. } if !catches.is_empty() && self.words.has(span, "catch") => {
                let was_in_try = std::mem::replace(&mut self.is_in_try, true);
                statement.visit_parts(self);
                self.is_in_try = was_in_try;
            }
            _ => statement.visit_parts(self),
        }
    }

    fn expression(&mut self, expression: &'a Expression) {
        let (model, span, was_discarded) = (self.model, expression.span, self.is_discarded);
        self.is_discarded &= idle::only_gives_a_value(model, expression);
        match &expression.kind {
            ExpressionKind::Call(call) => self.call(call, span),
            ExpressionKind::New(new) if self.words.has(span, "new") => {
                if self.callers.contains(&new.constructor) {
                    self.add(Subject::Construct("recursion"), span);
                }
                let class = model[new.constructor].class;
                for name in self.names_of(class) {
                    self.add(Subject::Class { name, is_own: !model[class].is_in_library() }, span);
                }
            }
            ExpressionKind::Field { field, .. } if model[model[*field].class].is_in_library() => {
                self.add(self.member(model[*field].class, &model[*field].name, model[*field].class), span);
            }
            ExpressionKind::NewArray(_) | ExpressionKind::Element { .. } => {
                self.add(Subject::Construct("array"), span)
            }
            ExpressionKind::ArrayItems(_) if self.words.has(span, "{") => {
                self.add(Subject::Construct("array"), span)
            }
            _ => {}
        }
        expression.visit_parts(self);
        self.is_discarded = was_discarded;
    }
}
