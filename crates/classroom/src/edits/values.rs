//! Edits to numbers, names, calls and declarations.

use sameseed_compiler::{
    model::Constant,
    syntax::tree::{Call, Expression, ExpressionKind, Name, New, Variable},
};

use super::{EditKind, Editor, arithmetic::has_text, bytes, names::is_number};

/// Groups of methods that beginners confuse with one another.
const SIMILAR_METHODS: [&[&str]; 14] = [
    &["min", "max"],
    &["next", "nextLine"],
    &["nextInt", "nextDouble"],
    &["toLowerCase", "toUpperCase"],
    &["indexOf", "lastIndexOf"],
    &["floor", "ceil", "round"],
    &["equals", "equalsIgnoreCase"],
    &["startsWith", "endsWith", "contains"],
    &["sqrt", "abs"],
    &["add", "set"],
    &["get", "remove"],
    &["isLetter", "isDigit", "isLetterOrDigit"],
    &["isUpperCase", "isLowerCase"],
    &["hasNext", "hasNextLine", "hasNextInt"],
];
const NUMBER_STEPS: [&str; 6] =
    ["({}) / 2", "({}) * 2", "Math.sqrt({})", "Math.abs({})", "Math.pow({}, 2)", "-({})"];
const TEXT_STEPS: [&str; 4] =
    ["({}).toLowerCase()", "({}).toUpperCase()", "({}).trim()", "({}).substring(0, 1)"];

