//! The data that an object holds besides its fields, and how each type of value is stored in a register.

use sameseed_compiler::model::Primitive;

use crate::native::{Ref, State, Text};

#[derive(Clone, Default)]
pub enum Data {
    #[default]
    None,
    Text(Text),
    State(Box<dyn State>),
    Booleans(Box<[bool]>),
    Bytes(Box<[i8]>),
    Shorts(Box<[i16]>),
    Chars(Box<[u16]>),
    Ints(Box<[i32]>),
    Longs(Box<[i64]>),
    Floats(Box<[f32]>),
    Doubles(Box<[f64]>),
    References(Box<[Ref]>),
}

/// Evaluates an expression on an array's items, whatever their type. The result is `None` if it is not an array.
macro_rules! each_array {
    ($data:expr, $items:ident => $value:expr) => {
        match $data {
            Data::Booleans($items) => Some($value),
            Data::Bytes($items) => Some($value),
            Data::Shorts($items) => Some($value),
            Data::Chars($items) => Some($value),
            Data::Ints($items) => Some($value),
            Data::Longs($items) => Some($value),
            Data::Floats($items) => Some($value),
            Data::Doubles($items) => Some($value),
            Data::References($items) => Some($value),
            Data::None | Data::Text(_) | Data::State(_) => None,
        }
    };
}
pub(crate) use each_array;

impl Data {
    /// An array of zeros, or of nulls if `element` is `None`.
    pub fn array(element: Option<Primitive>, length: usize) -> Self {
        fn zeros<T: Element>(length: usize) -> Data {
            T::wrap(vec![T::default(); length].into())
        }
        match element {
            Some(Primitive::Boolean) => zeros::<bool>(length),
            Some(Primitive::Byte) => zeros::<i8>(length),
            Some(Primitive::Short) => zeros::<i16>(length),
            Some(Primitive::Char) => zeros::<u16>(length),
            Some(Primitive::Int) => zeros::<i32>(length),
            Some(Primitive::Long) => zeros::<i64>(length),
            Some(Primitive::Float) => zeros::<f32>(length),
            Some(Primitive::Double) => zeros::<f64>(length),
            None => zeros::<Ref>(length),
        }
    }

    /// The number of elements, or `None` if this is not an array.
    #[inline]
    pub fn length(&self) -> Option<usize> {
        each_array!(self, items => items.len())
    }

    #[inline]
    pub fn bytes(&self) -> u64 {
        match self {
            Self::None => 0,
            Self::Text(text) => 16 + 2 * text.len() as u64,
            Self::State(state) => 32 + state.bytes() as u64,
            _ => each_array!(self, items => size_of_val(&**items) as u64).unwrap_or(0),
        }
    }

    /// A copy of the elements, or `None` if this is not an array.
    pub fn copy(&self) -> Option<Self> {
        each_array!(self, items => Element::wrap(items.clone()))
    }
}

/// A value that fits a register.
pub trait Slot: Copy + Default + 'static {
    fn from_slot(slot: u64) -> Self;
    fn to_slot(self) -> u64;
}

/// A type that an array can hold.
pub trait Element: Slot {
    fn wrap(items: Box<[Self]>) -> Data;
    fn items(data: &Data) -> Option<&[Self]>;
    fn items_mut(data: &mut Data) -> Option<&mut [Self]>;
}

macro_rules! elements {
    ($($variant:ident($ty:ty): $from:expr, $to:expr;)*) => {$(
        impl Slot for $ty {
            #[inline]
            fn from_slot(slot: u64) -> Self {
                let convert: fn(u64) -> Self = $from;
                convert(slot)
            }

            #[inline]
            fn to_slot(self) -> u64 {
                let convert: fn(Self) -> u64 = $to;
                convert(self)
            }
        }

        impl Element for $ty {
            fn wrap(items: Box<[Self]>) -> Data {
                Data::$variant(items)
            }

            #[inline]
            fn items(data: &Data) -> Option<&[Self]> {
                if let Data::$variant(items) = data { Some(items) } else { None }
            }

            #[inline]
            fn items_mut(data: &mut Data) -> Option<&mut [Self]> {
                if let Data::$variant(items) = data { Some(items) } else { None }
            }
        }
    )*};
}

elements! {
    Booleans(bool): |slot| slot != 0, u64::from;
    Bytes(i8): |slot| slot as i8, |value| value as u64;
    Shorts(i16): |slot| slot as i16, |value| value as u64;
    Chars(u16): |slot| slot as u16, u64::from;
    Ints(i32): |slot| slot as i32, |value| value as u64;
    Longs(i64): |slot| slot as i64, |value| value as u64;
    Floats(f32): |slot| f64::from_bits(slot) as f32, |value| f64::from(value).to_bits();
    Doubles(f64): f64::from_bits, f64::to_bits;
    References(Ref): |slot| Ref(slot as u32), |value| value.0.into();
}
