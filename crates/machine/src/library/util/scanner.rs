//! Where `Scanner`'s tokens and lines end, and which tokens are numbers.

use sameseed_base::scanner;

use crate::{
    library::lang::{character, integer, search},
    native::{Exception, Machine, Natives, Ref, Result, Text},
};

pub fn bind(natives: &mut Natives) {
    natives.bind(
        "skip(String,int,boolean)",
        |machine: &mut Machine, _: Ref, text: Text, from: i32, _: bool| {
            search::first(machine, &text, from, |unit| !character::is_whitespace(unit))
        },
    );
    natives.bind(
        "find(String,int,boolean)",
        |machine: &mut Machine, _: Ref, text: Text, from: i32, _: bool| {
            let end = search::first(machine, &text, from, character::is_whitespace);
            if end as usize == text.len() { -1 } else { end }
        },
    );
    natives.bind("lineEnd(String,int)", |machine: &mut Machine, text: Text, from: i32| {
        search::first(machine, &text, from, |unit| matches!(unit, 0xa | 0xd | 0x85 | 0x2028 | 0x2029))
    });

    natives.bind("asBoolean(String)", |token: Option<Text>| {
        let word = token?.to_string();
        ["true", "false"].into_iter().find(|known| word.eq_ignore_ascii_case(known))
    });
    natives.bind("asWhole(String,int)", |token: Option<Text>, radix: i32| whole(&token?, radix));
    natives.bind("asDecimal(String)", |token: Option<Text>| decimal(&token?));
    natives.bind("asReal(String)", |token: Option<Text>| real(&token?));
    natives.bind("fits(String,int,int)", |digits: Text, radix: i32, bits: i32| {
        integer::parse(&digits, radix, bits as u32).is_ok()
    });
    natives.bind("toWhole(String,int,int)", |token: Text, radix: i32, bits: i32| -> Result<i64> {
        let digits = whole(&token, radix).ok_or(Exception::InputMismatch)?;
        integer::parse(&digits, radix, bits as u32).map_err(|message| Exception::InputMismatch.with(message))
    });
}

/// Returns the token without its commas, if it is a whole number.
fn whole(token: &Text, radix: i32) -> Option<Text> {
    if !token.is_empty() && token.iter().all(|unit| (0x30..=0x39).contains(unit)) {
        return Some(token.clone());
    }
    // Map the token to decimal digits to check its form. A number with commas cannot start with a zero or a letter.
    let shape = token
        .to_string()
        .chars()
        .map(|c| match c {
            '0' => '0',
            _ if character::is_digit(c) => '1',
            _ if c.is_digit(radix as u32) => '0',
            _ => c,
        })
        .collect::<String>();
    scanner::whole(&shape).ok()?;
    Some(token.iter().copied().filter(|unit| *unit != u16::from(b',')).collect())
}

/// Returns the token without its commas and with ASCII digits, if it is a decimal number.
fn decimal(token: &Text) -> Option<String> {
    let plain =
        |c: char| character::digit(c.into(), 10).and_then(|digit| char::from_digit(digit, 10)).unwrap_or(c);
    scanner::ungrouped(&token.to_string().chars().map(plain).collect::<String>()).ok()
}

fn real(token: &Text) -> Option<String> {
    let text = token.to_string();
    let is_named = matches!(text.strip_prefix(['+', '-']).unwrap_or(&text), "NaN" | "Infinity");
    if is_named || scanner::is_hexadecimal_double(&text) { Some(text) } else { decimal(token) }
}
