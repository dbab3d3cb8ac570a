//! Modifiers, methods, parameters and variables.

use std::{cell::OnceCell, rc::Rc};

use super::{Diagnostic, Kind, Parsed, Parser, Span, refuse};
use crate::syntax::tree::{
    Annotation, ClassKind, Expression, FoldedBody, Member, Method, Modifiers, Name, Type, TypeKind, Variable,
};

/// The modifiers and annotations that a declaration starts with.
pub struct Prefix {
    pub modifiers: Modifiers,
    pub annotations: Vec<Rc<Annotation>>,
    /// The declaration's first token.
    pub first: Span,
}

impl Prefix {
    pub fn variable(&self, ty: Type, name: Name, value: Option<Expression>) -> Variable {
        Variable { modifiers: self.modifiers, annotations: self.annotations.clone(), ty, name, value }
    }
}

impl Parser<'_> {
    /// Parses modifiers and annotations. It stops before the `@` of `@interface`.
    pub(super) fn prefix(&mut self) -> Parsed<Prefix> {
        let mut prefix =
            Prefix { modifiers: Modifiers::empty(), annotations: Vec::new(), first: self.here() };
        loop {
            if self.at(Kind::At) && self.kind_at(1) != Kind::Interface {
                prefix.annotations.push(self.annotation()?);
                continue;
            }
            let Some(modifier) = self.modifier_at(0) else { return Ok(prefix) };
            if prefix.modifiers.contains(modifier) {
                return refuse(
                    self.error(format!("{} is written twice.", self.found())).advise("Remove one."),
                );
            }
            prefix.modifiers |= modifier;
            self.next += if modifier == Modifiers::NON_SEALED { 3 } else { 1 };
        }
    }

    /// Parses the prefix of a local variable or a parameter.
    pub(super) fn variable_prefix(&mut self) -> Parsed<Prefix> {
        let prefix = self.prefix()?;
        if !Modifiers::FINAL.contains(prefix.modifiers) {
            return refuse(self.error("A parameter or a local variable can have no modifier but `final`."));
        }
        Ok(prefix)
    }

    pub(super) fn modifier_at(&self, ahead: usize) -> Option<Modifiers> {
        Some(match self.kind_at(ahead) {
            Kind::Public => Modifiers::PUBLIC,
            Kind::Protected => Modifiers::PROTECTED,
            Kind::Private => Modifiers::PRIVATE,
            Kind::Static => Modifiers::STATIC,
            Kind::Final => Modifiers::FINAL,
            Kind::Abstract => Modifiers::ABSTRACT,
            Kind::Default => Modifiers::DEFAULT,
            Kind::Native => Modifiers::NATIVE,
            Kind::Synchronized => Modifiers::SYNCHRONIZED,
            Kind::Transient => Modifiers::TRANSIENT,
            Kind::Volatile => Modifiers::VOLATILE,
            Kind::Strictfp => Modifiers::STRICTFP,
            Kind::Identifier
                if self.continues_class_heading(ahead + 1) && self.is_word_at(ahead, "sealed") =>
            {
                Modifiers::SEALED
            }
            Kind::Identifier if self.is_non_sealed_at(ahead) => Modifiers::NON_SEALED,
            _ => return None,
        })
    }

    fn is_non_sealed_at(&self, ahead: usize) -> bool {
        self.kind_at(ahead + 1) == Kind::Minus
            && self.is_word_at(ahead, "non")
            && self.is_word_at(ahead + 2, "sealed")
            && self.continues_class_heading(ahead + 3)
    }

    fn continues_class_heading(&self, ahead: usize) -> bool {
        use Kind::*;
        let kind = self.kind_at(ahead);
        matches!(kind, Class | Interface | Enum | At)
            || matches!(kind, Public | Protected | Private | Static | Final | Abstract | Strictfp)
    }

    fn annotation(&mut self) -> Parsed<Rc<Annotation>> {
        self.advance();
        let path = self.separated(Kind::Dot, Self::name)?;
        let arguments = if self.at(Kind::OpenParen) {
            self.parenthesized(Self::annotation_argument)?
        } else {
            Vec::new()
        };
        Ok(Rc::new(Annotation { name: path[path.len() - 1].clone(), path, arguments }))
    }

    fn annotation_argument(&mut self) -> Parsed<(Name, Expression)> {
        let mut name = Name { text: "value".into(), span: self.here() };
        if self.at(Kind::Identifier) && self.kind_at(1) == Kind::Assign {
            name = self.word();
            self.advance();
        }
        Ok((name, self.element_value()?))
    }

    fn element_value(&mut self) -> Parsed<Expression> {
        if self.at(Kind::At) || self.at(Kind::OpenBrace) && self.kind_at(1) == Kind::At {
            return refuse(self.unsupported("Annotations inside annotations"));
        }
        self.variable_value()
    }

    /// Reads a member of a class of the given kind and name.
    pub(super) fn method_or_fields(
        &mut self,
        mut prefix: Prefix,
        owner: ClassKind,
        owner_name: &str,
        members: &mut Vec<Member>,
    ) -> Parsed<()> {
        let type_parameters = self.type_parameters()?;
        while self.at(Kind::At) {
            prefix.annotations.push(self.annotation()?);
        }
        let is_compact = owner == ClassKind::Record && self.kind_at(1) == Kind::OpenBrace;
        let (result, name) = if self.at(Kind::Identifier)
            && (is_compact || self.kind_at(1) == Kind::OpenParen)
        {
            if owner == ClassKind::Interface || !self.at_word(owner_name) {
                return refuse(self.missing_result_type(&prefix, owner_name));
            }
            (None, self.word())
        } else {
            let ty = self.member_type(&prefix)?;
            let name = self.name()?;
            if !self.at(Kind::OpenParen) && type_parameters.is_empty() && !matches!(ty.kind, TypeKind::Void) {
                return self.fields(&prefix, owner, &ty, name, members);
            }
            (Some(ty), name)
        };
        let mut method = Method {
            modifiers: prefix.modifiers,
            annotations: prefix.annotations,
            type_parameters,
            is_compact: is_compact && result.is_none(),
            result,
            span: name.span,
            name,
            parameters: Vec::new(),
            is_variadic: false,
            throws: Vec::new(),
            body: None,
            folded_body: None,
            default: None,
        };
        if !method.is_compact {
            self.method_heading(&mut method)?;
        }
        if owner == ClassKind::Interface {
            method.default = self.after(Kind::Default, Self::element_value)?;
        }
        if let Some(span) = self.skip_folded() {
            method.folded_body = Some(FoldedBody { span, block: OnceCell::new() });
        } else if self.at(Kind::OpenBrace) {
            method.body = Some(self.block()?);
        } else if !self.eat(Kind::Semicolon) {
            return refuse(self.missing_method_body());
        }
        method.span = self.since_on(prefix.first, method.name.span);
        members.push(Member::Method(Rc::new(method)));
        Ok(())
    }

    fn member_type(&mut self, prefix: &Prefix) -> Parsed<Type> {
        if self.at(Kind::Void) {
            return Ok(Type { kind: TypeKind::Void, span: self.advance() });
        }
        let is_bare = prefix.first == self.here();
        if is_bare && matches!(self.kind(), Kind::Case | Kind::This | Kind::Super | Kind::New) {
            return refuse(self.outside_method(self.here()));
        }
        let ty = self.ty()?;
        let continues_statement =
            matches!(self.kind(), Kind::OpenParen | Kind::Assign | Kind::PlusAssign | Kind::MinusAssign)
                || matches!(self.kind(), Kind::PlusPlus | Kind::MinusMinus);
        if is_bare && continues_statement && matches!(ty.kind, TypeKind::Named { .. }) {
            return refuse(self.outside_method(self.since_on(ty.span, self.span_of(self.previous()))));
        }
        Ok(ty)
    }

    fn method_heading(&mut self, method: &mut Method) -> Parsed<()> {
        if !self.at(Kind::OpenParen) {
            return refuse(
                self.error(format!("The method `{}` needs `(` after its name.", method.name.text)).advise(
                    "A name has no spaces, and parentheses follow it even if empty. A variable cannot be `void`.",
                ),
            );
        }
        (method.parameters, method.is_variadic) = self.parameters(Self::ty)?;
        if let Some(unnamed) = method.parameters.iter().find(|parameter| &*parameter.name.text == "_") {
            return refuse(Diagnostic::error(
                unnamed.name.span,
                "A method's parameter cannot be called `_`.",
            ));
        }
        if let Some(result) = method.result.take_if(|result| !matches!(result.kind, TypeKind::Void)) {
            method.result = Some(self.brackets(result)?);
        }
        method.throws = self.types_after(Kind::Throws)?;
        Ok(())
    }

    /// The parameters, whose types `read_type` reads, and whether the last has `...`.
    pub(super) fn parameters(
        &mut self,
        read_type: fn(&mut Self) -> Parsed<Type>,
    ) -> Parsed<(Vec<Variable>, bool)> {
        let mut is_variadic = false;
        let parameters = self.parenthesized(|parser| {
            let prefix = parser.variable_prefix()?;
            let mut ty = read_type(parser)?;
            is_variadic = parser.eat(Kind::Ellipsis);
            if is_variadic {
                ty = Type { span: parser.since(ty.span), kind: TypeKind::Array(Box::new(ty)) };
            }
            match parser.kind() {
                Kind::This => return refuse(parser.unsupported("Parameters called `this`")),
                Kind::Comma | Kind::CloseParen => return refuse(parser.incomplete_parameter()),
                _ => {}
            }
            let name = parser.name_or_underscore()?;
            if is_variadic && matches!(parser.kind(), Kind::Comma | Kind::OpenBracket) {
                return refuse(Diagnostic::error(
                    name.span,
                    "Nothing can follow a parameter that has `...`.",
                ));
            }
            Ok(prefix.variable(parser.brackets(ty)?, name, None))
        })?;
        Ok((parameters, is_variadic))
    }

    pub(super) fn record_components(&mut self) -> Parsed<(Vec<Variable>, bool)> {
        let (components, is_variadic) = self.parameters(Self::ty)?;

        match components
            .iter()
            .find(|component| !component.modifiers.is_empty() || &*component.name.text == "_")
        {
            Some(component) => refuse(Diagnostic::error(
                component.name.span,
                "A record's component is just a type and a name.",
            )),
            None => Ok((components, is_variadic)),
        }
    }

    fn fields(
        &mut self,
        prefix: &Prefix,
        owner: ClassKind,
        ty: &Type,
        mut name: Name,
        members: &mut Vec<Member>,
    ) -> Parsed<()> {
        let first_name = name.span;
        loop {
            let field = self.declarator(prefix, ty, name)?;
            if owner == ClassKind::Interface && field.value.is_none() {
                return refuse(
                    self.error("A variable in an interface is a constant, and needs `=` and a value."),
                );
            }
            members.push(Member::Field(Rc::new(field)));
            let Some(next) = self.after(Kind::Comma, Self::name)? else { break };
            name = next;
        }
        self.expect(Kind::Semicolon)?;
        if owner == ClassKind::Record && !prefix.modifiers.contains(Modifiers::STATIC) {
            return refuse(
                Diagnostic::error(
                    first_name,
                    "A record's body can only declare variables that are `static`.",
                )
                .advise("Add it to the list after the record's name."),
            );
        }
        Ok(())
    }

    /// Parses what follows a variable's name: any brackets, and any initializer.
    pub(super) fn declarator(&mut self, prefix: &Prefix, ty: &Type, name: Name) -> Parsed<Variable> {
        let ty = self.brackets(ty.clone())?;
        Ok(prefix.variable(ty, name, self.after(Kind::Assign, Self::variable_value)?))
    }
}
