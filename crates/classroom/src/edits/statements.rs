//! Edits that remove, move or add a statement, or change which block it belongs to.

use std::ops::Range;

use sameseed_compiler::syntax::tree::{Expression, ExpressionKind, Statement, StatementKind};

use super::{EditKind, Editor, bytes};

/// A statement is moved past at most this many neighbours in each direction.
pub(super) const REACH: usize = 3;

impl<'a> Editor<'a> {
    pub(super) fn edit_statements(&mut self) {
        for statement in &self.parts.statements {
            self.edit_statement(statement);
        }
        for sequence in &self.parts.sequences {
            for index in 0..sequence.len() {
                self.join_to_next(sequence, index);
                self.chain_from(sequence, index);
                self.move_among(sequence, index);
                self.add_around_loop(sequence, index);
            }
        }
    }

    fn edit_statement(&mut self, statement: &Statement) {
        let (place, start) = (bytes(statement.span), statement.span.start as usize);
        for body in bodies(statement) {
            if matches!(body.kind, StatementKind::Empty) {
                self.replace(EditKind::StraySemicolon, bytes(body.span), "");
            }
            self.move_out(statement, body);
            self.add_to(statement, body);
        }
        match &statement.kind {
            StatementKind::Expression(expression) => {
                if !self.scope.unreached.contains(&statement.span.into()) {
                    self.replace(EditKind::ExtraStatement, place, "{}");
                    self.keep_result(expression);
                }
                self.read_rest_of_line(statement);
                self.prompt_again(statement);
            }
            StatementKind::Variables(_) => self.read_rest_of_line(statement),
            StatementKind::Break(_) | StatementKind::Continue(_) | StatementKind::Return(None) => {
                self.replace(EditKind::ExtraStatement, place.clone(), "{}");
                ["break;", "continue;", "return;"]
                    .into_iter()
                    .for_each(|other| self.replace(EditKind::Branching, place.clone(), other));
            }
            StatementKind::Return(Some(value)) if self.is_reached(statement.span) => {
                self.edit_whole(value);
                self.replace(EditKind::ExtraStatement, place, "{}");
            }
            StatementKind::If { condition, then, otherwise } => {
                self.wrap(EditKind::Logic, condition, "!({})");
                match otherwise {
                    None => {
                        self.replace(EditKind::Branching, start..start + "if".len(), "while");
                        self.replace(EditKind::ExtraStatement, place, "{}");
                    }
                    Some(otherwise) => self.edit_else(condition, then, otherwise),
                }
            }
            StatementKind::While { condition, .. } => {
                self.wrap(EditKind::Logic, condition, "!({})");
                self.replace(EditKind::Branching, start..start + "while".len(), "if");
            }
            StatementKind::Switch(switch) => {
                for last in switch.cases.iter().filter_map(|case| case.body.last()) {
                    self.append(EditKind::MissingStatement, last, "break;");
                }
            }
            _ => {}
        }
    }

    fn edit_else(&mut self, condition: &Expression, then: &Statement, otherwise: &Statement) {
        let Some(word) = self.find("else", then.span.end, otherwise.span.start) else { return };
        self.replace(EditKind::Branching, word.clone(), "");
        self.replace(EditKind::ExtraStatement, word.start..otherwise.span.end as usize, "");
        match (&otherwise.kind, &condition.kind) {
            (StatementKind::If { condition: other, .. }, _) => self.swap(condition.span, other.span),
            // A bare `else` also runs when the two values are equal, so try excluding that.
            (_, ExpressionKind::Binary { left, right, .. }) => {
                self.replace(
                    EditKind::Branching,
                    word,
                    format!("else if ({} != {})", self.text(left.span), self.text(right.span)),
                );
            }
            _ => {}
        }
    }

    fn keep_result(&mut self, expression: &Expression) {
        let ExpressionKind::Call(call) = &expression.kind else { return };
        if !call.name.text.starts_with("print") && &*call.name.text != "close" {
            let ty = self.names.type_of(expression);
            for variable in self.names.variables_at(expression.span) {
                if ty.is_none_or(|ty| Some(ty) == self.names.type_of_variable(variable)) {
                    for sign in ["=", "+="].into_iter().take(if ty.is_some() { 2 } else { 1 }) {
                        self.wrap(
                            EditKind::UnusedResult,
                            expression,
                            &format!("{} {sign} {{}}", variable.name.text),
                        );
                    }
                }
            }
            if ty.is_some_and(|ty| ty != "void") {
                self.wrap(EditKind::UnusedResult, expression, "if (true) return {}");
            }
        }
    }

    fn read_rest_of_line(&mut self, statement: &Statement) {
        let text = self.text(statement.span);
        let Some((before, after)) = text.rsplit_once(".next") else { return };
        let scanner = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
        let end = statement.span.end as usize;
        let next_read = self.source[end..].find(".next").map(|offset| end + offset);
        if let Some(at) =
            next_read.filter(|at| !after.starts_with("Line") && self.source[*at..].starts_with(".nextLine"))
        {
            self.add(EditKind::LeftoverLine, at, vec![(end..end, format!(" {scanner}.nextLine();"))]);
        }
    }

