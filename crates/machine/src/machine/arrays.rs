//! Making and copying arrays.

use sameseed_compiler::model::Primitive;

use super::{Machine, internal_error, interpret::can_hold};
use crate::{
    heap::{Data, Element, each_array},
    image::Shape,
    native::{Exception, Interrupt, Ref, Result},
    op::ClassIndex,
};

impl Machine {
    /// Creates an array. `lengths` has the sizes of its leading dimensions, as in `new int[3][4][]`.
    pub fn new_array(&mut self, class: ClassIndex, lengths: &[i32]) -> Result<Ref> {
        if let Some(negative) = lengths.iter().find(|&&length| length < 0) {
            return Err(Exception::NegativeArraySize.with(negative.to_string()));
        }
        let (Shape::Array(element), &[length, ref rest @ ..]) = (self.image.class(class).shape, lengths)
        else {
            return Err(internal_error());
        };
        if length > i32::MAX - 2 {
            return Err(Exception::OutOfMemory.with("Requested array size exceeds VM limit"));
        }
        let primitive = self.primitive_of(element);
        self.make_room(length as u64 * item_bytes(primitive))?;
        let array = self.allocate(class, Data::array(primitive, length as usize))?;
        if !rest.is_empty() {
            for index in 0..length as usize {
                self.array_mut(array)?[index] = self.new_array(element, rest)?;
                self.new_objects.pop();
            }
        }
        Ok(array)
    }

    fn primitive_of(&self, class: ClassIndex) -> Option<Primitive> {
        if let Shape::Primitive(primitive) = self.image.class(class).shape { Some(primitive) } else { None }
    }

    /// `System.arraycopy`.
    pub fn copy_array(&mut self, from: Ref, start: i32, to: Ref, place: i32, count: i32) -> Result<()> {
        if from.is_null() || to.is_null() {
            return Err(Exception::NullPointer.into());
        }
        let (source, destination) =
            (self.element_class(from, "source")?, self.element_class(to, "destination")?);
        if self.primitive_of(source) != self.primitive_of(destination) {
            return Err(mismatch(self.kind_of_array(source), self.kind_of_array(destination)));
        }
        self.check_ranges([(from, start, "source"), (to, place, "destination")], count, source)?;
        let (start, place, count) = (start as usize, place as usize, count as usize);
        let fitting = if self.image.is_subtype(source, destination) {
            count
        } else {
            let items = &self.array::<Ref>(from)?[start..][..count];
            items.iter().take_while(|&&item| can_hold(&self.image, &self.heap, to, item)).count()
        };
        self.burn(count / 4);
        let mut data = std::mem::take(self.heap.data_mut(to).ok_or_else(internal_error)?);
        let source_data = self.data(from)?;
        each_array!(&mut data, items => match Element::items(source_data) {
            Some(source) => items[place..][..fitting].copy_from_slice(&source[start..][..fitting]),
            None => items.copy_within(start..start + fitting, place),
        });
        *self.heap.data_mut(to).ok_or_else(internal_error)? = data;
        if fitting < count { Err(self.element_mismatch(source, destination)) } else { Ok(()) }
    }

    fn element_class(&self, array: Ref, role: &str) -> Result<ClassIndex> {
        let class = self.class_of(array)?;
        match class.shape {
            Shape::Array(element) => Ok(element),
            _ => {
                Err(Exception::ArrayStore
                    .with(format!("arraycopy: {role} type {} is not an array", class.name)))
            }
        }
    }

    fn kind_of_array(&self, element: ClassIndex) -> &'static str {
        self.primitive_of(element).map_or("object array", Primitive::name)
    }

    fn check_ranges(&self, ranges: [(Ref, i32, &str); 2], count: i32, element: ClassIndex) -> Result<()> {
        let length = |array| self.heap.data(array).and_then(Data::length).unwrap_or(0) as i64;
        let outside = |what: String, array| {
            let message = format!(
                "arraycopy: {what} out of bounds for {}[{}]",
                self.kind_of_array(element),
                length(array)
            );
            Err(Exception::ArrayIndexOutOfBounds.with(message))
        };
        for (array, start, role) in ranges {
            if start < 0 {
                return outside(format!("{role} index {start}"), array);
            }
        }
        if count < 0 {
            return Err(
                Exception::ArrayIndexOutOfBounds.with(format!("arraycopy: length {count} is negative"))
            );
        }
        for (array, start, role) in ranges {
            let end = i64::from(start) + i64::from(count);
            if end > length(array) {
                return outside(format!("last {role} index {end}"), array);
            }
        }
        Ok(())
    }

    fn element_mismatch(&self, source: ClassIndex, destination: ClassIndex) -> Interrupt {
        let (from, to) = (&self.image.class(source).name, &self.image.class(destination).name);
        if !self.image.is_subtype(destination, source) {
            return mismatch(from, to);
        }
        Exception::ArrayStore.with(format!(
            "arraycopy: element type mismatch: can not cast one of the elements of {from}[] \
             to the type of the destination array, {to}"
        ))
    }
}

fn mismatch(from: &str, to: &str) -> Interrupt {
    Exception::ArrayStore.with(format!("arraycopy: type mismatch: can not copy {from}[] into {to}[]"))
}

fn item_bytes(element: Option<Primitive>) -> u64 {
    match element {
        Some(Primitive::Boolean | Primitive::Byte) => 1,
        Some(Primitive::Short | Primitive::Char) => 2,
        Some(Primitive::Int | Primitive::Float) | None => 4,
        Some(Primitive::Long | Primitive::Double) => 8,
    }
}
