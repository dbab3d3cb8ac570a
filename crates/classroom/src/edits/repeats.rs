//! Edits that make the same change wherever it can be made, because a student who misunderstands something gets it
//! wrong every time.

use std::collections::BTreeMap;

use super::{Edit, EditKind, Editor, pairs::joined};

impl Editor<'_> {
    /// Joins the like edits of each statement, and those of each method.
    pub(super) fn repeat(&self) -> Vec<Edit> {
        let mut groups = BTreeMap::<_, Vec<&Edit>>::new();
        for edit in self.edits.iter().filter(|edit| edit.changes.len() == 1) {
            let method = self.names.method_at(edit.changes[0].0.start).map(|method| method.span.start);
            for likeness in self.likenesses(edit) {
                for statement in [Some(edit.statement), None] {
                    groups.entry((method, statement, likeness)).or_default().push(edit);
                }
            }
        }
        let join = |mut edits: Vec<&Edit>| {
            edits.sort_by_key(|edit| edit.changes[0].0.start);
            joined(edits.get(1).and(edits.first())?.kind, &edits)
        };
        groups.into_values().filter_map(join).collect()
    }

    /// Edits are alike if they share one of these descriptions.
    fn likenesses<'a>(&'a self, edit: &'a Edit) -> Vec<(&'a str, &'a str)> {
        use EditKind::*;
        let (old, new) = (self.replaced(edit), edit.changes[0].1.trim());
        // A loop's own counter and limit are seldom part of a mistake that the rest of the method repeats.
        let is_loop_head = self.line(edit.place.line).trim_start().starts_with("for");
        match (edit.kind, old, new) {
            (Comparison | NumberType, ..) if is_loop_head => vec![("a loop", new)],
            (Comparison, "<", "<=") | (Comparison, ">", ">=") => vec![(old, new), ("", "with equality")],
            (Comparison, "<=", "<") | (Comparison, ">=", ">") => vec![(old, new), ("", "without equality")],
            (Comparison, "<", ">")
            | (Comparison, ">", "<")
            | (Comparison, "<=", ">=")
            | (Comparison, ">=", "<=") => {
                vec![(old, new), ("", "reversed")]
            }
            (NumberType, _, "nextLong" | "parseLong") => vec![("int", "long")],
            (Comparison | Logic | Constant | Method | NumberType | Variable, ..) => vec![(old, new)],
            (StringEquality, ..) => vec![("", "equals")],
            _ => Vec::new(),
        }
    }
}
