//! Tokens and numbers as `java.util.Scanner` reads them in the US locale.
//!
//! A number may have a sign, leading zeros, or commas between groups of three digits. A `double` may also
//! have a point and an exponent. We refuse a few tokens that Java accepts; see [`Problem::throws_in_java`].

use std::fmt;

use crate::text::{invisible_name, quoted};

/// Doubles of this magnitude or more are refused, because different JDKs print them differently.
const DOUBLE_LIMIT: f64 = 1e15;

/// Why a token is not the number that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("is not a number: write it in digits")]
    NotANumber,
    #[error("is not a whole number")]
    NotWhole,
    #[error("does not fit in an int, which runs from -2147483648 to 2147483647")]
    OutsideInt,
    #[error("does not fit in a long, which runs from -9223372036854775808 to 9223372036854775807")]
    OutsideLong,
    #[error("has a comma that does not group thousands: for a fraction, use a decimal point")]
    Comma,
    #[error("is not a whole number: a comma may only group thousands, as in 1,000")]
    CommaInWhole,
    #[error("has an invisible {0} in it, which comes with copied text: type it again")]
    Invisible(&'static str),
    #[error("is hexadecimal: write it in decimal digits")]
    Hexadecimal { is_java_double: bool },
    #[error("starts with a dash that is not the keyboard's minus sign (-)")]
    Dash,
    #[error("has digits other than 0 to 9")]
    OtherDigits,
    #[error("is not a finite number")]
    NotFinite,
    #[error(
        "is too large: numbers must stay below 1e15 in size, since from there JDKs print them differently"
    )]
    TooLarge,
}

impl Problem {
    /// Whether Java would throw `InputMismatchException`. This is false for tokens that Java may accept and
    /// only we refuse.
    pub fn throws_in_java(self) -> bool {
        !matches!(
            self,
            Self::OtherDigits | Self::NotFinite | Self::TooLarge | Self::Hexadecimal { is_java_double: true }
        )
    }
}

/// A token that was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Mismatch {
    pub token: String,
    pub problem: Problem,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}.", quoted(&self.token), self.problem)
    }
}

/// `Character.isWhitespace`, which leaves out the no-break spaces.
pub fn is_whitespace(c: char) -> bool {
    match c {
        '\u{1c}'..='\u{1f}' => true,
        '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        _ => c.is_whitespace(),
    }
}

/// The first token of `text`, and what follows it.
pub fn split_token(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_whitespace);
    let end = text.find(is_whitespace).unwrap_or(text.len());
    (end > 0).then(|| text.split_at(end))
}

/// Parses a token as `nextInt()` does.
pub fn int(token: &str) -> Result<i32, Mismatch> {
    read(token, |token| whole(token)?.parse().or(Err(Problem::OutsideInt)))
}

/// Parses a token as `nextLong()` does.
pub fn long(token: &str) -> Result<i64, Mismatch> {
    read(token, |token| whole(token)?.parse().or(Err(Problem::OutsideLong)))
}

/// Parses a token as `nextDouble()` does.
pub fn double(token: &str) -> Result<f64, Mismatch> {
    read(token, |token| {
        if matches!(unsigned(token), "NaN" | "Infinity" | "∞") {
            return Err(Problem::NotFinite);
        }
        if is_hexadecimal_double(token) {
            return Err(Problem::Hexadecimal { is_java_double: true });
        }
        match ungrouped(token)?.parse::<f64>() {
            Ok(value) if value.abs() < DOUBLE_LIMIT => Ok(value),
            Ok(_) => Err(Problem::TooLarge),
            Err(_) => Err(Problem::NotANumber),
        }
    })
}

/// True for the dashes that word processors and phones put in place of a minus sign.
pub fn is_fancy_minus(c: char) -> bool {
    matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn read<T>(token: &str, convert: fn(&str) -> Result<T, Problem>) -> Result<T, Mismatch> {
    convert(token).map_err(|problem| Mismatch { token: token.into(), problem })
}

/// Checks that the token is a whole number of any size, and returns it without its commas.
pub fn whole(token: &str) -> Result<String, Problem> {
    match ungrouped(token) {
        Ok(plain) if !is_digits(unsigned(&plain)) => Err(Problem::NotWhole),
        Err(Problem::Comma) => Err(Problem::CommaInWhole),
        other => other,
    }
}

/// Checks the token against Scanner's grammar for decimals, and drops its commas.
pub fn ungrouped(token: &str) -> Result<String, Problem> {
    if let Some(name) = token.chars().find_map(invisible_name) {
        return Err(Problem::Invisible(name));
    }
    if hexadecimal_digits(token).is_some_and(is_hexadecimal) {
        return Err(Problem::Hexadecimal { is_java_double: false });
    }
    if token.starts_with(is_fancy_minus) {
        return Err(Problem::Dash);
    }
    if token.chars().any(|c| c.is_numeric() && !c.is_ascii()) {
        return Err(Problem::OtherDigits);
    }
    let body = unsigned(token);
    let (mantissa, exponent) = body.split_once(['e', 'E']).unwrap_or((body, "0"));
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [&integer.replace(',', ""), fraction].concat();
    if !is_digits(&digits) || !is_digits(unsigned(exponent)) {
        return Err(Problem::NotANumber);
    }
    if let Some((first, rest)) = integer.split_once(',') {
        let is_first_group_valid = (1..=3).contains(&first.len()) && !first.starts_with('0');
        if !is_first_group_valid || rest.split(',').any(|group| group.len() != 3) {
            return Err(Problem::Comma);
        }
    }
    Ok(token.replace(',', ""))
}

/// The text after a `0x` prefix, or `None` if the token has no such prefix.
fn hexadecimal_digits(token: &str) -> Option<&str> {
    unsigned(token).strip_prefix('0')?.strip_prefix(['x', 'X'])
}

/// Whether the token is a hexadecimal double such as `0x1.8p1`. Scanner needs both the point and the
/// exponent.
pub fn is_hexadecimal_double(token: &str) -> bool {
    let parts = hexadecimal_digits(token).and_then(|digits| {
        let (mantissa, exponent) = digits.split_once(['p', 'P'])?;
        Some((mantissa.split_once('.')?, exponent))
    });
    parts.is_some_and(|((integer, fraction), exponent)| {
        (integer.is_empty() || is_hexadecimal(integer))
            && is_hexadecimal(fraction)
            && is_digits(unsigned(exponent))
    })
}

fn is_hexadecimal(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
