//! `Character`, by Unicode 16, which is JDK 25's. Rust's own tables may be newer, so they are only trusted with
//! characters that Unicode 16 has.

use sameseed_base::scanner;
use unicode_general_category::{GeneralCategory as Category, get_general_category};

use crate::native::{Exception, Interrupt, Natives, Result, Text};

pub fn bind(natives: &mut Natives) {
    macro_rules! tests {
        ($($name:literal $test:expr;)*) => {$(
            natives.bind(concat!($name, "(char)"), |c: u16| char::from_u32(c.into()).is_some_and($test));
            natives.bind(concat!($name, "(int)"), |c: i32| char::from_u32(c as u32).is_some_and($test));
        )*};
    }
    tests! {
        "isAlphabetic" is_alphabetic;
        "isDigit" is_digit;
        "isISOControl" char::is_control;
        "isJavaIdentifierPart" is_identifier_part;
        "isJavaIdentifierStart" is_identifier_start;
        "isLetter" is_letter;
        "isLetterOrDigit" |c| is_letter(c) || is_digit(c);
        "isLowerCase" is_lower_case;
        "isSpaceChar" |c| category(c).abbreviation().starts_with('Z');
        "isUpperCase" is_upper_case;
        "isWhitespace" scanner::is_whitespace;
    }
    natives.bind("toLowerCase(int)", |c: i32| char::from_u32(c as u32).map_or(c, |c| lower(c) as i32));
    natives.bind("toUpperCase(int)", |c: i32| char::from_u32(c as u32).map_or(c, |c| upper(c) as i32));
    natives
        .bind("digit(int,int)", |c: i32, radix: i32| digit(c as u32, radix as u32).map_or(-1, |d| d as i32));
    natives.bind("getNumericValue(int)", numeric_value);
    natives.bind("toString(int)", |c: i32| {
        let message = || format!("Not a valid Unicode code point: 0x{c:X}");
        units(c).map(Text::from).ok_or_else(|| Exception::IllegalArgument.with(message()))
    });
}

/// Encodes a code point as UTF-16.
pub fn units(code_point: i32) -> Option<Vec<u16>> {
    match u16::try_from(code_point) {
        Ok(unit) => Some(vec![unit]),
        Err(_) => Some(char::from_u32(code_point as u32)?.encode_utf16(&mut [0; 2]).to_vec()),
    }
}

/// Decodes UTF-16. An unpaired surrogate counts as one code point.
pub fn code_points(text: &[u16]) -> impl Iterator<Item = u32> {
    char::decode_utf16(text.iter().copied())
        .map(|c| c.map_or_else(|half| half.unpaired_surrogate().into(), u32::from))
}

pub fn is_whitespace(unit: u16) -> bool {
    char::from_u32(unit.into()).is_some_and(scanner::is_whitespace)
}

pub fn is_alphabetic(c: char) -> bool {
    c.is_alphabetic() && is_defined(c)
}

pub fn is_lower_case(c: char) -> bool {
    category(c) == Category::LowercaseLetter || c.is_lowercase() && is_defined(c)
}

pub fn is_upper_case(c: char) -> bool {
    c.is_uppercase() && is_defined(c)
}

pub fn is_digit(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_digit() } else { category(c) == Category::DecimalNumber }
}

/// `Character.digit`.
pub fn digit(code_point: u32, radix: u32) -> Option<u32> {
    let value = match char::from_u32(code_point)? {
        c if c.is_ascii() => c.to_digit(36)?,
        'Ａ'..='Ｚ' => code_point - 'Ａ' as u32 + 10,
        'ａ'..='ｚ' => code_point - 'ａ' as u32 + 10,
        // Unicode keeps each script's digits in a run from zero to nine.
        c if is_digit(c) => ('\0'..c).rev().take_while(|c| is_digit(*c)).count() as u32 % 10,
        _ => return None,
    };
    ((2..=36).contains(&radix) && value < radix).then_some(value)
}

/// Java's one-to-one case mapping. Rust has only the full mapping, which can produce several characters.
pub fn lower(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    c.to_lowercase().next().filter(|lower| is_defined(c) && is_defined(*lower)).unwrap_or(c)
}

pub fn upper(c: char) -> char {
    let mapped = match c {
        _ if c.is_ascii() => return c.to_ascii_uppercase(),
        // A Greek letter with an iota subscript has a one-character capital. Strings use two letters instead.
        'ᾀ'..='ᾇ' | 'ᾐ'..='ᾗ' | 'ᾠ'..='ᾧ' => char::from_u32(c as u32 + 8),
        'ᾳ' | 'ῃ' | 'ῳ' => char::from_u32(c as u32 + 9),
        _ if c.to_uppercase().len() == 1 => c.to_uppercase().next(),
        _ => None,
    };
    mapped.filter(|upper| is_defined(c) && is_defined(*upper)).unwrap_or(c)
}

fn numeric_value(code_point: i32) -> Result<i32> {
    if let Some(value) = digit(code_point as u32, 36) {
        return Ok(value as i32);
    }
    match char::from_u32(code_point as u32) {
        // Some of the compatibility ideographs are numerals.
        Some(c) if c.is_numeric() || matches!(c, '\u{f900}'..='\u{faff}' | '\u{2f800}'..='\u{2fa1f}') => {
            Err(Interrupt::Unsupported(format!("The numeric value of `{c}` is not supported here.")))
        }
        _ => Ok(-1),
    }
}

fn category(c: char) -> Category {
    get_general_category(c)
}

fn is_defined(c: char) -> bool {
    category(c) != Category::Unassigned
}

fn is_letter(c: char) -> bool {
    category(c).abbreviation().starts_with('L')
}

fn is_identifier_start(c: char) -> bool {
    is_letter(c)
        || matches!(
            category(c),
            Category::LetterNumber | Category::CurrencySymbol | Category::ConnectorPunctuation
        )
}

fn is_identifier_part(c: char) -> bool {
    match category(c) {
        Category::DecimalNumber | Category::SpacingMark | Category::NonspacingMark | Category::Format => true,
        Category::Control => !scanner::is_whitespace(c),
        _ => is_identifier_start(c),
    }
}
