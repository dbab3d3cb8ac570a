//! Objects and arrays. A reference is an index into one table, and the fields of all objects are in another.

mod collect;
mod data;

pub(crate) use data::each_array;
pub use data::{Data, Element, Slot};

use crate::{
    image::NO_CLASS,
    native::{Ref, Text},
    op::ClassIndex,
};

/// The first field of `null`. It is out of bounds, so a field's bounds check is also the check for `null`.
const NO_FIELDS: u32 = 1 << 31;

/// No collection happens below this many bytes.
const FIRST_THRESHOLD: u64 = 1 << 20;

#[derive(Clone)]
pub struct Object {
    pub class: ClassIndex,
    first_field: u32,
    pub data: Data,
}

impl Object {
    const VACANT: Self = Self { class: NO_CLASS, first_field: NO_FIELDS, data: Data::None };
}

#[derive(Clone)]
pub struct Heap {
    /// Index 0 is `null`.
    objects: Vec<Object>,
    fields: Vec<u64>,
    vacant: Vec<Ref>,
    /// The bytes in use, including garbage made since the last collection.
    used: u64,
    /// A collection is due when `used` would exceed this.
    threshold: u64,
    limit: u64,
    pub is_stressed: bool,
}

impl Heap {
    pub fn new(limit: u32) -> Self {
        let limit = u64::from(limit);
        let threshold = FIRST_THRESHOLD.min(limit);
        Self {
            objects: vec![Object::VACANT],
            fields: Vec::new(),
            vacant: Vec::new(),
            used: 0,
            threshold,
            limit,
            is_stressed: false,
        }
    }

    /// Makes a collection due at every allocation.
    pub fn stress(&mut self) {
        (self.is_stressed, self.threshold) = (true, 0);
    }

    #[inline]
    pub fn wants_collection(&self, more: u64) -> bool {
        self.used.saturating_add(more) > self.threshold
    }

    /// Whether `more` bytes fit. The last sixteenth is kept free, or a full heap would be collected for each
    /// new object.
    pub fn has_room(&self, more: u64) -> bool {
        self.used.saturating_add(more) <= self.limit - self.limit / 16
    }

    pub fn free_bytes(&self) -> u64 {
        self.limit.saturating_sub(self.used)
    }

    pub fn used_bytes(&self) -> u64 {
        self.used
    }

    pub fn all_data_mut(&mut self) -> impl Iterator<Item = &mut Data> {
        self.objects.iter_mut().map(|object| &mut object.data)
    }

    pub fn count(&mut self, bytes: u64) {
        self.used += bytes;
    }

    /// Allocates without collecting or checking the limit, which are the caller's job.
    #[inline]
    pub fn allocate(&mut self, class: ClassIndex, fields: usize, data: Data) -> Ref {
        self.used += bytes_of(fields, &data);
        let object = Object { class, first_field: self.fields.len() as u32, data };
        self.fields.resize(self.fields.len() + fields, 0);
        if let Some(vacant) = self.vacant.pop() {
            self.objects[vacant.0 as usize] = object;
            return vacant;
        }
        self.objects.push(object);
        Ref(self.objects.len() as u32 - 1)
    }

    #[inline]
    pub fn allocate_box(&mut self, class: ClassIndex, value: u64) -> Ref {
        let object = self.allocate(class, 1, Data::None);
        self.set_field(object, 0, value);
        object
    }

    #[inline]
    pub fn get(&self, object: Ref) -> Option<&Object> {
        self.objects.get(object.0 as usize)
    }

    #[inline]
    pub fn get_mut(&mut self, object: Ref) -> Option<&mut Object> {
        self.objects.get_mut(object.0 as usize)
    }

    #[inline]
    pub fn class(&self, object: Ref) -> ClassIndex {
        self.get(object).map_or(NO_CLASS, |object| object.class)
    }

    #[inline]
    pub fn data(&self, object: Ref) -> Option<&Data> {
        Some(&self.get(object)?.data)
    }

    #[inline]
    pub fn data_mut(&mut self, object: Ref) -> Option<&mut Data> {
        Some(&mut self.get_mut(object)?.data)
    }

    #[inline]
    pub fn field(&self, object: Ref, offset: u32) -> Option<u64> {
        self.fields.get(self.get(object)?.first_field as usize + offset as usize).copied()
    }

    #[inline]
    pub fn set_field(&mut self, object: Ref, offset: u32, value: u64) -> Option<()> {
        let index = self.get(object)?.first_field as usize + offset as usize;
        *self.fields.get_mut(index)? = value;
        Some(())
    }

    #[inline]
    pub fn text(&self, string: Ref) -> Option<&Text> {
        if let Data::Text(text) = self.data(string)? { Some(text) } else { None }
    }

    #[inline]
    pub fn array<T: Element>(&self, array: Ref) -> Option<&[T]> {
        T::items(self.data(array)?)
    }

    #[inline]
    pub fn array_mut<T: Element>(&mut self, array: Ref) -> Option<&mut [T]> {
        T::items_mut(self.data_mut(array)?)
    }
}

#[inline]
fn bytes_of(fields: usize, data: &Data) -> u64 {
    // Not `size_of`, so that a program runs out of memory at the same point on every machine.
    const OBJECT_BYTES: u64 = 32;
    OBJECT_BYTES + 8 * fields as u64 + data.bytes()
}
