//! Finds the keywords and the names of classes in a program's text.

use std::{borrow::Cow, collections::HashSet, ops::Range};

use sameseed_compiler::{
    model::{ClassId, MethodId, MethodKind, Model},
    source::{FileId, SourceFile, Span},
    syntax,
};

use super::{
    reach::Reach,
    term::is_keyword,
    usage::{Subject, Usage},
};

/// A word or a symbol of the program, outside its imports.
struct Word<'a> {
    text: Cow<'a, str>,
    span: Span,
    /// False in code that cannot run, and in what every program must have, such as `public static void main`.
    counts: bool,
    is_idle: bool,
}

/// The words of all of a program's files, in order.
pub struct Words<'a>(Vec<Word<'a>>);

impl<'a> Words<'a> {
    pub fn of(files: &'a [SourceFile]) -> Self {
        let (mut words, mut is_import) = (Vec::new(), false);
        for (text, span) in
            (0..).map(FileId).zip(files).flat_map(|(id, file)| syntax::lexemes(id, &file.text))
        {
            is_import = text != ";" && (is_import || matches!(&*text, "import" | "package"));
            if !is_import {
                words.push(Word { text, span, counts: true, is_idle: false });
            }
        }
        Self(words)
    }

    /// The index of the first word that starts at or after this byte.
    fn index(&self, file: FileId, byte: u32) -> usize {
        self.0.partition_point(|word| (word.span.file, word.span.start) < (file, byte))
    }

    fn range(&self, span: Span) -> Range<usize> {
        self.index(span.file, span.start)..self.index(span.file, span.end)
    }

    fn text(&self, index: usize) -> &str {
        self.0.get(index).map_or("", |word| &word.text)
    }

    /// Whether the student wrote `word` in this span. The compiler adds the code that Java implies, such as a
    /// resource's `close`, and that must not count.
    pub fn has(&self, span: Span, word: &str) -> bool {
        self.range(span).any(|index| self.text(index) == word)
    }

    /// The word after the name at this span.
    pub fn after(&self, name: Span) -> &str {
        self.text(self.range(name).end)
    }

    pub fn leave_out(&mut self, span: Span) {
        self.leave_out_range(self.range(span));
    }

    fn leave_out_range(&mut self, range: Range<usize>) {
        self.0[range].iter_mut().for_each(|word| word.counts = false);
    }

    /// Marks the words of a span as making no difference, with any type and modifiers before it.
    pub fn mark_idle(&mut self, span: Span) {
        let range = self.range(span);
        let start = self.statement_start(range.start);
        self.0[start..range.end].iter_mut().for_each(|word| word.is_idle = true);
    }

    fn statement_start(&self, index: usize) -> usize {
        let is_boundary = |word: &Word| {
            matches!(&*word.text, "" | ";" | "{" | "}" | "(" | ")" | "else" | "do" | ":" | "->")
        };
        self.0[..index].iter().rposition(is_boundary).map_or(0, |boundary| boundary + 1)
    }

    /// The words of the class or method with this name, from its modifiers to its closing brace.
    fn declaration(&self, name: Span) -> Range<usize> {
        let (at, mut depth) = (self.range(name).start, 0);
        let end = self.0[at..].iter().position(|word| {
            depth += i32::from(word.text == "{") - i32::from(word.text == "}");
            depth == 0 && word.text == "}"
        });
        self.statement_start(at)..end.map_or(at, |end| at + end + 1)
    }

    /// Leaves out the methods that cannot run, the classes that nothing names, and the headings of `main` and its class.
    pub fn leave_out_unreached(&mut self, model: &Model, reach: &Reach) {
        for (id, method) in (0..).map(MethodId).zip(&model.methods) {
            let is_written = matches!(method.kind, MethodKind::Method | MethodKind::Constructor)
                && !model[method.class].is_in_library()
                && method.span != model[method.class].span
                && method.body.is_some()
                && self.after(method.span) == "(";
            if is_written && !reach.methods.contains(&id) {
                self.leave_out_range(self.declaration(method.span));
            } else if is_written && &*method.name == "main" {
                let name = self.range(method.span).start;
                let parameters = self.0[name..].iter().take_while(|word| word.text != ")").count();
                self.leave_out_range(self.statement_start(name)..name + parameters);
                let class = self.declaration(model[method.class].span);
                let mut heading = self.0[class.clone()].iter().take_while(|word| word.text != "{");
                let name = heading.position(|word| word.text == *model[method.class].name);
                self.leave_out_range(class.start..class.start + name.map_or(0, |name| name + 1));
            }
        }
        let used: HashSet<_> = reach.methods.iter().map(|&method| model[method].class).collect();
        for (id, class) in (0..).map(ClassId).zip(&model.classes) {
            if class.is_in_library() || class.name.is_empty() || used.contains(&id) {
                continue;
            }
            let declaration = self.declaration(class.span);
            let mut mentions =
                self.0.iter().enumerate().filter(|(_, word)| word.counts && word.text == *class.name);
            if mentions.all(|(index, _)| declaration.contains(&index)) {
                self.leave_out_range(declaration);
            }
        }
    }

    /// The keywords, and the classes that are named, in the code that counts.
    pub fn usages(&self, model: &Model) -> Vec<Usage> {
        let is_own = |span: Span| span.file != FileId::LIBRARY;
        let classes: HashSet<_> =
            model.classes.iter().filter(|class| is_own(class.span)).map(|class| &*class.name).collect();
        let locals = model.locals.iter().filter(|local| is_own(local.span)).map(|local| &*local.name);
        let fields = model.fields.iter().filter(|field| is_own(field.span)).map(|field| &*field.name);
        let methods = model.methods.iter().filter(|method| is_own(method.span)).map(|method| &*method.name);
        let members: HashSet<_> = locals.chain(fields).chain(methods).collect();
        let subjects = |text: &str| match text {
            _ if members.contains(text) => Vec::new(),
            _ if is_keyword(text) => keyword(text),
            _ if text.starts_with(char::is_uppercase) => {
                vec![Subject::Class { name: text.into(), is_own: classes.contains(text) }]
            }
            _ => Vec::new(),
        };
        let counted = self.0.iter().filter(|word| word.counts);
        counted.flat_map(|word| subjects(&word.text).into_iter().map(|subject| word.usage(subject))).collect()
    }

    /// Every word as whatever it might be, for a program that we cannot compile.
    pub fn possible_usages(&self) -> Vec<Usage> {
        let subjects = |word: &Word| {
            if is_keyword(&word.text) {
                keyword(&word.text)
            } else {
                vec![Subject::Unresolved(word.text.to_string())]
            }
        };
        self.0.iter().flat_map(|word| subjects(word).into_iter().map(|subject| word.usage(subject))).collect()
    }
}

fn keyword(text: &str) -> Vec<Subject> {
    let a_loop = matches!(text, "for" | "while").then_some(Subject::Construct("loop"));
    [Subject::Keyword(text.into())].into_iter().chain(a_loop).collect()
}

impl Word<'_> {
    fn usage(&self, subject: Subject) -> Usage {
        Usage { subject, span: self.span, is_idle: self.is_idle }
    }
}
