//! Works out which exception to throw for an instruction that the hot loop could not run.

use super::Machine;
use crate::{
    heap::Data,
    image::{Image, RuntimeClass},
    native::{Exception, Interrupt, Ref},
    op::{Op, Register},
};

impl Machine {
    /// Returns `None` if nothing is wrong with the operands.
    pub(super) fn fault(&self, image: &Image, op: Op) -> Option<Interrupt> {
        let class = |register| image.class(self.heap.class(self.register(register)));
        if self.register::<Ref>(subject(op)?).is_null() {
            return Some(Interrupt::Null);
        }
        match op {
            Op::Cast(_, object, _) if class(object).is_library_internal => Some(Exception::ClassCast.into()),
            Op::Cast(_, object, wanted) => {
                Some(Exception::ClassCast.with(cast_message(class(object), image.class(wanted))))
            }
            Op::CallVirtual(_, receiver, selector) => {
                let method = class(receiver).methods.get(selector as usize).copied().flatten();
                method.is_none().then(|| Exception::ClassCast.into())
            }
            Op::CharAt(_, string, index) => {
                let length = self.heap.text(self.register(string))?.len();
                self.index_fault(Exception::StringIndexOutOfBounds, index, length)
            }
            Op::Load(_, array, index)
            | Op::LoadInt(_, array, index)
            | Op::LoadDouble(_, array, index)
            | Op::LoadReference(_, array, index)
            | Op::Store(_, array, index)
            | Op::StoreInt(_, array, index)
            | Op::StoreDouble(_, array, index) => self.array_fault(array, index),
            Op::StoreReference(item, array, index) => self
                .array_fault(array, index)
                .or_else(|| Some(Exception::ArrayStore.with(&*class(item).name))),
            _ => None,
        }
    }

    fn array_fault(&self, array: Register, index: Register) -> Option<Interrupt> {
        let length = self.heap.data(self.register(array)).and_then(Data::length)?;
        self.index_fault(Exception::ArrayIndexOutOfBounds, index, length)
    }

    fn index_fault(&self, exception: Exception, index: Register, length: usize) -> Option<Interrupt> {
        let index: i32 = self.register(index);
        (index as u32 as usize >= length)
            .then(|| exception.with(format!("Index {index} out of bounds for length {length}")))
    }
}

/// The object that an instruction works on.
fn subject(op: Op) -> Option<Register> {
    match op {
        Op::CheckNull(object)
        | Op::CallOn(_, object, _)
        | Op::CallVirtual(_, object, _)
        | Op::Cast(_, object, _)
        | Op::GetField(_, object, _)
        | Op::PutField(_, object, _)
        | Op::Length(_, object)
        | Op::Load(_, object, _)
        | Op::LoadInt(_, object, _)
        | Op::LoadDouble(_, object, _)
        | Op::LoadReference(_, object, _)
        | Op::Store(_, object, _)
        | Op::StoreInt(_, object, _)
        | Op::StoreDouble(_, object, _)
        | Op::StoreReference(_, object, _)
        | Op::StringLength(_, object)
        | Op::StringHash(_, object)
        | Op::StringEquals(_, object, _)
        | Op::CharAt(_, object, _) => Some(object),
        _ => None,
    }
}

fn cast_message(actual: &RuntimeClass, wanted: &RuntimeClass) -> String {
    let module = |class: &RuntimeClass| {
        if class.is_in_program {
            "unnamed module of loader 'app'"
        } else {
            "module java.base of loader 'bootstrap'"
        }
    };
    let (from, to) = (&actual.name, &wanted.name);
    let homes = if actual.is_in_program == wanted.is_in_program {
        format!("{from} and {to} are in {}", module(actual))
    } else {
        format!("{from} is in {}; {to} is in {}", module(actual), module(wanted))
    };
    format!("class {from} cannot be cast to class {to} ({homes})")
}
