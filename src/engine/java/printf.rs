//! Finite numbers and padded text as Java prints them.

use std::{fmt::LowerExp, str::FromStr};

/// `%.{places}f`. Java rounds the shortest decimal form half up, so 1.005 gives 1.01;
/// Rust rounds the exact binary value, and gives 1.00.
pub fn fixed(value: f64, places: usize) -> String {
    let decimal = Decimal::of(value);
    let last = -(places as i32);
    // One spare place in front takes a carry.
    let first = decimal.exponent.max(0) + 1;
    let mut digits: Vec<u8> = (last..=first).map(|power| decimal.digit(power)).collect();
    if decimal.digit(last - 1) >= 5 {
        for digit in &mut digits {
            *digit = (*digit + 1) % 10;
            if *digit != 0 {
                break;
            }
        }
    }
    digits.pop_if(|spare| *spare == 0);

    let mut text = String::from(decimal.sign);
    for (place, digit) in digits.iter().enumerate().rev() {
        text.push(char::from(b'0' + digit));
        if place == places && places > 0 {
            text.push('.');
        }
    }
    text
}

/// `Double.toString` or `Float.toString`, as `println` shows the value: `5.0`, `1.0E7`.
pub fn shortest<F: LowerExp + FromStr + PartialEq>(value: F) -> String {
    let decimal = Decimal::of(value);
    let plain = (-3..7).contains(&decimal.exponent);
    let units = if plain { 0 } else { decimal.exponent };
    let first = decimal.exponent.max(units);
    let last = (decimal.exponent + 1 - decimal.digits.len() as i32).min(units - 1);

    let mut text = String::from(decimal.sign);
    for power in (last..=first).rev() {
        text.push(char::from(b'0' + decimal.digit(power)));
        if power == units {
            text.push('.');
        }
    }
    if plain { text } else { format!("{text}E{units}") }
}

/// `%-{width}s`.
pub fn left_aligned(text: &str, width: usize) -> String {
    [text, &padding(text, width)].concat()
}

/// `%{width}s`, and `%{width}d` given the digits.
pub fn right_aligned(text: &str, width: usize) -> String {
    padding(text, width) + text
}

fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.encode_utf16().count()))
}

/// The shortest digits that identify a number.
struct Decimal {
    sign: &'static str,
    digits: Vec<u8>,
    /// The power of ten that the first digit counts.
    exponent: i32,
}

impl Decimal {
    fn of<F: LowerExp + FromStr + PartialEq>(value: F) -> Self {
        let shortest = Self::read(&format!("{value:e}"));
        // Of two forms that are as short and as near, Java takes the even one. So does Rust, given the length.
        let even = format!("{value:.*e}", shortest.digits.len() - 1);
        if even.parse().ok() == Some(value) { Self::read(&even) } else { shortest }
    }

    fn read(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once('e').expect("only finite numbers are printed");
        Self {
            sign: if mantissa.starts_with('-') { "-" } else { "" },
            digits: mantissa.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect(),
            exponent: exponent.parse().expect("Rust writes a whole exponent"),
        }
    }

    fn digit(&self, power: i32) -> u8 {
        let index = usize::try_from(self.exponent - power).ok();
        index.and_then(|index| self.digits.get(index)).map_or(0, |digit| *digit)
    }
}
