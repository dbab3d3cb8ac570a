//! Edits that take a condition, a value or a statement from a right program, and put the student's variables in it.

use sameseed_compiler::{
    source::{FileId, SourceFile, Span},
    syntax::{
        self,
        tree::{ExpressionKind, StatementKind},
        walk::Parts,
    },
    tokens::{self, Open, Token, Tokens},
};

use super::{EditKind, Editor, MAX_BYTES, bytes, missing_cases::is_comparison, names::Names};

const MAX_PHRASES: usize = 300;
const MAX_VARIABLES: usize = 4;
/// At each place, we try this many of the most similar phrases, each with this many choices of variables.
const PHRASES_TRIED: usize = 4;
const CHOICES_TRIED: usize = 6;

/// A piece of a right program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    kind: EditKind,
    method: String,
    /// The code around the variables. It has one piece more than `uses` has.
    pieces: Vec<String>,
    /// For each use of a variable, its index in `variables`.
    uses: Vec<usize>,
    /// Each is a name and a type.
    variables: Vec<(String, String)>,
}

impl Phrase {
    pub fn all(right_files: &[SourceFile]) -> Vec<Self> {
        let mut phrases = Vec::<Self>::new();
        for file in right_files.iter().filter(|file| file.text.len() <= MAX_BYTES) {
            let Ok(unit) = syntax::parse(FileId(0), &file.text) else { continue };
            let parts = Parts::of(&unit);
            let names = Names::of(&file.text, &unit, &parts);
            for (kind, span) in sites(&parts) {
                let phrase = Self::of(kind, &file.text[bytes(span)], span, &names);
                let is_like = |other: &Self| (&other.pieces, &other.uses) == (&phrase.pieces, &phrase.uses);
                if phrase.variables.len() <= MAX_VARIABLES
                    && phrases.len() < MAX_PHRASES
                    && !phrases.iter().any(is_like)
                {
                    phrases.push(phrase);
                }
            }
        }
        phrases
    }

    fn of(kind: EditKind, code: &str, span: Span, names: &Names) -> Self {
        let method = names.method_at(span.start as usize).map_or("", |method| &method.name.text).into();
        let (mut pieces, mut uses, mut variables) = (Vec::new(), Vec::new(), Vec::<(String, String)>::new());
        let mut piece = String::new();
        for (token, text) in Tokens::new(code, Open::Nothing) {
            let is_name = token == Token::Word && (!piece.ends_with('.') || piece.ends_with("this."));
            match names.variable(text, span).filter(|_| is_name) {
                Some(variable) => {
                    let known = variables.iter().position(|(name, _)| name == text);
                    uses.push(known.unwrap_or(variables.len()));
                    let ty = names.type_of_variable(variable).unwrap_or_default();
                    variables.extend(known.is_none().then(|| (text.into(), ty.into())));
                    pieces.push(std::mem::take(&mut piece));
                }
                None => piece += if matches!(token, Token::Space | Token::Comment) { " " } else { text },
            }
        }
        pieces.push(piece);
        Self { kind, method, pieces, uses, variables }
    }

    fn with(&self, names: &[&str]) -> String {
        let used = self.uses.iter().map(|&index| names[index]).chain([""]);
        self.pieces.iter().zip(used).flat_map(|(piece, name)| [piece, name]).collect()
    }

    fn shape(&self) -> String {
        self.with(&["_"; MAX_VARIABLES])
    }
}

/// The conditions, the values and the simple statements of a file.
fn sites(parts: &Parts) -> Vec<(EditKind, Span)> {
    use EditKind::*;
    let of_statements = parts.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::If { condition, .. }
        | StatementKind::While { condition, .. }
        | StatementKind::Do { condition, .. }
        | StatementKind::For { condition: Some(condition), .. } => Some((BorrowedCondition, condition.span)),
        StatementKind::Return(Some(value)) => Some((BorrowedValue, value.span)),
        StatementKind::Expression(_) => Some((BorrowedStatement, statement.span)),
        _ => None,
    });
    let of_expressions = parts.expressions.iter().filter_map(|expression| match &expression.kind {
        ExpressionKind::Assign { value, .. } => Some((BorrowedValue, value.span)),
        _ => is_comparison(expression).then_some((BorrowedCondition, expression.span)),
    });
    let of_variables =
        parts.variables.iter().filter_map(|variable| Some((BorrowedValue, variable.value.as_ref()?.span)));
    of_statements.chain(of_expressions).chain(of_variables).collect()
}

/// The share of two pieces of code that differs, from 0 to 100.
fn difference(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(|code| tokens::code(code).map(|(_, text)| text).collect::<Vec<_>>());
    100 * strsim::generic_levenshtein(&one, &other) / one.len().max(other.len()).max(1)
}

impl Editor<'_> {
    pub(super) fn borrow_phrases(&mut self) {
        if self.scope.phrases.is_empty() {
            return;
        }
        for (kind, span) in sites(self.parts) {
            let own = Phrase::of(kind, self.text(span), span, &self.names);
            if !self.is_reached(span) || own.variables.len() > MAX_VARIABLES {
                continue;
            }
            let shape = own.shape();
            let mut phrases: Vec<_> =
                self.scope.phrases.iter().filter(|phrase| phrase.kind == kind).collect();
            phrases.sort_by_cached_key(|phrase| {
                difference(&shape, &phrase.shape()) + if phrase.method == own.method { 0 } else { 30 }
            });
            for phrase in phrases.into_iter().take(PHRASES_TRIED) {
                self.choices(phrase, &own, span).into_iter().for_each(|code| self.borrow(kind, span, &code));
            }
        }
    }

    fn borrow(&mut self, kind: EditKind, span: Span, code: &str) {
        let (old, count) = (self.text(span), self.edits.len());
        if kind == EditKind::BorrowedStatement {
            self.replace(kind, bytes(span), format!("{{ {old} {code} }}"));
            self.replace(EditKind::BorrowedValue, bytes(span), code);
        } else {
            self.replace(kind, bytes(span), format!("({code})"));
        }
        let rank = 3 * difference(old, code) as i32;
        self.edits[count..].iter_mut().for_each(|edit| edit.rank = rank);
    }

    /// The phrase with the student's variables in it. Those with the same name come first, and then those that the
    /// student's own phrase uses.
    fn choices(&self, phrase: &Phrase, own: &Phrase, span: Span) -> Vec<String> {
        let mut choices = vec![(0, Vec::<&str>::new())];
        for (index, (name, ty)) in phrase.variables.iter().enumerate() {
            let cost = |other: &str| match own.variables.iter().position(|(used, _)| used == other) {
                _ if other == name => 0,
                Some(position) => 1 + usize::from(position != index),
                None => 3,
            };
            let fitting =
                self.names.variables_at(span).filter(|other| self.names.type_of_variable(other) == Some(ty));
            let fitting: Vec<_> = fitting.map(|other| &*other.name.text).collect();
            let mut longer = Vec::new();
            for (total, names) in &choices {
                let unused = fitting.iter().filter(|other| !names.contains(other));
                longer.extend(unused.map(|&other| (total + cost(other), [names, &[other][..]].concat())));
            }
            longer.sort_by_key(|(total, _)| *total);
            longer.truncate(CHOICES_TRIED);
            choices = longer;
        }
        choices.iter().map(|(_, names)| phrase.with(names)).collect()
    }
}
