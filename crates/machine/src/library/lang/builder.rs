//! `StringBuilder` and `StringBuffer`.

use std::ops::Range;

use super::{bounds, search, string};
use crate::native::{Exception, Machine, Natives, Ref, Result, State, Text};

#[derive(Clone)]
struct Builder {
    units: Vec<u16>,
    /// What `capacity()` reports, which grows as a JDK's does.
    capacity: usize,
}

impl State for Builder {
    fn bytes(&self) -> usize {
        2 * self.capacity
    }

    fn text(&self) -> Option<String> {
        Some(crate::debug::text::quoted(&self.units, '"'))
    }
}

pub fn bind(natives: &mut Natives) {
    natives.bind("init(String,int)", init);
    natives.bind("length()", |machine: &mut Machine, this: Ref| {
        units(machine, this).map(|units| units.len() as i32)
    });
    natives.bind("capacity()", |machine: &mut Machine, this: Ref| {
        machine.state(this).map(|builder: &Builder| builder.capacity as i32)
    });
    natives.bind("ensureCapacity(int)", |machine: &mut Machine, this: Ref, length: i32| {
        with_room(machine, this, |_| length.max(0) as usize).map(|_| ())
    });
    natives.bind("trimToSize()", |machine: &mut Machine, this: Ref| {
        machine.state_mut(this).map(|builder: &mut Builder| {
            builder.units.shrink_to_fit();
            builder.capacity = builder.units.len();
        })
    });
    natives.bind("setLength(int)", set_length);
    natives.bind("charAt(int)", |machine: &mut Machine, this: Ref, index: i32| {
        unit_at(machine, this, index).map(|unit| *unit)
    });
    natives.bind("setCharAt(int,char)", |machine: &mut Machine, this: Ref, index: i32, c: u16| {
        unit_at(machine, this, index).map(|unit| *unit = c)
    });
    natives.bind("substring(int,int)", substring);
    natives.bind(
        "indexOf(String,int)",
        |machine: &mut Machine, this: Ref, part: Text, from: i32| -> Result<i32> {
            let found = search::index_of(units(machine, this)?, &part, from);
            Ok(search::charge(machine, found))
        },
    );
    natives.bind(
        "lastIndexOf(String,int)",
        |machine: &mut Machine, this: Ref, part: Text, from: i32| -> Result<i32> {
            let found = search::last_index_of(units(machine, this)?, &part, from);
            Ok(search::charge(machine, found))
        },
    );

    natives.bind("append(char)", |machine: &mut Machine, this: Ref, c: u16| append(machine, this, &[c]));
    natives.bind("append(String)", |machine: &mut Machine, this: Ref, text: Option<Text>| {
        append(machine, this, &or_null(text))
    });
    natives.bind("insert(int,String)", |machine: &mut Machine, this: Ref, at: i32, text: Option<Text>| {
        splice(machine, this, &or_null(text), |length| {
            bounds::range(at, length as i32, length).map(|rest| rest.start..rest.start)
        })
    });
    natives.bind(
        "replace(int,int,String)",
        |machine: &mut Machine, this: Ref, start: i32, end: i32, text: Text| {
            splice(machine, this, &text, |length| bounds::range(start, end.min(length as i32), length))
        },
    );
    natives.bind("deleteCharAt(int)", |machine: &mut Machine, this: Ref, index: i32| {
        splice(machine, this, &[], |length| bounds::index(index, length).map(|index| index..index + 1))
    });
    natives.bind("reverse()", reverse);
}

fn init(machine: &mut Machine, this: Ref, text: Text, spare: i32) -> Result<()> {
    let spare = usize::try_from(spare).map_err(|_| Exception::NegativeArraySize.with(spare.to_string()))?;
    let capacity = text.len() + spare;
    machine.reserve(2 * capacity as u64)?;
    machine.burn(text.len());
    machine.set_state(this, Builder { units: text.to_vec(), capacity })
}

fn units(machine: &mut Machine, this: Ref) -> Result<&mut Vec<u16>> {
    Ok(&mut machine.state_mut::<Builder>(this)?.units)
}

/// Grows the capacity to `needed(current length)`, and returns the characters.
#[inline]
fn with_room(machine: &mut Machine, this: Ref, needed: impl Fn(usize) -> usize) -> Result<&mut Vec<u16>> {
    let builder = machine.state::<Builder>(this)?;
    let needed = needed(builder.units.len());
    if needed > builder.capacity {
        let capacity = needed.max(2 * builder.capacity + 2);
        machine.reserve(2 * capacity as u64)?;
        machine.state_mut::<Builder>(this)?.capacity = capacity;
    }
    units(machine, this)
}

fn unit_at(machine: &mut Machine, this: Ref, index: i32) -> Result<&mut u16> {
    let units = units(machine, this)?;
    let index = bounds::index(index, units.len())?;
    Ok(&mut units[index])
}

fn or_null(text: Option<Text>) -> Text {
    text.unwrap_or_else(|| "null".into())
}

fn set_length(machine: &mut Machine, this: Ref, length: i32) -> Result<()> {
    let Ok(length) = usize::try_from(length) else {
        return Err(Exception::StringIndexOutOfBounds.with(format!("String index out of range: {length}")));
    };
    let units = with_room(machine, this, |_| length)?;
    let added = length.saturating_sub(units.len());
    units.resize(length, 0);
    machine.burn(added);
    Ok(())
}

fn substring(machine: &mut Machine, this: Ref, start: i32, end: i32) -> Result<Ref> {
    let units = units(machine, this)?;
    let text = Text::from(&units[bounds::range(start, end, units.len())?]);
    if text.is_empty() { string::empty(machine) } else { machine.new_string(text) }
}

#[inline]
fn append(machine: &mut Machine, this: Ref, text: &[u16]) -> Result<Ref> {
    with_room(machine, this, |length| length + text.len())?.extend_from_slice(text);
    machine.burn(text.len());
    Ok(this)
}

/// Puts `text` in place of the range that `choose` picks, given the length.
fn splice(
    machine: &mut Machine,
    this: Ref,
    text: &[u16],
    choose: impl Fn(usize) -> Result<Range<usize>>,
) -> Result<Ref> {
    let range = choose(units(machine, this)?.len())?;
    let units = with_room(machine, this, |length| length - range.len() + text.len())?;
    let moved = units.len() - range.end;
    units.splice(range, text.iter().copied());
    machine.burn(text.len() + moved / 8);
    Ok(this)
}

fn reverse(machine: &mut Machine, this: Ref) -> Result<Ref> {
    let units = units(machine, this)?;
    units.reverse();
    // The halves of a surrogate pair keep their order.
    let mut index = 1;
    while index < units.len() {
        if let [0xdc00..0xe000, 0xd800..0xdc00] = units[index - 1..=index] {
            units.swap(index - 1, index);
            index += 1;
        }
        index += 1;
    }
    machine.burn(index);
    Ok(this)
}
