//! The checker. It resolves names, types and overloads, refuses what javac refuses, and builds the model.
//!
//! Where javac's inference is subtler than ours, we accept the program. The casts that erasure needs are in
//! the checked body either way, so the machine never trusts a type argument.

mod advice;
mod annotations;
mod arrays;
mod bodies;
mod calls;
mod classes;
mod completion;
mod conversions;
mod creation;
mod entry;
mod expressions;
mod fold;
mod implicit;
mod imports;
mod inference;
mod inheritance;
mod lambdas;
mod lenient;
mod loops;
mod members;
mod modifiers;
mod names;
mod objects;
mod operands;
mod operators;
mod overloads;
mod override_rules;
mod overriding;
mod patterns;
mod scope;
mod statements;
mod subtyping;
mod switches;
mod tries;
mod type_names;

use std::{collections::HashMap, rc::Rc};

use self::{
    bodies::Origin, classes::Declaration, imports::Unit, inference::Unknowns, members::FieldValue,
    scope::Context,
};
pub use self::{
    completion::{Suggestion, SuggestionKind, complete},
    entry::{NO_MAIN, Start},
};
use crate::{
    diagnostic::Diagnostic,
    flow,
    model::{
        ClassId, FieldId, MethodId, Model, Primitive,
        body::{Body, Expression},
    },
    source::{FileId, SourceFile, Span},
    syntax, traps,
};

pub const MAX_FILES: usize = 100;
pub const MAX_SOURCE_BYTES: usize = 500_000;

/// The most classes in a program, members in a class, or variables in scope. Lookups are linear searches.
const MAX_NAMES: usize = 2_000;
const MAX_DIAGNOSTICS: usize = 20;

/// The limit on recursion. The parser limits a tree's depth, but one check can also start another, as when a
/// constant is defined by other constants.
const MAX_DEPTH: usize = 450;

/// The classes that a program may use without declaring them. Each function takes the full name of a top-level class.
#[derive(Clone, Copy)]
pub struct Library {
    pub source: fn(&str) -> Option<&'static str>,
    /// The [outline](syntax::outline) of a class that the library has.
    pub tree: fn(&Rc<str>) -> Rc<syntax::tree::Unit>,
}

/// Checks a program's own classes immediately, and the library's classes on demand.
pub struct Checker {
    library: Library,
    pub model: Model,
    pub diagnostics: Vec<Diagnostic>,
    units: Vec<Unit>,
    /// Top-level classes, by their full names.
    program_classes: HashMap<String, ClassId>,
    library_classes: HashMap<String, ClassId>,
    file_names: Vec<String>,
    /// The index in `units` of the program's first file.
    first_unit: usize,
    /// The first of the files in which an error in a body does not refuse the program.
    lenient_from: Option<usize>,
    /// The outermost body of such a file that is being checked.
    lenient_body: Option<MethodId>,
    /// One for each class of the model.
    declarations: Vec<Declaration>,
    /// What the bodies that are not checked yet are made from.
    origins: HashMap<MethodId, Origin>,
    field_values: HashMap<FieldId, FieldValue>,
    unknowns: Unknowns,
    context: Context,
    depth: usize,
    jump_targets: u32,
    /// Whether an expression is being checked only to learn its type.
    is_in_trial: bool,
    /// It is `None` unless the program is being checked to find what could be written at the caret.
    search: Option<completion::Search>,
}

impl Checker {
    pub fn new(library: Library) -> Self {
        let mut checker = Self {
            library,
            model: Model::default(),
            diagnostics: Vec::new(),
            units: Vec::new(),
            program_classes: HashMap::new(),
            library_classes: HashMap::new(),
            file_names: Vec::new(),
            first_unit: 0,
            lenient_from: None,
            lenient_body: None,
            declarations: Vec::new(),
            origins: HashMap::new(),
            field_values: HashMap::new(),
            unknowns: Unknowns::default(),
            context: Context::default(),
            depth: 0,
            jump_targets: 0,
            is_in_trial: false,
            search: None,
        };
        for name in ClassId::FIRST_NAMES.into_iter().chain(Primitive::ALL.map(Primitive::box_name)) {
            checker.name_library_class("java.lang", name).expect("the library has the first classes");
        }
        checker
    }

    /// Parses and checks `files`. If there is no error and nothing unsupported, this also returns the entry
    /// method, which is static and has no parameters.
    pub fn check(library: Library, files: &[SourceFile]) -> (Self, Option<MethodId>) {
        let mut checker = Self::new(library);
        let entry = checker.check_next(files, Start::Main(None), None);
        if entry.is_some() {
            checker.diagnostics = checker.warnings();
        }
        (checker, entry)
    }

    /// Like [`Self::check`], but reuses the checked library and gives no warnings. Nothing of an earlier program
    /// can be seen from this one.
    ///
    /// The files from the index `lenient_from` on are lenient: an error in one of their bodies goes to
    /// [`Model::uncompiled`], and they can name the class of a compact source file.
    pub fn check_next(
        &mut self,
        files: &[SourceFile],
        start: Start,
        lenient_from: Option<usize>,
    ) -> Option<MethodId> {
        self.forget_program();
        self.lenient_from = lenient_from;
        self.file_names = files.iter().map(|file| file.name.clone()).collect();
        let entry = self.check_program(files, start);
        if self.diagnostics.iter().any(Diagnostic::is_unsupported) {
            // The errors may be caused by the unsupported feature, so they are dropped.
            self.diagnostics.retain(Diagnostic::is_unsupported);
        }
        entry
    }

