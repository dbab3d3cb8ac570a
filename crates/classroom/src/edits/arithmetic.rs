//! Edits to operators, and to the order in which they apply.

use sameseed_compiler::{
    model::Constant,
    source::Span,
    syntax::tree::{BinaryOperator, Expression, ExpressionKind, UnaryOperator},
};

use super::{EditKind, Editor, bytes};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const ARITHMETIC: [&str; 5] = ["+", "-", "*", "/", "%"];
/// We try adding parentheses only in calculations with at most this many operands.
const MAX_OPERANDS: usize = 7;

impl Editor<'_> {
    pub(super) fn edit_operation(&mut self, expression: &Expression) {
        match &expression.kind {
            ExpressionKind::Binary { operator, left, right } => {
                self.edit_binary(expression, *operator, left, right)
            }
            ExpressionKind::Assign { operator, target, value } => {
                let symbol = format!("{}=", operator.map_or("", BinaryOperator::symbol));
                if let Some(place) = self.find(&symbol, target.span.end, value.span.start) {
                    if self.source[expression.span.end as usize..].trim_start().starts_with([')', '&', '|']) {
                        self.replace(EditKind::Comparison, place.clone(), "==");
                    }
                    let count = if self.names.may_be_number(target) {
                        6
                    } else {
                        1 + usize::from(self.names.may_be_text(target))
                    };
                    ["=", "+=", "-=", "*=", "/=", "%="]
                        .into_iter()
                        .take(count)
                        .for_each(|other| self.replace(EditKind::Operator, place.clone(), other));
                }
                if matches!(value.kind, ExpressionKind::Name(_) | ExpressionKind::Field { .. }) {
                    self.swap(target.span, value.span);
                }
                if self.text(target.span) == self.text(value.span) {
                    self.wrap(EditKind::Shadowing, target, "this.{}");
                }
                self.edit_whole(value);
                if operator.is_some() && self.names.type_of(target) == Some("String") {
                    let (target, value) = (self.text(target.span), self.text(value.span));
                    self.replace(
                        EditKind::Swapped,
                        bytes(expression.span),
                        format!("{target} = ({value}) + {target}"),
                    );
                }
            }
            ExpressionKind::Increment { operator, target, .. } => {
                let (name, same) = (self.text(target.span), operator.symbol().repeat(2));
                let other = if *operator == BinaryOperator::Add { "--" } else { "++" };
                self.replace(EditKind::Operator, bytes(expression.span), format!("{name}{other}"));
                for text in [
                    format!("{same}{name}"),
                    format!("{name}{same}"),
                    format!("{name} {} 1", operator.symbol()),
                ] {
                    self.replace(EditKind::OffByOne, bytes(expression.span), text);
                }
            }
            ExpressionKind::Unary { operator, operand } => {
                let kind =
                    if *operator == UnaryOperator::Not { EditKind::Negation } else { EditKind::Operator };
                self.replace(kind, bytes(expression.span), self.text(operand.span));
            }
            ExpressionKind::Parenthesized(inner) => {
                self.replace(EditKind::Parentheses, bytes(expression.span), self.text(inner.span));
                self.shift_by_one(inner);
                self.close_earlier(expression, inner);
            }
            ExpressionKind::Cast { operand, .. } => {
                self.replace(EditKind::ExtraTerm, bytes(expression.span), self.text(operand.span));
                if self.names.type_of(operand) == Some("char") {
                    self.wrap(EditKind::MissingStep, expression, "({} - '0')");
                } else {
                    self.wrap(EditKind::Rounding, operand, "Math.floor({})");
                    self.wrap(EditKind::Rounding, operand, "Math.round({})");
                }
                if let ExpressionKind::Parenthesized(inner) = &operand.kind {
                    self.replace(EditKind::IntegerDivision, bytes(operand.span), self.text(inner.span));
                }
            }
            ExpressionKind::Conditional { then, otherwise, .. } => self.swap(then.span, otherwise.span),
            ExpressionKind::Index { array, index } => {
                self.shift_by_one(index);
                self.replace(EditKind::IndexOrItem, bytes(expression.span), self.text(index.span));
                if let ExpressionKind::Index { index: row, .. } = &array.kind {
                    self.swap(row.span, index.span);
                }
            }
            ExpressionKind::NewArray { lengths, .. } => {
                lengths.iter().for_each(|length| self.shift_by_one(length));
                lengths.windows(2).for_each(|pair| self.swap(pair[0].span, pair[1].span));
            }
            _ => {}
        }
    }

    fn edit_binary(
        &mut self,
        whole: &Expression,
        operator: BinaryOperator,
        left: &Expression,
        right: &Expression,
    ) {
        let symbol = operator.symbol();
        let Some(place) = self.find(symbol, left.span.end, right.span.start) else { return };
        let (left_text, right_text) = (self.text(left.span), self.text(right.span));
        if COMPARISONS.contains(&symbol) {
            let are_numbers = self.names.may_be_number(left) && self.names.may_be_number(right);
            (COMPARISONS.into_iter().filter(|other| are_numbers || matches!(*other, "==" | "!=")))
                .for_each(|other| self.replace(EditKind::Comparison, place.clone(), other));
            if matches!(symbol, "==" | "!=") && !self.is_primitive(left) && !self.is_primitive(right) {
                let not = if symbol == "!=" { "!" } else { "" };
                self.replace(
                    EditKind::StringEquality,
                    bytes(whole.span),
                    format!("{not}({left_text}).equals({right_text})"),
                );
            }
            if are_numbers
                && matches!(&left.kind, ExpressionKind::Binary { operator: BinaryOperator::Subtract, .. })
            {
                self.wrap(EditKind::MissingStep, left, "Math.abs({})");
            }
            // The remainder of a negative odd number is -1.
            if left_text.ends_with("% 2") && (symbol, right_text) == ("==", "1") {
                self.replace(EditKind::Comparison, place.start..right.span.end as usize, "!= 0");
            }
            return self.shift_by_one(right);
        }
        if matches!(symbol, "&&" | "||") {
            self.replace(EditKind::Logic, place, if symbol == "&&" { "||" } else { "&&" });
            if let (ExpressionKind::Binary { operator: BinaryOperator::And, right: before, .. }, "||") =
                (&left.kind, symbol)
            {
                self.parenthesize(before.span, right.span);
            }
            if let (ExpressionKind::Binary { operator: BinaryOperator::And, left: after, .. }, "||") =
                (&right.kind, symbol)
            {
                self.parenthesize(left.span, after.span);
            }
            // A test that guards against a crash must come first.
            if left_text.contains(['[', '.']) {
                self.swap(left.span, right.span);
            }
        } else if has_text(left) || has_text(right) {
            // A value that is concatenated with a string may be a number, so it gets the edits for numbers.
            for part in [left, right].into_iter().filter(|part| !has_text(part)) {
                self.shift_by_one(part);
                self.complete(part);
            }
            if let (ExpressionKind::Binary { right: before, .. }, false) = (&left.kind, has_text(right)) {
                self.parenthesize(before.span, right.span);
            }
            self.swap_around_text(left, right);
        } else {
            let is_text = self.names.type_of(whole) == Some("String");
            ARITHMETIC
                .into_iter()
                .filter(|_| !is_text)
                .for_each(|other| self.replace(EditKind::Operator, place.clone(), format!(" {other} ")));
            match symbol {
                "/" => self.replace(
                    EditKind::IntegerDivision,
                    bytes(right.span),
                    format!("(double) {right_text}"),
                ),
                "^" => {
                    let (base, exponent) = (outermost(left, true).span, outermost(right, false).span);
                    let power = format!("(int) Math.pow({}, {})", self.text(base), self.text(exponent));
                    self.replace(EditKind::Power, base.start as usize..exponent.end as usize, power);
                }
                "*" if right_text == "2" => self.replace(EditKind::Power, bytes(right.span), left_text),
                "*" if self.names.type_of(whole) == Some("int") => {
                    self.wrap(EditKind::NumberType, left, "(long) {}")
                }
                "+" if [left, right].iter().any(|part| self.names.type_of(part) == Some("String")) => {
                    self.complete(left);
                    self.complete(right);
                }
                _ => {}
            }
            if matches!(symbol, "-" | "/" | "%" | "+") {
                self.swap(left.span, right.span);
            }
            if symbol == "*" {
                for (factor, other) in [(left, right_text), (right, left_text)] {
                    self.shift_by_one(factor);
                    if other.ends_with("random()") {
                        self.count_range(factor);
                    }
                }
            }
            self.group_operands(whole);
            self.close_later(left, right);
        }
        self.replace(EditKind::ExtraTerm, left.span.end as usize..whole.span.end as usize, "");
        self.replace(EditKind::ExtraTerm, whole.span.start as usize..right.span.start as usize, "");
    }

    /// Tries `(high - low + 1)` as the factor, because `Math.random()` is nearly always multiplied by the size of a
    /// range.
    fn count_range(&mut self, factor: &Expression) {
        let names: Vec<_> =
            self.names.variables_at(factor.span).take(5).map(|variable| &variable.name.text).collect();
        for (high, low) in names
            .iter()
            .flat_map(|high| names.iter().map(move |low| (high, low)))
            .filter(|(high, low)| high != low)
        {
            self.replace(EditKind::Value, bytes(factor.span), format!("({high} - {low} + 1)"));
        }
    }

    /// Swaps the two values in `… + x + " and " + y`.
    fn swap_around_text(&mut self, left: &Expression, right: &Expression) {
        if let ExpressionKind::Binary { left: earlier, .. } = &left.kind
            && let Some(value) = operands(earlier).last().filter(|value| !has_text(value) && !has_text(right))
        {
            self.swap(value.span, right.span);
        }
    }

    /// Tries parentheses around each run of consecutive operands in this calculation.
    fn group_operands(&mut self, calculation: &Expression) {
        let operands = operands(calculation);
        if operands.len() > MAX_OPERANDS {
            return;
        }
        for (index, first) in operands.iter().enumerate() {
            for last in &operands[index + 1..] {
                self.parenthesize(first.span, last.span);
                if let ExpressionKind::Cast { operand, .. } = &first.kind {
                    self.parenthesize(operand.span, last.span);
                }
            }
        }
    }

    fn parenthesize(&mut self, first: Span, last: Span) {
        let (start, end) = (first.start as usize, last.end as usize);
        self.add(EditKind::Parentheses, start, vec![(start..start, "(".into()), (end..end, ")".into())]);
    }

    /// `f(a + b / 2)` becomes `f(a + b) / 2` and `f(a) + b / 2`.
    pub(super) fn close_earlier(&mut self, closed: &Expression, inner: &Expression) {
        let end = closed.span.end as usize;
        for earlier in
            operands(inner).iter().rev().skip(1).take(MAX_OPERANDS).map(|operand| operand.span.end as usize)
        {
            self.add(
                EditKind::Parentheses,
                earlier,
                vec![(earlier..earlier, ")".into()), (end - 1..end, String::new())],
            );
        }
    }

    /// `f(a) + b` becomes `f(a + b)`.
    fn close_later(&mut self, left: &Expression, right: &Expression) {
        let (end, later) = (left.span.end as usize, right.span.end as usize);
        if self.text(left.span).ends_with(')') {
            self.add(
                EditKind::Parentheses,
                end - 1,
                vec![(end - 1..end, String::new()), (later..later, ")".into())],
            );
        }
    }

    fn is_primitive(&self, value: &Expression) -> bool {
        matches!(value.kind, ExpressionKind::Null)
            || self
                .names
                .type_of(value)
                .is_some_and(|ty| ty.starts_with(char::is_lowercase) && !ty.ends_with(']'))
    }

    pub(super) fn shift_by_one(&mut self, value: &Expression) {
        if !matches!(value.kind, ExpressionKind::Literal(_)) && self.names.may_be_number(value) {
            self.wrap(EditKind::OffByOne, value, "({} + 1)");
            self.wrap(EditKind::OffByOne, value, "({} - 1)");
        }
    }
}

/// The operands of a calculation from left to right, ignoring precedence.
fn operands(expression: &Expression) -> Vec<&Expression> {
    match &expression.kind {
        ExpressionKind::Binary { operator, left, right } if ARITHMETIC.contains(&operator.symbol()) => {
            [operands(left), operands(right)].concat()
        }
        _ => vec![expression],
    }
}

/// The last or the first operand of an expression, whatever its operators are.
fn outermost(expression: &Expression, is_last: bool) -> &Expression {
    match &expression.kind {
        ExpressionKind::Binary { left, right, .. } => outermost(if is_last { right } else { left }, is_last),
        _ => expression,
    }
}

/// Whether the expression is a string literal, or a concatenation that includes one.
pub(super) fn has_text(expression: &Expression) -> bool {
    match &expression.kind {
        ExpressionKind::Literal(constant) => matches!(constant, Constant::String(_)),
        ExpressionKind::Binary { operator: BinaryOperator::Add, left, right } => {
            has_text(right) || has_text(left)
        }
        _ => false,
    }
}