impl<'a> Editor<'a> {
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
                self.use_other_numbers(expression, f64::from(*value));
                self.use_other_starts(expression);
            }
            ExpressionKind::Literal(Constant::Double(value)) => {
                self.use_other_numbers(expression, *value);
                self.use_other_starts(expression);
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
                self.replace(EditKind::NumberType, place.clone(), format!("\"{}\"", text.escape_default()));
                let wanted = self.wrong_words().filter_map(|(_, wanted)| wanted.parse::<char>().ok());
                let other_case =
                    if text.is_lowercase() { text.to_ascii_uppercase() } else { text.to_ascii_lowercase() };
                for other in wanted.chain([other_case]).filter(char::is_ascii) {
                    self.replace(EditKind::Constant, place.clone(), format!("'{}'", other.escape_default()));
                }
            }
            ExpressionKind::Name(_) => {
                if let Some(ty) = self.names.type_of(expression) {
                    self.use_variables(EditKind::Variable, expression, ty);
                    self.use_hidden_field(expression);
                    self.use_other_objects(expression, self.text(expression.span));
                    self.use_as_index(expression, ty);
                    if ty == "int" && self.source[..place.start].trim_end().ends_with(['=', '(']) {
                        ["0", "1"]
                            .into_iter()
                            .for_each(|number| self.replace(EditKind::Value, place.clone(), number));
                    }
                }
            }
            ExpressionKind::Field { target, name } => self.edit_field(expression, target, name),
            ExpressionKind::Call(call) => self.edit_call(expression, call),
            ExpressionKind::New(new) => self.edit_new(expression, new),
            _ => {}
        }
    }

    fn use_variables(&mut self, kind: EditKind, expression: &Expression, ty: &str) {
        let is_plain_number = |ty| is_number(ty) && ty != "char";
        for variable in self.names.variables_at(expression.span) {
            let other = self.names.type_of_variable(variable).unwrap_or_default();
            if other == ty || is_plain_number(other) && is_plain_number(ty) {
                self.replace(kind, bytes(expression.span), &*variable.name.text);
            }
        }
    }

    fn use_as_index(&mut self, name: &Expression, ty: &str) {
        let is_in_brackets = self.source[..name.span.start as usize].ends_with('[');
        if ty == "int" && !is_in_brackets && !self.line(name.span.line).trim_start().starts_with("for") {
            for array in self.names.variables_at(name.span) {
                let item = match self.names.type_of_variable(array).unwrap_or_default() {
                    "int[]" | "double[]" => "[{}]",
                    ty if ty.ends_with("List<Integer>") || ty.ends_with("List<Double>") => ".get({})",
                    _ => continue,
                };
                self.wrap(EditKind::IndexOrItem, name, &format!("{}{item}", array.name.text));
            }
        }
    }

    fn use_hidden_field(&mut self, name: &Expression) {
        let text = self.text(name.span);
        if self.names.variables_at(name.span).filter(|variable| &*variable.name.text == text).count() > 1 {
            self.wrap(EditKind::Shadowing, name, "this.{}");
        }
    }

    /// A method that is given an object of its own class can confuse that object's fields with its own.
    fn use_other_objects(&mut self, whole: &Expression, field: &str) {
        let Some(class) = self.names.class_with_field(field, whole.span) else { return };
        let objects = self.names.variables_at(whole.span).filter(|other| self.text(other.ty.span) == class);
        let objects: Vec<_> = objects.map(|object| &*object.name.text).collect();
        for object in objects.iter().chain(objects.first().and(Some(&"this"))) {
            self.replace(EditKind::Variable, bytes(whole.span), format!("{object}.{field}"));
        }
    }

    /// The first wrong word of each failed run, with the right one.
    fn wrong_words(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.alignments.iter().filter_map(|alignment| alignment.first_wrong_word())
    }

    /// Tries the numbers that would make up for the difference in the output, and the program's other numbers.
    fn use_other_numbers(&mut self, literal: &Expression, value: f64) {
        const MAX_OTHERS: usize = 5;
        let is_decimal = self.names.type_of(literal) == Some("double");
        let number =
            |word: &str| word.parse::<f64>().ok().or(word.parse::<char>().ok().map(|c| u32::from(c).into()));
        let differences =
            self.wrong_words().filter_map(|(actual, wanted)| number(actual).zip(number(wanted)));
        let fitting = differences.take(2).flat_map(|(actual, wanted)| {
            [
                value + wanted - actual,
                value - wanted + actual,
                value * wanted / actual,
                value * actual / wanted,
            ]
        });
        let mut others: Vec<_> = (self.parts.expressions.iter())
            .filter_map(|other| self.text(other.span).parse::<f64>().ok())
            .filter(|&other| other > 2.0 && other != value)
            .collect();
        others.sort_by(|one, other| (one - value).abs().total_cmp(&(other - value).abs()));
        others.dedup();
        others.truncate(if value > 2.0 { MAX_OTHERS } else { 0 });
        // The size of a band is often confused with its upper end.
        let width = others.iter().find(|&&other| other < value).map(|other| value - other);
        others.extend(width);
        for other in fitting.filter(|_| value >= 2.0 || is_decimal).chain(others) {
            // A number with many decimals would be a coincidence.
            let rounded = if is_decimal { (other * 1000.0).round() / 1000.0 } else { other.round() };
            if (other - rounded).abs() < 1e-9 && (0.0..1e9).contains(&rounded) {
                let text = if is_decimal { format!("{rounded:?}") } else { rounded.to_string() };
                self.replace(EditKind::Value, bytes(literal.span), text);
            }
        }
    }

    /// A search for the largest or the smallest value often starts from a number that some input goes past.
    fn use_other_starts(&mut self, literal: &Expression) {
        let is_start =
            |variable: &&Variable| variable.value.as_ref().is_some_and(|value| value.span == literal.span);
        if self.parts.variables.iter().any(is_start) && !self.line(literal.span.line).contains("for") {
            for other in ["Integer.MIN_VALUE", "Integer.MAX_VALUE"] {
                self.replace(EditKind::Value, bytes(literal.span), other);
            }
        }
    }

    fn edit_field(&mut self, whole: &Expression, target: &Expression, name: &Name) {
        let place = bytes(name.span);
        match (&*name.text, &target.kind) {
            ("MIN_VALUE", _) => {
                self.replace(EditKind::Constant, place, "MAX_VALUE");
                self.replace(EditKind::Constant, bytes(whole.span), "Integer.MIN_VALUE");
            }
            ("MAX_VALUE", _) => self.replace(EditKind::Constant, place, "MIN_VALUE"),
            // The rows and the columns of a grid are easily confused.
            ("length", ExpressionKind::Index { array, .. }) => {
                self.replace(EditKind::Variable, bytes(target.span), self.text(array.span))
            }
            ("length", _) if self.names.type_of(target).is_some_and(|ty| ty.ends_with("[][]")) => {
                self.wrap(EditKind::Variable, target, "{}[0]")
            }
            // An array may be only partly filled.
            ("length", _) => self.use_variables(EditKind::Variable, whole, "int"),
            _ => {
                for other in self.names.fields_like(&name.text) {
                    self.replace(EditKind::Variable, place.clone(), other);
                }
                self.use_other_objects(whole, &name.text);
            }
        }
    }

    fn edit_call(&mut self, whole: &Expression, call: &Call) {
        let (name, place) = (&*call.name.text, bytes(call.name.span));
        match name {
            "print" => self.replace(EditKind::LineEnd, place.clone(), "println"),
            "println" => self.replace(EditKind::LineEnd, place.clone(), "print"),
            _ => {
                for other in self.names.methods_like(name) {
                    self.replace(EditKind::Method, place.clone(), other);
                }
                let similar = SIMILAR_METHODS.iter().filter(|names| names.contains(&name)).copied().flatten();
                similar.for_each(|other| self.replace(EditKind::Method, place.clone(), *other));
            }
        }
        if call.target.is_none()
            && self.names.method_at(place.start).is_some_and(|method| &*method.name.text == name)
        {
            self.wrap(EditKind::Overriding, whole, "super.{}");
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
                && self.names.type_of(target).is_some_and(|ty| self.names.type_of(argument) == Some(ty))
            {
                self.swap(target.span, argument.span);
            }
        }
        match name {
            "nextInt" if call.arguments.is_empty() => {
                self.replace(EditKind::NumberType, bytes(call.name.span), "nextLong")
            }
            "parseInt" => self.replace(
                EditKind::NumberType,
                whole.span.start as usize..call.name.span.end as usize,
                "Long.parseLong",
            ),
            "charAt" => self.wrap(EditKind::MissingStep, whole, "Character.toLowerCase({})"),
            "printf" | "format" => {
                let end = whole.span.end as usize - 1;
                for variable in self.names.variables_at(whole.span) {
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
            for variable in self.names.variables_at(whole.span) {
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
        let (ty, text) = (self.names.type_of(value), self.text(value.span));
        let is_read = text.ends_with("nextInt()") || text.ends_with("nextDouble()");
        if self.names.may_be_text(value) && !text.contains("Math.") && !text.starts_with("String.format") {
            TEXT_STEPS.into_iter().for_each(|step| self.wrap(EditKind::MissingStep, value, step));
        }
        if self.names.may_be_number(value) && !is_read {
            NUMBER_STEPS.into_iter().for_each(|step| self.wrap(EditKind::MissingStep, value, step));
            let is_number =
                |variable: &&Variable| self.names.type_of_variable(variable).is_some_and(is_number);
            for variable in self.names.variables_at(value.span).filter(is_number).take(6).collect::<Vec<_>>()
            {
                for sign in ["+", "-", "*"] {
                    self.wrap(EditKind::MissingStep, value, &format!("{{}} {sign} {}", variable.name.text));
                }
            }
            self.wrap(EditKind::NumberType, value, "\"\" + {}");
            if text.contains('\'') || text.contains("charAt") {
                self.wrap(EditKind::NumberType, value, "(char) ({})");
            }
            if ty == Some("char") {
                self.wrap(EditKind::MissingStep, value, "({} - '0')");
            }
        }
        // Two variables that share an array or a list change together.
        match ty.filter(|_| matches!(value.kind, ExpressionKind::Name(_) | ExpressionKind::Field { .. })) {
            Some(ty) if ty.ends_with("[]") => self.wrap(EditKind::MissingStep, value, "{}.clone()"),
            Some(ty) if ty.contains("List<") => {
                self.wrap(EditKind::MissingStep, value, "new java.util.ArrayList<>({})")
            }
            _ => {}
        }
    }

    pub(super) fn edit_variables(&mut self) {
        for variable in &self.parts.variables {
            if !self.is_reached(variable.name.span) {
                continue;
            }
            let wider: &[&str] = match self.text(variable.ty.span) {
                "int" => &["double", "long"],
                "float" | "long" => &["double"],
                "byte" | "short" => &["int"],
                _ => &[],
            };
            wider.iter().for_each(|ty| self.replace(EditKind::NumberType, bytes(variable.ty.span), *ty));
            let before_type = self.source[..variable.ty.span.start as usize].trim_end();
            if let Some(start) = before_type.strip_suffix("static").map(str::len) {
                self.replace(EditKind::SharedField, start..before_type.len(), "");
            }
            let is_namesake = |other: &&&Variable| other.name.text == variable.name.text;
            if variable.value.is_some() && self.parts.variables.iter().filter(is_namesake).count() > 1 {
                self.replace(EditKind::Shadowing, bytes(variable.ty.span), "");
            }
            variable.value.iter().for_each(|value| self.edit_whole(value));
        }
    }
}
