//! `String`. Programs compare strings with `==`, so a method gives back the same object where a JDK's does.

use std::ops::Range;

use sameseed_base::printf::{double_text, float_text};

use super::{
    bounds,
    character::{self, code_points},
    integer, search,
};
use crate::native::{Exception, Machine, Natives, Ref, Result, Text};

pub fn bind(natives: &mut Natives) {
    bind_conversions(natives);
    bind_comparisons(natives);
    bind_changes(natives);
}

fn bind_conversions(natives: &mut Natives) {
    natives.bind("init(String)", |machine: &mut Machine, this: Ref, text: Text| machine.set_text(this, text));
    natives.bind("valueOf(char)", |c: u16| Text::from(&[c][..]));
    natives.bind("valueOf(int)", |value: i32| integer::text(value.into()));
    natives.bind("valueOf(long)", integer::text);
    natives.bind("valueOf(float)", float_text);
    natives.bind("valueOf(double)", double_text);
    natives.bind("valueOf(char[],int,int)", |machine: &mut Machine, chars: Ref, offset: i32, count: i32| {
        slice::<u16>(machine.array(chars)?, offset, count).map(Text::from)
    });
    natives.bind("fromBytes(byte[],int,int)", from_bytes);
    natives.bind("fromCodePoints(int[],int,int)", from_code_points);
    natives.bind("toCharArray()", |this: Text| this.to_vec());
    natives.bind("toCodePoints()", |this: Text| code_points(&this).map(|c| c as i32).collect::<Vec<_>>());
    natives.bind("toLines()", lines);
    natives
        .bind("getBytes()", |this: Text| this.to_string().bytes().map(|byte| byte as i8).collect::<Vec<_>>());
    natives.bind("getChars(int,int,char[],int)", get_chars);
    natives.bind("codePointAt(int)", |this: Text, index: i32| -> Result<i32> {
        Ok(code_points(&this[bounds::index(index, this.len())?..]).next().unwrap_or_default() as i32)
    });
    natives.bind(
        "codePointCount(int,int)",
        |machine: &mut Machine, this: Text, start: i32, end: i32| -> Result<i32> {
            let range = bounds::between(start, end, this.len(), Exception::IndexOutOfBounds)?;
            machine.burn(range.len());
            Ok(code_points(&this[range]).count() as i32)
        },
    );
}

fn bind_comparisons(natives: &mut Natives) {
    natives.bind("compareTo(String)", |machine: &mut Machine, this: Text, other: Text| {
        machine.burn(this.len().min(other.len()));
        let difference = this.iter().zip(other.iter()).find(|(a, b)| a != b);
        difference.map_or(this.len() as i32 - other.len() as i32, |(a, b)| i32::from(*a) - i32::from(*b))
    });
    natives.bind("compareToIgnoreCase(String)", |machine: &mut Machine, this: Text, other: Text| {
        machine.burn(this.len().min(other.len()));
        compare_folded(&this, &other)
    });
    natives.bind("regionMatches(boolean,int,String,int,int)", region_matches);
    natives.bind("indexOf(String,int)", |machine: &mut Machine, this: Text, part: Text, from: i32| {
        search::charge(machine, search::index_of(&this, &part, from))
    });
    natives.bind("lastIndexOf(String,int)", |machine: &mut Machine, this: Text, part: Text, from: i32| {
        search::charge(machine, search::last_index_of(&this, &part, from))
    });
    natives.bind("indexOf(int,int)", |machine: &mut Machine, this: Text, c: i32, from: i32| {
        search_character(machine, c, |part| search::index_of(&this, part, from))
    });
    natives.bind("lastIndexOf(int,int)", |machine: &mut Machine, this: Text, c: i32, from: i32| {
        search_character(machine, c, |part| search::last_index_of(&this, part, from))
    });
}