    /// Copies an earlier prompt to just before this read, because a loop that reads at its end needs a second prompt.
    fn prompt_again(&mut self, read: &Statement) {
        let start = read.span.start as usize;
        if self.text(read.span).contains(".next") {
            let earlier = self.parts.statements.iter().take_while(|other| other.span.start < read.span.start);
            let prompts: Vec<_> = earlier
                .map(|other| self.text(other.span))
                .filter(|text| text.starts_with("System.out.print("))
                .collect();
            prompts
                .iter()
                .rev()
                .take(REACH)
                .for_each(|prompt| self.replace(EditKind::MissingStatement, start..start, *prompt));
        }
    }

    fn append(&mut self, kind: EditKind, statement: &Statement, text: &str) {
        let end = statement.span.end as usize;
        self.add(kind, statement.span.start as usize, vec![(end..end, format!(" {text}"))]);
    }

    /// Tries making the next statements part of the `if` or loop at `index`, with an `else` or with braces.
    fn join_to_next(&mut self, sequence: &[Statement], index: usize) {
        let (statement, Some(next)) = (&sequence[index], sequence.get(index + 1)) else { return };
        let start = next.span.start as usize;
        if let StatementKind::If { .. } = statement.kind {
            self.replace(EditKind::Branching, start..start, "else ");
        }
        let mut inner = statement;
        while let Some(body) = bodies(inner).pop().filter(|body| body.span.end == statement.span.end) {
            if !matches!(body.kind, StatementKind::Block(_)) {
                let open = body.span.start as usize;
                for close in sequence[index + 1..].iter().take(REACH).map(|last| last.span.end as usize) {
                    let changes = vec![(open..open, "{".into()), (close..close, "}".into())];
                    self.add(EditKind::MissingBraces, inner.span.start as usize, changes);
                }
            }
            inner = body;
        }
    }

    /// Tries making a row of three or more `if` statements into one chain with `else`.
    fn chain_from(&mut self, sequence: &[Statement], index: usize) {
        let elses = chaining(sequence, index);
        if let [(second, _), _, ..] = &elses[..] {
            self.add(EditKind::Branching, second.start, elses);
        }
    }

    /// Tries moving the statement at `index` past its neighbours, and into their bodies.
    fn move_among(&mut self, sequence: &'a [Statement], index: usize) {
        let statement = &sequence[index];
        if !is_movable(statement) || !self.is_reached(statement.span) {
            return;
        }
        let near = sequence.iter().enumerate().take(index + REACH + 1).skip(index.saturating_sub(REACH));
        for (other_index, other) in near.filter(|(other, _)| *other != index) {
            self.move_to(statement, if other_index < index { other.span.start } else { other.span.end });
            for body in bodies(other) {
                edges(body).into_iter().flatten().for_each(|edge| self.move_to(statement, edge));
            }
        }
    }

    fn move_out(&mut self, parent: &Statement, body: &Statement) {
        let StatementKind::Block(block) = &body.kind else { return };
        for statement in block.statements.iter().filter(|statement| is_movable(statement)) {
            let [start, end] = [block.start.end, block.end.start];
            [parent.span.start, parent.span.end, start, end]
                .into_iter()
                .for_each(|to| self.move_to(statement, to));
        }
    }

    fn move_to(&mut self, statement: &Statement, to: u32) {
        let moved = (to as usize..to as usize, format!(" {} ", self.text(statement.span)));
        self.add(
            EditKind::Misplaced,
            statement.span.start as usize,
            vec![(bytes(statement.span), String::new()), moved],
        );
    }
}

/// The changes that put an `else` between the `if` statements of the row that starts at `index`, if one starts there.
pub(super) fn chaining(sequence: &[Statement], index: usize) -> Vec<(Range<usize>, String)> {
    let is_if = |statement: &Statement| matches!(statement.kind, StatementKind::If { .. });
    if sequence[..index].last().is_some_and(is_if) {
        return Vec::new();
    }
    let later = sequence[index..].iter().take_while(|statement| is_if(statement)).skip(1);
    later.map(|next| next.span.start as usize).map(|start| (start..start, "else ".into())).collect()
}

/// The bodies of an `if` or a loop. Any other statement has none.
pub(super) fn bodies(statement: &Statement) -> Vec<&Statement> {
    match &statement.kind {
        StatementKind::If { then, otherwise, .. } => {
            [&**then].into_iter().chain(otherwise.as_deref()).collect()
        }
        StatementKind::While { body, .. }
        | StatementKind::Do { body, .. }
        | StatementKind::For { body, .. }
        | StatementKind::ForEach { body, .. } => vec![body],
        _ => Vec::new(),
    }
}

/// The byte offsets just inside a block's two braces.
fn edges(body: &Statement) -> Option<[u32; 2]> {
    if let StatementKind::Block(block) = &body.kind { Some([block.start.end, block.end.start]) } else { None }
}

fn is_movable(statement: &Statement) -> bool {
    matches!(
        statement.kind,
        StatementKind::Expression(_)
            | StatementKind::Variables(_)
            | StatementKind::Break(_)
            | StatementKind::If { .. }
            | StatementKind::Return(_)
    )
}
