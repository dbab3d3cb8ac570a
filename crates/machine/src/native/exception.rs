//! The exceptions that Rust can throw. Every program links them, and they are made without a constructor.

use super::{Interrupt, Text};

macro_rules! exceptions {
    ($($variant:ident $class:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Exception {
            $($variant),*
        }

        impl Exception {
            /// The class names, in the order of the variants.
            pub const CLASSES: &[&str] = &[$($class),*];
        }
    };
}

exceptions! {
    Arithmetic "java.lang.ArithmeticException"
    ArrayIndexOutOfBounds "java.lang.ArrayIndexOutOfBoundsException"
    ArrayStore "java.lang.ArrayStoreException"
    ClassCast "java.lang.ClassCastException"
    IllegalArgument "java.lang.IllegalArgumentException"
    IndexOutOfBounds "java.lang.IndexOutOfBoundsException"
    InInitializer "java.lang.ExceptionInInitializerError"
    InputMismatch "java.util.InputMismatchException"
    NegativeArraySize "java.lang.NegativeArraySizeException"
    NoClassDefFound "java.lang.NoClassDefFoundError"
    NullPointer "java.lang.NullPointerException"
    NumberFormat "java.lang.NumberFormatException"
    OutOfMemory "java.lang.OutOfMemoryError"
    StackOverflow "java.lang.StackOverflowError"
    StringIndexOutOfBounds "java.lang.StringIndexOutOfBoundsException"
}

impl Exception {
    pub fn with(self, message: impl Into<Text>) -> Interrupt {
        Interrupt::Throw(self, Some(message.into()))
    }
}

/// Throws the exception without a message.
impl From<Exception> for Interrupt {
    fn from(exception: Exception) -> Self {
        Self::Throw(exception, None)
    }
}
