//! Lenient files, such as a teacher's tests. An error in one of their bodies spoils only that body.

use std::mem;

use super::Checker;
use crate::{
    diagnostic::Diagnostic,
    model::{ClassId, MethodId, MethodKind},
    source::{FileId, Span},
    syntax::tree::ClassKind,
};

impl Checker {
    fn is_lenient(&self, file: FileId) -> bool {
        file != FileId::LIBRARY && self.lenient_from.is_some_and(|first| usize::from(file.0) >= first)
    }

    /// Runs `check` on the body of `method`, or on a part of it. In a lenient file, its errors spoil the method
    /// instead of refusing the program. A class that is declared in a body is a part of that body.
    pub(super) fn in_body<T>(&mut self, method: Option<MethodId>, check: impl FnOnce(&mut Self) -> T) -> T {
        let method = method
            .filter(|&method| self.lenient_body.is_none() && self.is_lenient(self.model[method].span.file));
        let before = method.map(|method| {
            self.lenient_body = Some(method);
            (method, mem::take(&mut self.diagnostics))
        });
        let result = check(self);
        if let Some((method, diagnostics)) = before {
            self.lenient_body = None;
            for found in mem::replace(&mut self.diagnostics, diagnostics) {
                if found.is_unsupported() { self.report(found) } else { self.spoil(method, found) }
            }
        }
        result
    }

    /// Reports errors that were found in the finished bodies of `class`.
    pub(super) fn report_in_bodies(&mut self, class: ClassId, errors: Vec<Diagnostic>) {
        let mut starts = Vec::new();
        if self.lenient_body.is_none() && self.is_lenient(self.model[class].span.file) {
            self.add_member_starts(class, &mut starts);
        }
        for error in errors {
            let earlier = starts.iter().filter(|(span, _)| span.start <= error.span.start);
            match earlier.max_by_key(|(span, _)| span.start) {
                Some(&(_, Some(method))) if !error.is_unsupported() => self.spoil(method, error),
                _ => self.report(error),
            }
        }
    }

    /// Adds where each member starts, with the method that holds its code. Of two in one place, the later counts.
    fn add_member_starts(&self, class: ClassId, starts: &mut Vec<(Span, Option<MethodId>)>) {
        let model = &self.model;
        starts.extend(model[class].fields.iter().map(|&field| (model[field].span, None)));
        for kind in [MethodKind::Method, MethodKind::Constructor, MethodKind::Initializer] {
            for id in model.methods_and_initializers(class).filter(|&id| model[id].kind == kind) {
                if kind == MethodKind::Initializer {
                    let parts = model[id].body.iter().flat_map(|body| &body.statements);
                    starts.extend(parts.map(|part| (part.span, Some(id))));
                } else {
                    starts.push((model[id].span, Some(id)));
                }
            }
        }
        model[class].member_classes.iter().for_each(|&member| self.add_member_starts(member, starts));
    }

    fn spoil(&mut self, method: MethodId, error: Diagnostic) {
        self.model[method].body = None;
        self.model.uncompiled.entry(method).or_insert(error);
    }

    /// The class of the compact source file with this stem, which only a lenient file can name.
    pub(super) fn implicit_class(&self, full_name: &str) -> Option<ClassId> {
        if !self.is_lenient(self.unit().file) {
            return None;
        }
        self.model.own_classes().find(|&class| {
            self.model[class].kind == ClassKind::Implicit && &*self.model[class].binary_name == full_name
        })
    }
}
