//! A linked program: all that its runs share.

use std::{ops::Range, rc::Rc};

use sameseed_compiler::{diagnostic::Diagnostic, model::Primitive};

use crate::{
    Place,
    native::{Native, Text},
    op::{Address, ClassIndex, Op, Register},
};

/// The class of `null` and of freed objects, which has no members and no supertypes.
pub const NO_CLASS: ClassIndex = 0;
pub const OBJECT: ClassIndex = 1;

#[derive(Default)]
pub struct Image {
    pub start: Address,
    pub code: Vec<Op>,
    /// One for each instruction.
    pub places: Vec<Place>,
    /// In the order of their code.
    pub functions: Vec<Function>,
    pub classes: Vec<RuntimeClass>,
    /// For each static field, whether it holds a reference.
    pub statics: Vec<bool>,
    pub literals: Vec<Text>,
    pub templates: Vec<Vec<Part>>,
    pub natives: Vec<NativeMethod>,
    pub string: ClassIndex,
    pub class_class: ClassIndex,
    /// By [`Primitive`].
    pub boxes: [ClassIndex; 8],
    /// By [`Exception`](super::native::Exception).
    pub exceptions: Vec<ClassIndex>,
    pub file_names: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

impl Image {
    pub fn class(&self, class: ClassIndex) -> &RuntimeClass {
        &self.classes[class as usize]
    }

    #[inline]
    pub fn is_subtype(&self, class: ClassIndex, of: ClassIndex) -> bool {
        class == of || self.class(class).supertypes.contains(&of)
    }

    pub fn function_at(&self, address: Address) -> &Function {
        &self.functions[self.functions.partition_point(|function| function.start <= address) - 1]
    }
}

#[derive(Default)]
pub struct Function {
    /// `None` if no stack trace shows it.
    pub name: Option<MethodName>,
    /// A JDK runs an instance initializer as a part of the constructor.
    pub hides_caller: bool,
    pub start: Address,
    pub registers: u32,
    /// The innermost first.
    pub handlers: Vec<Handler>,
    /// The innermost first, and only in the program's own code.
    pub loops: Vec<Loop>,
    /// In order, and only in the program's own code.
    pub null_checks: Vec<NullCheck>,
}

#[derive(Clone)]
pub struct MethodName {
    pub class: Rc<str>,
    pub method: Rc<str>,
}

pub struct Handler {
    pub covers: Range<Address>,
    pub class: ClassIndex,
    /// Receives the exception.
    pub register: Register,
    pub start: Address,
}

pub struct Loop {
    pub covers: Range<Address>,
    pub place: Place,
}

/// An instruction that throws on `null`.
pub struct NullCheck {
    pub address: Address,
    pub message: Option<String>,
    /// What was `null`, as the source has it.
    pub culprit: Option<String>,
}

pub struct NativeMethod {
    pub name: MethodName,
    pub function: Native,
    pub result: ClassIndex,
}

/// Of a concatenation.
pub enum Part {
    Text(Text),
    Primitive(Primitive),
    String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Class,
    Interface,
    Primitive(Primitive),
    /// With the class of its elements.
    Array(ClassIndex),
}

#[derive(Default)]
pub struct RuntimeClass {
    /// As `getName()` gives it.
    pub name: Rc<str>,
    pub simple_name: Rc<str>,
    pub shape: Shape,
    pub is_in_program: bool,
    /// A helper of our library, which a JDK does not have by this name.
    pub is_ours_alone: bool,
    pub superclass: Option<ClassIndex>,
    /// All but itself.
    pub supertypes: Vec<ClassIndex>,
    /// By offset, so with those that it inherits.
    pub fields: Vec<Field>,
    /// Where a virtual call goes, by the index in the instruction.
    pub methods: Vec<Option<Address>>,
    pub initializer: Option<Address>,
}

#[derive(Clone)]
pub struct Field {
    pub name: Rc<str>,
    pub is_reference: bool,
}
