//! Edits to numbers, names, calls and declarations.

use sameseed_compiler::{
    model::Constant,
    syntax::tree::{Call, Expression, ExpressionKind, New, Variable},
};

use super::{EditKind, Editor, arithmetic::has_text, bytes};

/// Groups of methods that beginners confuse with one another.
const SIMILAR_METHODS: [&[&str]; 9] = [
    &["min", "max"],
    &["next", "nextLine"],
    &["nextInt", "nextDouble"],
    &["toLowerCase", "toUpperCase"],
    &["indexOf", "lastIndexOf"],
    &["floor", "ceil", "round"],
    &["equals", "equalsIgnoreCase"],
    &["startsWith", "endsWith", "contains"],
    &["sqrt", "abs"],
];
const NUMBER_STEPS: [&str; 6] =
    ["({}) / 2", "({}) * 2", "Math.sqrt({})", "Math.abs({})", "Math.pow({}, 2)", "-({})"];
const TEXT_STEPS: [&str; 4] =
    ["({}).toLowerCase()", "({}).toUpperCase()", "({}).trim()", "({}).substring(0, 1)"];

impl Editor<'_> {
    pub(super) fn edit_value(&mut self, expression: &Expression) {
        let place = bytes(expression.span);
        match &expression.kind {
            ExpressionKind::Literal(Constant::Int(value)) => {
                for other in [value.saturating_sub(1), value.saturating_add(1)] {
                    self.replace(EditKind::Constant, place.clone(), format!(" {other}"));
                }
                for other in [0, 1, 2, -1, value.saturating_neg(), value.saturating_mul(10), value / 10] {
                    self.replace(EditKind::Value, place.clone(), format!(" {other}"));
                }
                self.use_variables(EditKind::Value, expression, "int");
            }
            ExpressionKind::Literal(Constant::Double(value)) => {
                for other in [value - 1.0, value + 1.0, value * 10.0, value / 10.0] {
                    self.replace(EditKind::Constant, place.clone(), format!(" {other:?}"));
                }
            }
            ExpressionKind::Literal(Constant::Boolean(value)) => {
                self.replace(EditKind::Logic, place, (!value).to_string())
            }
            ExpressionKind::Literal(Constant::Char(unit)) => {
                // Adding two `char`s gives a number, so try a string instead.
                let text = char::from_u32((*unit).into()).unwrap_or(' ');
                self.replace(EditKind::NumberType, place, format!("\"{}\"", text.escape_default()));
            }
            ExpressionKind::Name(_) => {
                if let Some(ty) = self.type_of(expression) {
                    self.use_variables(EditKind::Variable, expression, ty);
                    if ty == "int" && self.source[..place.start].trim_end().ends_with(['=', '(']) {
                        ["0", "1"]
                            .into_iter()
                            .for_each(|number| self.replace(EditKind::Value, place.clone(), number));
                    }
                }
            }
            ExpressionKind::Call(call) => self.edit_call(expression, call),
            ExpressionKind::New(new) => self.edit_new(expression, new),
            _ => {}
        }
    }

    fn use_variables(&mut self, kind: EditKind, expression: &Expression, ty: &str) {
        let is_number = |ty| matches!(ty, "int" | "long" | "double" | "float");
        for variable in self.variables_before(expression.span) {
            let other = self.text(variable.ty.span);
            if other == ty || is_number(other) && is_number(ty) {
                self.replace(kind, bytes(expression.span), &*variable.name.text);
            }
        }
    }

    fn edit_call(&mut self, whole: &Expression, call: &Call) {
        let (name, place) = (&*call.name.text, bytes(call.name.span));
        match name {
            "print" => self.replace(EditKind::LineEnd, place, "println"),
            "println" => self.replace(EditKind::LineEnd, place, "print"),
            _ => {
                let similar = SIMILAR_METHODS.iter().filter(|names| names.contains(&name)).copied().flatten();
                similar.for_each(|other| self.replace(EditKind::Method, place.clone(), *other));
            }
        }
        for (index, argument) in call.arguments.iter().enumerate() {
            self.edit_whole(argument);
            if matches!(argument.kind, ExpressionKind::Call(_)) {
                // The call may read or draw again when a variable already holds the value.
                self.use_variables(EditKind::Value, argument, "int");
            }
            for later in call.arguments[index + 1..].iter().take(2).filter(|_| !has_text(argument)) {
                self.swap(argument.span, later.span);
            }
        }
        if let [argument] = &call.arguments[..] {
            self.replace(EditKind::ExtraTerm, bytes(whole.span), format!("({})", self.text(argument.span)));
            self.close_earlier(whole, argument);
        }
        if let Some(target) = &call.target {
            self.replace(EditKind::ExtraTerm, bytes(whole.span), self.text(target.span));
            if let [argument] = &call.arguments[..]
                && self.type_of(target).is_some_and(|ty| self.type_of(argument) == Some(ty))
            {
                self.swap(target.span, argument.span);
            }
        }
        match name {
            "charAt" => self.wrap(EditKind::MissingStep, whole, "Character.toLowerCase({})"),
            "printf" | "format" => {
                let end = whole.span.end as usize - 1;
                for variable in self.variables_before(whole.span) {
                    self.replace(EditKind::MissingStep, end..end, format!(", {}", variable.name.text));
                }
            }
            "substring" => self.edit_substring(whole, call),
            _ if name.starts_with("equals") || name.starts_with("is") => {
                self.wrap(EditKind::Negation, whole, "!{}")
            }
            _ => {}
        }
    }

    /// Tries other ranges that start or end at the same indexes.
    fn edit_substring(&mut self, whole: &Expression, call: &Call) {
        let (Some(first), Some(last)) = (call.arguments.first(), call.arguments.last()) else { return };
        let (from, to) = (self.text(first.span), self.text(last.span));
        for arguments in
            [from.into(), to.into(), format!("{to} + 1"), format!("0, {from}"), format!("{from}, {from} + 1")]
        {
            self.replace(EditKind::Value, first.span.start as usize..last.span.end as usize, arguments);
        }
        self.complete(whole);
    }

    fn edit_new(&mut self, whole: &Expression, new: &New) {
        for pair in new.arguments.windows(2) {
            self.swap(pair[0].span, pair[1].span);
        }
        if self.text(new.ty.span).ends_with("Random") {
            for variable in self.variables_before(whole.span) {
                let text = format!("new {}({})", self.text(new.ty.span), variable.name.text);
                self.replace(EditKind::Unseeded, bytes(whole.span), text);
            }
        }
    }

    /// Edits a complete value: an argument, or one that is assigned or returned.
    pub(super) fn edit_whole(&mut self, value: &Expression) {
        self.shift_by_one(value);
        self.complete(value);
    }

    pub(super) fn complete(&mut self, value: &Expression) {
        if matches!(value.kind, ExpressionKind::Literal(_) | ExpressionKind::New(_)) {
            return;
        }
        let ty = self.type_of(value);
        let (is_text, text) = (has_text(value) || ty == Some("String"), self.text(value.span));
        let is_number = ty.is_some() && !is_text || text.contains(['*', '/']) || text.contains("Math.");
        let is_read = text.ends_with("nextInt()") || text.ends_with("nextDouble()");
        if !is_number && !is_read {
            TEXT_STEPS.into_iter().for_each(|step| self.wrap(EditKind::MissingStep, value, step));
        }
        if !is_text && !is_read && !text.ends_with("nextLine()") {
            NUMBER_STEPS.into_iter().for_each(|step| self.wrap(EditKind::MissingStep, value, step));
        }
        if !is_text && !is_read {
            for variable in self.variables_before(value.span).take(6) {
                for sign in ["+", "-"] {
                    self.wrap(EditKind::MissingStep, value, &format!("{{}} {sign} {}", variable.name.text));
                }
            }
            self.wrap(EditKind::NumberType, value, "\"\" + {}");
        }
    }

    pub(super) fn edit_variables(&mut self) {
        for variable in &self.parts.variables {
            if self.scope.unreached.contains(&variable.name.span.into()) {
                continue;
            }
            let wider: &[&str] = match self.text(variable.ty.span) {
                "int" => &["double", "long"],
                "float" | "long" => &["double"],
                "byte" | "short" => &["int"],
                _ => &[],
            };
            wider.iter().for_each(|ty| self.replace(EditKind::NumberType, bytes(variable.ty.span), *ty));
            let is_namesake = |other: &&&Variable| other.name.text == variable.name.text;
            if variable.value.is_some() && self.parts.variables.iter().filter(is_namesake).count() > 1 {
                self.replace(EditKind::Shadowing, bytes(variable.ty.span), "");
            }
            variable.value.iter().for_each(|value| self.edit_whole(value));
        }
    }
}
