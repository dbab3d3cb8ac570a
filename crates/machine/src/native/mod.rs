//! How the library's `native` methods are written: as plain Rust functions, bound by their signatures.
//!
//! ```text
//! fn bind(natives: &mut Natives) {
//!     natives.bind("isEmpty()", |this: Text| this.is_empty());
//!     natives.bind("repeat(int)", repeat);
//! }
//!
//! fn repeat(machine: &mut Machine, this: Text, count: i32) -> Result<Text> {
//!     let Ok(count) = usize::try_from(count) else {
//!         return Err(Exception::IllegalArgument.with(format!("count is negative: {count}")));
//!     };
//!     machine.reserve(2 * this.len() as u64 * count as u64)?;
//!     Ok(this.repeat(count).into())
//! }
//! ```
//!
//! A function takes the [`Machine`] if it needs it, then `this` unless the method is static, then the arguments,
//! each a [`FromJava`]. It returns an [`IntoJava`], or a [`Result`] of one. Taking a [`Text`] burns no fuel, and
//! returning a text or an array burns fuel for its length.

mod exception;
mod text;
mod value;

use std::{any::Any, rc::Rc};

pub use exception::Exception;
pub use text::Text;
pub use value::{FromJava, IntoJava, New, Ref};

use crate::folder::SharedContent;
pub use crate::{Read, Stream, heap::Element, machine::Machine};

pub type Result<T> = std::result::Result<T, Interrupt>;

/// Why a native method does not return.
#[derive(Debug)]
pub enum Interrupt {
    /// Throws an exception, with an optional message.
    Throw(Exception, Option<Text>),
    /// Throws a `NullPointerException` whose JDK message we do not know. Asking for the message is not supported.
    Null,
    /// Ends the step. The method is called again in the next one.
    Pause,
    /// Waits until there is more input or the input is closed. The method is then called again with the same arguments.
    Wait(Read),
    /// Sleeps for this many milliseconds, after which the method returns.
    Sleep(u64),
    Exit(i32),
    /// Stops the run at a limit.
    Limit(crate::Limit),
    /// Ends the run as `Not supported here`, with a sentence that names what we lack.
    Unsupported(String),
}

/// Rust data that an object holds besides its fields. It must contain no [`Ref`], which the collector would not see.
pub trait State: Any + CloneState {
    /// The bytes that it has allocated.
    fn bytes(&self) -> usize {
        0
    }

    /// What the debugger shows for it.
    fn text(&self) -> Option<String> {
        None
    }

    /// The file that it has open, of which a snapshot needs its own copy.
    fn open_file(&mut self) -> Option<&mut SharedContent> {
        None
    }
}

pub trait CloneState {
    fn clone_state(&self) -> Box<dyn State>;
}

impl<S: State + Clone> CloneState for S {
    fn clone_state(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn State> {
    fn clone(&self) -> Self {
        (**self).clone_state()
    }
}

/// A bound native method. It reads `this` and its arguments from the stack, and returns its result as a register value.
pub type Native = Rc<dyn Fn(&mut Machine) -> Result<u64>>;

/// Looks for one method among those that a class binds.
pub struct Natives<'a> {
    signature: &'a str,
    found: Option<Native>,
}

impl<'a> Natives<'a> {
    pub fn looking_for(signature: &'a str) -> Self {
        Self { signature, found: None }
    }

    pub fn found(self) -> Option<Native> {
        self.found
    }

    /// Offers a function for a method. A signature has erased, simple type names and no spaces:
    /// `indexOf(String,int)`, `format(String,Object[])`.
    pub fn bind<Marker>(&mut self, signature: &str, function: impl NativeFunction<Marker>) {
        if signature == self.signature {
            self.found = Some(Rc::new(move |machine| function.call(machine)));
        }
    }
}

/// A Rust function that can stand for a Java method. `Marker` only tells the implementations apart.
pub trait NativeFunction<Marker>: 'static {
    fn call(&self, machine: &mut Machine) -> Result<u64>;
}

macro_rules! functions {
    ($(($($argument:ident $index:tt)*))*) => {$(
        impl<F, R: IntoJava, $($argument: FromJava),*> NativeFunction<fn($($argument),*)> for F
        where
            F: Fn($($argument),*) -> R + 'static,
        {
            fn call(&self, machine: &mut Machine) -> Result<u64> {
                self($($argument::from_java(machine, machine.argument($index))?),*).into_java(machine)
            }
        }

        impl<F, R: IntoJava, $($argument: FromJava),*> NativeFunction<(Machine, fn($($argument),*))> for F
        where
            F: Fn(&mut Machine, $($argument),*) -> R + 'static,
        {
            fn call(&self, machine: &mut Machine) -> Result<u64> {
                let _arguments = ($($argument::from_java(machine, machine.argument($index))?,)*);
                self(machine, $(_arguments.$index),*).into_java(machine)
            }
        }
    )*};
}

functions! {
    ()
    (A 0)
    (A 0 B 1)
    (A 0 B 1 C 2)
    (A 0 B 1 C 2 D 3)
    (A 0 B 1 C 2 D 3 E 4)
    (A 0 B 1 C 2 D 3 E 4 G 5)
    (A 0 B 1 C 2 D 3 E 4 G 5 H 6)
}
