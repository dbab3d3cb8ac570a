//! What a native method can ask of the machine.
#![allow(unused_variables)]

use super::native::{Element, FromJava, IntoJava, Ref, Result, State, Stream, Text};
use crate::engine::java::Random;

pub struct Machine;

impl Machine {
    pub(super) fn argument(&self, index: usize) -> u64 {
        todo!()
    }

    /// Counts work that took time in proportion to `items`, such as characters compared or elements moved.
    pub fn burn(&mut self, items: usize) {
        todo!()
    }

    /// Call before allocating an amount that the program chose. Throws `OutOfMemoryError` if there is no room.
    pub fn reserve(&mut self, bytes: u64) -> Result<()> {
        todo!()
    }

    /// The characters of a `String`.
    pub fn text(&self, string: Ref) -> Result<&Text> {
        todo!()
    }

    /// For the constructors of `String`.
    pub fn set_text(&mut self, string: Ref, text: Text) -> Result<()> {
        todo!()
    }

    pub fn new_string(&mut self, text: impl Into<Text>) -> Result<Ref> {
        todo!()
    }

    /// The one object that literals with this string's text share.
    pub fn intern(&mut self, string: Ref) -> Result<Ref> {
        todo!()
    }

    pub fn array<T: Element>(&self, array: Ref) -> Result<&[T]> {
        todo!()
    }

    pub fn array_mut<T: Element>(&mut self, array: Ref) -> Result<&mut [T]> {
        todo!()
    }

    /// What [`Self::set_state`] or [`New`](super::native::New) gave the object.
    pub fn state<S: State>(&self, object: Ref) -> Result<&S> {
        todo!()
    }

    pub fn state_mut<S: State>(&mut self, object: Ref) -> Result<&mut S> {
        todo!()
    }

    pub fn set_state<S: State>(&mut self, object: Ref, state: S) -> Result<()> {
        todo!()
    }

    /// Lends the state and the machine at once.
    pub fn with_state<S: State, T>(
        &mut self,
        object: Ref,
        work: impl FnOnce(&mut Self, &mut S) -> Result<T>,
    ) -> Result<T> {
        todo!()
    }

    /// An instance field, such as the `value` of a box. It is found by name, so arguments are quicker.
    pub fn field<T: FromJava>(&self, object: Ref, name: &str) -> Result<T> {
        todo!()
    }

    pub fn set_field(&mut self, object: Ref, name: &str, value: impl IntoJava) -> Result<()> {
        todo!()
    }

    /// As `getClass().getName()` gives it.
    pub fn class_name(&self, object: Ref) -> Result<&str> {
        todo!()
    }

    pub fn write(&mut self, stream: Stream, units: &[u16]) {
        todo!()
    }

    /// The bytes of standard input that have been given and not consumed.
    pub fn input(&self) -> &[u8] {
        todo!()
    }

    pub fn consume_input(&mut self, bytes: usize) {
        todo!()
    }

    /// Whether no more will be given.
    pub fn is_input_closed(&self) -> bool {
        todo!()
    }

    /// Nanoseconds since 1970.
    pub fn now(&mut self) -> i64 {
        todo!()
    }

    /// The generator that every unseeded source of chance draws from.
    pub fn random(&mut self) -> &mut Random {
        todo!()
    }

    /// `describe` gives the call and its value, such as `nextInt(6)` and `3`. It runs only if the host asked.
    pub fn record_draw(&mut self, describe: impl FnOnce() -> (String, String)) {
        todo!()
    }
}
