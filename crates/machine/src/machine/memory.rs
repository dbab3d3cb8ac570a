//! Allocation within the memory limit, garbage collection, and cached objects such as interned strings.

use sameseed_compiler::model::Primitive;

use super::{Machine, internal_error};
use crate::{
    heap::{Data, Slot},
    image::NO_CLASS,
    native::{Exception, Interrupt, Ref, Result, State, Text},
    op::ClassIndex,
};

/// The state of a `Class` object.
#[derive(Clone)]
struct ClassObject(ClassIndex);

impl State for ClassObject {}

impl Machine {
    /// Call before allocating an amount that the program chose. Throws `OutOfMemoryError` if there is no room.
    pub fn reserve(&mut self, bytes: u64) -> Result<()> {
        self.make_room(bytes)?;
        self.heap.count(bytes);
        Ok(())
    }

    #[inline]
    pub(super) fn make_room(&mut self, bytes: u64) -> Result<()> {
        if self.heap.wants_collection(bytes) { self.collect(bytes) } else { Ok(()) }
    }

    #[cold]
    fn collect(&mut self, wanted: u64) -> Result<()> {
        let in_use = self.base + self.image.function_at(self.address).registers as usize;
        let objects = [&self.new_objects, &self.literals, &self.class_objects].into_iter().flatten();
        let objects = objects.chain(self.boxes.iter().flatten()).chain(self.interned.values());
        let statics = self
            .statics
            .iter()
            .zip(&self.image.statics)
            .filter_map(|(slot, is_reference)| is_reference.then_some(slot));
        let roots =
            self.stack[..in_use].iter().chain(statics).copied().chain(objects.map(|object| object.to_slot()));
        let work = self.heap.collect(&self.image.classes, roots);
        if !self.heap.is_stressed {
            self.burn(in_use + work);
        }
        self.identity_hashes.retain(|&object, _| self.heap.class(object) != NO_CLASS);
        if self.heap.has_room(wanted) { Ok(()) } else { Err(Exception::OutOfMemory.with("Java heap space")) }
    }

    #[inline]
    pub fn allocate(&mut self, class: ClassIndex, data: Data) -> Result<Ref> {
        let bytes = data.bytes();
        self.make_room(bytes)?;
        self.burn(bytes as usize / 8);
        Ok(self.allocate_past_limit(class, data))
    }

    #[inline]
    pub(super) fn allocate_past_limit(&mut self, class: ClassIndex, data: Data) -> Ref {
        let object = self.heap.allocate(class, self.image.class(class).fields.len(), data);
        self.new_objects.push(object);
        object
    }

    pub fn new_string(&mut self, text: impl Into<Text>) -> Result<Ref> {
        self.allocate(self.image.string, Data::Text(text.into()))
    }

    /// Returns the interned string with the same text, which is the object that literals use.
    pub fn intern(&mut self, string: Ref) -> Result<Ref> {
        let text = self.text(string)?.clone();
        self.burn(text.len());
        Ok(*self.interned.entry(text).or_insert(string))
    }

    pub(super) fn literal(&mut self, index: u32) -> Result<Ref> {
        let string = self.new_string(self.image.literals[index as usize].clone())?;
        self.literals[index as usize] = self.intern(string)?;
        Ok(self.literals[index as usize])
    }

    pub(super) fn new_box(&mut self, primitive: Primitive, value: i64) -> Result<Ref> {
        self.make_room(0)?;
        let object = self.heap.allocate_box(self.image.boxes[primitive as usize], value as u64);
        if let Some(cached) = cached_box(&mut self.boxes, primitive, value) {
            *cached = object;
        }
        Ok(object)
    }

    pub fn class_object(&mut self, class: ClassIndex) -> Result<Ref> {
        if self.class_objects[class as usize].is_null() {
            let data = Data::State(Box::new(ClassObject(class)));
            self.class_objects[class as usize] = self.allocate(self.image.class_class, data)?;
        }
        Ok(self.class_objects[class as usize])
    }

    /// The class that a `Class` object stands for.
    pub fn represented_class(&self, object: Ref) -> Result<ClassIndex> {
        Ok(self.state::<ClassObject>(object)?.0)
    }

    /// An identity hash code. It is the same in every run with the same settings, but differs from a JDK's.
    pub fn identity_hash(&mut self, object: Ref) -> i32 {
        if object.is_null() {
            return 0;
        }
        self.has_used_hash_seed = true;
        *self.identity_hashes.entry(object).or_insert_with(|| self.hash_source.next_int() & i32::MAX)
    }

    /// Whether to reverse the order of a `Set.of` or a `Map.of`, which a JDK changes from run to run.
    pub fn reverses_order(&mut self) -> bool {
        self.has_used_hash_seed = true;
        self.settings.hash_seed % 2 != 0
    }

    /// A shallow copy of an object or an array.
    pub fn duplicate(&mut self, original: Ref) -> Result<Ref> {
        self.make_room(self.data(original)?.bytes())?;
        let data = match self.data(original)? {
            Data::None => Data::None,
            Data::State(_) => {
                return Err(Interrupt::Unsupported("Cloning this object is not supported.".into()));
            }
            data => data.copy().ok_or_else(internal_error)?,
        };
        let class = self.heap.class(original);
        let copy = self.allocate(class, data)?;
        for offset in 0..self.image.class(class).fields.len() as u32 {
            self.heap.field(original, offset).and_then(|value| self.heap.set_field(copy, offset, value));
        }
        Ok(copy)
    }
}

/// The cache entry for the box of a small value, or `None` if such boxes are not cached.
#[inline(always)]
pub fn cached_box(boxes: &mut [[Ref; 256]], primitive: Primitive, value: i64) -> Option<&mut Ref> {
    let value = i8::try_from(value).ok().filter(|_| primitive < Primitive::Float)?;
    Some(&mut boxes[primitive as usize][usize::from(value as u8)])
}