    /// The mistakes that compile, in a program that has no error.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        traps::find(&self.model).into_iter().take(MAX_DIAGNOSTICS).collect()
    }

    fn forget_program(&mut self) {
        for class in self.model.own_classes() {
            self.declarations[class.0 as usize] = Declaration::default();
        }
        self.model.forget_program();
        self.diagnostics.clear();
        self.program_classes.clear();
        self.unknowns = Unknowns::default();
        self.first_unit = self.units.len();
    }

    /// Loads a top-level library class, such as `java.lang.String`. Panics if there is no such class.
    pub fn library_class(&mut self, name: &str) -> ClassId {
        let class = name
            .rsplit_once('.')
            .and_then(|(package, name)| self.name_library_class(package, name))
            .unwrap_or_else(|| panic!("the library has no {name}"));
        self.load(class);
        class
    }

    /// Checks a method's body if needed, and returns it, or `None` if the method is abstract or native. An
    /// error in the library's own source is added to `diagnostics`.
    pub fn body(&mut self, method: MethodId) -> Option<Rc<Body>> {
        self.check_body(method);
        self.model[method].body.clone()
    }

    /// Runs the stages in javac's order, so that the first error is the same, and stops after a stage that finds any.
    fn check_program(&mut self, files: &[SourceFile], start: Start) -> Option<MethodId> {
        let classes = self.enter_files(files)?;
        for unit in self.first_unit..self.first_unit + files.len() {
            self.check_imports(unit);
        }
        self.no_problems()?;
        for &class in &classes {
            self.load_with_member_classes(class);
        }
        self.no_problems()?;
        for &class in &classes {
            self.check_class(class);
            if self.diagnostics.is_empty() {
                let errors = flow::check(&self.model, class);
                self.report_in_bodies(class, errors);
            }
        }
        self.no_problems()?;
        match start {
            Start::Main(class) => self.entry(&classes, class, &files.first()?.name),
            Start::Library(class) => Some(self.library_entry(class)),
        }
    }

    /// Parses and enters the files, and returns their top-level classes.
    fn enter_files(&mut self, files: &[SourceFile]) -> Option<Vec<ClassId>> {
        let bytes: usize = files.iter().map(|file| file.text.len()).sum();
        if files.is_empty() || files.len() > MAX_FILES || bytes > MAX_SOURCE_BYTES {
            let kilobytes = MAX_SOURCE_BYTES / 1000;
            let message = format!("A program may have 1 to {MAX_FILES} files, and {kilobytes} KB in all.");
            self.report(Diagnostic::unsupported(Span { line: 1, ..Span::default() }, message));
            return None;
        }
        let mut trees = Vec::new();
        for (id, file) in (0..).map(FileId).zip(files) {
            match syntax::parse(id, &file.text) {
                Ok(tree) => trees.push((id, &file.name, tree)),
                Err(diagnostic) => self.report(diagnostic),
            }
        }
        self.no_problems()?;
        let classes =
            trees.into_iter().flat_map(|(id, name, tree)| self.enter_file(id, name, tree)).collect();
        self.has_room(self.model.own_classes().count(), "classes", Span { line: 1, ..Span::default() })
            .then_some(classes)
    }

    fn no_problems(&self) -> Option<()> {
        self.diagnostics.is_empty().then_some(())
    }

    /// Adds a diagnostic, unless one has the same line or message, so that each mistake is reported once.
    fn report(&mut self, mut new: Diagnostic) {
        if new.span.file == FileId::LIBRARY {
            let message = format!("Our library has a fault, on its line {}: {}", new.span.line, new.message);
            new = Diagnostic::unsupported(Span { line: 1, ..Span::default() }, message);
        }
        let alike = self.diagnostics.iter().filter(|old| old.severity == new.severity);
        let repeats = |old: &Diagnostic| {
            old.message == new.message || (old.span.file, old.span.line) == (new.span.file, new.span.line)
        };
        if alike.clone().count() < MAX_DIAGNOSTICS && !alike.clone().any(repeats) {
            self.diagnostics.push(new);
        }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    /// Reports a diagnostic, and returns an error expression to use in place of the faulty one.
    fn refuse(&mut self, diagnostic: Diagnostic) -> Expression {
        let span = diagnostic.span;
        self.report(diagnostic);
        Expression::error(span)
    }

    fn has_room(&mut self, count: usize, what: &str, span: Span) -> bool {
        if count > MAX_NAMES {
            self.report(Diagnostic::unsupported(span, format!("There are over {MAX_NAMES} {what}.")));
        }
        count <= MAX_NAMES
    }

    /// Runs one level of a recursion, unless it is too deep already.
    fn deeper<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth >= MAX_DEPTH {
            self.report(Diagnostic::unsupported(span, "The program is nested too deeply here."));
            return None;
        }
        self.depth += 1;
        let result = check(self);
        self.depth -= 1;
        Some(result)
    }
}
