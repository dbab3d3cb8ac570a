//! Edits that add the statements that are most often forgotten.

use sameseed_compiler::syntax::tree::{Expression, ExpressionKind, Statement, StatementKind, Variable};

use super::{
    EditKind, Editor,
    statements::{REACH, bodies},
};
use crate::assignment::materials::names_in;

impl Editor<'_> {
    /// Tries statements at the end of a branch or a loop.
    pub(super) fn add_to(&mut self, parent: &Statement, body: &Statement) {
        let StatementKind::Block(block) = &body.kind else { return };
        if !self.is_reached(parent.span) {
            return;
        }
        let mut additions: Vec<_> =
            self.names.variables_at(body.span).flat_map(|variable| self.updates(variable, body)).collect();
        if let StatementKind::If { condition, .. } | StatementKind::While { condition, .. } = &parent.kind
            && let ExpressionKind::Binary { left, right, .. } = &condition.kind
        {
            let (left, right) = (self.text(left.span), self.text(right.span));
            // A search must remember the best so far, and a loop must move towards its end.
            additions.extend(match parent.kind {
                StatementKind::If { .. } => [format!("{left} = {right};"), format!("{right} = {left};")],
                _ => [format!("{left} /= 10;"), format!("{left} /= 2;")],
            });
        }
        // A loop whose first value is read before it starts needs the same read at its end.
        let earlier = self.source[..parent.span.start as usize].rsplit([';', '{', '}']).take(REACH + 1);
        let reads = earlier.filter(|text| text.contains(".next")).filter_map(|text| text.split_once('='));
        additions.extend(
            reads.filter_map(|(name, value)| Some(format!("{} ={value};", name.split_whitespace().last()?))),
        );
        additions.extend(["break;", "return;", "System.out.println();"].map(String::from));
        // The edit is reported at the line after which the statement belongs.
        let end = block.end.start as usize;
        let at = block.statements.last().map_or(body.span.start, |last| last.span.end - 1) as usize;
        let count = self.edits.len();
        for text in additions {
            self.add(EditKind::MissingStatement, at, vec![(end..end, text)]);
        }
        let statement = block.statements.last().unwrap_or(parent).span.into();
        self.edits[count..].iter_mut().for_each(|edit| edit.statement = statement);
    }

    fn updates(&self, variable: &Variable, body: &Statement) -> Vec<String> {
        let (name, ty) = (&variable.name.text, self.text(variable.ty.span));
        let is_forgotten = !self.is_ever_changed(name);
        let mut updates = match (ty, variable.value.as_ref().map(|value| self.text(value.span))) {
            ("boolean", _) => vec![format!("{name} = true;"), format!("{name} = false;")],
            ("int", start) if is_forgotten || matches!(start, Some("0" | "1") | None) => {
                vec![format!("{name}++;"), format!("{name}--;")]
            }
            _ => Vec::new(),
        };
        if let Some(reset) = self.reset(variable) {
            updates.push(reset);
            let others = self.names.variables_at(body.span).filter(|other| self.text(other.ty.span) == ty);
            let copies = others.map(|other| format!("{name} = {};", other.name.text));
            updates.extend(copies.filter(|_| is_forgotten));
        }
        updates
    }

    /// The statement that gives a variable its first value again, if that is a literal.
    fn reset(&self, variable: &Variable) -> Option<String> {
        let Some(Expression { kind: ExpressionKind::Literal(_), span }) = &variable.value else {
            return None;
        };
        Some(format!("{} = {};", variable.name.text, self.text(*span)))
    }

    pub(super) fn is_ever_changed(&self, name: &str) -> bool {
        self.parts.expressions.iter().any(|expression| match &expression.kind {
            ExpressionKind::Assign { target, .. } | ExpressionKind::Increment { target, .. } => {
                self.text(target.span).trim_start_matches("this.") == name
            }
            _ => false,
        })
    }

    /// If the statement at `index` is a loop, tries starting its totals again before it, and ending its line after it.
    pub(super) fn add_around_loop(&mut self, sequence: &[Statement], index: usize) {
        let statement = &sequence[index];
        let is_loop = !matches!(statement.kind, StatementKind::If { .. }) && !bodies(statement).is_empty();
        if !is_loop || !self.is_reached(statement.span) {
            return;
        }
        let (code, start, end) =
            (self.text(statement.span), statement.span.start as usize, statement.span.end as usize);
        let is_used = |variable: &&Variable| names_in(code).any(|name| *name == *variable.name.text);
        for variable in self.names.variables_at(statement.span).filter(is_used) {
            if let Some(reset) = self.reset(variable) {
                self.replace(EditKind::NotReset, start..start, reset);
            }
        }
        if code.contains("print(") || code.contains("printf(") {
            let count = self.edits.len();
            self.add(EditKind::LineEnd, end - 1, vec![(end..end, " System.out.println();".into())]);
            self.edits[count..].iter_mut().for_each(|edit| edit.statement = statement.span.into());
        }
    }
}
