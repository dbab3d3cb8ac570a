//! Finds the keywords, constructs, classes and methods that a program uses, and where.

use sameseed_compiler::{
    check::Checker,
    model::{
        MethodId, MethodKind, Model, Type,
        body::{Call, Expression, ExpressionKind},
        walk::Visitor,
    },
    source::{FileId, SourceFile, Span},
    tokens::{Open, Token, Tokens},
};
use sameseed_machine::{Place, library::LIBRARY};

/// The terms that are not words of Java, each with the phrase that messages use for it.
pub const CONSTRUCTS: [(&str, &str); 6] = [
    ("loop", "a loop"),
    ("array", "an array"),
    ("method", "a method of its own besides `main`"),
    ("recursion", "a method that calls itself"),
    ("scanning", "a read from the `Scanner`"),
    ("formatting", "a `printf` or `String.format` for the rows"),
];

pub const KEYWORDS: [&str; 22] = [
    "if",
    "else",
    "switch",
    "for",
    "while",
    "do",
    "break",
    "continue",
    "return",
    "try",
    "catch",
    "throw",
    "final",
    "extends",
    "implements",
    "interface",
    "enum",
    "int",
    "long",
    "double",
    "boolean",
    "char",
];

/// Whether the text is a name, or two names joined by a dot.
pub fn is_term(text: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    text.split('.').count() <= 2 && text.split('.').all(is_name)
}

/// Corrects `For` to `for`, `loops` to `loop`, and so on. `Arrays` and `Double` are classes, so they are left alone.
pub fn standard_spelling(term: &str) -> &str {
    let mut words = KEYWORDS.into_iter().chain(CONSTRUCTS.map(|(name, _)| name));
    let is_class = matches!(term, "Arrays" | "Double" | "Long" | "Boolean");
    let is_meant = |word: &&str| {
        word.eq_ignore_ascii_case(term) || word.eq_ignore_ascii_case(term.trim_end_matches('s'))
    };
    words.find(is_meant).filter(|_| !is_class).unwrap_or(term)
}

pub struct Usage {
    /// A keyword, a construct, a class that is instantiated, or `Class.method`.
    name: String,
    pub place: Place,
}

impl Usage {
    pub fn is_of(&self, term: &str) -> bool {
        self.name == term || self.name.split('.').any(|part| part == term && !is_construct(term))
    }
}

fn is_construct(term: &str) -> bool {
    CONSTRUCTS.iter().any(|(name, _)| *name == term)
}

/// Every usage in the program, in source order.
pub fn all(files: &[SourceFile]) -> Vec<Usage> {
    let model = Checker::check(LIBRARY, files).0.model;
    let mut usages = (0..).map(FileId).zip(files).flat_map(|(id, file)| keywords(id, &file.text)).collect();
    for (id, method) in (0..).map(MethodId).zip(&model.methods) {
        if let Some(body) = &method.body
            && method.kind != MethodKind::Entry
            && !model[method.class].is_in_library()
        {
            let mut search = Search { model: &model, files, method: id, usages: &mut usages };
            if method.kind == MethodKind::Method
                && &*method.name != "main"
                && search.is_written(method.span, &method.name)
            {
                search.add("method", method.span);
            }
            search.statements(&body.statements);
        }
    }
    usages.sort_by_key(|usage| usage.place);
    usages
}

fn keywords(file: FileId, text: &str) -> Vec<Usage> {
    let (mut usages, mut line) = (Vec::new(), 1);
    for (token, text) in Tokens::new(text, Open::Nothing) {
        if token == Token::Word && KEYWORDS.contains(&text) {
            let names = [Some(text), matches!(text, "for" | "while").then_some("loop")];
            usages.extend(
                names
                    .into_iter()
                    .flatten()
                    .map(|name| Usage { name: name.into(), place: Place { file, line } }),
            );
        }
        line += text.matches('\n').count() as u32;
    }
    usages
}

struct Search<'a> {
    model: &'a Model,
    files: &'a [SourceFile],
    method: MethodId,
    usages: &'a mut Vec<Usage>,
}

impl Search<'_> {
    fn add(&mut self, name: &str, span: Span) {
        self.usages.push(Usage { name: name.into(), place: span.into() });
    }

    /// Whether the student wrote `word` at this span. The compiler adds the calls that Java implies, such as a
    /// resource's `close`, and those must not count.
    fn is_written(&self, span: Span, word: &str) -> bool {
        self.text(span).is_some_and(|text| text.contains(word))
    }

    fn text(&self, span: Span) -> Option<&str> {
        self.files.get(usize::from(span.file.0))?.text.get(span.start as usize..span.end as usize)
    }

    /// Whether the call's format string is a literal that ends in `:` or `?`.
    fn is_prompt(&self, call: &Call) -> bool {
        let format = call.arguments.iter().rev().nth(1).or(call.receiver.as_ref());
        let text = format.and_then(|format| self.text(format.span)?.strip_prefix('"')?.strip_suffix('"'));
        text.is_some_and(|text| {
            text.trim_end_matches("%n").trim_end_matches("\\n").trim_end().ends_with([':', '?'])
        })
    }

    fn call(&mut self, call: &Call, span: Span) {
        let method = &self.model[call.method];
        if method.kind != MethodKind::Method || !self.is_written(span, &method.name) {
            return;
        }
        let class = call
            .receiver
            .as_ref()
            .and_then(|receiver| written_type(receiver).class())
            .unwrap_or(method.class);
        let (class, name) = match (&*self.model[class].name, &*method.name) {
            ("PrintStream", "format") => ("PrintStream", "printf"),
            ("String", "formatted") => ("String", "format"),
            names => names,
        };
        self.add(&format!("{class}.{name}"), span);
        let has_several_values = matches!(call.arguments.last().map(|last| &last.kind), Some(ExpressionKind::ArrayItems(items)) if items.len() > 1);
        match (class, name) {
            _ if call.method == self.method => self.add("recursion", span),
            ("Scanner", _) if name.starts_with("next") || name.starts_with("find") => {
                self.add("scanning", span)
            }
            ("PrintStream", "printf") | ("String", "format")
                if has_several_values && !self.is_prompt(call) =>
            {
                self.add("formatting", span)
            }
            _ => {}
        }
    }
}

fn written_type(expression: &Expression) -> &Type {
    match &expression.kind {
        ExpressionKind::Upcast(operand) => written_type(operand),
        _ => &expression.ty,
    }
}

impl<'a> Visitor<'a> for Search<'_> {
    fn expression(&mut self, expression: &'a Expression) {
        let span = expression.span;
        match &expression.kind {
            ExpressionKind::Call(call) => self.call(call, span),
            ExpressionKind::New(new) => self.add(&self.model[self.model[new.constructor].class].name, span),
            ExpressionKind::NewArray(_) | ExpressionKind::Element { .. } => self.add("array", span),
            ExpressionKind::ArrayItems(_) if self.is_written(span, "{") => self.add("array", span),
            _ => {}
        }
        expression.visit_parts(self);
    }
}
