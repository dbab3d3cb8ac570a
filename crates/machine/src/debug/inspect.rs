//! Reads a paused run into a [`Picture`]. The work has a limit, however large the heap or the stack.

use std::collections::{HashSet, VecDeque};

use sameseed_compiler::model::Primitive;

use super::{
    Cell, Contents, Frame, Group, Object, Picture, Row, Slot, Value,
    collections::{Collection, collection, field_cell, item, lineage},
    info::{Member, UNSET},
    text::{class_title, inline_text, primitive_text, state_text},
};
use crate::{
    image::Shape,
    machine::{Machine, SteppedCall},
    native::Ref,
};

/// The picture has the outermost call, and this many of the innermost.
const MAX_FRAMES: usize = 9;
const MAX_OBJECTS: usize = 40;
/// The most items of one collection, and fields of one object or class.
const MAX_ITEMS: usize = 30;
/// The most rows and columns of a grid.
const MAX_GRID: usize = 12;
/// An object with more fields than this is drawn as a table, even if it links to others of its class.
const MAX_NODE_FIELDS: usize = 5;
/// Links with these in their names lead back, so they do not decide the shape of a list or a tree.
const BACK_LINKS: [&str; 4] = ["prev", "parent", "back", "before"];

/// The value of a cell as a register holds it, or `None` if there is no such cell at this step.
pub fn read(machine: &Machine, cell: Cell) -> Option<u64> {
    match cell {
        Cell::Variable { depth, began, variable } => {
            let call = machine
                .stepped_call(depth)
                .filter(|call| call.began == began && call.site.variables.contains(&variable))?;
            Some(call.register(machine.image.debug.variables[variable as usize].register))
        }
        Cell::Static(index) => machine.static_slot(index),
        Cell::Field { object, offset } => {
            machine.class_of(Ref(object)).ok()?.fields.get(offset as usize)?;
            machine.heap.field(Ref(object), offset)
        }
        Cell::Item { holder, index } => item(machine, Ref(holder), index as usize),
    }
}

pub fn value_of(machine: &Machine, primitive: Option<Primitive>, bits: u64) -> Value {
    match (primitive, Ref(bits as u32)) {
        (Some(primitive), _) => Value::Text(primitive_text(primitive, bits)),
        (None, Ref::NULL) => Value::Null,
        (None, object) => inline_text(machine, object).map_or(Value::Reference(object.0), Value::Text),
    }
}

/// The value of an item of an array or of a collection.
pub fn value_in(machine: &Machine, cell: Cell) -> Value {
    let primitive =
        if let Cell::Item { holder, .. } = cell { element_shape(machine, Ref(holder)) } else { None };
    let primitive = primitive
        .and_then(|shape| if let Shape::Primitive(primitive) = shape { Some(primitive) } else { None });
    value_of(machine, primitive, read(machine, cell).unwrap_or(0))
}

fn element_shape(machine: &Machine, array: Ref) -> Option<Shape> {
    let Shape::Array(element) = machine.class_of(array).ok()?.shape else { return None };
    Some(machine.image.class(element).shape)
}

pub fn member_value(machine: &Machine, object: Ref, member: &Member) -> Value {
    value_of(machine, member.ty.primitive, machine.heap.field(object, member.index).unwrap_or(0))
}

pub fn variables(machine: &Machine, call: SteppedCall, indexes: &[u32]) -> Vec<Slot> {
    let slot = |&index: &u32| {
        let variable = &machine.image.debug.variables[index as usize];
        let value = match call.register(variable.register) {
            UNSET if variable.is_binding => return None,
            UNSET => Value::Unset,
            bits => value_of(machine, variable.ty.primitive, bits),
        };
        let cell = Cell::Variable { depth: call.depth, began: call.began, variable: index };
        Some(Slot {
            name: variable.name.to_string(),
            ty: variable.ty.name.to_string(),
            value,
            cell,
            is_changed: false,
        })
    };
    indexes.iter().filter_map(slot).collect()
}

fn member_slot(machine: &Machine, member: &Member, cell: Cell) -> Slot {
    let value = value_of(machine, member.ty.primitive, read(machine, cell).unwrap_or(0));
    Slot { name: member.name.to_string(), ty: member.ty.name.to_string(), value, cell, is_changed: false }
}

pub fn statics(machine: &Machine) -> Vec<Group> {
    let ready = machine.image.debug.statics.iter().filter(|statics| machine.is_class_ready(statics.class));
    let group = |members: &[Member]| Group {
        class: members[0].class.to_string(),
        slots: members
            .iter()
            .take(MAX_ITEMS)
            .map(|member| member_slot(machine, member, Cell::Static(member.index)))
            .collect(),
    };
    ready.take(MAX_FRAMES).map(|statics| group(&statics.members)).collect()
}

