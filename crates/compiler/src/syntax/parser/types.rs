//! Types, type arguments and type parameters.

use super::{Diagnostic, Kind, Parsed, Parser, refuse};
use crate::syntax::tree::{Name, Type, TypeKind, TypeParameter};

/// Whether `name` may be a variable's or a method's, but not a type's.
pub(super) fn is_restricted(name: &Name) -> bool {
    matches!(&*name.text, "var" | "yield" | "record" | "sealed" | "permits")
}

impl Parser<'_> {
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        self.nested(|parser| {
            let element = parser.element_type(false)?;
            parser.brackets(element)
        })
    }

    /// A type, or `var`.
    pub(super) fn local_type(&mut self) -> Parsed<Type> {
        if self.kind_at(1).is_like_name() && self.at_word("var") {
            return Ok(Type { kind: TypeKind::Inferred, span: self.advance() });
        }
        self.ty()
    }

    /// A type without its brackets.
    pub(super) fn element_type(&mut self, allows_diamond: bool) -> Parsed<Type> {
        if let Some(primitive) = self.kind().primitive() {
            return Ok(Type { kind: TypeKind::Primitive(primitive), span: self.advance() });
        }
        match self.kind() {
            Kind::Identifier => {}
            Kind::At => return refuse(self.unsupported("Annotations on types")),
            _ => return refuse(self.missing_type()),
        }
        let first = self.here();
        let path = self.separated(Kind::Dot, Self::name)?;
        if let [name] = &path[..]
            && is_restricted(name)
        {
            return refuse(
                Diagnostic::error(name.span, format!("`{}` cannot be used as a type here.", name.text))
                    .advise("Write the type itself, such as `int` or `String`."),
            );
        }
        let anchor = if self.at(Kind::Less) { self.here() } else { self.span_of(self.previous()) };
        let arguments = if allows_diamond && self.at(Kind::Less) && self.kind_at(1) == Kind::Greater {
            self.next += 2;
            Some(Vec::new())
        } else {
            self.at(Kind::Less).then(|| self.type_arguments()).transpose()?
        };
        let named = Type { kind: TypeKind::Named { path, arguments }, span: self.since_on(first, anchor) };
        if !self.at(Kind::Dot) || self.kind_at(1) != Kind::Identifier {
            return Ok(named);
        }
        if allows_diamond || matches!(self.kind_at(2), Kind::Dot | Kind::Less) {
            return refuse(
                self.unsupported("Type arguments on an outer class's name, in a type like this one,"),
            );
        }
        self.advance();
        let kind = TypeKind::Inner { outer: Box::new(named), name: self.name()? };
        Ok(Type { kind, span: self.since_on(first, anchor) })
    }

    /// Parses any pairs of brackets that come next, and adds them to `ty`.
    pub(super) fn brackets(&mut self, mut ty: Type) -> Parsed<Type> {
        let mut rank = 0_u8;
        while self.eat(Kind::OpenBracket) {
            if matches!(ty.kind, TypeKind::Inferred) {
                return refuse(Diagnostic::error(
                    ty.span,
                    "A variable declared with `var` cannot have `[]`.",
                ));
            }
            if matches!(self.kind(), Kind::Literal | Kind::Identifier)
                && self.kind_at(1) == Kind::CloseBracket
            {
                return refuse(
                    self.error_after("The brackets of a declaration must be empty.")
                        .advise("The length comes with `new`, as in `int[] scores = new int[10];`."),
                );
            }
            self.expect(Kind::CloseBracket)?;
            ty = self.array_of(ty, &mut rank)?;
        }
        Ok(ty)
    }

    /// Adds a dimension to `element`, and counts it in `rank`.
    pub(super) fn array_of(&self, element: Type, rank: &mut u8) -> Parsed<Type> {
        let Some(higher) = rank.checked_add(1) else {
            return refuse(Diagnostic::error(element.span, "An array can have at most 255 dimensions."));
        };
        *rank = higher;
        Ok(Type { span: self.since(element.span), kind: TypeKind::Array(Box::new(element)) })
    }

    pub(super) fn type_arguments(&mut self) -> Parsed<Vec<Type>> {
        self.advance();
        let arguments = self.separated(Kind::Comma, Self::type_argument)?;
        let rest = match self.kind() {
            Kind::Greater => {
                self.advance();
                return Ok(arguments);
            }
            Kind::ShiftRight => Kind::Greater,
            Kind::ShiftUnsigned => Kind::ShiftRight,
            _ => return refuse(self.error(format!("A `>` is missing before {}.", self.found()))),
        };
        // Only the first `>` of this token closes these arguments. The rest is left as the next token.
        self.tokens[self.next].kind = rest;
        Ok(arguments)
    }

    fn type_argument(&mut self) -> Parsed<Type> {
        if !self.at(Kind::Question) {
            return self.ty();
        }
        let first = self.advance();
        let kind = match self.after(Kind::Super, Self::ty)? {
            Some(bound) => TypeKind::Super(Box::new(bound)),
            None => TypeKind::Extends(self.after(Kind::Extends, Self::ty)?.map(Box::new)),
        };
        Ok(Type { kind, span: self.since(first) })
    }

    pub(super) fn type_parameters(&mut self) -> Parsed<Vec<TypeParameter>> {
        if !self.eat(Kind::Less) {
            return Ok(Vec::new());
        }
        let parameters = self.separated(Kind::Comma, |parser| {
            if parser.at(Kind::At) {
                return refuse(parser.unsupported("Annotations on types"));
            }
            let name = parser.type_name()?;
            let bounds = parser.after(Kind::Extends, |parser| parser.separated(Kind::And, Self::ty))?;
            Ok(TypeParameter { name, bounds: bounds.unwrap_or_default() })
        })?;
        self.expect(Kind::Greater)?;
        Ok(parameters)
    }
}
