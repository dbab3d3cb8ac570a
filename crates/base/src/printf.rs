//! Numbers and padded text as Java prints them.

use std::{fmt::LowerExp, str::FromStr};

/// `%.{places}f`. Java rounds the shortest decimal form half up, so 1.005 gives 1.01;
/// Rust rounds the exact binary value, and gives 1.00.
pub fn fixed(value: f64, places: usize) -> String {
    Decimal::of(value).fixed(places)
}

/// `Double.toString`.
pub fn double_text(value: f64) -> String {
    text(value, value.is_subnormal())
}

/// `Float.toString`.
pub fn float_text(value: f32) -> String {
    text(value, value.is_subnormal())
}

fn text<F: LowerExp + FromStr + PartialEq + Into<f64> + Copy>(value: F, is_subnormal: bool) -> String {
    match value.into() {
        f64::INFINITY => "Infinity".into(),
        f64::NEG_INFINITY => "-Infinity".into(),
        wide if wide.is_nan() => "NaN".into(),
        wide if wide != 0.0 && wide.abs() < 1e7 && wide.fract() == 0.0 => format!("{}.0", wide as i32),
        // Java prints at least two digits, and picks the closest pair. Only for a subnormal value can that
        // differ from the one shortest digit followed by a zero.
        _ if is_subnormal && !format!("{value:e}").contains('.') => format!("{value:.1e}").to_uppercase(),
        _ => shortest(value),
    }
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

/// A number as a sign, significant decimal digits and an exponent.
pub struct Decimal {
    sign: &'static str,
    digits: Vec<u8>,
    /// The power of ten of the first digit: 2 for 123.
    exponent: i32,
}

impl Decimal {
    /// The shortest digits that identify the number.
    fn of<F: LowerExp + FromStr + PartialEq>(value: F) -> Self {
        let shortest = Self::read(&format!("{value:e}"));
        // If two shortest forms are equally close, Java picks the one that ends in an even digit. Rust does
        // the same only when it is given a precision.
        let even = format!("{value:.*e}", shortest.digits.len() - 1);
        if even.parse().ok() == Some(value) { Self::read(&even) } else { shortest }
    }

    fn read(text: &str) -> Self {
        Self::parse(text).expect("only finite numbers are printed")
    }

    /// Parses digits with an optional sign, point and exponent, such as `-0.05` or `1.5E+7`.
    pub fn parse(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let magnitude = mantissa.trim_start_matches('-');
        let (whole, fraction) = magnitude.split_once('.').unwrap_or((magnitude, ""));
        let digits = whole.chars().chain(fraction.chars()).skip_while(|digit| *digit == '0');
        let digits = digits.map(|digit| Some(digit.to_digit(10)? as u8)).collect::<Option<Vec<_>>>()?;
        let sign = if mantissa.starts_with('-') { "-" } else { "" };
        if digits.is_empty() {
            return Some(Self { sign, digits: vec![0], exponent: 0 });
        }
        let first = digits.len() as i32 - fraction.len() as i32 - 1;
        Some(Self { sign, digits, exponent: exponent.parse::<i32>().ok()?.checked_add(first)? })
    }

    pub fn exponent(&self) -> i32 {
        self.exponent
    }

    /// `%.{places}f`.
    pub fn fixed(self, places: usize) -> String {
        let last = -(places as i32);
        let rounded = self.rounded(last);
        let mut text = String::from(rounded.sign);
        for power in (last..=rounded.exponent.max(0)).rev() {
            text.push(char::from(b'0' + rounded.digit(power)));
            if power == 0 && places > 0 {
                text.push('.');
            }
        }
        text
    }

    /// `%.{places}e`.
    pub fn scientific(self, places: usize) -> String {
        let rounded = self.significant(places + 1);
        let exponent = rounded.exponent;
        format!("{}e{exponent:+03}", Self { exponent: 0, ..rounded }.fixed(places))
    }

    /// `%.{digits}g`.
    pub fn general(self, digits: usize) -> String {
        let rounded = self.significant(digits);
        match rounded.exponent {
            exponent if (-4..digits as i32).contains(&exponent) => {
                rounded.fixed((digits as i32 - 1 - exponent) as usize)
            }
            _ => rounded.scientific(digits - 1),
        }
    }

    fn significant(self, digits: usize) -> Self {
        let last = self.exponent + 1 - digits as i32;
        self.rounded(last)
    }

    /// Rounds half up to a multiple of 10 to the power `last`.
    fn rounded(mut self, last: i32) -> Self {
        let rounds_up = self.digit(last - 1) >= 5;
        self.digits.truncate(usize::try_from(self.exponent + 1 - last).unwrap_or(0));
        if rounds_up {
            while self.digits.pop_if(|digit| *digit == 9).is_some() {}
            match self.digits.last_mut() {
                Some(digit) => *digit += 1,
                None => (self.digits, self.exponent) = (vec![1], self.exponent + 1),
            }
        }
        self
    }

    fn digit(&self, power: i32) -> u8 {
        let index = usize::try_from(self.exponent - power).ok();
        index.and_then(|index| self.digits.get(index)).map_or(0, |digit| *digit)
    }
}
