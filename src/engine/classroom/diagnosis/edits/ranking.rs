//! Which edits to try first. Several lines can often be changed to the same effect, and all but one of them only
//! make up for the mistake.

use super::{Edit, Editor, Kind};
use crate::engine::java::{syntax::tree::ExpressionKind, tokens};

/// Ranks between one kind and the next.
const KIND: i32 = 100;
/// So many edits of two changes are kept, in each file.
const MAX_PAIRS: usize = 1500;

impl Editor<'_> {
    /// Lower is likelier.
    pub(super) fn rank(&self, edit: &Edit) -> i32 {
        let line = self.line(edit.place.line);
        let (is_read, is_print) = (line.contains(".next"), line.contains("print"));
        let (bytes, text) = &edit.changes[0];
        let old = &self.source[bytes.clone()];
        let adjustment = match edit.kind {
            Kind::LineEnd | Kind::Text | Kind::Format => i32::from(Some(edit.place) != self.scope.printer),
            // What was read is seldom adjusted, and what is printed was worked out elsewhere.
            Kind::NumberType | Kind::OffByOne | Kind::MissingStep if is_read && !is_draw(line) => 12 * KIND,
            Kind::OffByOne | Kind::MissingStep if is_print || line.trim_start().starts_with("this.") => {
                KIND / 2
            }
            // A copied line is the later one. A variable that nothing else reads was meant to be read here.
            Kind::Variable if self.reads(text) == 0 => -14 * KIND,
            Kind::Variable if self.reads(old) == 1 => 4 * KIND,
            Kind::Variable => {
                (KIND - 1) - (edit.place.line as i32).min(KIND - 1)
                    + if self.is_assigned(bytes.end) { KIND } else { 0 }
            }
            Kind::ExtraTerm if tokens::code(old).any(|(_, word)| self.reads(word) == 1) => 4 * KIND,
            Kind::Swapped if self.is_in_declared_order(old, text) => 20 * KIND,
            // Making a generator again and again would undo a draw that is misplaced itself.
            Kind::Misplaced if line.contains("new ") => KIND,
            Kind::Misplaced => {
                (edit.changes[1].0.start.abs_diff(bytes.end) / 20).min(KIND as usize - 1) as i32
            }
            _ => 0,
        };
        edit.kind as i32 * KIND + adjustment
    }

    fn line(&self, number: u32) -> &str {
        let start = (number as usize).checked_sub(2).map_or(0, |index| self.line_starts[index]);
        self.source[start..].lines().next().unwrap_or_default()
    }

    /// How often a variable is read. Anything else counts as often.
    fn reads(&self, name: &str) -> usize {
        self.read_counts.get(name).copied().unwrap_or(usize::MAX)
    }

    pub(super) fn count_reads(&mut self) {
        self.read_counts = self.parts.variables.iter().map(|variable| (&*variable.name.text, 0)).collect();
        for expression in &self.parts.expressions {
            if let ExpressionKind::Name(name) | ExpressionKind::Field { name, .. } = &expression.kind
                && !self.is_assigned(expression.span.end as usize)
                && let Some(count) = self.read_counts.get_mut(&*name.text)
            {
                *count += 1;
            }
        }
    }

    fn is_assigned(&self, name_end: usize) -> bool {
        self.source[name_end..].trim_start().strip_prefix('=').is_some_and(|rest| !rest.starts_with('='))
    }

    /// Arguments that are named like the parameters, in their order, are as they should be.
    fn is_in_declared_order(&self, first: &str, second: &str) -> bool {
        self.parts.variables.windows(2).any(|pair| {
            let between = self.source.get(pair[0].name.span.end as usize..pair[1].ty.span.start as usize);
            [&*pair[0].name.text, &*pair[1].name.text] == [first, second]
                && between.is_some_and(|text| text.trim() == ",")
        })
    }

    /// One misunderstanding may take two changes on a line, as `nextInt(101)` does, or `int half = n / 2`.
    pub(super) fn pair_on_lines(&self) -> Vec<Edit> {
        use Kind::*;
        let is_one_mistake = |one: &Edit, other: &Edit| match (one.kind, other.kind) {
            (Method, Method) | (StringEquality, StringEquality) | (Power, Power) => Some(one.kind),
            (NumberType, IntegerDivision) => Some(IntegerDivision),
            (NumberType, ExtraTerm)
            | (Constant | ExtraTerm, OffByOne)
            | (Comparison, Comparison)
            | (Format, Format) => Some(TwoChanges),
            (Variable, Variable)
                if self.source[one.changes[0].0.clone()] == other.changes[0].1
                    || one.changes[0].1 == other.changes[0].1 =>
            {
                Some(TwoChanges)
            }
            _ => None,
        };
        let mut singles: Vec<_> = self.edits.iter().filter(|edit| edit.changes.len() == 1).collect();
        singles.sort_by_key(|edit| edit.place);
        let mut pairs = Vec::new();
        for line in
            singles.chunk_by(|one, other| one.place == other.place).filter(|line| line.len() < MAX_PAIRS / 5)
        {
            for (one, other) in line.iter().flat_map(|one| line.iter().map(move |other| (one, other))) {
                let mut changes = vec![one.changes[0].clone(), other.changes[0].clone()];
                changes.sort_by_key(|(bytes, _)| bytes.start);
                if let Some(kind) = is_one_mistake(one, other)
                    .filter(|_| changes[0].0.end <= changes[1].0.start && one != other)
                {
                    pairs.push(Edit { kind, place: one.place, changes });
                }
            }
        }
        pairs.sort_by_key(|edit| edit.kind);
        pairs.truncate(MAX_PAIRS);
        pairs
    }
}

/// `nextInt(6)` draws, where `nextInt()` reads.
fn is_draw(line: &str) -> bool {
    line.split(".next").skip(1).any(|rest| !rest.trim_start_matches(char::is_alphabetic).starts_with("()"))
}
