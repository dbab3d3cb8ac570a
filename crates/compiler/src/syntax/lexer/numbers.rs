//! Number literals.

use super::{Kind, Lexer, Parsed, refuse};
use crate::model::Constant;

/// A number's parts, without underscores.
#[derive(Default)]
struct Digits {
    whole: String,
    fraction: Option<String>,
    /// The exponent, including its sign.
    exponent: Option<String>,
}

impl Lexer<'_> {
    pub(super) fn number(&mut self, first: char) -> Parsed<Kind> {
        let radix = match first {
            '0' if self.eat_letter('x') => 16,
            '0' if self.eat_letter('b') => 2,
            _ => {
                self.reader.position = self.start;
                10
            }
        };
        let mut digits = Digits { whole: self.digits(radix.max(10))?, ..Digits::default() };
        if radix != 2 && self.reader.eat('.') {
            digits.fraction = Some(self.digits(radix)?);
        }
        if digits.whole.is_empty() && digits.fraction.as_ref().is_none_or(String::is_empty) {
            return self.malformed("It needs at least one digit.");
        }
        if radix != 2 && self.eat_letter(if radix == 16 { 'p' } else { 'e' }) {
            digits.exponent = Some(self.exponent()?);
        } else if radix == 16 && digits.fraction.is_some() {
            return self.malformed("A hexadecimal fraction needs an exponent, such as `p0`.");
        }
        let is_float = radix != 2 && self.eat_letter('f');
        let has_suffix = is_float || radix != 2 && self.eat_letter('d');
        if has_suffix || digits.fraction.is_some() || digits.exponent.is_some() {
            self.floating(&digits, radix, is_float)
        } else {
            let is_octal = radix == 10 && digits.whole.len() > 1 && digits.whole.starts_with('0');
            self.integer(&digits.whole, if is_octal { 8 } else { radix })
        }
    }

    fn eat_letter(&mut self, letter: char) -> bool {
        self.reader.next_if(|c| c.eq_ignore_ascii_case(&letter)).is_some()
    }

    fn malformed<T>(&self, advice: &str) -> Parsed<T> {
        refuse(self.error("This is not a number that Java can read.").advise(advice))
    }

    fn digits(&mut self, radix: u32) -> Parsed<String> {
        let mut digits: String =
            std::iter::from_fn(|| self.reader.next_if(|c| c == '_' || c.is_digit(radix))).collect();
        if digits.starts_with('_') || digits.ends_with('_') {
            return self.malformed("An underscore can only stand between two digits.");
        }
        digits.retain(|c| c != '_');
        Ok(digits)
    }

    fn exponent(&mut self) -> Parsed<String> {
        let sign = self.reader.next_if(|c| c == '+' || c == '-').unwrap_or('+');
        match self.digits(10)?.as_str() {
            "" => self.malformed("An exponent needs digits, as in `1e6`. A name cannot start with a digit."),
            digits => Ok(format!("{sign}{digits}")),
        }
    }

    fn integer(&mut self, digits: &str, radix: u32) -> Parsed<Kind> {
        let is_long = self.eat_letter('l');
        if !digits.chars().all(|c| c.is_digit(radix)) {
            return self.malformed(match radix {
                2 => "A binary number has only the digits 0 and 1.",
                _ => "A number that starts with 0 is octal, and has no 8 or 9. Remove the leading 0.",
            });
        }
        let sign_bit: u64 = if is_long { 1 << 63 } else { 1 << 31 };
        let largest = if radix == 10 { sign_bit } else { sign_bit - 1 + sign_bit };
        let Some(value) = u64::from_str_radix(digits, radix).ok().filter(|&value| value <= largest) else {
            let (message, advice) = too_large(is_long);
            return refuse(self.error(message).advise(advice));
        };
        let kind =
            self.literal(if is_long { Constant::Long(value as i64) } else { Constant::Int(value as i32) })?;
        Ok(if radix == 10 && value == sign_bit { Kind::MinValueLiteral } else { kind })
    }

    fn floating(&mut self, digits: &Digits, radix: u32, is_float: bool) -> Parsed<Kind> {
        let (whole, fraction) = (&digits.whole, digits.fraction.as_deref().unwrap_or(""));
        let exponent = digits.exponent.as_deref().unwrap_or("0");
        let decimal = format!("0{whole}.{fraction}e{exponent}");
        let value = match (radix, is_float) {
            (16, _) => hexadecimal(whole, fraction, exponent, is_float),
            (_, true) => decimal.parse::<f32>().map_or(f64::INFINITY, f64::from),
            (_, false) => decimal.parse().unwrap_or(f64::INFINITY),
        };
        let ty = if is_float { "float" } else { "double" };
        if value.is_infinite() {
            return refuse(self.error(format!("This number is too large for a `{ty}`.")));
        }
        if value == 0.0 && whole.chars().chain(fraction.chars()).any(|digit| digit != '0') {
            return refuse(self.error(format!("This number is too close to zero for a `{ty}`.")));
        }
        self.literal(if is_float { Constant::Float(value as f32) } else { Constant::Double(value) })
    }
}

/// The message and the advice for a whole number that does not fit its type.
pub fn too_large(is_long: bool) -> (&'static str, &'static str) {
    if is_long {
        ("This number is too large even for a `long`.", "Use a `double` or a `BigInteger`.")
    } else {
        (
            "This number is too large for an `int`, which ends at 2,147,483,647.",
            "Put `L` after it to make it a `long`, or `.0` to make it a `double`.",
        )
    }
}

/// The value of a literal such as `0x1.8p3`, rounded to the nearest `float` or `double`.
fn hexadecimal(whole: &str, fraction: &str, exponent: &str, is_float: bool) -> f64 {
    let out_of_range = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    let mut exponent = i64::from(exponent.parse().unwrap_or(out_of_range)) - 4 * fraction.len() as i64;
    let mut bits = 0_u128;
    for digit in whole.chars().chain(fraction.chars()).filter_map(|digit| digit.to_digit(16)) {
        if bits >> 100 == 0 {
            bits = bits << 4 | u128::from(digit);
        } else {
            // A digit this far down can only break a tie in rounding.
            bits |= u128::from(digit != 0);
            exponent += 4;
        }
    }
    let (precision, lowest) = if is_float { (24, -149) } else { (53, -1074) };
    let excess = (i64::from(128 - bits.leading_zeros()) - precision).max(lowest - exponent);
    if excess > 0 {
        let shift = excess.min(120);
        bits = (bits + (1 << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift;
        exponent += excess;
    }
    let step = if exponent < 0 { 0.5 } else { 2.0 };
    let value = (0..exponent.abs().min(2000)).fold(bits as f64, |value, _| value * step);
    if is_float { (value as f32).into() } else { value }
}
