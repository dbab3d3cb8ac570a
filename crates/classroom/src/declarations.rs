//! The classes and methods that a program declares, with the source that declares them.

use sameseed_compiler::{
    source::{self, FileId, SourceFile, Span},
    syntax::{
        self,
        tree::{ClassDeclaration, ClassKind, Member, Method, Modifiers, Unit},
    },
    tokens::{Open, Token, Tokens},
};
use sameseed_machine::Place;

use crate::assignment::Signature;

/// The files that can be parsed.
pub struct Declarations<'a>(pub Vec<(&'a SourceFile, Unit)>);

/// A top-level class.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    pub file: &'a SourceFile,
    pub unit: &'a Unit,
    pub tree: &'a ClassDeclaration,
}

impl<'a> Declarations<'a> {
    pub fn of(files: &'a [SourceFile]) -> Self {
        let parse = |(id, file): (FileId, &'a SourceFile)| Some((file, syntax::parse(id, &file.text).ok()?));
        Self((0..).map(FileId).zip(files).filter_map(parse).collect())
    }

    pub fn classes(&self) -> impl Iterator<Item = Class<'_>> {
        self.0.iter().flat_map(|(file, unit)| unit.classes.iter().map(move |tree| Class { file, unit, tree }))
    }

    pub fn class(&self, name: &str) -> Option<Class<'_>> {
        self.classes().find(|class| class.name() == name)
    }

    pub fn method_at(&self, place: Place) -> Option<&Method> {
        let has_place = |method: &&Method| {
            method
                .body
                .as_ref()
                .is_some_and(|body| (method.name.span.into()..=Place::from(body.end)).contains(&place))
        };
        self.classes().flat_map(Class::methods).find(has_place)
    }

    /// Those of every method and constructor that another class can call.
    pub fn signatures(&self) -> Vec<Signature> {
        let of_class = |class: Class| {
            let signature = |method: &Method| Signature {
                name: method.name.text.to_string(),
                heading: class.heading(method),
            };
            class.open_methods().map(signature).collect::<Vec<_>>()
        };
        self.classes().flat_map(of_class).collect()
    }
}

impl<'a> Class<'a> {
    pub fn name(self) -> &'a str {
        if self.tree.kind == ClassKind::Implicit {
            source::stem(&self.file.name)
        } else {
            &self.tree.name.text
        }
    }

    pub fn text(self, span: Span) -> &'a str {
        self.file.text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }

    /// Its methods and constructors.
    pub fn methods(self) -> impl Iterator<Item = &'a Method> {
        self.tree
            .members
            .iter()
            .filter_map(|member| if let Member::Method(method) = member { Some(&**method) } else { None })
    }

    /// Its methods and constructors that are not private.
    pub fn open_methods(self) -> impl Iterator<Item = &'a Method> {
        self.methods().filter(|method| !method.modifiers.contains(Modifiers::PRIVATE))
    }

    /// A method's heading on one line, without its annotations and comments.
    pub fn heading(self, method: &Method) -> String {
        let end = method.body.as_ref().map_or(method.span.end, |body| body.start.start);
        let tokens = Tokens::new(self.text(Span { end, ..method.span }), Open::Nothing);
        let text: String =
            tokens.map(|(token, text)| if token == Token::Comment { " " } else { text }).collect();
        let words: Vec<_> = text.split_whitespace().filter(|word| *word != "@Override").collect();
        words.join(" ").trim_end_matches(';').into()
    }
}

pub fn is_static(method: &Method) -> bool {
    method.modifiers.contains(Modifiers::STATIC)
}
