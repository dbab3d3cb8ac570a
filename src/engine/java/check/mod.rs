//! Names, types and overloads: what javac would refuse, and what the rest means.

use std::rc::Rc;

use super::{
    diagnostic::Diagnostic,
    model::{ClassId, MethodId, Model, body::Body},
    source::SourceFile,
};

/// Checks a program's own classes at once, and the library's as they are asked for.
pub struct Checker {
    pub model: Model,
    pub diagnostics: Vec<Diagnostic>,
}

impl Checker {
    /// Parses and checks `files`. With no error and nothing unsupported, this also gives the method that starts
    /// the program, which is static and takes nothing.
    pub fn check(_files: &[SourceFile]) -> (Self, Option<MethodId>) {
        todo!()
    }

    /// A top-level class of the library, such as `java.lang.String`, loaded.
    pub fn library_class(&mut self, _name: &str) -> ClassId {
        todo!()
    }

    /// Fills in the supertypes and members of `class`, and of all that it inherits from.
    pub fn load(&mut self, _class: ClassId) {
        todo!()
    }

    /// `None` if the method is abstract or native. A fault in the library's own source is added to `diagnostics`.
    pub fn body(&mut self, _method: MethodId) -> Option<Rc<Body>> {
        todo!()
    }

    /// What a virtual call of `method` runs on an object of `class`. For an interface, that is a default method,
    /// one of `Object`, or an abstract method: the one that its lambdas implement.
    pub fn implementation(&mut self, _class: ClassId, _method: MethodId) -> MethodId {
        todo!()
    }
}
