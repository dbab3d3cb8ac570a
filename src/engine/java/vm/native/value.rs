//! Java's values as Rust's.
//!
//! | Java | Rust |
//! |---|---|
//! | `boolean byte short char int long float double` | `bool i8 i16 u16 i32 i64 f32 f64` |
//! | any reference, perhaps `null` | [`Ref`] |
//! | `String` | [`Text`], and as a result also `String` and `&str` |
//! | an array, copied | a `Vec` of primitives or of [`Ref`], and as a result also of [`Text`] |
//! | perhaps `null` | `Option`. Without it, a `null` argument throws `NullPointerException`. |

use super::{Machine, Result, State, Text};

/// An object or an array. It is good until the native method returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ref(pub(in crate::engine::java::vm) u32);

impl Ref {
    pub const NULL: Self = Self(0);

    pub fn is_null(self) -> bool {
        self == Self::NULL
    }
}

/// As a result: a new object of the method's declared class, with this state and without a constructor.
pub struct New<S: State>(pub S);

pub trait FromJava: Sized {
    fn from_java(machine: &Machine, slot: u64) -> Result<Self>;
}

pub trait IntoJava {
    fn into_java(self, machine: &mut Machine) -> Result<u64>;
}

/// What an array holds.
pub trait Element: Copy + Default + 'static {}

macro_rules! stubs {
    ($($ty:ty),*) => {$(
        impl Element for $ty {}
        impl FromJava for $ty { fn from_java(_: &Machine, _: u64) -> Result<Self> { todo!() } }
        impl IntoJava for $ty { fn into_java(self, _: &mut Machine) -> Result<u64> { todo!() } }
    )*};
}
stubs!(bool, i8, i16, u16, i32, i64, f32, f64, Ref);
impl FromJava for Text {
    fn from_java(_: &Machine, _: u64) -> Result<Self> {
        todo!()
    }
}
impl<T: FromJava> FromJava for Option<T> {
    fn from_java(_: &Machine, _: u64) -> Result<Self> {
        todo!()
    }
}
impl<T: Element> FromJava for Vec<T> {
    fn from_java(_: &Machine, _: u64) -> Result<Self> {
        todo!()
    }
}
impl IntoJava for () {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
impl IntoJava for Text {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
impl IntoJava for String {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
impl IntoJava for &str {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
impl IntoJava for Vec<Text> {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
impl<T: Element> IntoJava for Vec<T> {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
impl<T: IntoJava> IntoJava for Option<T> {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
impl<T: IntoJava> IntoJava for Result<T> {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
impl<S: State> IntoJava for New<S> {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        todo!()
    }
}
