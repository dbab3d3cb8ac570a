//! The arithmetic of `BigInteger`.

use num_bigint::{BigInt, Sign};

use crate::native::{Exception, Interrupt, Machine, Natives, New, Ref, Result, State, Text};

/// The size limit of a number. It keeps each native operation short enough that a run can still be stopped.
const MAX_BITS: u64 = 1 << 20;

impl State for BigInt {
    fn bytes(&self) -> usize {
        8 * words(self)
    }

    fn text(&self) -> Option<String> {
        const MOST_BITS_SHOWN: u64 = 200;
        Some(if self.bits() > MOST_BITS_SHOWN {
            format!("(a number of {} bits)", self.bits())
        } else {
            self.to_string()
        })
    }
}

pub fn bind(natives: &mut Natives) {
    natives.bind("parse(String,int)", parse);
    natives.bind("of(long)", |value: i64| New(BigInt::from(value)));
    natives.bind("apply(char,BigInteger)", apply);
    natives.bind("toString(int)", to_string);
    natives.bind("timesPowerOfTen(int)", times_power_of_ten);
    natives.bind("divideRounding(BigInteger,int)", divide_rounding);
    natives.bind("compareTo(BigInteger)", |machine: &mut Machine, this: Ref, other: Ref| -> Result<i32> {
        Ok(number(machine, this)?.cmp(number(machine, other)?) as i32)
    });
    natives.bind("signum()", |machine: &mut Machine, this: Ref| number(machine, this).map(signum));
    natives.bind("bitLength()", |machine: &mut Machine, this: Ref| number(machine, this).map(bit_length));
    natives.bind("hashCode()", |machine: &mut Machine, this: Ref| number(machine, this).map(hash_code));
    natives.bind("longValue()", |machine: &mut Machine, this: Ref| number(machine, this).map(long_value));
}

fn number(machine: &Machine, object: Ref) -> Result<&BigInt> {
    machine.state(object)
}

fn words(number: &BigInt) -> usize {
    (number.bits() / 64 + 1) as usize
}

fn fits(bits: u64) -> Result<()> {
    if bits > MAX_BITS {
        return Err(Interrupt::Unsupported(
            "Numbers of more than about 315,000 digits are not supported here.".into(),
        ));
    }
    Ok(())
}

fn parse(machine: &mut Machine, this: Ref, text: Text, radix: i32) -> Result<()> {
    let text = text.to_string();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let radix = radix as u32;
    let refuse = |message: &str| Err(Exception::NumberFormat.with(message));
    if !(2..=36).contains(&radix) {
        return refuse("Radix out of range");
    } else if digits.contains(['+', '-']) {
        return refuse("Illegal embedded sign character");
    } else if digits.is_empty() {
        return refuse("Zero length BigInteger");
    } else if !digits.is_ascii() {
        return Err(Interrupt::Unsupported("We read a BigInteger only from ASCII text.".into()));
    }
    fits((digits.len() as f64 * f64::from(radix).log2()) as u64)?;
    // A JDK parses the digits in groups that fit an `int`, with the shortest first. Its message names the bad group.
    let group_length = i32::MAX.ilog(radix as i32) as usize;
    let mut groups = digits.trim_start_matches('0').as_bytes().rchunks(group_length).rev();
    if let Some(group) = groups.find(|group| !group.iter().all(|&digit| char::from(digit).is_digit(radix))) {
        let base = if radix == 10 { String::new() } else { format!(" under radix {radix}") };
        return refuse(&format!("For input string: \"{}\"{base}", String::from_utf8_lossy(group)));
    }
    let value = BigInt::parse_bytes(text.as_bytes(), radix).ok_or(Exception::NumberFormat)?;
    machine.burn(words(&value).pow(2));
    machine.set_state(this, value)
}

