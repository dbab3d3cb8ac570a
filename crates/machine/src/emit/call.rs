//! Calls, `new`, and the class initialization that must come before them.

use sameseed_compiler::{
    model::{
        ClassId, MethodId, MethodKind,
        body::{Call, ExpressionKind, New},
    },
    source::Span,
    syntax::tree::Modifiers,
};

use super::{Emitter, null_message::Action, operator::Binary};
use crate::op::{Op, Register};

impl<'a> Emitter<'a> {
    pub(super) fn call(&mut self, call: &'a Call, span: Span, to: Register) {
        if let Some(answer) = self.linker.answer(call) {
            return self.emit(Op::Constant(to, answer.into()));
        }
        let method = &self.linker.model()[call.method];
        let (class, is_native) = (method.class, method.modifiers.contains(Modifiers::NATIVE));
        if class == ClassId::OBJECT && method.kind == MethodKind::Constructor {
            return;
        }
        let is_native = is_native && !self.linker.is_reflective_call(call.method);
        let mut operands = call.receiver.iter().chain(&call.arguments);
        let op = if let Some(intrinsic) = self.intrinsic(call.method) {
            let (first, second) = (operands.next(), operands.next());
            let first = first.map_or(0, |first| self.value_before(first, second));
            intrinsic(to, first, second.map_or(0, |second| self.value(second)))
        } else {
            let first = self.values(operands);
            self.span = span;
            let may_be_null =
                call.receiver.as_ref().is_some_and(|receiver| !matches!(receiver.kind, ExpressionKind::This));
            if call.receiver.is_none() {
                self.initialize(class);
            }
            if call.is_virtual {
                Op::CallVirtual(to, first, self.linker.selector(call.method))
            } else if is_native {
                if let Some(receiver) = call.receiver.as_ref().filter(|_| may_be_null) {
                    self.dereference(receiver, Action::Invoke(call), span, Op::CheckNull(first));
                }
                let native = self.linker.native(call.method);
                return self.emit(Op::CallNative(to, first, native));
            } else if may_be_null {
                Op::CallOn(to, first, self.linker.function(call.method))
            } else {
                Op::Call(to, first, self.linker.function(call.method))
            }
        };
        match &call.receiver {
            Some(receiver) => self.dereference(receiver, Action::Invoke(call), span, op),
            None => self.emit_at(span, op),
        }
    }

    /// The instruction that replaces a call of this native method, if there is one.
    pub(super) fn intrinsic(&self, method: MethodId) -> Option<Binary> {
        let model = self.linker.model();
        Some(match (&*model[model[method].class].binary_name, &*model[method].name) {
            ("java.lang.String", "charAt") => Op::CharAt,
            ("java.lang.String", "length") => |to, string, _| Op::StringLength(to, string),
            ("java.lang.Class", "initialize") => |_, class, _| Op::InitializeNamed(class),
            ("java.lang.String", "equals") => Op::StringEquals,
            ("java.lang.String", "hashCode") => |to, string, _| Op::StringHash(to, string),
            ("java.lang.Math", "sqrt") => |to, number, _| Op::SquareRoot(to, number),
            _ => return None,
        })
    }

    pub(super) fn new_object(&mut self, new: &'a New, span: Span, to: Register) {
        let class = self.linker.model()[new.constructor].class;
        self.span = span;
        self.initialize(class);
        let (object, class) = (self.temporary(), self.linker.instantiate(class));
        self.emit(Op::New(object, class));
        for (field, value) in &new.presets {
            let (value, offset) = (self.scoped(|this| this.value(value)), self.linker.field(*field));
            self.emit(Op::PutField(value, object, offset));
        }
        let receiver = self.temporary();
        self.copy(receiver, object);
        self.values(&new.arguments);
        let constructor = self.linker.function(new.constructor);
        self.emit_at(span, Op::Call(receiver, receiver, constructor));
        self.copy(to, object);
    }

    pub(super) fn initialize(&mut self, class: ClassId) {
        let model = self.linker.model();
        let superclass = |class: &ClassId| model[*class].superclass.as_ref()?.class();
        if self.is_initialized && std::iter::successors(Some(self.class), superclass).any(|own| own == class)
        {
            return;
        }
        if let Some(class) = self.linker.initialized_class(class) {
            self.emit(Op::Initialize(self.top(), class));
        }
    }
}
