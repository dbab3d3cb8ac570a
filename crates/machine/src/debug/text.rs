//! Values as text, written as a program would write them.

use sameseed_base::printf::{double_text, float_text};
use sameseed_compiler::model::Primitive;

use super::{
    Cell, Value,
    collections::{collection, lineage},
    inspect::value_in,
};
use crate::{
    heap::{Data, Slot},
    machine::Machine,
    native::{Ref, Text},
};

/// A longer string is cut, and ends in `…`.
pub const MAX_TEXT: usize = 60;
/// A summary of a collection has this many of its items.
const SUMMARY_ITEMS: usize = 10;

pub fn primitive_text(primitive: Primitive, bits: u64) -> String {
    match primitive {
        Primitive::Boolean => (bits != 0).to_string(),
        Primitive::Char => quoted(&[bits as u16], '\''),
        Primitive::Float => float_text(f32::from_slot(bits)),
        Primitive::Double => double_text(f64::from_slot(bits)),
        Primitive::Byte | Primitive::Short | Primitive::Int | Primitive::Long => (bits as i64).to_string(),
    }
}

pub fn quoted(units: &[u16], quote: char) -> String {
    let escaped = |decoded: Result<char, std::char::DecodeUtf16Error>| match decoded {
        Ok('\n') => "\\n".into(),
        Ok('\t') => "\\t".into(),
        Ok(c) if c == quote || c == '\\' => format!("\\{c}"),
        Ok(c) if c.is_control() => format!("\\u{:04x}", u32::from(c)),
        Ok(c) => c.to_string(),
        Err(half) => format!("\\u{:04x}", half.unpaired_surrogate()),
    };
    let mut characters = char::decode_utf16(units.iter().copied());
    let text: String = characters.by_ref().take(MAX_TEXT).map(escaped).collect();
    format!("{quote}{text}{}", if characters.next().is_some() { '…' } else { quote })
}

/// The text of an object that cannot change, if it is shown in place of a reference.
pub fn inline_text(machine: &Machine, object: Ref) -> Option<String> {
    if let Some(text) = machine.heap.text(object) {
        return Some(quoted(text, '"'));
    }
    lineage(machine, object).find_map(|class| match &*class.name {
        "java.lang.Enum" => machine.field::<Text>(object, "name").ok().map(|name| name.to_string()),
        "java.math.BigInteger" => state_text(machine, object),
        "java.math.BigDecimal" => {
            let digits = state_text(machine, machine.field(object, "digits").ok()?)?;
            Some(with_point(&digits, machine.field(object, "scale").ok()?))
        }
        name => {
            let name = name.strip_prefix("java.lang.")?;
            let primitive = Primitive::ALL.into_iter().find(|primitive| primitive.box_name() == name)?;
            Some(primitive_text(primitive, machine.heap.field(object, 0)?))
        }
    })
}

pub fn state_text(machine: &Machine, object: Ref) -> Option<String> {
    if let Data::State(state) = machine.heap.data(object)? { state.text() } else { None }
}

fn with_point(number: &str, scale: i32) -> String {
    let (sign, digits) = number.split_at(usize::from(number.starts_with('-')));
    match usize::try_from(scale) {
        Ok(0) => number.into(),
        Ok(places @ ..=MAX_TEXT) if digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            let padded = format!("{digits:0>width$}", width = places + 1);
            let (whole, fraction) = padded.split_at(padded.len() - places);
            format!("{sign}{whole}.{fraction}")
        }
        _ => format!("{number}E{}", -i64::from(scale)),
    }
}

/// The name by which a beginner knows an object's class.
pub fn class_title(machine: &Machine, object: Ref) -> String {
    let image = &machine.image;
    let class = image.class(machine.heap.class(object));
    if class.name.contains("$$Lambda") {
        return "lambda".into();
    }
    if !class.is_library_internal && !class.simple_name.is_empty() {
        return class.simple_name.to_string();
    }
    let known =
        class.supertypes.iter().map(|&other| image.class(other)).filter(|other| !other.is_library_internal);
    let names: Vec<_> = known.map(|other| &*other.simple_name).filter(|name| !name.is_empty()).collect();
    let usual =
        ["EnumSet", "List", "Set", "Map", "Entry", "Iterator"].into_iter().find(|name| names.contains(name));
    usual.or(names.first().copied()).unwrap_or("Object").into()
}

/// A value on one line, such as `[1, 2, 3]` or `Node(7)`.
pub fn summary(machine: &Machine, value: &Value) -> String {
    summary_within(machine, value, 2)
}

fn summary_within(machine: &Machine, value: &Value, levels: u32) -> String {
    let object = match value {
        Value::Text(text) => return text.clone(),
        Value::Null => return "null".into(),
        Value::Unset => return String::new(),
        Value::Reference(id) if levels == 0 => return class_title(machine, Ref(*id)),
        Value::Reference(id) => Ref(*id),
    };
    let inner = |cell: &Cell| summary_within(machine, &value_in(machine, *cell), levels - 1);
    if let Some(found) = collection(machine, object, SUMMARY_ITEMS) {
        let mut items: Vec<_> = found.items.iter().map(inner).collect();
        items
            .iter_mut()
            .zip(found.values.iter().flatten())
            .for_each(|(key, value)| *key += &format!("={}", inner(value)));
        items.extend((found.length > items.len()).then(|| "…".into()));
        return if found.values.is_some() {
            format!("{{{}}}", items.join(", "))
        } else {
            format!("[{}]", items.join(", "))
        };
    }
    let members = machine.image.debug.fields.get(&machine.heap.class(object)).into_iter().flatten();
    let values = members.map(|member| super::inspect::member_value(machine, object, member));
    let plain: Vec<_> = values
        .filter_map(|value| if let Value::Text(text) = value { Some(text) } else { None })
        .take(2)
        .collect();
    match state_text(machine, object) {
        Some(text) => text,
        None if plain.is_empty() => class_title(machine, object),
        None => format!("{}({})", class_title(machine, object), plain.join(", ")),
    }
}