fn apply(machine: &mut Machine, this: Ref, operator: u16, other: Ref) -> Result<New<BigInt>> {
    let (a, b) = (number(machine, this)?, number(machine, other)?);
    let operator = operator as u8;
    let work = if b"*/%".contains(&operator) { words(a) * words(b) } else { words(a) + words(b) };
    let result = match operator {
        b'+' => a + b,
        b'-' => a - b,
        b'*' => a * b,
        b'/' | b'%' if b.sign() == Sign::NoSign => {
            return Err(Exception::Arithmetic.with("BigInteger divide by zero"));
        }
        b'/' => a / b,
        b'%' => a % b,
        b'&' => a & b,
        b'|' => a | b,
        b'^' => a ^ b,
        _ => shift_left(a, long_value(b))?,
    };
    fits(result.bits())?;
    machine.burn(work + words(&result));
    Ok(New(result))
}

fn times_power_of_ten(machine: &mut Machine, this: Ref, exponent: i32) -> Result<New<BigInt>> {
    let value = number(machine, this)?;
    fits(value.bits() + exponent as u64 * 332 / 100)?;
    let result = match 10_u64.checked_pow(exponent as u32) {
        Some(factor) => value * factor,
        None => value * BigInt::from(10).pow(exponent as u32),
    };
    machine.burn(words(&result) * (1 + exponent as usize / 19));
    Ok(New(result))
}

/// `mode` is the ordinal of a `RoundingMode`.
fn divide_rounding(machine: &mut Machine, this: Ref, divisor: Ref, mode: i32) -> Result<New<BigInt>> {
    let (top, bottom) = (number(machine, this)?, number(machine, divisor)?);
    if bottom.sign() == Sign::NoSign {
        return Err(Exception::Arithmetic.with(if bit_length(top) < 64 {
            "/ by zero"
        } else {
            "BigInteger divide by zero"
        }));
    }
    let (quotient, rest, work) = (top / bottom, top % bottom, words(top) * words(bottom));
    let (sign, half) = (signum(top) * signum(bottom), (rest.magnitude() << 1_u8).cmp(bottom.magnitude()));
    let is_away = match mode {
        _ if rest.sign() == Sign::NoSign => false,
        0 => true,
        1 => false,
        2 => sign > 0,
        3 => sign < 0,
        4 => half.is_ge(),
        5 => half.is_gt(),
        6 => half.is_gt() || half.is_eq() && quotient.bit(0),
        _ => return Err(Exception::Arithmetic.with("Rounding necessary")),
    };
    machine.burn(2 * work);
    Ok(New(if is_away { quotient + sign } else { quotient }))
}

fn shift_left(number: &BigInt, count: i64) -> Result<BigInt> {
    if count < 0 {
        return Ok(number >> -count);
    }
    fits(count as u64)?;
    Ok(number << count)
}

fn to_string(machine: &mut Machine, this: Ref, radix: i32) -> Result<String> {
    let value = number(machine, this)?;
    let text = value.to_str_radix(if (2..=36).contains(&radix) { radix as u32 } else { 10 });
    machine.burn(words(value).pow(2));
    Ok(text)
}

fn signum(number: &BigInt) -> i32 {
    number.sign().cmp(&Sign::NoSign) as i32
}

/// The number of bits in two's complement, without the sign bit.
fn bit_length(number: &BigInt) -> i32 {
    let is_negative_power = signum(number) < 0 && number.trailing_zeros() == Some(number.bits() - 1);
    number.bits() as i32 - i32::from(is_negative_power)
}

fn hash_code(number: &BigInt) -> i32 {
    let digits = number.iter_u32_digits().rev();
    digits
        .fold(0_i32, |hash, digit| hash.wrapping_mul(31).wrapping_add(digit as i32))
        .wrapping_mul(signum(number))
}

/// The low 64 bits, in two's complement.
fn long_value(number: &BigInt) -> i64 {
    (number.iter_u64_digits().next().unwrap_or(0) as i64).wrapping_mul(signum(number).into())
}
