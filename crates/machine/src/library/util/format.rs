//! The digits of formatted numbers, and the scanning of a format.

use num_bigint::BigInt;
use sameseed_base::printf::Decimal;

use crate::{
    library::lang::{integer, search},
    native::{Interrupt, Machine, Natives, Result, Text},
};

/// The most digits allowed on each side of the decimal point.
const MAX_DIGITS: u32 = 1_000_000;

pub fn bind(natives: &mut Natives) {
    natives.bind("span(String,int,String)", |machine: &mut Machine, text: Text, from: i32, allowed: Text| {
        search::first(machine, &text, from, |unit| !allowed.contains(&unit))
    });
    natives.bind("isConversion(String,int)", |text: Text, at: i32| {
        text.get(at as usize)
            .is_some_and(|unit| matches!(u8::try_from(*unit), Ok(b'%' | b'a'..=b'z' | b'A'..=b'Z')))
    });
    natives.bind("number(String,int,int)", |text: Text, start: i32, end: i32| {
        integer::parse(&text[start as usize..end as usize].into(), 10, 32)
            .map_or(i32::MIN, |value| value as i32)
    });
    natives.bind("rounded(String,char,int,boolean)", rounded);
    natives.bind("inRadix(String,int)", in_radix);
    natives.bind("grouped(String)", grouped);
}

fn too_long() -> Interrupt {
    Interrupt::Unsupported("Formatting a number with over a million digits is not supported here.".into())
}

fn rounded(exact: Text, conversion: u16, precision: i32, keeps_point: bool) -> Result<String> {
    let number = Decimal::parse(&exact.to_string());
    let fits = |number: &Decimal| number.exponent().unsigned_abs().max(precision as u32) <= MAX_DIGITS;
    let number = number.filter(fits).ok_or_else(too_long)?;
    let mut text = match conversion as u8 {
        b'e' => number.scientific(precision as usize),
        b'g' => number.general(precision.max(1) as usize),
        _ => number.fixed(precision as usize),
    };
    if keeps_point && precision == 0 {
        text.insert(text.find('e').unwrap_or(text.len()), '.');
    }
    Ok(text)
}

fn in_radix(digits: Text, radix: i32) -> Result<String> {
    let number = (digits.len() <= MAX_DIGITS as usize).then(|| digits.to_string().parse::<BigInt>().ok());
    Ok(number.flatten().ok_or_else(too_long)?.to_str_radix(radix as u32))
}

/// Inserts thousands separators into the leading digits.
fn grouped(number: Text) -> Text {
    let whole = number.iter().take_while(|unit| (0x30..=0x39).contains(*unit)).count();
    let groups: Vec<_> = number[..whole].rchunks(3).rev().collect();
    [&groups.join(&u16::from(b','))[..], &number[whole..]].concat().into()
}
