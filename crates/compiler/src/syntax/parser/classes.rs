//! Classes, interfaces, enums and records.

use std::rc::Rc;

use super::{Diagnostic, Kind, Parsed, Parser, members::Prefix, refuse, types::is_restricted};
use crate::syntax::tree::{
    ClassDeclaration, ClassKind, EnumConstant, Member, Modifiers, Name, Type, TypeKind,
};

impl Prefix {
    pub(super) fn into_class(self, kind: ClassKind, name: Name) -> ClassDeclaration {
        ClassDeclaration {
            kind,
            modifiers: self.modifiers,
            annotations: self.annotations,
            is_annotation: false,
            span: name.span,
            name,
            type_parameters: Vec::new(),
            superclass: None,
            interfaces: Vec::new(),
            permits: Vec::new(),
            components: Vec::new(),
            is_variadic: false,
            constants: Vec::new(),
            members: Vec::new(),
        }
    }
}

impl Parser<'_> {
    pub(super) fn class(&mut self, prefix: Prefix) -> Parsed<Rc<ClassDeclaration>> {
        let is_annotation = self.eat(Kind::At);
        let kind = match self.kind() {
            Kind::Class => ClassKind::Class,
            Kind::Interface => ClassKind::Interface,
            Kind::Enum => ClassKind::Enum,

            _ if self.at_class() => ClassKind::Record,
            _ => return refuse(self.error("`class`, `interface`, `enum` or `record` should come here.")),
        };
        let (first, keyword) = (prefix.first, self.advance());
        let mut class = prefix.into_class(kind, self.type_name()?);
        if is_annotation {
            self.annotation_heading(&mut class)?;
        } else {
            self.class_heading(&mut class)?;
        }
        self.nested(|parser| parser.class_body(&mut class))?;
        class.span = self.since_on(first, keyword);
        Ok(Rc::new(class))
    }

    /// Parses the name in the declaration of a class or a type parameter.
    pub(super) fn type_name(&mut self) -> Parsed<Name> {
        let name = self.name()?;
        if is_restricted(&name) {
            let error = Diagnostic::error(name.span, format!("A class cannot be called `{}`.", name.text));
            return refuse(error.advise("Choose another name, with a capital letter."));
        }
        Ok(name)
    }

    /// Every annotation is an interface that extends `Annotation`, and it can have no other heading.
    fn annotation_heading(&mut self, class: &mut ClassDeclaration) -> Parsed<()> {
        let span = class.name.span;
        let path =
            ["java", "lang", "annotation", "Annotation"].map(|text| Name { text: text.into(), span }).into();
        class.interfaces = vec![Type { kind: TypeKind::Named { path, arguments: None }, span }];
        class.is_annotation = true;
        if self.at(Kind::OpenBrace) { Ok(()) } else { refuse(self.missing(Kind::OpenBrace)) }
    }

    fn class_heading(&mut self, class: &mut ClassDeclaration) -> Parsed<()> {
        if class.kind == ClassKind::Enum && self.at(Kind::Less) {
            return refuse(self.error("An enum cannot have type parameters."));
        }
        class.type_parameters = self.type_parameters()?;
        match class.kind {
            ClassKind::Record => (class.components, class.is_variadic) = self.record_components()?,
            ClassKind::Class => class.superclass = self.after(Kind::Extends, Self::ty)?,
            _ => {}
        }
        if matches!(class.kind, ClassKind::Record | ClassKind::Enum) && self.at(Kind::Extends) {
            return refuse(self.error("A record or an enum cannot extend a class."));
        }
        let keyword = if class.kind == ClassKind::Interface { Kind::Extends } else { Kind::Implements };
        class.interfaces = self.types_after(keyword)?;
        if matches!(class.kind, ClassKind::Class | ClassKind::Interface) && self.at_word("permits") {
            if !class.modifiers.contains(Modifiers::SEALED) {
                return refuse(self.error("Only a `sealed` class or interface can have `permits`."));
            }
            class.permits = self.types_after(Kind::Identifier)?;
        }
        if self.at(Kind::OpenBrace) { Ok(()) } else { refuse(self.unfinished_class_heading(class)) }
    }

    pub(super) fn types_after(&mut self, keyword: Kind) -> Parsed<Vec<Type>> {
        Ok(self.after(keyword, |parser| parser.separated(Kind::Comma, Self::ty))?.unwrap_or_default())
    }

    /// The body of an anonymous class, if one is next.
    pub(super) fn anonymous_class(&mut self) -> Parsed<Option<Rc<ClassDeclaration>>> {
        if !self.at(Kind::OpenBrace) {
            return Ok(None);
        }
        let first = self.here();
        let prefix = Prefix { modifiers: Modifiers::empty(), annotations: Vec::new(), first };
        let mut class = prefix.into_class(ClassKind::Class, Name { text: "".into(), span: first });
        self.nested(|parser| parser.class_body(&mut class))?;
        class.span = self.since(first);
        Ok(Some(Rc::new(class)))
    }

    fn class_body(&mut self, class: &mut ClassDeclaration) -> Parsed<()> {
        self.expect(Kind::OpenBrace)?;
        if class.kind == ClassKind::Enum {
            class.constants = self.enum_constants()?;
        }
        while !matches!(self.kind(), Kind::CloseBrace | Kind::End) {
            if !self.eat(Kind::Semicolon) {
                self.member(class)?;
            }
        }
        self.expect(Kind::CloseBrace).map(drop)
    }

    fn member(&mut self, class: &mut ClassDeclaration) -> Parsed<()> {
        if self.at_statement_keyword() {
            let error = self.outside_method(self.here());
            self.block_statement()?;
            return refuse(error);
        }
        let prefix = self.prefix()?;
        let is_static = prefix.modifiers == Modifiers::STATIC;
        if self.at_class() || self.at(Kind::At) {
            class.members.push(Member::Class(self.class(prefix)?));
        } else if self.at(Kind::OpenBrace) && (is_static || prefix.first == self.here()) {
            if class.kind == ClassKind::Interface || class.kind == ClassKind::Record && !is_static {
                return refuse(
                    self.error("An interface or a record cannot have this block outside a method."),
                );
            }
            class.members.push(Member::Initializer { is_static, body: self.block()? });
        } else {
            self.method_or_fields(prefix, class.kind, &class.name.text, &mut class.members)?;
        }
        Ok(())
    }

    fn enum_constants(&mut self) -> Parsed<Vec<EnumConstant>> {
        const ADVICE: &str =
            "An enum starts with its constants, as in `RED, GREEN;`, and the rest follows the `;`.";
        let mut constants = Vec::new();
        let mut may_continue = !self.eat(Kind::Comma);
        while !matches!(self.kind(), Kind::Semicolon | Kind::CloseBrace | Kind::End) {
            if !may_continue {
                return refuse(self.error_after("A `,` or a `;` is missing here.").advise(ADVICE));
            }
            if !matches!(self.kind(), Kind::Identifier | Kind::At) {
                return refuse(self.error("The name of a constant should come here.").advise(ADVICE));
            }
            self.prefix()?;
            let name = self.name()?;
            let arguments = if self.at(Kind::OpenParen) { self.arguments()? } else { Vec::new() };
            constants.push(EnumConstant { name, arguments, body: self.anonymous_class()? });
            may_continue = self.eat(Kind::Comma);
        }
        Ok(constants)
    }
}
