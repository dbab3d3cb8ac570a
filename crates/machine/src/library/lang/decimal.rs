//! `Float` and `Double`.

use std::str::FromStr;

use sameseed_base::printf::{double_text, float_text};

use crate::native::{Exception, Interrupt, Machine, Natives, Result, Text};

pub(super) fn bind(natives: &mut Natives) {
    natives.bind("toString(float)", float_text);
    natives.bind("toString(double)", double_text);
    natives.bind("parseFloat(String)", parse::<f32>);
    natives.bind("parseDouble(String)", parse::<f64>);
    natives.bind("floatToIntBits(float)", |x: f32| if x.is_nan() { 0x7fc << 20 } else { x.to_bits() as i32 });
    natives.bind(
        "doubleToLongBits(double)",
        |x: f64| if x.is_nan() { 0x7ff8 << 48 } else { x.to_bits() as i64 },
    );
    natives.bind("floatToRawIntBits(float)", |x: f32| x.to_bits() as i32);
    natives.bind("doubleToRawLongBits(double)", |x: f64| x.to_bits() as i64);
    natives.bind("intBitsToFloat(int)", |bits: i32| f32::from_bits(bits as u32));
    natives.bind("longBitsToDouble(long)", |bits: i64| f64::from_bits(bits as u64));
}

fn parse<F: FromStr>(machine: &mut Machine, text: Text) -> Result<F> {
    machine.burn(text.len());
    let text = text.to_string();
    let number = text.trim_matches(|c| c <= ' ');
    let magnitude = number.strip_prefix(['+', '-']).unwrap_or(number);
    let is_mantissa = |c: &char| c.is_ascii_digit() || *c == '.';
    let parsed = match magnitude {
        "NaN" | "Infinity" => number.parse().ok(),
        _ if magnitude.starts_with(['0'])
            && magnitude[1..].starts_with(['x', 'X'])
            && magnitude.contains(['p', 'P']) =>
        {
            return Err(Interrupt::Unsupported(
                "Reading a hexadecimal fraction is not supported here.".into(),
            ));
        }
        _ if magnitude.starts_with(|c| is_mantissa(&c)) => {
            number.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(number).parse().ok()
        }
        _ => None,
    };
    parsed.ok_or_else(|| {
        Exception::NumberFormat.with(
            match magnitude.chars().take_while(is_mantissa).filter(|c| *c == '.').count() {
                _ if number.is_empty() => "empty String".into(),
                2.. => "multiple points".into(),
                _ => format!("For input string: \"{text}\""),
            },
        )
    })
}
