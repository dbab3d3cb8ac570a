//! Java's primitive values, and its arithmetic on them.

use std::fmt;

use crate::engine::java::printf::shortest;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Boolean(bool),
}

/// The numeric types, each wider than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Type {
    Int,
    Long,
    Float,
    Double,
}

/// Completes a sentence that starts with the call.
pub(super) type Objection = &'static str;

impl Value {
    pub(super) fn cast(self, to: Type) -> Result<Self, Objection> {
        let is_whole = self.kind()? <= Type::Long;
        let (whole, real) = self.widened();
        Ok(match to {
            Type::Int => Self::Int(if is_whole { whole as i32 } else { real as i32 }),
            Type::Long => Self::Long(whole),
            Type::Float => Self::Float(if is_whole { whole as f32 } else { real as f32 }),
            Type::Double => Self::Double(real),
        })
    }

    /// One of `+ - * / %`. Working in the wider type and narrowing gives what Java gives.
    pub(super) fn apply(self, operator: char, other: Self) -> Result<Self, Objection> {
        let kind = self.kind()?.max(other.kind()?);
        let ((a, x), (b, y)) = (self.cast(kind)?.widened(), other.cast(kind)?.widened());
        let (whole, real) = match operator {
            '+' => (a.wrapping_add(b), x + y),
            '-' => (a.wrapping_sub(b), x - y),
            '*' => (a.wrapping_mul(b), x * y),
            _ if y == 0.0 => return Err("divides by zero"),
            '/' => (a.wrapping_div(if b == 0 { 1 } else { b }), x / y),
            _ if kind > Type::Long => {
                return Err("takes the remainder of a fraction, which this page cannot do");
            }
            _ => (a.wrapping_rem(b), 0.0),
        };
        if real.abs() > f32::MAX.into() {
            return Err("grows too large");
        }
        if kind <= Type::Long { Self::Long(whole) } else { Self::Double(real) }.cast(kind)
    }

    pub(super) fn negated(self) -> Result<Self, Objection> {
        self.apply('*', Self::Int(-1))
    }

    pub(super) fn abs(self) -> Result<Self, Objection> {
        self.kind()?;
        if self.widened().1.is_sign_negative() { self.negated() } else { Ok(self) }
    }

    fn kind(self) -> Result<Type, Objection> {
        match self {
            Self::Int(_) => Ok(Type::Int),
            Self::Long(_) => Ok(Type::Long),
            Self::Float(_) => Ok(Type::Float),
            Self::Double(_) => Ok(Type::Double),
            Self::Boolean(_) => Err("does arithmetic on a boolean"),
        }
    }

    /// As a `long` and as a `double`.
    fn widened(self) -> (i64, f64) {
        match self {
            Self::Int(value) => (value.into(), value.into()),
            Self::Long(value) => (value, value as f64),
            Self::Float(value) => (value as i64, value.into()),
            Self::Double(value) => (value as i64, value),
            Self::Boolean(_) => (0, 0.0),
        }
    }
}

/// As `println` shows it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Int(_) | Self::Long(_) => self.widened().0.fmt(f),
            Self::Float(value) => f.write_str(&shortest(value)),
            Self::Double(value) => f.write_str(&shortest(value)),
            Self::Boolean(value) => value.fmt(f),
        }
    }
}
