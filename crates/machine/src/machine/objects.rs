//! How native methods read and change objects.

use std::any::Any;

use super::{Machine, internal_error};
use crate::{
    heap::{Data, Element},
    image::RuntimeClass,
    native::{FromJava, Interrupt, IntoJava, Ref, Result, State, Text},
};

/// The error for an object that does not hold the expected kind of data.
#[cold]
fn missing_data(object: Ref) -> Interrupt {
    if object.is_null() { Interrupt::Null } else { internal_error() }
}

impl Machine {
    pub(super) fn data(&self, object: Ref) -> Result<&Data> {
        object.non_null().and_then(|object| self.heap.data(object)).ok_or_else(|| missing_data(object))
    }

    fn data_mut(&mut self, object: Ref) -> Result<&mut Data> {
        object.non_null().and_then(|object| self.heap.data_mut(object)).ok_or_else(|| missing_data(object))
    }

    fn set_data(&mut self, object: Ref, data: Data) -> Result<()> {
        self.reserve(data.bytes())?;
        *self.data_mut(object)? = data;
        Ok(())
    }

    /// The characters of a `String`.
    #[inline]
    pub fn text(&self, string: Ref) -> Result<&Text> {
        self.heap.text(string).ok_or_else(|| missing_data(string))
    }

    /// Sets a new string's characters. Only the constructors of `String` use it.
    pub fn set_text(&mut self, string: Ref, text: Text) -> Result<()> {
        self.set_data(string, Data::Text(text))
    }

    pub fn array<T: Element>(&self, array: Ref) -> Result<&[T]> {
        self.heap.array(array).ok_or_else(|| missing_data(array))
    }

    pub fn array_mut<T: Element>(&mut self, array: Ref) -> Result<&mut [T]> {
        self.heap.array_mut(array).ok_or_else(|| missing_data(array))
    }

    /// The state that [`Self::set_state`] or [`New`](crate::native::New) gave the object.
    pub fn state<S: State>(&self, object: Ref) -> Result<&S> {
        let Some(Data::State(state)) = self.heap.data(object) else { return Err(missing_data(object)) };
        (&**state as &dyn Any).downcast_ref().ok_or_else(internal_error)
    }

    /// A caller that makes the state grow must [`reserve`](Self::reserve) the bytes.
    pub fn state_mut<S: State>(&mut self, object: Ref) -> Result<&mut S> {
        let Some(Data::State(state)) = self.heap.data_mut(object) else { return Err(missing_data(object)) };
        (&mut **state as &mut dyn Any).downcast_mut().ok_or_else(internal_error)
    }

    pub fn set_state<S: State>(&mut self, object: Ref, state: S) -> Result<()> {
        self.set_data(object, Data::State(Box::new(state)))
    }

    /// Reads an instance field by name. This is a search, so passing the value as an argument is faster.
    pub fn field<T: FromJava>(&self, object: Ref, name: &str) -> Result<T> {
        T::from_java(self, self.heap.field(object, self.offset(object, name)?).ok_or_else(internal_error)?)
    }

    pub fn set_field(&mut self, object: Ref, name: &str, value: impl IntoJava) -> Result<()> {
        let value = value.into_java(self)?;
        self.heap.set_field(object, self.offset(object, name)?, value).ok_or_else(internal_error)
    }

    /// The library's fields come before those of a program's subclass, which may have the same names.
    fn offset(&self, object: Ref, name: &str) -> Result<u32> {
        let offset = self.class_of(object)?.fields.iter().position(|field| &*field.name == name);
        offset.map(|offset| offset as u32).ok_or_else(internal_error)
    }

    pub fn class_of(&self, object: Ref) -> Result<&RuntimeClass> {
        self.data(object).map(|_| self.image.class(self.heap.class(object)))
    }

    pub fn static_field(&self, index: u32) -> Ref {
        Ref(self.statics[index as usize] as u32)
    }

    /// The name that `getClass().getName()` returns.
    pub fn class_name(&self, object: Ref) -> Result<&str> {
        Ok(&self.class_of(object)?.name)
    }
}
