//! Edits to a method as a whole: its heading, a parameter that it never stores, and a list that it never makes.

use sameseed_compiler::syntax::tree::Method;

use super::{EditKind, Editor, bytes};
use crate::assignment::materials::names_in;

impl Editor<'_> {
    pub(super) fn edit_methods(&mut self) {
        let methods = self.names.methods.clone();
        for (index, method) in methods.iter().enumerate() {
            // A class is usually written below the one that it extends.
            methods[..index].iter().for_each(|earlier| self.override_it(method, earlier));
            self.store_parameters(method);
            self.make_collections(method);
        }
    }

    /// Makes a heading that is nearly that of an earlier method the same as it.
    fn override_it(&mut self, method: &Method, earlier: &Method) {
        let (name, other) = (&*method.name.text, &*earlier.name.text);
        if method.parameters.len() != earlier.parameters.len() || !self.source.contains("extends") {
            return;
        }
        if name == other {
            let types = method.parameters.iter().zip(&earlier.parameters);
            let changes = types.map(|(own, other)| (bytes(own.ty.span), self.text(other.ty.span).into()));
            self.add(EditKind::Overriding, method.name.span.start as usize, changes.collect());
        } else if strsim::levenshtein(&name.to_lowercase(), &other.to_lowercase()) <= 1 {
            self.replace(EditKind::Overriding, bytes(method.name.span), other);
        }
    }

    /// Makes a constructor give a value to each list or map that would stay `null`.
    fn make_collections(&mut self, method: &Method) {
        let Some(body) = method.body.as_ref().filter(|_| method.result.is_none()) else { return };
        let (end, at) =
            (body.end.start as usize, body.statements.last().map_or(method.name.span, |last| last.span));
        for field in self.names.fields.clone().into_iter().filter(|field| field.value.is_none()) {
            let class = match self.text(field.ty.span) {
                _ if self.is_ever_changed(&field.name.text) => continue,
                ty if ty.contains("Map<") => "HashMap",
                ty if ty.contains("List<") => "ArrayList",
                _ => continue,
            };
            let made = format!("this.{} = new java.util.{class}<>();", field.name.text);
            self.add(EditKind::NotMade, at.start as usize, vec![(end..end, made)]);
        }
    }

    fn store_parameters(&mut self, method: &Method) {
        let Some(body) = &method.body else { return };
        let code = &self.source[body.start.end as usize..body.end.start as usize];
        let is_unused = |name: &str| names_in(code).all(|word| word != name);
        let (end, at) =
            (body.end.start as usize, body.statements.last().map_or(method.name.span, |last| last.span));
        for parameter in method.parameters.iter().filter(|parameter| is_unused(&parameter.name.text)) {
            for field in self.names.fields_of_type(self.text(parameter.ty.span)) {
                let stored = format!("this.{field} = {};", parameter.name.text);
                self.add(EditKind::UnstoredParameter, at.start as usize, vec![(end..end, stored)]);
            }
        }
    }
}
