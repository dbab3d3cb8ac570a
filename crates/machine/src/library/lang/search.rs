//! Substring search, in linear time.

use crate::native::Machine;

/// Up to this length, comparing at every place is quicker than preparing a table.
const SHORT: usize = 16;

pub fn find(text: &[u16], part: &[u16]) -> Option<usize> {
    match part {
        [] => Some(0),
        [first, ..] if part.len() <= SHORT => {
            text.windows(part.len()).position(|window| window[0] == *first && window == part)
        }
        _ if part.len() > text.len() => None,
        _ => find_long(text.iter(), part),
    }
}

/// Returns the result of `indexOf`, and how many characters were examined.
pub fn index_of(text: &[u16], part: &[u16], from: i32) -> (i32, usize) {
    let from = (from.max(0) as usize).min(text.len());
    match find(&text[from..], part) {
        Some(offset) => ((from + offset) as i32, offset + part.len()),
        None => (-1, text.len() - from),
    }
}

/// Returns the result of `lastIndexOf`, and how many characters were examined.
pub fn last_index_of(text: &[u16], part: &[u16], from: i32) -> (i32, usize) {
    let Ok(from) = usize::try_from(from) else { return (-1, 0) };
    let text = &text[..(from + part.len()).min(text.len())];
    let found = match part.len() {
        0 => Some(text.len()),
        length if length > text.len() => None,
        length @ ..=SHORT => text.windows(length).rposition(|window| window == part),
        length => {
            let reversed: Vec<u16> = part.iter().rev().copied().collect();
            find_long(text.iter().rev(), &reversed).map(|offset| text.len() - offset - length)
        }
    };
    (found.map_or(-1, |index| index as i32), text.len() - found.unwrap_or(0))
}

/// Burns the fuel for a search, and returns its result.
pub fn charge(machine: &mut Machine, (index, work): (i32, usize)) -> i32 {
    machine.burn(work);
    index
}

/// The index of the first character at or after `from` that passes `test`, or else the text's length.
pub fn first(machine: &mut Machine, text: &[u16], from: i32, test: impl Fn(u16) -> bool) -> i32 {
    let passed = text.iter().skip(from as usize).take_while(|unit| !test(**unit)).count();
    charge(machine, (from + passed as i32, passed))
}

/// Knuth, Morris and Pratt's search.
fn find_long<'a>(mut text: impl Iterator<Item = &'a u16>, part: &[u16]) -> Option<usize> {
    let extend = |borders: &[u32], mut matched: usize, unit: u16| {
        while matched > 0 && part[matched] != unit {
            matched = borders[matched - 1] as usize;
        }
        matched + usize::from(part[matched] == unit)
    };
    let mut borders = vec![0; part.len()];
    for index in 1..part.len() {
        borders[index] = extend(&borders, borders[index - 1] as usize, part[index]) as u32;
    }
    let mut matched = 0;
    let last = text.position(|unit| {
        matched = extend(&borders, matched, *unit);
        matched == part.len()
    });
    Some(last? + 1 - part.len())
}