fn bind_changes(natives: &mut Natives) {
    natives.bind("substring(int,int)", |machine: &mut Machine, this: Ref, start: i32, end: i32| {
        let range = bounds::range(start, end, machine.text(this)?.len())?;
        part(machine, this, range)
    });
    natives.bind("trim()", |machine: &mut Machine, this: Ref| {
        stripped(machine, this, |text| {
            let end = text.iter().rposition(|unit| *unit > 0x20).map_or(0, |last| last + 1);
            text[..end].iter().take_while(|unit| **unit <= 0x20).count()..end
        })
    });
    natives.bind("stripLeading()", |machine: &mut Machine, this: Ref| {
        stripped(machine, this, |text| count_spaces(text.iter())..text.len())
    });
    natives.bind("stripTrailing()", |machine: &mut Machine, this: Ref| {
        stripped(machine, this, |text| 0..text.len() - count_spaces(text.iter().rev()))
    });
    natives.bind("toLowerCase()", |machine: &mut Machine, this: Ref| {
        changed(machine, this, |text| in_case(text, u8::to_ascii_lowercase, lower_case))
    });
    natives.bind("toUpperCase()", |machine: &mut Machine, this: Ref| {
        changed(machine, this, |text| in_case(text, u8::to_ascii_uppercase, upper_case))
    });
    natives.bind("replace(char,char)", |machine: &mut Machine, this: Ref, old: u16, new: u16| {
        changed(machine, this, |text| text.iter().map(|&unit| if unit == old { new } else { unit }).collect())
    });
    natives.bind("replaceText(String,String)", replace);
    natives.bind("repeated(int)", repeat);
}

/// The empty string that literals share.
pub fn empty(machine: &mut Machine) -> Result<Ref> {
    let string = machine.new_string("")?;
    machine.intern(string)
}

fn part(machine: &mut Machine, this: Ref, range: Range<usize>) -> Result<Ref> {
    let text = machine.text(this)?;
    match &text[range] {
        part if part.len() == text.len() => Ok(this),
        [] => empty(machine),
        part => machine.new_string(Text::from(part)),
    }
}

fn stripped(machine: &mut Machine, this: Ref, keep: impl Fn(&[u16]) -> Range<usize>) -> Result<Ref> {
    let text = machine.text(this)?;
    let kept = keep(text);
    machine.burn(text.len() - kept.len());
    part(machine, this, kept)
}

fn changed(machine: &mut Machine, this: Ref, change: impl Fn(&[u16]) -> Text) -> Result<Ref> {
    let old = machine.text(this)?.clone();
    machine.burn(old.len());
    let new = change(&old);
    if new == old { Ok(this) } else { machine.new_string(new) }
}

fn slice<T>(items: &[T], offset: i32, count: i32) -> Result<&[T]> {
    Ok(&items[bounds::counted(offset, count, items.len(), Exception::StringIndexOutOfBounds)?])
}

fn from_bytes(machine: &mut Machine, bytes: Ref, offset: i32, count: i32) -> Result<String> {
    let bytes: Vec<u8> =
        slice::<i8>(machine.array(bytes)?, offset, count)?.iter().map(|byte| *byte as u8).collect();
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn from_code_points(machine: &mut Machine, code_points: Ref, offset: i32, count: i32) -> Result<Text> {
    let mut units = Vec::new();
    for &c in slice::<i32>(machine.array(code_points)?, offset, count)? {
        units.extend(character::units(c).ok_or_else(|| Exception::IllegalArgument.with(c.to_string()))?);
    }
    Ok(units.into())
}

fn get_chars(machine: &mut Machine, this: Text, start: i32, end: i32, to: Ref, at: i32) -> Result<()> {
    let from = &this[bounds::range(start, end, this.len())?];
    machine.burn(from.len());
    let to = machine.array_mut(to)?;
    let range = bounds::counted(at, end - start, to.len(), Exception::StringIndexOutOfBounds)?;
    to[range].copy_from_slice(from);
    Ok(())
}

fn lines(machine: &mut Machine, this: Text) -> Result<Vec<Text>> {
    let is_end = |unit: &u16| matches!(unit, 0xa | 0xd);
    machine.reserve(32 * this.iter().filter(|unit| is_end(unit)).count() as u64)?;
    let mut lines = Vec::new();
    let mut rest = &this[..];
    while !rest.is_empty() {
        let (line, after) = rest.split_at(rest.iter().position(is_end).unwrap_or(rest.len()));
        lines.push(line.into());
        rest = match after {
            [0xd, 0xa, rest @ ..] | [_, rest @ ..] | rest @ [] => rest,
        };
    }
    Ok(lines)
}

fn count_spaces<'a>(units: impl Iterator<Item = &'a u16>) -> usize {
    units.take_while(|unit| character::is_whitespace(**unit)).count()
}

