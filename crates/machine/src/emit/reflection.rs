//! Generates `Mirror.call(entry, receiver, arguments)`, through which reflection uses the program's members.
//!
//! Its callers in the library have already checked the receiver, and converted each argument to its exact type.

use sameseed_compiler::{
    model::{Annotation, FieldId, MethodId, Type},
    syntax::tree::Modifiers,
};

use super::{Emitter, function::NOWHERE};
use crate::{
    link::{Action, FunctionIndex, Linker},
    op::{Op, Register},
};

const ENTRY: Register = 0;
const RECEIVER: Register = 1;
const ARGUMENTS: Register = 2;

impl<'a> Emitter<'a> {
    pub(super) fn reflective_calls(linker: &mut Linker, index: FunctionIndex) {
        let actions = linker.reflect();
        let mut emitter = Emitter::hidden(linker);
        for _ in [ENTRY, RECEIVER, ARGUMENTS] {
            emitter.temporary();
        }
        let (count, none) = (emitter.linker.image.entries.len(), emitter.label());
        let mut labels = vec![none; count + 1];
        actions.iter().for_each(|(entry, _)| labels[*entry as usize] = emitter.label());
        emitter.emit(Op::Switch { value: ENTRY, low: 0, count: count as u32 });
        labels.iter().for_each(|&label| emitter.emit(Op::Jump(label)));
        for (entry, action) in &actions {
            emitter.bind(labels[*entry as usize]);
            emitter.scoped(|emitter| match action {
                Action::Invoke(method) => emitter.invoke(*method),
                Action::Construct(constructor, outer) => emitter.construct(*constructor, *outer),
                Action::Access(field) => emitter.access(*field),
                Action::Annotate(all, index) => emitter.annotate(&all[*index]),
            });
        }
        emitter.bind(none);
        emitter.return_boxed(RECEIVER, &Type::Void);
        emitter.finish(index);
    }

    /// Generates a method of an annotation, which returns one field.
    pub fn getter(linker: &mut Linker, offset: u32, is_array: bool) -> FunctionIndex {
        let index = linker.reserve_function();
        let mut emitter = Emitter::hidden(linker);
        let this = emitter.temporary();
        emitter.emit(Op::GetField(this, this, offset));
        if is_array {
            emitter.emit(Op::CloneArray(this, this));
        }
        emitter.emit(Op::Return(this));
        emitter.finish(index);
        index
    }

    fn invoke(&mut self, method: MethodId) {
        let declared = &self.linker.model()[method];
        let (class, result, modifiers) = (declared.class, declared.result.clone(), declared.modifiers);
        let first = self.top();
        if modifiers.contains(Modifiers::STATIC) {
            self.initialize(class);
        } else {
            let receiver = self.temporary();
            self.copy(receiver, RECEIVER);
        }
        self.unpack_arguments(method, 0);
        let op = match modifiers.intersects(Modifiers::STATIC | Modifiers::PRIVATE) {
            true => Op::Call(RECEIVER, first, self.linker.function(method)),
            false => Op::CallVirtual(RECEIVER, first, self.linker.selector(method)),
        };
        self.emit(op);
        self.return_boxed(RECEIVER, &result);
    }

    fn construct(&mut self, constructor: MethodId, outer: Option<FieldId>) {
        let class = self.linker.model()[constructor].class;
        self.initialize(class);
        let class = self.linker.instantiate(class);
        self.emit(Op::New(RECEIVER, class));
        if let Some(outer) = outer {
            let (value, offset) =
                (self.scoped(|this| this.unpack(0, &Type::OBJECT)), self.linker.field(outer));
            self.emit(Op::PutField(value, RECEIVER, offset));
        }
        let first = self.temporary();
        self.copy(first, RECEIVER);
        self.unpack_arguments(constructor, u64::from(outer.is_some()));
        let function = self.linker.function(constructor);
        self.emit(Op::Call(first, first, function));
        self.emit(Op::Return(RECEIVER));
    }

    fn access(&mut self, field: FieldId) {
        let declared = &self.linker.model()[field];
        let (class, ty, is_static) = (declared.class, declared.ty.clone(), declared.is_static());
        let (offset, read) = (self.linker.field(field), self.label());
        if is_static {
            self.initialize(class);
        }
        self.emit(Op::IfEqualK(ARGUMENTS, 0, read));
        let value = self.unpack(0, &ty);
        self.emit(if is_static {
            Op::PutStatic(value, offset)
        } else {
            Op::PutField(value, RECEIVER, offset)
        });
        self.bind(read);
        self.emit(if is_static {
            Op::GetStatic(value, offset)
        } else {
            Op::GetField(value, RECEIVER, offset)
        });
        self.return_boxed(value, &ty);
    }

    fn annotate(&mut self, annotation: &'a Annotation) {
        let (class, interface) =
            (self.linker.annotation_class(annotation.class), self.linker.class(&Type::of(annotation.class)));
        let value = self.temporary();
        self.emit(Op::New(RECEIVER, class));
        self.emit(Op::ClassObject(value, interface));
        self.emit(Op::PutField(value, RECEIVER, 0));
        for (offset, element) in (1..).zip(&annotation.values) {
            self.value_into(element, value);
            self.emit_at(NOWHERE, Op::PutField(value, RECEIVER, offset));
        }
        self.emit(Op::Return(RECEIVER));
    }

    /// Puts the method's arguments, which start at index `first` of the array, in consecutive new registers.
    fn unpack_arguments(&mut self, method: MethodId, first: u64) {
        for (index, ty) in (first..).zip(self.linker.model()[method].parameters.clone()) {
            self.unpack(index, &ty);
        }
    }

    fn unpack(&mut self, index: u64, ty: &Type) -> Register {
        let register = self.temporary();
        self.emit(Op::Constant(register, index));
        self.emit(Op::LoadReference(register, ARGUMENTS, register));
        if !ty.is_reference() {
            self.emit(Op::GetField(register, register, 0));
        }
        register
    }

    fn return_boxed(&mut self, value: Register, ty: &Type) {
        if let Some(primitive) = ty.primitive() {
            self.linker.need_box(primitive);
            self.emit(Op::Box(value, value, primitive));
        } else if *ty == Type::Void {
            self.emit(Op::Constant(value, 0));
        }
        self.emit(Op::Return(value));
    }
}
