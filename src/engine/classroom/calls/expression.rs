//! Reads one Java expression over a `Random`, working it out as it goes.
//!
//! It takes the generator's methods, with or without a variable before them, `Math.abs`, numbers,
//! `+ - * / %`, parentheses and casts.

use super::value::{Objection, Type, Value};
use crate::engine::java::Random;

const UNREADABLE: Objection = "cannot be read. Write a call such as nextInt(6) + 1";
const CASTS: [(&str, Type); 4] =
    [("(int)", Type::Int), ("(long)", Type::Long), ("(float)", Type::Float), ("(double)", Type::Double)];

pub(super) struct Evaluated {
    pub value: Value,
    /// The expression in tidy Java, on a generator called `random`.
    pub java: String,
    /// It calls `nextInt(origin, bound)`.
    pub needs_jdk_17: bool,
}

pub(super) fn evaluate(call: &str, random: &mut Random) -> Result<Evaluated, Objection> {
    let mut reader = Reader { rest: call, random, java: String::new(), needs_jdk_17: false };
    let value = reader.sum()?;
    let Reader { rest, java, needs_jdk_17, .. } = reader;
    if rest.trim().is_empty() { Ok(Evaluated { value, java, needs_jdk_17 }) } else { Err(UNREADABLE) }
}

struct Reader<'a> {
    rest: &'a str,
    random: &'a mut Random,
    java: String,
    needs_jdk_17: bool,
}

impl<'a> Reader<'a> {
    fn sum(&mut self) -> Result<Value, Objection> {
        self.chain(&[" + ", " - "], Self::product)
    }

    fn product(&mut self) -> Result<Value, Objection> {
        self.chain(&[" * ", " / ", " % "], Self::factor)
    }

    fn chain(
        &mut self,
        operators: &[&str],
        operand: fn(&mut Self) -> Result<Value, Objection>,
    ) -> Result<Value, Objection> {
        let mut value = operand(self)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            value = value.apply(operator.as_bytes()[1].into(), operand(self)?)?;
        }
        Ok(value)
    }

    fn factor(&mut self) -> Result<Value, Objection> {
        if let Some(&(_, to)) = CASTS.iter().find(|(cast, _)| self.take(cast)) {
            self.java.push(' ');
            return self.factor()?.cast(to);
        }
        if self.take("(") {
            let value = self.sum()?;
            return self.take(")").then_some(value).ok_or(UNREADABLE);
        }
        // Two minus signs in a row would be Java's decrement.
        let is_negative = !self.java.ends_with('-') && self.take("-");
        if self.rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            self.number(is_negative)
        } else if is_negative {
            self.factor()?.negated()
        } else {
            self.call()
        }
    }

    fn number(&mut self, is_negative: bool) -> Result<Value, Objection> {
        let digits = self.word();
        self.java.push_str(digits);
        let signed = format!("{}{digits}", if is_negative { "-" } else { "" });
        let is_octal = digits.starts_with('0') && digits[1..].starts_with(|c: char| c.is_ascii_digit());
        let value = if digits.contains('.') {
            signed.parse().ok().filter(|_| !digits.contains(['e', 'E'])).map(Value::Double)
        } else if let Some(signed) = signed.strip_suffix(['L', 'l']) {
            signed.parse().ok().map(Value::Long)
        } else {
            signed.parse().ok().map(Value::Int)
        };
        value.filter(|_| !is_octal).ok_or("has a number that is no plain int, long (5L) or double (2.5)")
    }

    fn call(&mut self) -> Result<Value, Objection> {
        let name = self.word();
        let method = name.rsplit('.').next().unwrap_or(name);
        if name == "Math.random" {
            return Err("uses Math.random(), which takes no seed. Write nextDouble() instead");
        }
        self.java.push_str(if name == "Math.abs" { "Math." } else { "random." });
        self.java.push_str(method);
        let arguments = self.arguments()?;
        Ok(match (method, &arguments[..]) {
            ("abs", [value]) if name == "Math.abs" => value.abs()?,
            ("nextInt", []) => Value::Int(self.random.next_int()),
            ("nextInt", &[Value::Int(bound @ 1..)]) => Value::Int(self.random.next_int_below(bound)),
            ("nextInt", &[Value::Int(origin), Value::Int(bound)]) if origin < bound => {
                self.needs_jdk_17 = true;
                Value::Int(self.random.next_int_between(origin, bound))
            }
            ("nextInt", [Value::Int(_)]) => {
                return Err("throws IllegalArgumentException: the bound must be positive");
            }
            ("nextInt", [Value::Int(_), Value::Int(_)]) => {
                return Err("throws IllegalArgumentException: the bound must be greater than the origin");
            }
            ("nextLong", []) => Value::Long(self.random.next_long()),
            ("nextDouble", []) => Value::Double(self.random.next_double()),
            ("nextFloat", []) => Value::Float(self.random.next_float()),
            ("nextBoolean", []) => Value::Boolean(self.random.next_boolean()),
            _ => {
                return Err(
                    "has a call that this page does not know. It knows nextInt with up to two ints, \
                            nextLong(), nextDouble(), nextFloat(), nextBoolean() and Math.abs",
                );
            }
        })
    }

    fn arguments(&mut self) -> Result<Vec<Value>, Objection> {
        let mut arguments = Vec::new();
        if !self.take("(") {
            return Err(UNREADABLE);
        }
        while !self.take(")") {
            if !arguments.is_empty() && !self.take(", ") {
                return Err(UNREADABLE);
            }
            arguments.push(self.sum()?);
        }
        Ok(arguments)
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        let end =
            rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '_').unwrap_or(rest.len());
        self.rest = &rest[end..];
        &rest[..end]
    }

    /// Passes over `symbol` if it is next, and writes it with the spaces that it is given.
    fn take(&mut self, symbol: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(symbol.trim()) else { return false };
        self.rest = rest;
        self.java.push_str(symbol);
        true
    }
}
