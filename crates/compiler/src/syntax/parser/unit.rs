//! A file's package, imports and top-level declarations.

use std::rc::Rc;

use super::{Diagnostic, Kind, Parsed, Parser, Span, members::Prefix, refuse};
use crate::syntax::tree::{ClassDeclaration, ClassKind, Import, Member, Modifiers, Name, Unit};

impl Parser<'_> {
    pub(super) fn unit(&mut self) -> Parsed<Unit> {
        let mut unit = Unit::default();
        let package = self.here();
        if self.eat(Kind::Package) {
            unit.package = self.separated(Kind::Dot, Self::name)?;
            self.expect(Kind::Semicolon)?;
        }
        while self.at_import()? {
            unit.imports.push(self.import()?);
        }
        let first = self.here();
        let mut members = Vec::new();
        while !self.at(Kind::End) {
            if !self.eat(Kind::Semicolon) {
                self.top_level_declaration(&mut members)?;
            }
        }
        if members.iter().all(|member| matches!(member, Member::Class(_))) {
            let class = |member| if let Member::Class(class) = member { Some(class) } else { None };
            unit.classes = members.into_iter().filter_map(class).collect();
        } else if unit.package.is_empty() {
            unit.classes = vec![self.implicit_class(members, first)];
        } else {
            return refuse(
                Diagnostic::error(
                    package,
                    "A file with a `package` cannot have methods or variables outside a class.",
                )
                .advise("Move them inside the class's braces."),
            );
        }
        Ok(unit)
    }

    fn at_import(&mut self) -> Parsed<bool> {
        let first = self.here();
        while self.eat(Kind::Semicolon) {}
        if self.at(Kind::Import) && self.here() != first {
            return refuse(
                Diagnostic::error(first, "There is an extra `;` before an `import`.").advise("Remove it."),
            );
        }
        Ok(self.at(Kind::Import))
    }

    fn import(&mut self) -> Parsed<Import> {
        let first = self.advance();
        if self.at_word("module") && self.kind_at(1) == Kind::Identifier {
            return self.module_import(first);
        }
        let is_static = self.eat(Kind::Static);
        let mut path = vec![self.name()?];
        let mut dot = self.expect(Kind::Dot)?;
        let is_on_demand = loop {
            if self.eat(Kind::Star) {
                break true;
            }
            path.push(self.name()?);
            if !self.at(Kind::Dot) {
                break false;
            }
            dot = self.advance();
        };
        self.expect(Kind::Semicolon)?;
        Ok(Import { path, is_static, is_on_demand, span: self.since_on(first, dot) })
    }

    fn module_import(&mut self, first: Span) -> Parsed<Import> {
        self.advance();
        let module = self.separated(Kind::Dot, Self::name)?;
        self.expect(Kind::Semicolon)?;
        let span = self.since(first);
        if !module.iter().map(|name| &*name.text).eq(["java", "base"]) {
            return refuse(Diagnostic::unsupported(
                span,
                "Only the module `java.base` can be imported here.",
            ));
        }
        Ok(Import { path: Vec::new(), is_static: false, is_on_demand: true, span })
    }

    fn top_level_declaration(&mut self, members: &mut Vec<Member>) -> Parsed<()> {
        let prefix = self.prefix()?;
        let module = usize::from(self.at_word("open"));
        if self.is_word_at(module, "module") && self.kind_at(self.skip_path(module + 1)) == Kind::OpenBrace {
            return refuse(self.unsupported("Modules"));
        }
        if self.at_class() || self.at(Kind::At) {
            members.push(Member::Class(self.class(prefix)?));
            Ok(())
        } else if self.at_top_level_member() {
            let start = self.next;
            self.method_or_fields(prefix, ClassKind::Implicit, "", members)
                .inspect_err(|_| self.read_ahead(start))
        } else {
            let error = self.outside_class();
            if self.at_statement_keyword() {
                self.block_statement()?;
            }
            refuse(error)
        }
    }

    /// Moves to the end of the top-level method at `start`. javac lexes all of it before it reports on its syntax.
    fn read_ahead(&mut self, start: usize) {
        let mut depth = 0;
        let length = self.tokens[start..].iter().position(|token| {
            depth += i32::from(token.kind == Kind::OpenBrace) - i32::from(token.kind == Kind::CloseBrace);
            depth == 0 && matches!(token.kind, Kind::CloseBrace | Kind::Semicolon)
        });
        self.next = length.map_or(self.tokens.len() - 1, |length| self.next.max(start + length));
    }

    fn at_top_level_member(&self) -> bool {
        let continues_field = |end| {
            self.kind_at(end) == Kind::Identifier
                && matches!(self.kind_at(end + 1), Kind::Assign | Kind::Semicolon)
        };
        self.at(Kind::Less) || self.is_method_at(0) || self.skip_type(0).is_some_and(continues_field)
    }

    fn implicit_class(&self, members: Vec<Member>, first: Span) -> Rc<ClassDeclaration> {
        let anchor = match members.first() {
            Some(Member::Field(field)) => field.name.span,
            Some(Member::Method(method)) => method.span,
            Some(Member::Class(class)) => class.span,
            _ => first,
        };
        let prefix = Prefix { modifiers: Modifiers::FINAL, annotations: Vec::new(), first };
        let class = prefix.into_class(ClassKind::Implicit, Name { text: "".into(), span: anchor });
        Rc::new(ClassDeclaration { members, span: self.since_on(first, anchor), ..class })
    }
}
