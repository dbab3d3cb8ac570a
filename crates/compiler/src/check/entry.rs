//! Finds `main`, and makes the method that starts it.

use std::rc::Rc;

use super::{Checker, advice, members::CONSTRUCTOR};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, Method, MethodId, MethodKind, Type,
        body::{Body, Expression, ExpressionKind, New, Statement},
    },
    source::{self, Span},
    syntax::tree::Modifiers,
};

pub const NO_MAIN: &str = "There is no `main` method to start.";

/// Where a run starts.
#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// At the program's own `main`. That of the top-level class with this simple name is preferred.
    Main(Option<&'a str>),
    /// At the static `main()` of this class of the library, such as a test runner.
    Library(&'static str),
}

impl Checker {
    /// The static `main()` of a class of the library.
    pub fn library_main(&mut self, class: &str) -> MethodId {
        self.library_method(class, "main", &[])
    }

    pub(super) fn library_entry(&mut self, class: &str) -> MethodId {
        let main = self.library_main(class);
        let span = self.model[main].span;
        let call = self.direct_call(main, None, Vec::new(), span);
        self.hidden_method(self.model[main].class, vec![call.into_statement()], span)
    }

    /// Makes the entry method. It uses the `main` of the `preferred` class, or else of the class named after the
    /// first file, or else the first `main` found.
    pub(super) fn entry(
        &mut self,
        top_level: &[ClassId],
        preferred: Option<&str>,
        first_file: &str,
    ) -> Option<MethodId> {
        let stem = source::stem(first_file);
        let mut classes = top_level.to_vec();
        classes.sort_by_key(|&class| {
            let name = &*self.model[class].name;
            (Some(name) != preferred, name != stem)
        });
        classes.extend(top_level.iter().flat_map(|&class| &self.model[class].member_classes));
        let Some((class, main)) = classes.iter().find_map(|&class| Some((class, self.main_method(class)?)))
        else {
            self.report(self.missing_main());
            return None;
        };
        let span = self.model[main].span;
        let object = if self.model[main].is_static() { None } else { Some(self.main_object(class, span)?) };
        let given = self.library_method("java.lang.System", "arguments", &[]);
        let count = self.model[main].parameters.len();
        let arguments = (0..count).map(|_| self.direct_call(given, None, Vec::new(), span)).collect();
        // Calling this empty method initializes the class, which calling an inherited `main` would not do.
        let touch = self.hidden_method(class, Vec::new(), span);
        let statements =
            [(touch, None, Vec::new()), (main, object, arguments)].map(|(method, object, arguments)| {
                self.direct_call(method, object, arguments, span).into_statement()
            });
        Some(self.hidden_method(class, statements.into(), span))
    }

    fn hidden_method(&mut self, class: ClassId, statements: Vec<Statement>, span: Span) -> MethodId {
        let body = Some(Rc::new(Body { parameters: Vec::new(), statements, end: span }));
        Method { body, ..Method::plain(MethodKind::Entry, "<entry>", class, Modifiers::STATIC, span) }
            .add_to(&mut self.model)
    }

    /// Finds the class's `main`. One that takes a `String[]` is preferred to one with no parameters.
    pub(super) fn main_method(&mut self, class: ClassId) -> Option<MethodId> {
        let methods = self.inherited_methods(class, "main");
        [&[Type::STRING.array()][..], &[]].into_iter().find_map(|parameters| {
            methods.iter().copied().find(|&method| {
                let method = &self.model[method];
                method.parameters == parameters
                    && method.result == Type::Void
                    && !method.modifiers.contains(Modifiers::PRIVATE)
            })
        })
    }

    fn main_object(&mut self, class: ClassId, span: Span) -> Option<Expression> {
        let constructor = self.inherited_methods(class, CONSTRUCTOR).into_iter().find(|&method| {
            self.model[method].parameters.is_empty()
                && !self.model[method].modifiers.contains(Modifiers::PRIVATE)
        });
        let can_be_made =
            !self.model[class].modifiers.contains(Modifiers::ABSTRACT) && !self.declaration(class).is_inner;
        let Some(constructor) = constructor.filter(|_| can_be_made) else {
            let message = "This `main` is not static, and no object can be made to run it on.";
            self.report(
                Diagnostic::error(span, message)
                    .advise("Declare it as `public static void main(String[] args)`."),
            );
            return None;
        };
        let new = New {
            constructor,
            presets: Vec::new(),
            arguments: Vec::new(),
            throws: Vec::new(),
            anonymous: None,
        };
        Some(Expression::new(ExpressionKind::New(Box::new(new)), Type::of(class), span))
    }

    /// javac accepts a program without `main`, and leaves the error to `java`. Here one step does the work of both.
    fn missing_main(&self) -> Diagnostic {
        const HEADING: &str = "`public static void main(String[] args)`";
        let mut own =
            self.model.own_classes().flat_map(|class| &self.model[class].methods).map(|&id| &self.model[id]);
        let near = own.find(|method| advice::is_near(&method.name, "main"));
        let has_tests = self
            .model
            .annotations
            .values()
            .flat_map(|all| &**all)
            .any(|annotation| self.model[annotation.class].package.starts_with("org.junit"));
        let advice = match near {
            Some(method) if &*method.name != "main" => {
                format!("Rename `{}` to `main`. Its heading should be {HEADING}.", method.name)
            }
            Some(_) => format!("Change the heading of this `main` to {HEADING}."),
            None if has_tests => {
                "This program has tests. Run the tests instead, or add a `main` method.".into()
            }
            None => format!("A program starts at a method that is declared as {HEADING}."),
        };
        Diagnostic::error(near.map_or(Span { line: 1, ..Span::default() }, |method| method.span), NO_MAIN)
            .advise(advice)
    }
}
