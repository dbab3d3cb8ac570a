//! Java's types, and how they are erased and written.

use std::rc::Rc;

use super::{ClassId, Model, TypeVariableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    pub const ALL: [Self; 8] = [
        Self::Boolean,
        Self::Byte,
        Self::Short,
        Self::Char,
        Self::Int,
        Self::Long,
        Self::Float,
        Self::Double,
    ];

    pub fn name(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double"][self as usize]
    }

    pub fn box_name(self) -> &'static str {
        ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"][self as usize]
    }

    pub fn box_class(self) -> ClassId {
        ClassId((ClassId::FIRST_NAMES.len() + self as usize) as u32)
    }

    /// The primitive that `class` is the box of.
    pub fn in_box(class: ClassId) -> Option<Self> {
        Self::ALL.into_iter().find(|primitive| primitive.box_class() == class)
    }

    pub fn is_numeric(self) -> bool {
        self != Self::Boolean
    }

    pub fn is_integral(self) -> bool {
        (Self::Byte..=Self::Long).contains(&self)
    }

    /// Whether a value converts to `other` without a cast.
    pub fn widens_to(self, other: Self) -> bool {
        self == other || self.is_numeric() && self < other && other != Self::Char
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Primitive(Primitive),
    Void,
    /// The type of `null`.
    Null,
    /// A class or interface. The arguments are `None` if it has no type parameters, or is used raw.
    Class(ClassId, Option<Rc<[Type]>>),
    Array(Rc<Type>),
    Variable(TypeVariableId),
    /// `? extends T`, only as a type argument. A plain `?` extends `Object`.
    Extends(Rc<Type>),
    /// `? super T`, only as a type argument.
    Super(Rc<Type>),
    /// An intersection type, `A & B`. It erases to its first part.
    Intersection(Rc<[Type]>),
    /// A type argument that is still being inferred. It erases to `Object`.
    Unknown(u32),
    /// The type of an expression whose error has been reported. It fits everywhere, so that one error causes no others.
    Error,
}

impl Type {
    pub const BOOLEAN: Self = Self::Primitive(Primitive::Boolean);
    pub const INT: Self = Self::Primitive(Primitive::Int);
    pub const OBJECT: Self = Self::of(ClassId::OBJECT);
    pub const STRING: Self = Self::of(ClassId::STRING);
    pub const THROWABLE: Self = Self::of(ClassId::THROWABLE);

    pub const fn of(class: ClassId) -> Self {
        Self::Class(class, None)
    }

    pub fn array(self) -> Self {
        if self.is_error() { self } else { Self::Array(Rc::new(self)) }
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Self::Class(class, _) = self { Some(*class) } else { None }
    }

    pub fn arguments(&self) -> &[Type] {
        if let Self::Class(_, Some(arguments)) = self { arguments } else { &[] }
    }

    pub fn primitive(&self) -> Option<Primitive> {
        if let Self::Primitive(primitive) = self { Some(*primitive) } else { None }
    }

    pub fn element(&self) -> Option<&Type> {
        if let Self::Array(element) = self { Some(element) } else { None }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Primitive(_) | Self::Void)
    }

    pub fn is_error(&self) -> bool {
        matches!(self, Self::Error)
    }

    /// The box of a primitive, or else the type itself.
    pub fn boxed(&self) -> Self {
        self.primitive().map_or_else(|| self.clone(), |primitive| Self::of(primitive.box_class()))
    }

    /// The types that this one is built from.
    pub fn parts(&self) -> &[Type] {
        match self {
            Self::Class(_, Some(parts)) | Self::Intersection(parts) => parts,
            Self::Array(part) | Self::Extends(part) | Self::Super(part) => std::slice::from_ref(part),
            _ => &[],
        }
    }

    /// Whether `test` holds for this type, or for any inside it.
    pub fn mentions(&self, test: &impl Fn(&Type) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.mentions(test))
    }

    /// This type, with each part for which `replacement` returns a type replaced by that type.
    pub fn replace(&self, replacement: &impl Fn(&Type) -> Option<Type>) -> Self {
        let all = |parts: &[Type]| parts.iter().map(|part| part.replace(replacement)).collect();
        replacement(self).unwrap_or_else(|| match self {
            Self::Class(class, Some(arguments)) => Self::Class(*class, Some(all(arguments))),
            Self::Intersection(parts) => Self::Intersection(all(parts)),
            Self::Array(element) => match element.replace(replacement) {
                Self::Extends(bound) => Self::Extends(Rc::new(Self::Array(bound))),
                element => element.array(),
            },
            Self::Extends(bound) => match bound.replace(replacement) {
                Self::Super(_) => Self::Extends(Rc::new(Self::OBJECT)),
                wildcard @ Self::Extends(_) => wildcard,
                bound => Self::Extends(Rc::new(bound)),
            },
            Self::Super(bound) => match bound.replace(replacement) {
                Self::Extends(_) => Self::Extends(Rc::new(Self::OBJECT)),
                wildcard @ Self::Super(_) => wildcard,
                bound => Self::Super(Rc::new(bound)),
            },
            _ => self.clone(),
        })
    }
}

impl Model {
    /// What is left of a type at run time: a primitive, `Void`, `Null`, a class without arguments, or an array.
    pub fn erase(&self, ty: &Type) -> Type {
        match ty {
            Type::Class(class, _) => Type::of(*class),
            Type::Array(element) => self.erase(element).array(),
            Type::Variable(variable) => self.erase(&self[*variable].upper_bound),
            Type::Extends(bound) => self.erase(bound),
            Type::Intersection(parts) => self.erase(&parts[0]),
            Type::Super(_) | Type::Unknown(_) => Type::OBJECT,
            Type::Primitive(_) | Type::Void | Type::Null | Type::Error => ty.clone(),
        }
    }

    /// A type as a program would write it, without packages.
    pub fn describe(&self, ty: &Type) -> String {
        let list = |types: &[Type], separator| {
            types.iter().map(|ty| self.describe(ty)).collect::<Vec<_>>().join(separator)
        };
        match ty {
            Type::Primitive(primitive) => primitive.name().into(),
            Type::Void => "void".into(),
            Type::Null => "null".into(),
            Type::Class(class, _) if self[*class].name.is_empty() => {
                self[*class].supertypes().last().map_or_else(String::new, |named| self.describe(named))
            }
            Type::Class(class, None) => self[*class].name.to_string(),
            Type::Class(class, Some(arguments)) => {
                format!("{}<{}>", self[*class].name, list(arguments, ", "))
            }
            Type::Array(element) => format!("{}[]", self.describe(element)),
            Type::Variable(variable) => self[*variable].name.to_string(),
            Type::Extends(bound) if **bound != Type::OBJECT => format!("? extends {}", self.describe(bound)),
            Type::Super(bound) => format!("? super {}", self.describe(bound)),
            Type::Intersection(parts) => list(parts, " & "),
            Type::Extends(_) | Type::Unknown(_) | Type::Error => "?".into(),
        }
    }
}
