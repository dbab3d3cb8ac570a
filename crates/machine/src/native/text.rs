//! The characters of a Java string.

use std::{
    fmt::{self, Write},
    ops::Deref,
    rc::Rc,
};

/// Immutable UTF-16 text that is cheap to clone. Returning one from a native method makes a new `String` object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Text(pub Rc<[u16]>);

impl Deref for Text {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.0
    }
}

impl From<&[u16]> for Text {
    fn from(units: &[u16]) -> Self {
        Self(units.into())
    }
}

impl From<Vec<u16>> for Text {
    fn from(units: Vec<u16>) -> Self {
        Self(units.into())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        if text.is_ascii() { text.bytes().map(u16::from).collect() } else { text.encode_utf16().collect() }
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl FromIterator<u16> for Text {
    fn from_iter<I: IntoIterator<Item = u16>>(units: I) -> Self {
        Self(units.into_iter().collect())
    }
}

/// An unpaired surrogate is written as `?`, as Java prints it.
impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        char::decode_utf16(self.iter().copied())
            .try_for_each(|unit| formatter.write_char(unit.unwrap_or('?')))
    }
}
