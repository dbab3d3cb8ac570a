//! Edits that make two changes, because one misunderstanding may need both: on one line, or on two similar lines.

use std::collections::HashMap;

use sameseed_compiler::tokens::{self, Token};

use super::{Edit, EditKind, Editor};

/// The most pairs of each sort to list for one file.
const MAX_PAIRS: usize = 1500;
const MAX_EDITS_OF_A_LINE: usize = 300;

impl Editor<'_> {
    /// Pairs two edits of one line. For example, `nextInt(101)` needs a new bound and a `+ 1`, and `int half = n / 2`
    /// needs a new type and a cast.
    pub(super) fn pair_within_lines(&self) -> Vec<Edit> {
        use EditKind::*;
        let is_exchange = |one: &Edit, other: &Edit| {
            [self.replaced(one), &one.changes[0].1].contains(&&*other.changes[0].1)
        };
        let joint_kind = |one: &Edit, other: &Edit| match (one.kind, other.kind) {
            (Method, Method) | (StringEquality, StringEquality) | (Power, Power) => Some(one.kind),
            (NumberType, IntegerDivision) => Some(IntegerDivision),
            (NumberType, ExtraTerm) | (Constant | ExtraTerm, OffByOne) => Some(TwoChanges),
            (Comparison, Comparison) | (Format, Format) => Some(TwoChanges),
            (Variable, Variable) if is_exchange(one, other) => Some(TwoChanges),
            _ => None,
        };
        let mut singles: Vec<_> = self.edits.iter().filter(|edit| edit.changes.len() == 1).collect();
        singles.sort_by_key(|edit| edit.place);
        let mut pairs = Vec::new();
        for line in singles.chunk_by(|one, other| one.place == other.place) {
            if pairs.len() > 10 * MAX_PAIRS {
                break;
            }
            let line = &line[..line.len().min(MAX_EDITS_OF_A_LINE)];
            for (one, other) in line.iter().flat_map(|one| line.iter().map(move |other| (one, other))) {
                pairs.extend(joint_kind(one, other).and_then(|kind| joined(kind, &[one, other])));
            }
        }
        pairs.sort_by_key(|edit| edit.kind);
        pairs.truncate(MAX_PAIRS);
        pairs
    }

    pub(super) fn replaced(&self, edit: &Edit) -> &str {
        &self.source[edit.changes[0].0.clone()]
    }

    /// Pairs an edit with the same edit on the next line of the same shape, such as the lines for a point's x and y.
    pub(super) fn pair_across_lines(&self) -> Vec<Edit> {
        let mut lines = HashMap::<_, Vec<&Edit>>::new();
        for edit in self.edits.iter().filter(|edit| {
            edit.kind <= EditKind::Variable && !matches!(edit.kind, EditKind::ExtraStatement | EditKind::Text)
        }) {
            lines.entry((edit.place.line, edit.kind)).or_default().push(edit);
        }
        let mut keys: Vec<_> = lines.keys().copied().collect();
        keys.sort();
        let (mut pairs, mut last_of_shape) = (Vec::new(), HashMap::new());
        for (line, kind) in keys.into_iter().filter(|(line, _)| !self.line(*line).contains(".next")) {
            let shape: Vec<_> = tokens::code(self.line(line))
                .map(|(token, text)| if token == Token::Symbol && !"<>{}".contains(text) { text } else { "" })
                .skip_while(|text| text.is_empty())
                .collect();
            if let Some(earlier) = last_of_shape.insert((shape, kind), line) {
                let (first, second) = (&lines[&(earlier, kind)], &lines[&(line, kind)]);
                for (index, one) in first.iter().enumerate().take(MAX_EDITS_OF_A_LINE) {
                    // Two variables may have been swapped between the lines.
                    let is_exchanged = |other: &&&Edit| {
                        self.replaced(one) == other.changes[0].1 && self.replaced(other) == one.changes[0].1
                    };
                    let twin = if kind == EditKind::Variable {
                        second.iter().find(is_exchanged)
                    } else {
                        second.get(index)
                    };
                    pairs.extend(twin.and_then(|other| joined(kind, &[one, other])));
                }
            }
        }
        pairs.truncate(MAX_PAIRS);
        pairs
    }
}

/// Combines edits into one, which is reported at the first. Returns `None` if their changes overlap.
pub(super) fn joined(kind: EditKind, edits: &[&Edit]) -> Option<Edit> {
    let first = *edits.first()?;
    let mut changes: Vec<_> = edits.iter().flat_map(|edit| edit.changes.clone()).collect();
    changes.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let is_disjoint = changes.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start && pair[0] != pair[1]);
    let mut twin_lines: Vec<_> =
        edits.iter().map(|edit| edit.place.line).filter(|&line| line != first.place.line).collect();
    twin_lines.dedup();
    is_disjoint.then_some(Edit { kind, twin_lines, changes, ..*first })
}
