//! Decides which edits to try first. Several lines can often be changed with the same effect, and all but one of those
//! changes only compensate for the mistake.

use sameseed_compiler::{syntax::tree::ExpressionKind, tokens};

use super::{Edit, EditKind, Editor};

/// The distance in rank between one kind of edit and the next.
pub const KIND: i32 = 100;

impl Editor<'_> {
    pub(super) fn rank(&self, edit: &Edit) -> i32 {
        let line = self.line(edit.place.line);
        let (is_read, is_print) = (line.contains(".next"), line.contains("print"));
        let (bytes, text) = &edit.changes[0];
        let old = &self.source[bytes.clone()];
        // Prefer later lines. Of two similar lines the later is usually the faulty copy, and a missing step usually
        // belongs on the last line that works on a value.
        let earliness = (self.line_starts.len() + 1 - edit.place.line as usize) as i32 * (KIND / 2)
            / (self.line_starts.len() + 1) as i32;
        let adjustment = match edit.kind {
            _ if !edit.twin_lines.is_empty() => 3 * KIND,
            // A literal that includes this case's input fixes only this case, even if the other cases do not reveal
            // that.
            EditKind::Text
                if self.scope.input.iter().any(|word| has_word(text, word) && !has_word(old, word)) =>
            {
                10 * KIND
            }
            // If the program has the right text elsewhere, it has more likely taken the wrong branch.
            EditKind::Text if text.len() > "\" \"".len() && self.source.contains(text) => 12 * KIND,
            // Prefer removing the line that printed the difference, since other edits of it could only make it print
            // nothing.
            EditKind::ExtraStatement if self.scope.printers.contains(&edit.place) => -13 * KIND,
            // A line is more often ended where it is printed than at the start of the next.
            EditKind::LineEnd if text.starts_with("\"\\n") && !old.starts_with("\"\\n") => 2,
            EditKind::LineEnd | EditKind::Text | EditKind::Format => {
                i32::from(!self.scope.printers.contains(&edit.place))
            }
            // A value is seldom adjusted where it is read, and a printed value was usually calculated on another line.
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
            // `high - low` is one less than the size of the range, which is a common mistake.
            EditKind::OffByOne if old.contains('-') && !old.contains('*') => -1,
            EditKind::OffByOne | EditKind::MissingStep => earliness,
            // A variable that nothing else reads was probably meant to be read here.
            EditKind::Variable if self.reads(text) == 0 => -14 * KIND,
            EditKind::Variable if self.reads(old) == 1 => 4 * KIND,
            EditKind::Variable => earliness + if self.is_assigned(bytes.end) { KIND } else { 0 },
            EditKind::ExtraTerm if tokens::code(old).any(|(_, word)| self.reads(word) == 1) => 4 * KIND,
            // Two messages are seldom swapped. More often the condition is the wrong way round.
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
            // Moving a `new Random` into a loop would only compensate for a draw that is in the wrong place.
            EditKind::Misplaced if line.contains("new ") => KIND,
            EditKind::Misplaced => {
                (edit.changes[1].0.start.abs_diff(bytes.end) / 20).min(KIND as usize - 1) as i32
            }
            // A program that prints nothing wrong, but stops too soon, often lacks its last branch.
            EditKind::MissingCase
                if edit.changes.last().is_some_and(|(_, text)| text.starts_with(" else"))
                    && self
                        .scope
                        .texts
                        .iter()
                        .any(|(actual, wanted)| wanted.starts_with(actual.trim_end())) =>
            {
                -22 * KIND
            }
            EditKind::BorrowedCondition | EditKind::BorrowedValue => edit.rank,
            _ => 0,
        };
        edit.kind as i32 * KIND + adjustment
    }

    pub(super) fn line(&self, number: u32) -> &str {
        let start = (number as usize).checked_sub(2).map_or(0, |index| self.line_starts[index]);
        self.source[start..].lines().next().unwrap_or_default()
    }

    /// How many times a variable is read, or `usize::MAX` if `name` is not a variable.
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

    /// Whether `first` is declared just before `second`, in one list or in consecutive declarations. Arguments in that
    /// order are probably right.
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

/// Whether the line draws a random number, as `nextInt(6)` does. `nextInt()` is assumed to read input.
fn is_draw(line: &str) -> bool {
    line.split(".next").skip(1).any(|rest| !rest.trim_start_matches(char::is_alphabetic).starts_with("()"))
}
