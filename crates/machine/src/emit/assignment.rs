//! Reading and writing variables, fields and elements.

use sameseed_compiler::model::{
    FieldId, Primitive, Type,
    body::{Expression, ExpressionKind as Kind},
};

use super::{Emitter, null_message::Action, operator::Binary};
use crate::{
    debug::info::Probe,
    op::{Op, Register},
};

/// A field or an element, whose object and index are in registers.
#[derive(Clone, Copy)]
enum Cell<'a> {
    Static(FieldId),
    Field { object: &'a Expression, register: Register, field: FieldId },
    Element { array: &'a Expression, register: Register, index: Register },
}

impl<'a> Emitter<'a> {
    pub(super) fn load(&mut self, source: &'a Expression, to: Register) {
        let cell = self.locate(source, None);
        self.get(cell, source, to);
    }

    /// Returns the register that holds the assigned value.
    pub(super) fn assign(&mut self, target: &'a Expression, value: &'a Expression) -> Register {
        if let Some(register) = self.variable_register(target) {
            self.value_into(value, register);
            self.note_assigned(target);
            self.note_written(register);
            return register;
        }
        let cell = self.locate(target, Some(value));
        let register = self.value(value);
        self.put(cell, target, register);
        register
    }

    /// Compiles `+=`, `++` and the like. Returns the register that holds the expression's result.
    pub(super) fn update(
        &mut self,
        target: &'a Expression,
        value: &'a Expression,
        gives_old_value: bool,
    ) -> Register {
        let old = self.temporary();
        let new = if let Some(register) = self.variable_register(target) {
            if gives_old_value {
                self.copy(old, register);
            }
            self.updates.push((target, register));
            self.assign(target, value)
        } else {
            let cell = self.locate(target, Some(value));
            self.get(cell, target, old);
            self.updates.push((target, old));
            let register = self.value(value);
            self.put(cell, target, register);
            register
        };
        self.updates.pop();
        if gives_old_value { old } else { new }
    }

    /// The target of the innermost update in progress, and the register that holds its old value.
    pub(super) fn current(&self) -> (&'a Expression, Register) {
        *self.updates.last().expect("the checker puts `Current` only inside an update")
    }

    pub(super) fn array_items(&mut self, whole: &Expression, items: &'a [Expression], to: Register) {
        let (array, index, class) = (self.temporary(), self.temporary(), self.linker.class(&whole.ty));
        self.emit(Op::Constant(index, items.len() as u64));
        self.emit_at(whole.span, Op::NewArray(array, index, 1, class));
        let [_, store] = accessors(&whole.ty);
        for (position, item) in (0..).zip(items) {
            let value = self.scoped(|this| this.value(item));
            self.emit(Op::Constant(index, position));
            self.emit(store(value, array, index));
        }
        self.copy(to, array);
    }

    fn variable_register(&self, target: &Expression) -> Option<Register> {
        let Kind::Local(local) = &target.kind else { return None };
        Some(self.variables[local].register)
    }

    fn note_assigned(&mut self, target: &Expression) {
        let here = self.here();
        if let Kind::Local(local) = target.kind {
            self.variables
                .entry(local)
                .and_modify(|variable| _ = variable.first_assigned.get_or_insert(here));
        }
    }

    /// Evaluates the object and index of `target`. `later` is an expression that runs before the cell is used.
    fn locate(&mut self, target: &'a Expression, later: Option<&Expression>) -> Cell<'a> {
        match &target.kind {
            Kind::Field { object: None, field } => Cell::Static(*field),
            Kind::Field { object: Some(object), field } => {
                Cell::Field { object, register: self.value_before(object, later), field: *field }
            }
            Kind::Element { array, index } => {
                let register = self.value_before(array, later.into_iter().chain([&**index]));
                Cell::Element { array, register, index: self.value_before(index, later) }
            }
            _ => unreachable!("the checker assigns only variables, fields and elements"),
        }
    }

    fn get(&mut self, cell: Cell<'a>, whole: &Expression, to: Register) {
        self.span = whole.span;
        match cell {
            Cell::Static(field) => {
                let index = self.static_field(field);
                self.emit(Op::GetStatic(to, index));
            }
            Cell::Field { object, register, field } => {
                let op = Op::GetField(to, register, self.linker.field(field));
                self.dereference(object, Action::Read(field), whole.span, op);
            }
            Cell::Element { array, register, index } => {
                let [load, _] = accessors(&self.linker.model().erase(&array.ty));
                self.dereference(array, Action::Load, whole.span, load(to, register, index));
            }
        }
    }

    fn put(&mut self, cell: Cell<'a>, whole: &Expression, value: Register) {
        self.span = whole.span;
        match cell {
            Cell::Static(field) => {
                let index = self.static_field(field);
                self.emit(Op::PutStatic(value, index));
                self.probe(Probe::WroteStatic(index));
            }
            Cell::Field { object, register, field } => {
                let offset = self.linker.field(field);
                self.dereference(
                    object,
                    Action::Assign(field),
                    whole.span,
                    Op::PutField(value, register, offset),
                );
                self.probe(Probe::WroteField { object: register, offset });
            }
            Cell::Element { array, register, index } => {
                let [_, store] = accessors(&self.linker.model().erase(&array.ty));
                self.dereference(array, Action::Store, whole.span, store(value, register, index));
                self.probe(Probe::WroteElement { array: register, index });
            }
        }
    }

    fn static_field(&mut self, field: FieldId) -> u32 {
        self.initialize(self.linker.model()[field].class);
        self.linker.field(field)
    }
}

/// The instructions that load from and store to an array of this type.
fn accessors(array: &Type) -> [Binary; 2] {
    match array.element().and_then(Type::primitive) {
        None => [Op::LoadReference, Op::StoreReference],
        Some(Primitive::Int) => [Op::LoadInt, Op::StoreInt],
        Some(Primitive::Double) => [Op::LoadDouble, Op::StoreDouble],
        Some(_) => [Op::Load, Op::Store],
    }
}
