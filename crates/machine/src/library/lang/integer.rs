//! `Byte`, `Short`, `Integer` and `Long`.

use super::character;
use crate::native::{Exception, Machine, Natives, Text};

pub fn bind(natives: &mut Natives) {
    macro_rules! parsers {
        ($($name:literal $ty:ident)*) => {$(
            natives.bind(concat!($name, "(String,int)"), |machine: &mut Machine, text: Option<Text>, radix: i32| {
                let text = text.ok_or_else(|| Exception::NumberFormat.with("Cannot parse null string"))?;
                machine.burn(text.len());
                let value = parse(&text, radix, <$ty>::BITS);
                value.map(|value| value as $ty).map_err(|message| Exception::NumberFormat.with(message))
            });
        )*};
    }
    macro_rules! bits {
        ($($java:literal $ty:ident)*) => {$(
            natives.bind(concat!("toString(", $java, ")"), |value: $ty| text(value.into()));
            natives.bind(concat!("bitCount(", $java, ")"), |value: $ty| value.count_ones() as i32);
            natives.bind(concat!("numberOfLeadingZeros(", $java, ")"), |value: $ty| value.leading_zeros() as i32);
            natives.bind(concat!("numberOfTrailingZeros(", $java, ")"), |value: $ty| value.trailing_zeros() as i32);
            natives.bind(concat!("reverse(", $java, ")"), <$ty>::reverse_bits);
            natives.bind(concat!("reverseBytes(", $java, ")"), <$ty>::swap_bytes);
        )*};
    }
    parsers!("parseByte" i8 "parseShort" i16 "parseInt" i32 "parseLong" i64);
    bits!("int" i32 "long" i64);
    natives
        .bind("toString(long,int)", |value: i64, radix: i32| digits(value < 0, value.unsigned_abs(), radix));
    natives.bind("toUnsignedString(long,int)", |value: i64, radix: i32| digits(false, value as u64, radix));
}

pub fn text(value: i64) -> Text {
    digits(value < 0, value.unsigned_abs(), 10)
}

#[inline]
fn digits(is_negative: bool, mut magnitude: u64, radix: i32) -> Text {
    let radix = if (2..=36).contains(&radix) { radix as u64 } else { 10 };
    let mut units = [u16::from(b'-'); 65];
    let mut start = units.len();
    while start == units.len() || magnitude > 0 {
        start -= 1;
        units[start] = b"0123456789abcdefghijklmnopqrstuvwxyz"[(magnitude % radix) as usize].into();
        magnitude /= radix;
    }
    units[start - usize::from(is_negative)..].into()
}

/// Parses a number that fits in `bits` bits. The error is the message of the `NumberFormatException`.
pub fn parse(text: &Text, radix: i32, bits: u32) -> Result<i64, String> {
    let fits = |value: &i64, bits: u32| matches!(value >> (bits - 1), 0 | -1);
    match radix {
        ..2 => return Err(format!("radix {radix} less than Character.MIN_RADIX")),
        37.. => return Err(format!("radix {radix} greater than Character.MAX_RADIX")),
        _ => {}
    }
    match value(text, radix as u32).filter(|value| fits(value, bits.max(32))) {
        Some(value) if fits(&value, bits) => Ok(value),
        Some(_) => Err(format!("Value out of range. Value:\"{text}\" Radix:{radix}")),
        None if radix == 10 => Err(format!("For input string: \"{text}\"")),
        None => Err(format!("For input string: \"{text}\" under radix {radix}")),
    }
}

fn value(text: &[u16], radix: u32) -> Option<i64> {
    let (sign, digits) = match u8::try_from(*text.first()?) {
        Ok(b'-') => (-1, &text[1..]),
        Ok(b'+') => (1, &text[1..]),
        _ => (1, text),
    };
    digits.first()?;
    digits.iter().try_fold(0_i64, |value, unit| {
        let digit = character::digit((*unit).into(), radix)?;
        value.checked_mul(radix.into())?.checked_add(sign * i64::from(digit))
    })
}
