//! The variables and objects of a run at one step, as plain data.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// The static fields of each class.
    pub statics: Vec<Group>,
    /// The calls in progress, with the outermost first.
    pub frames: Vec<Frame>,
    /// The objects that those reach. A reference may lead to one that was left out, when there are too many.
    pub objects: Vec<Object>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub title: String,
    /// The line that it is on.
    pub line: u32,
    pub slots: Vec<Slot>,
    /// How many calls were left out between the frame before and this one.
    pub calls_left_out: usize,
    /// The first step after the call was made.
    pub began: u64,
}

/// The fields that one class declares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub class: String,
    pub slots: Vec<Slot>,
}

/// A variable, a field or an item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    /// An item's name is its index.
    pub name: String,
    /// The declared type. It is empty for an item.
    pub ty: String,
    pub value: Value,
    pub cell: Cell,
    /// Whether the step before gave it this value.
    pub is_changed: bool,
}

/// Where a value is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    Variable {
        depth: usize,
        began: u64,
        variable: u32,
    },
    Static(u32),
    Field {
        object: u32,
        offset: u32,
    },
    /// An item of an array, or of a collection that keeps its items in one.
    Item {
        holder: u32,
        index: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// A primitive, or an object that cannot change and reads best as text: a string, a box or an enum's constant.
    Text(String),
    Null,
    /// A variable that has been declared, and has no value yet.
    Unset,
    Reference(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Object {
    /// It stays the same for as long as the object lives.
    pub id: u32,
    pub class: String,
    pub contents: Contents,
    /// Whether the step before brought it into the picture, or changed its text.
    pub is_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    /// The inherited fields come first. An object of the library that we do not look into has none.
    Fields(Vec<Group>),
    /// A node of a linked list or of a tree. `children` has the indexes of the slots that lead on to other nodes.
    Node { slots: Vec<Slot>, children: Vec<usize> },
    /// An array, a list, a queue or a set.
    Items(Row),
    /// An array of arrays, with the id of each. `length` counts the rows that are left out too.
    Grid { rows: Vec<(u32, Row)>, length: usize },
    /// A map, with the value of each key at the same index.
    Entries { keys: Row, values: Vec<Slot> },
    /// A `StringBuilder`.
    Text(String),
}

/// The first items of a collection, and how many it has in all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub slots: Vec<Slot>,
    pub length: usize,
}

/// Evaluates to the lists of slots in an object's contents, borrowed as `$iter` borrows.
macro_rules! slot_lists {
    ($contents:expr, $iter:ident) => {
        match $contents {
            Contents::Fields(groups) => groups.$iter().map(|Group { slots, .. }| slots).collect(),
            Contents::Node { slots, .. } | Contents::Items(Row { slots, .. }) => vec![slots],
            Contents::Grid { rows, .. } => rows.$iter().map(|(_, Row { slots, .. })| slots).collect(),
            Contents::Entries { keys: Row { slots, .. }, values } => vec![slots, values],
            Contents::Text(_) => Vec::new(),
        }
    };
}

impl Slot {
    pub fn target(&self) -> Option<u32> {
        if let Value::Reference(id) = self.value { Some(id) } else { None }
    }
}

impl Object {
    pub fn slots(&self) -> impl Iterator<Item = &Slot> {
        slot_lists!(&self.contents, iter).into_iter().flatten()
    }

    fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        slot_lists!(&mut self.contents, iter_mut).into_iter().flatten()
    }
}

impl Picture {
    /// The static fields and the variables.
    pub fn roots(&self) -> impl Iterator<Item = &Slot> {
        self.statics
            .iter()
            .flat_map(|group| &group.slots)
            .chain(self.frames.iter().flat_map(|frame| &frame.slots))
    }

    /// Marks what differs from the picture of the step before `step`.
    pub(super) fn mark_changes(&mut self, before: &Self, step: u64) {
        let slots = before.roots().chain(before.objects.iter().flat_map(Object::slots));
        let values: HashMap<_, _> = slots.map(|slot| (slot.cell, &slot.value)).collect();
        // A slot that was not there is a change only if what holds it was. Otherwise it has just come into view.
        let mark = |slot: &mut Slot, is_holder_known: bool| {
            slot.is_changed = values.get(&slot.cell).map_or(is_holder_known, |&value| *value != slot.value);
        };
        self.statics.iter_mut().flat_map(|group| &mut group.slots).for_each(|slot| mark(slot, false));
        let calls: HashSet<_> = before.frames.iter().map(|frame| frame.began).chain([step]).collect();
        for frame in &mut self.frames {
            frame.slots.iter_mut().for_each(|slot| mark(slot, calls.contains(&frame.began)));
        }
        for object in &mut self.objects {
            let earlier =
                before.objects.iter().find(|other| (other.id, &other.class) == (object.id, &object.class));
            object.is_changed = earlier.is_none_or(|earlier| {
                matches!(object.contents, Contents::Text(_)) && earlier.contents != object.contents
            });
            object.slots_mut().for_each(|slot| mark(slot, earlier.is_some()));
        }
    }
}