fn search_character(machine: &mut Machine, c: i32, search: impl Fn(&[u16]) -> (i32, usize)) -> i32 {
    let found = match u16::try_from(c) {
        Ok(unit) => search(&[unit]),
        Err(_) => character::units(c).map_or((-1, 0), |units| search(&units)),
    };
    search::charge(machine, found)
}

fn compare_folded(a: &[u16], b: &[u16]) -> i32 {
    let fold = |c: u32| char::from_u32(c).map_or(c, |c| character::lower(character::upper(c)).into()) as i32;
    let mut differences =
        code_points(a).zip(code_points(b)).filter(|(a, b)| a != b).map(|(a, b)| fold(a) - fold(b));
    differences.find(|difference| *difference != 0).unwrap_or(a.len() as i32 - b.len() as i32)
}

fn region_matches(
    machine: &mut Machine,
    this: Text,
    ignores_case: bool,
    at: i32,
    other: Text,
    other_at: i32,
    count: i32,
) -> bool {
    let fits = |text: &Text, at: i32| at >= 0 && i64::from(at) + i64::from(count) <= text.len() as i64;
    if !fits(&this, at) || !fits(&other, other_at) || count <= 0 {
        return fits(&this, at) && fits(&other, other_at);
    }
    machine.burn(count as usize);
    let (a, b) = (&this[at as usize..][..count as usize], &other[other_at as usize..][..count as usize]);
    a == b || ignores_case && compare_folded(a, b) == 0
}

fn in_case(text: &[u16], ascii: fn(&u8) -> u8, general: fn(&str) -> String) -> Text {
    if text.iter().all(|unit| *unit < 0x80) {
        return text.iter().map(|unit| ascii(&(*unit as u8)).into()).collect();
    }
    let mut units = Vec::with_capacity(text.len());
    let mut whole = String::new();
    for c in char::decode_utf16(text.iter().copied()) {
        match c {
            Ok(c) => whole.push(c),
            Err(half) => units.extend(
                general(&std::mem::take(&mut whole)).encode_utf16().chain([half.unpaired_surrogate()]),
            ),
        }
    }
    units.extend(general(&whole).encode_utf16());
    units.into()
}

fn lower_case(text: &str) -> String {
    // Only these two depend on what is around them, or become several characters.
    if text.contains(['Σ', 'İ']) {
        text.to_lowercase()
    } else {
        text.chars().map(character::lower).collect()
    }
}

fn upper_case(text: &str) -> String {
    let mut upper = String::with_capacity(text.len());
    for c in text.chars() {
        match c.to_uppercase() {
            several if several.len() > 1 => upper.extend(several),
            _ => upper.push(character::upper(c)),
        }
    }
    upper
}

fn replace(machine: &mut Machine, this: Ref, old: Text, new: Text) -> Result<Ref> {
    let text = machine.text(this)?.clone();
    machine.burn(text.len());
    let find = |from: usize| Some(from + search::find(text.get(from..)?, &old)?);
    let places = std::iter::successors(find(0), |place| find(place + old.len().max(1)));
    let count = places.clone().count() as u64;
    if count == 0 || old.len() == 1 && old == new {
        return Ok(this);
    }
    machine.reserve(2 * (text.len() as u64 - count * old.len() as u64 + count * new.len() as u64))?;
    let mut units = Vec::new();
    let mut copied = 0;
    for place in places {
        units.extend(&text[copied..place]);
        units.extend(new.iter());
        copied = place + old.len();
    }
    units.extend(&text[copied..]);
    if units.is_empty() && !old.is_empty() { empty(machine) } else { machine.new_string(units) }
}

fn repeat(machine: &mut Machine, this: Text, count: i32) -> Result<Ref> {
    let Ok(count) = usize::try_from(count) else {
        return Err(Exception::IllegalArgument.with(format!("count is negative: {count}")));
    };
    machine.reserve(2 * this.len() as u64 * count as u64)?;
    if this.is_empty() { empty(machine) } else { machine.new_string(this.repeat(count)) }
}
