//! Which edits to try first. Several lines can often be changed to the same effect, and all but one of them only
//! make up for the mistake.

use sameseed_compiler::{syntax::tree::ExpressionKind, tokens};

use super::{Edit, EditKind, Editor};

/// Ranks between one kind and the next.
const KIND: i32 = 100;

impl Editor<'_> {
    /// Lower is likelier.
    pub(super) fn rank(&self, edit: &Edit) -> i32 {
        let line = self.line(edit.place.line);
        let (is_read, is_print) = (line.contains(".next"), line.contains("print"));
        let (bytes, text) = &edit.changes[0];
        let old = &self.source[bytes.clone()];
        // Of like lines, the later is the copy, and the last to work on a value is where a step was left out.
        let earliness = (self.line_starts.len() + 1 - edit.place.line as usize) as i32 * (KIND / 2)
            / (self.line_starts.len() + 1) as i32;
        let adjustment = match edit.kind {
            _ if edit.twin_line.is_some() => 3 * KIND,
            // A text that takes in the case's input mends only that case, though no other may show it.
            EditKind::Text
                if self
                    .scope
                    .input
                    .split_whitespace()
                    .any(|word| has_word(text, word) && !has_word(old, word)) =>
            {
                10 * KIND
            }
            // Other edits of that line could only silence it.
            EditKind::ExtraStatement if Some(edit.place) == self.scope.printer => -13 * KIND,
            EditKind::LineEnd | EditKind::Text | EditKind::Format => {
                i32::from(Some(edit.place) != self.scope.printer)
            }
            // What was read is seldom adjusted, and what is printed was worked out elsewhere.
            EditKind::NumberType | EditKind::OffByOne | EditKind::MissingStep
                if is_read && !is_draw(line) =>
            {
                12 * KIND
            }
            EditKind::OffByOne | EditKind::MissingStep
                if is_print || line.trim_start().starts_with("this.") =>
            {
                KIND / 2
            }
            // A difference counts one too few.
            EditKind::OffByOne if old.contains('-') && !old.contains('*') => -1,
            EditKind::OffByOne | EditKind::MissingStep => earliness,
            // A variable that nothing else reads was meant to be read here.
            EditKind::Variable if self.reads(text) == 0 => -14 * KIND,
            EditKind::Variable if self.reads(old) == 1 => 4 * KIND,
            EditKind::Variable => earliness + if self.is_assigned(bytes.end) { KIND } else { 0 },
            EditKind::ExtraTerm if tokens::code(old).any(|(_, word)| self.reads(word) == 1) => 4 * KIND,
            // Two messages seldom change places: the condition is the wrong way round.
            EditKind::Swapped if old.starts_with('"') => 6 * KIND,
            EditKind::Swapped
                if self.source[bytes.end..].starts_with(',') && self.is_in_declared_order(old, text) =>
            {
                20 * KIND
            }
            EditKind::Swapped
                if self.source[bytes.end..].starts_with(',') && self.is_in_declared_order(text, old) =>
            {
                -2 * KIND
            }
            // Making a generator again and again would undo a draw that is misplaced itself.
            EditKind::Misplaced if line.contains("new ") => KIND,
            EditKind::Misplaced => {
                (edit.changes[1].0.start.abs_diff(bytes.end) / 20).min(KIND as usize - 1) as i32
            }
            _ => 0,
        };
        edit.kind as i32 * KIND + adjustment
    }

    pub(super) fn line(&self, number: u32) -> &str {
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

    /// Arguments are as they should be if they stand as they were declared: in one list, or one after the other.
    fn is_in_declared_order(&self, first: &str, second: &str) -> bool {
        let variables = &self.parts.variables;
        let is_followed = |index: usize| {
            variables[index + 1..].iter().take(4).enumerate().any(|(distance, later)| {
                let between =
                    self.source.get(variables[index].name.span.end as usize..later.name.span.start as usize);
                let is_in_list = between.is_some_and(|text| !text.contains([')', ';']));
                let is_next =
                    distance == 0 && self.text(later.ty.span) == self.text(variables[index].ty.span);
                &*later.name.text == second && (is_in_list || is_next)
            })
        };
        (0..variables.len()).any(|index| &*variables[index].name.text == first && is_followed(index))
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|other| other == word)
}

/// `nextInt(6)` draws, where `nextInt()` reads.
fn is_draw(line: &str) -> bool {
    line.split(".next").skip(1).any(|rest| !rest.trim_start_matches(char::is_alphabetic).starts_with("()"))
}
