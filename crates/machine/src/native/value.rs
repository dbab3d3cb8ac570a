//! Java's values as Rust's.
//!
//! | Java | Rust |
//! |---|---|
//! | `boolean byte short char int long float double` | `bool i8 i16 u16 i32 i64 f32 f64` |
//! | any reference, perhaps `null` | [`Ref`] |
//! | `String` | [`Text`], and as a result also `String` and `&str` |
//! | an array, copied | a `Vec` of primitives or of [`Ref`], and as a result also of [`Text`] |
//! | perhaps `null` | `Option`. Without it, a `null` argument is [`Interrupt::Null`](super::Interrupt::Null). |

use super::{Element, Machine, Result, State, Text};
use crate::heap::{Data, Slot};

/// A reference to an object or an array. It is valid only until the native method returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ref(pub u32);

impl Ref {
    pub const NULL: Self = Self(0);

    pub fn is_null(self) -> bool {
        self == Self::NULL
    }

    pub fn non_null(self) -> Option<Self> {
        (!self.is_null()).then_some(self)
    }
}

/// A native method returns this to create an object of its declared result class. No constructor runs.
pub struct New<S: State>(pub S);

pub trait FromJava: Sized {
    fn from_java(machine: &Machine, slot: u64) -> Result<Self>;
}

pub trait IntoJava {
    fn into_java(self, machine: &mut Machine) -> Result<u64>;
}

impl<T: Slot> FromJava for T {
    #[inline]
    fn from_java(_: &Machine, slot: u64) -> Result<Self> {
        Ok(T::from_slot(slot))
    }
}

impl FromJava for Text {
    #[inline]
    fn from_java(machine: &Machine, slot: u64) -> Result<Self> {
        machine.text(Ref::from_slot(slot)).cloned()
    }
}

impl<T: Element> FromJava for Vec<T> {
    fn from_java(machine: &Machine, slot: u64) -> Result<Self> {
        Ok(machine.array(Ref::from_slot(slot))?.to_vec())
    }
}

impl<T: FromJava> FromJava for Option<T> {
    fn from_java(machine: &Machine, slot: u64) -> Result<Self> {
        (slot != 0).then(|| T::from_java(machine, slot)).transpose()
    }
}

impl<T: Slot> IntoJava for T {
    #[inline]
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        Ok(self.to_slot())
    }
}

impl IntoJava for () {
    fn into_java(self, _: &mut Machine) -> Result<u64> {
        Ok(0)
    }
}

impl IntoJava for Text {
    fn into_java(self, machine: &mut Machine) -> Result<u64> {
        machine.new_string(self).map(Ref::to_slot)
    }
}

impl IntoJava for String {
    fn into_java(self, machine: &mut Machine) -> Result<u64> {
        Text::from(self).into_java(machine)
    }
}

impl IntoJava for &str {
    fn into_java(self, machine: &mut Machine) -> Result<u64> {
        Text::from(self).into_java(machine)
    }
}

impl<T: Element> IntoJava for Vec<T> {
    fn into_java(self, machine: &mut Machine) -> Result<u64> {
        machine.allocate(machine.result_class, T::wrap(self.into())).map(Ref::to_slot)
    }
}

impl IntoJava for Vec<Text> {
    fn into_java(self, machine: &mut Machine) -> Result<u64> {
        self.into_iter().map(|text| machine.new_string(text)).collect::<Result<Vec<_>>>().into_java(machine)
    }
}

impl<S: State> IntoJava for New<S> {
    fn into_java(self, machine: &mut Machine) -> Result<u64> {
        machine.allocate(machine.result_class, Data::State(Box::new(self.0))).map(Ref::to_slot)
    }
}

impl<T: IntoJava> IntoJava for Option<T> {
    fn into_java(self, machine: &mut Machine) -> Result<u64> {
        self.map_or(Ok(0), |value| value.into_java(machine))
    }
}

impl<T: IntoJava> IntoJava for Result<T> {
    #[inline]
    fn into_java(self, machine: &mut Machine) -> Result<u64> {
        self?.into_java(machine)
    }
}
