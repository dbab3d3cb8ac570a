//! Completes the debugger's tables, once all the code is compiled.

use std::collections::HashMap;

use sameseed_compiler::{
    model::{ClassId, FieldId, Type},
    source::{SourceFile, Span},
};

use super::Linker;
use crate::debug::info::{Member, SiteRole, Statics, ValueType};

impl Linker {
    pub fn value_type(&self, ty: &Type) -> ValueType {
        ValueType { name: self.model().describe(ty).into(), primitive: ty.primitive() }
    }

    pub fn finish_debug_info(&mut self, files: &[SourceFile]) {
        if self.image.debug.files.is_empty() {
            return;
        }
        for class in self.model().own_classes().collect::<Vec<_>>() {
            self.describe_class(class);
        }
        // The line that javac names for a statement can be a later one, such as that of a call's parenthesis.
        let line_ends: Vec<_> = files.iter().map(|file| line_ends(&file.text)).collect();
        let first_line = |span: Span| {
            line_ends[usize::from(span.file.0)].partition_point(|&end| end < span.start) as u32 + 1
        };
        let mut counts = HashMap::<_, u32>::new();
        for site in &mut self.image.debug.sites {
            site.span.line = first_line(site.span);
            *counts.entry((site.span.file, site.span.line)).or_default() +=
                u32::from(site.role != SiteRole::Entry);
        }
        for site in &mut self.image.debug.sites {
            site.shares_line = counts[&(site.span.file, site.span.line)] > 1;
        }
    }

    fn describe_class(&mut self, class: ClassId) {
        let (model, constants) =
            (&self.checker.model, self.image.classes.iter().flat_map(|class| &class.constants));
        let constants: Vec<_> = constants.copied().collect();
        let lineage = std::iter::successors(Some(class), |&class| model[class].superclass.as_ref()?.class());
        let mut lineage: Vec<_> = lineage.filter(|&class| !model[class].is_in_library()).collect();
        lineage.reverse();
        let members = |class: ClassId, are_static| {
            let fields =
                model[class].fields.iter().filter(move |&&field| model[field].is_static() == are_static);
            fields.filter_map(|&field| self.member(field))
        };
        let fields = lineage.into_iter().flat_map(|class| members(class, false)).collect();
        let statics: Vec<_> =
            members(class, true).filter(|member| !constants.contains(&member.index)).collect();
        let is_stepped = self.image.debug.files.contains(&model[class].span.file);
        let index = self.class(&Type::of(class));
        self.image.debug.fields.insert(index, fields);
        if is_stepped && !statics.is_empty() {
            self.image.debug.statics.push(Statics { class: index, members: statics });
        }
    }

    /// `None` for a field that the compiler added, or that no linked code uses.
    fn member(&self, id: FieldId) -> Option<Member> {
        let (model, field) = (self.model(), &self.model()[id]);
        Some(Member {
            name: field.name.clone(),
            ty: self.value_type(&field.ty),
            class: model.describe(&Type::of(field.class)).into(),
            index: *self.fields.get(&id).filter(|_| !field.is_hidden)?,
            is_link: field.ty.class() == Some(field.class),
        })
    }
}

/// The offset of the last byte of each line's ending, which can be `\n`, `\r\n` or `\r`.
fn line_ends(text: &str) -> Vec<u32> {
    let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    ends.map(|(at, _)| at as u32).collect()
}
