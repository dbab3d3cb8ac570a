//! The classes that a program can use: Java source of our own, with its `native` methods in Rust.

mod io;
mod lang;
mod math;
mod nio;
mod sources;
mod util;

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use sameseed_compiler::{
    check::Library,
    syntax::{self, tree::Unit},
};

pub use self::sources::classes;
use self::sources::source;
use crate::native::Natives;

thread_local! {
    /// Parsed library files. A diagnosis compiles hundreds of programs, and would spend much of its time parsing these.
    static TREES: RefCell<HashMap<Rc<str>, Rc<Unit>>> = RefCell::default();
}

/// The library, in the form that the compiler asks for.
pub const LIBRARY: Library = Library { source, tree };

fn tree(class: &Rc<str>) -> Rc<Unit> {
    let parse = || {
        let source = source(class).expect("the compiler asks only for classes that the library has");
        syntax::outline(source).unwrap_or_else(|error| panic!("{class}: {error:?}"))
    };
    TREES.with_borrow_mut(|trees| trees.entry(class.clone()).or_insert_with(|| parse().into()).clone())
}

/// Binds the native methods of a class, given its binary name, such as `java.util.Map$Entry`.
pub(crate) fn bind(class: &str, natives: &mut Natives) {
    match class.strip_prefix("java.").and_then(|class| class.split_once('.')) {
        Some(("io", class)) => io::bind(class, natives),
        Some(("lang", class)) => lang::bind(class, natives),
        Some(("math", "BigInteger")) => math::bind(natives),
        Some(("nio", "charset.Charset")) => nio::bind(natives),
        Some(("util", class)) => util::bind(class, natives),
        _ => {}
    }
}
