//! The value of a literal or a constant expression.

use std::rc::Rc;

use super::{Primitive, Type};

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Boolean(bool),
    Char(u16),
    /// An `int`, a `short` or a `byte`.
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// UTF-16, as Java holds it.
    String(Rc<[u16]>),
}

impl Constant {
    pub fn string(text: &str) -> Self {
        Self::String(text.encode_utf16().collect())
    }

    /// The type that it has as a literal.
    pub fn ty(&self) -> Type {
        Type::Primitive(match self {
            Self::Boolean(_) => Primitive::Boolean,
            Self::Char(_) => Primitive::Char,
            Self::Int(_) => Primitive::Int,
            Self::Long(_) => Primitive::Long,
            Self::Float(_) => Primitive::Float,
            Self::Double(_) => Primitive::Double,
            Self::String(_) => return Type::STRING,
        })
    }
}
