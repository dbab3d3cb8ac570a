//! A checked program: its classes and their members, with every name resolved and every type known.

pub mod body;
mod constant;
mod types;
pub mod walk;

use std::{
    collections::{HashMap, HashSet},
    ops::{Index, IndexMut},
    rc::Rc,
};

pub use constant::Constant;
pub use types::{Primitive, Type};

use crate::{
    diagnostic::Diagnostic,
    source::{FileId, Span},
    syntax::tree::{ClassKind, Modifiers},
};

/// Library classes are read when they are first needed, so the tables grow until the program is linked.
#[derive(Debug, Default)]
pub struct Model {
    pub classes: Vec<Class>,
    pub methods: Vec<Method>,
    pub fields: Vec<Field>,
    pub locals: Vec<Local>,
    pub type_variables: Vec<TypeVariable>,
    /// The program's annotations that are kept for reflection.
    pub annotations: HashMap<Annotated, Rc<[Annotation]>>,
    /// The class of each annotation that is written anywhere in the program.
    pub used_annotations: HashSet<ClassId>,
    /// The methods of lenient files that have an error, each with its first. They have no body.
    pub uncompiled: HashMap<MethodId, Diagnostic>,
    /// The classes and local variables before these indexes belong to the library, or to earlier programs.
    first_class: usize,
    first_local: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Annotated {
    Class(ClassId),
    Method(MethodId),
    Field(FieldId),
}

#[derive(Debug)]
pub struct Annotation {
    pub class: ClassId,
    /// A value for each of the class's methods, in their order, with the defaults filled in.
    pub values: Vec<body::Expression>,
}

macro_rules! ids {
    ($($id:ident indexes $table:ident of $item:ident;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $id(pub u32);

        impl Index<$id> for Model {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$table[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Model {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$table[id.0 as usize]
            }
        }

        impl $item {
            pub fn add_to(self, model: &mut Model) -> $id {
                model.$table.push(self);
                $id(model.$table.len() as u32 - 1)
            }
        }
    )*};
}

ids! {
    ClassId indexes classes of Class;
    MethodId indexes methods of Method;
    FieldId indexes fields of Field;
    LocalId indexes locals of Local;
    TypeVariableId indexes type_variables of TypeVariable;
}

impl ClassId {
    pub const OBJECT: Self = Self(0);
    pub const STRING: Self = Self(1);
    pub const THROWABLE: Self = Self(2);
    pub const EXCEPTION: Self = Self(3);
    pub const RUNTIME_EXCEPTION: Self = Self(4);
    pub const ERROR: Self = Self(5);

    /// The classes of `java.lang` that have the ids above. The boxes follow, in the order of [`Primitive::ALL`].
    pub const FIRST_NAMES: [&str; 6] =
        ["Object", "String", "Throwable", "Exception", "RuntimeException", "Error"];
}

/// Until a library class is loaded, only its names and its span are filled in.
#[derive(Debug)]
pub struct Class {
    /// Empty for an anonymous class.
    pub name: Rc<str>,
    /// The name that `getName()` returns, such as `java.util.Map$Entry` or `Main$1`.
    pub binary_name: Rc<str>,
    pub package: Rc<str>,
    pub kind: ClassKind,
    /// The modifiers, including implicit ones.
    pub modifiers: Modifiers,
    /// The class in whose body this one is declared.
    pub enclosing: Option<ClassId>,
    pub type_parameters: Vec<TypeVariableId>,
    /// `None` only for `Object`. An interface has `Object` here.
    pub superclass: Option<Type>,
    pub interfaces: Vec<Type>,
    /// The fields in source order, and then the hidden ones for the enclosing object and captured variables.
    pub fields: Vec<FieldId>,
    /// The methods and constructors.
    pub methods: Vec<MethodId>,
    pub member_classes: Vec<ClassId>,
    /// A method that runs the static fields' initializers and the static blocks, in source order.
    pub static_initializer: Option<MethodId>,
    /// The same for instance fields and blocks. A constructor's body calls it, right after `super(…)`.
    pub instance_initializer: Option<MethodId>,
    /// The body of a lenient file that declares this class. If that body has an error, the class does not exist.
    pub lenient_body: Option<MethodId>,
    pub span: Span,
}

impl Class {
    pub fn is_in_library(&self) -> bool {
        self.span.file == FileId::LIBRARY
    }

    pub fn is_interface(&self) -> bool {
        self.kind == ClassKind::Interface
    }

    pub fn supertypes(&self) -> impl Iterator<Item = &Type> {
        self.superclass.iter().chain(&self.interfaces)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodKind {
    Method,
    Constructor,
    Initializer,
    /// Starts the program. No stack trace shows it.
    Entry,
}

#[derive(Debug)]
pub struct Method {
    pub kind: MethodKind,
    /// `<init>` for a constructor or an instance initializer, and `<clinit>` for a static one.
    pub name: Rc<str>,
    pub class: ClassId,
    /// The modifiers, including implicit ones.
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeVariableId>,
    pub parameters: Vec<Type>,
    pub is_variadic: bool,
    pub result: Type,
    pub throws: Vec<Type>,
    /// `None` if the method is abstract or native, or is in the library and has not been checked yet.
    pub body: Option<Rc<body::Body>>,
    pub span: Span,
}

impl Method {
    /// A `void` method with no parameters and no body yet.
    pub fn plain(kind: MethodKind, name: &str, class: ClassId, modifiers: Modifiers, span: Span) -> Self {
        Self {
            kind,
            name: name.into(),
            class,
            modifiers,
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            is_variadic: false,
            result: Type::Void,
            throws: Vec::new(),
            body: None,
            span,
        }
    }

    pub fn is_static(&self) -> bool {
        self.modifiers.contains(Modifiers::STATIC)
    }

    pub fn is_abstract(&self) -> bool {
        self.modifiers.contains(Modifiers::ABSTRACT)
    }
}

#[derive(Debug)]
pub struct Field {
    pub name: Rc<str>,
    pub class: ClassId,
    pub modifiers: Modifiers,
    pub ty: Type,
    /// Whether its declaration gives it a value, which the class's initializer assigns.
    pub has_value: bool,
    /// Whether the compiler generated it, so that no source can name it.
    pub is_hidden: bool,
    pub span: Span,
}

impl Field {
    pub fn is_static(&self) -> bool {
        self.modifiers.contains(Modifiers::STATIC)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKind {
    Variable,
    /// A parameter of a method, a lambda or a `catch`.
    Parameter,
    /// A pattern variable. It is in scope only where it has a value.
    Binding,
    /// A variable that the compiler generated, which no source can name.
    Hidden,
}

#[derive(Debug)]
pub struct Local {
    pub kind: LocalKind,
    pub name: Rc<str>,
    pub ty: Type,
    pub is_final: bool,
    /// The value of a `final` variable that was declared with a constant.
    pub constant: Option<Constant>,
    pub span: Span,
}

/// A type parameter, or the capture of a wildcard.
#[derive(Debug)]
pub struct TypeVariable {
    pub name: Rc<str>,
    pub upper_bound: Type,
    pub lower_bound: Option<Type>,
    pub is_capture: bool,
}

impl Model {
    /// The classes of the program, including member, local and anonymous ones.
    pub fn own_classes(&self) -> impl Iterator<Item = ClassId> {
        (self.first_class..self.classes.len()).map(|index| ClassId(index as u32)).filter(|&class| {
            !self[class].is_in_library()
                && self[class].lenient_body.is_none_or(|body| !self.uncompiled.contains_key(&body))
        })
    }

    /// The methods, constructors and initializers of a class.
    pub fn methods_and_initializers(&self, class: ClassId) -> impl Iterator<Item = MethodId> {
        let class = &self[class];
        class.methods.iter().copied().chain(class.static_initializer).chain(class.instance_initializer)
    }

    /// The local variables that have been checked since the program began.
    pub(crate) fn recent_locals(&self) -> &[Local] {
        &self.locals[self.first_local..]
    }

    /// Hides the program, and frees its bodies. Its ids stay taken, because the library's are among them.
    pub(crate) fn forget_program(&mut self) {
        self.uncompiled.clear();
        self.annotations.clear();
        self.used_annotations.clear();
        let methods: Vec<_> =
            self.own_classes().flat_map(|class| self.methods_and_initializers(class)).collect();
        methods.into_iter().for_each(|method| self[method].body = None);
        (self.first_class, self.first_local) = (self.classes.len(), self.locals.len());
    }

    /// Whether `class` is `ancestor`, or extends or implements it. `class` must be loaded.
    pub fn inherits(&self, class: ClassId, ancestor: ClassId) -> bool {
        self.ancestors(class).contains(&ancestor)
    }

    /// `class`, its superclasses from the nearest, and then their interfaces, once each.
    pub fn ancestors(&self, class: ClassId) -> Vec<ClassId> {
        let superclass = |class: &ClassId| self[*class].superclass.as_ref()?.class();
        let mut found: Vec<_> = std::iter::successors(Some(class), superclass).collect();
        let mut next = 0;
        while let Some(&class) = found.get(next) {
            for interface in self[class].interfaces.iter().filter_map(Type::class) {
                if !found.contains(&interface) {
                    found.push(interface);
                }
            }
            next += 1;
        }
        found
    }
}