pub fn picture(machine: &Machine) -> Picture {
    let frame = |call: SteppedCall, calls_left_out| Frame {
        title: call.function.title.to_string(),
        line: call.site.span.line,
        slots: variables(machine, call, &call.site.variables),
        calls_left_out,
        began: call.began,
    };
    let mut calls: Vec<_> = machine.stepped_calls().collect();
    let left_out =
        calls.drain(MAX_FRAMES.min(calls.len().saturating_sub(1))..calls.len().saturating_sub(1)).count();
    let frames = calls
        .into_iter()
        .rev()
        .enumerate()
        .map(|(index, call)| frame(call, if index == 1 { left_out } else { 0 }));
    let mut picture = Picture { statics: statics(machine), frames: frames.collect(), objects: Vec::new() };

    // Nearer objects come first, so that those are the ones shown when there are too many.
    let mut waiting: VecDeque<_> = picture.roots().filter_map(Slot::target).collect();
    waiting.make_contiguous().reverse();
    let mut seen = HashSet::new();
    while let Some(id) = waiting.pop_front().filter(|_| picture.objects.len() < MAX_OBJECTS) {
        if seen.insert(id) {
            let object = Object {
                id,
                class: class_title(machine, Ref(id)),
                contents: contents(machine, Ref(id)),
                is_changed: false,
            };
            waiting.extend(object.slots().filter_map(Slot::target));
            picture.objects.push(object);
        }
    }
    make_grids(machine, &mut picture);
    picture
}

fn row(machine: &Machine, found: &Collection, cells: &[Cell]) -> Row {
    let slot = |(index, &cell): (usize, &Cell)| Slot {
        name: if found.is_ordered { index.to_string() } else { String::new() },
        ty: String::new(),
        value: value_in(machine, cell),
        cell,
        is_changed: false,
    };
    Row { slots: cells.iter().enumerate().map(slot).collect(), length: found.length }
}

/// The field of a library class that is worth showing, with the name to show it under.
fn library_fields(class: &str) -> &'static [(&'static str, &'static str)] {
    match class {
        "java.lang.Throwable" => &[("detailMessage", "message")],
        "java.util.Optional" => &[("value", "value")],
        "java.util.AbstractMap$Pair" => &[("key", "key"), ("value", "value")],
        _ => &[],
    }
}

pub fn contents(machine: &Machine, object: Ref) -> Contents {
    let members = machine.image.debug.fields.get(&machine.heap.class(object)).map_or(&[][..], Vec::as_slice);
    if let Some(found) = collection(machine, object, MAX_ITEMS).filter(|_| members.is_empty()) {
        let items = row(machine, &found, &found.items);
        return match &found.values {
            Some(values) => Contents::Entries { keys: items, values: row(machine, &found, values).slots },
            None => Contents::Items(items),
        };
    }
    if let Some(text) = state_text(machine, object) {
        return Contents::Text(text);
    }
    let slot = |member: &Member| {
        member_slot(machine, member, Cell::Field { object: object.0, offset: member.index })
    };
    let leads_on = |member: &Member| {
        member.is_link && !BACK_LINKS.iter().any(|back| member.name.to_lowercase().contains(back))
    };
    if members.len() <= MAX_NODE_FIELDS && members.iter().any(leads_on) {
        let children = (0..members.len()).filter(|&index| leads_on(&members[index])).collect();
        return Contents::Node { slots: members.iter().map(slot).collect(), children };
    }
    let from_library = lineage(machine, object).filter_map(|class| {
        let slots = library_fields(&class.name).iter().filter_map(|&(field, name)| {
            let cell = field_cell(machine, object, field)?;
            Some(Slot {
                name: name.into(),
                ty: String::new(),
                value: value_in(machine, cell),
                cell,
                is_changed: false,
            })
        });
        Some(Group { class: class.simple_name.to_string(), slots: slots.collect() })
            .filter(|group| !group.slots.is_empty())
    });
    let own = members[..members.len().min(MAX_ITEMS)].chunk_by(|first, second| first.class == second.class);
    let own = own.map(|members| Group {
        class: members[0].class.to_string(),
        slots: members.iter().map(slot).collect(),
    });
    Contents::Fields(from_library.chain(own).collect())
}

/// Turns each array of arrays into a grid, unless a row is missing or is there twice, which only arrows can show.
fn make_grids(machine: &Machine, picture: &mut Picture) {
    let mut in_grids = HashSet::new();
    for object in &mut picture.objects {
        let (Contents::Items(outer), Some(Shape::Array(_))) =
            (&object.contents, element_shape(machine, Ref(object.id)))
        else {
            continue;
        };
        let grid_row = |slot: &Slot| {
            let id = slot.target().filter(|id| !in_grids.contains(id))?;
            let found = collection(machine, Ref(id), MAX_GRID)?;
            Some((id, row(machine, &found, &found.items)))
        };
        let rows: Option<Vec<_>> = outer.slots.iter().take(MAX_GRID).map(grid_row).collect();
        let ids: HashSet<_> = outer.slots.iter().filter_map(Slot::target).collect();
        if let Some(rows) = rows.filter(|rows| {
            !rows.is_empty() && ids.len() == outer.slots.len() && !in_grids.contains(&object.id)
        }) {
            in_grids.extend(rows.iter().map(|&(id, _)| id));
            object.contents = Contents::Grid { rows, length: outer.length };
        }
    }
    // The rows that a grid leaves out are still in the list, with nothing that leads to them.
    let mut reached: Vec<_> = picture.roots().filter_map(Slot::target).collect();
    let mut kept = HashSet::new();
    while let Some(id) = reached.pop() {
        if !in_grids.contains(&id) && kept.insert(id) {
            let object = picture.objects.iter().find(|object| object.id == id);
            reached.extend(object.into_iter().flat_map(Object::slots).filter_map(Slot::target));
        }
    }
    picture.objects.retain(|object| kept.contains(&object.id));
}
