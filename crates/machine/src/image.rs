//! A linked program: the read-only data that all its runs share.

use std::{ops::Range, rc::Rc};

use sameseed_compiler::{diagnostic::Diagnostic, model::Primitive};

use crate::{
    Place,
    debug::info::{DebugInfo, SteppedFunction},
    native::{Native, Text},
    op::{Address, ClassIndex, Op, Register},
};

/// The class of `null` and of freed objects, which has no members and no supertypes.
pub const NO_CLASS: ClassIndex = 0;
pub const OBJECT: ClassIndex = 1;

#[derive(Clone, Default)]
pub struct Image {
    pub start: Address,
    pub code: Vec<Op>,
    /// The source line of each instruction.
    pub places: Vec<Place>,
    /// The functions, sorted by address.
    pub functions: Vec<Function>,
    pub classes: Vec<RuntimeClass>,
    /// For each static field, whether it holds a reference.
    pub statics: Vec<bool>,
    pub literals: Vec<Text>,
    pub templates: Vec<Vec<Part>>,
    pub natives: Vec<NativeMethod>,
    pub string: ClassIndex,
    pub class_class: ClassIndex,
    /// The box classes, indexed by [`Primitive`].
    pub boxes: [ClassIndex; 8],
    /// The classes that the machine can throw, indexed by [`Exception`](crate::native::Exception).
    pub exceptions: Vec<ClassIndex>,
    /// What reflection can see. Empty unless the program uses it.
    pub entries: Vec<Entry>,
    /// The only file whose tests are run, or `None` for all.
    pub tested_file: Option<usize>,
    /// The errors that `Op::Uncompiled` refers to.
    pub errors: Vec<Diagnostic>,
    pub file_names: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    pub debug: DebugInfo,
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

#[derive(Clone, Default)]
pub struct Function {
    /// `None` if no stack trace shows it.
    pub name: Option<MethodName>,
    /// Whether a stack trace omits the caller. A JDK runs an instance initializer as part of the constructor.
    pub hides_caller: bool,
    pub start: Address,
    pub registers: u32,
    /// The exception handlers, with the innermost first.
    pub handlers: Vec<Handler>,
    /// The loops, with the innermost first. Empty for a library function.
    pub loops: Vec<Loop>,
    /// The null checks, sorted by address. Empty for a library function.
    pub null_checks: Vec<NullCheck>,
    /// `None` unless the debugger steps through it.
    pub stepped: Option<SteppedFunction>,
}

#[derive(Clone)]
pub struct MethodName {
    pub class: Rc<str>,
    pub method: Rc<str>,
}

#[derive(Clone)]
pub struct Handler {
    pub covers: Range<Address>,
    pub class: ClassIndex,
    /// The register that receives the exception.
    pub register: Register,
    pub start: Address,
}

#[derive(Clone)]
pub struct Loop {
    pub covers: Range<Address>,
    pub place: Place,
    /// The instructions of the body, if only an exception or `System.exit` can end the loop from there.
    pub endless_body: Option<Range<Address>>,
}

/// An instruction that throws on `null`.
#[derive(Clone)]
pub struct NullCheck {
    pub address: Address,
    pub message: Option<String>,
    /// The source text of the expression that is checked.
    pub culprit: Option<String>,
}

#[derive(Clone)]
pub struct NativeMethod {
    pub name: MethodName,
    pub function: Native,
    pub result: ClassIndex,
}

/// One part of a string concatenation: fixed text, or the type of the next value.
#[derive(Clone)]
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
    /// An array, with the class of its elements.
    Array(ClassIndex),
}

#[derive(Clone, Default)]
pub struct RuntimeClass {
    /// The name that `getName()` returns.
    pub name: Rc<str>,
    pub simple_name: Rc<str>,
    pub shape: Shape,
    pub is_in_program: bool,
    /// Whether this is a helper class of our library, which a JDK does not have by this name.
    pub is_library_internal: bool,
    pub superclass: Option<ClassIndex>,
    /// Every class and interface that this one inherits from.
    pub supertypes: Vec<ClassIndex>,
    /// The instance fields, including inherited ones, indexed by offset.
    pub fields: Vec<Field>,
    /// The virtual method table, indexed by the selector in a `CallVirtual`.
    pub methods: Vec<Option<Address>>,
    pub initializer: Option<Address>,
    /// What `getModifiers()` returns.
    pub modifiers: u16,
    /// The indexes of the static fields that hold an enum's constants.
    pub constants: Vec<u32>,
    /// Its index in the image's entries, if reflection can see its members.
    pub entry: Option<u32>,
}

/// A declaration, or a part of one, as reflection sees it.
#[derive(Clone)]
pub struct Entry {
    pub role: Role,
    /// A member's name, or the text of a generic type. Empty for a type that is just a class.
    pub name: Rc<str>,
    /// For a member, what `getModifiers()` returns. For a type, 1 if it has type arguments. For a class, the
    /// bits of `link/class_file.rs`.
    pub modifiers: u16,
    /// The class that declares a member, or the erasure of a type.
    pub class: ClassIndex,
    pub parts: Vec<u32>,
    pub place: Option<Place>,
}

/// What an entry is to the entry that it is a part of. The order is that of the constants in `Mirror.java`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Class,
    Field,
    Method,
    Constructor,
    Annotation,
    MemberClass,
    Enclosing,
    Superclass,
    Interface,
    /// A method's result, or a field's type.
    Result,
    Parameter,
    Thrown,
    TypeParameter,
    TypeArgument,
    /// A method that javac would add to a serializable class. Only serialization sees it.
    Bridge,
}

#[derive(Clone)]
pub struct Field {
    pub name: Rc<str>,
    pub is_reference: bool,
}
