//! Compiles whole functions: methods, and the generated functions that have no source.

use sameseed_compiler::{
    diagnostic::Diagnostic,
    model::{ClassId, MethodId, MethodKind, Type, body::Body},
    source::{FileId, Span},
};

use super::Emitter;
use crate::{
    image::Handler,
    link::{FunctionIndex, Linker},
    op::{Address, Op, Register},
};

pub(super) const NOWHERE: Span = Span { file: FileId::LIBRARY, line: 0, start: 0, end: 0 };

impl<'a> Emitter<'a> {
    pub(super) fn hidden(linker: &'a mut Linker) -> Self {
        Self::new(linker, ClassId::OBJECT, None, NOWHERE)
    }

    /// Generates the function at which a run starts. It calls `entry`, and passes an uncaught exception to
    /// `Throwable.crash`.
    pub fn start(linker: &mut Linker, entry: MethodId) {
        let index = linker.reserve_function();
        let crash = linker.crash_method();
        let mut emitter = Emitter::hidden(linker);
        let register = emitter.temporary();
        emitter.call_method(entry, register, register);
        emitter.emit(Op::Return(register));
        emitter.catch_all(0, register);
        emitter.call_method(crash, register, register);
        emitter.emit(Op::Return(register));
        emitter.finish(index);
    }

    pub fn method(linker: &mut Linker, index: FunctionIndex, method: MethodId) {
        if linker.is_reflective_call(method) {
            return Emitter::reflective_calls(linker, index);
        }
        if let Some(error) = linker.model().uncompiled.get(&method).cloned() {
            return Emitter::uncompiled(linker, index, method, error);
        }
        let Some(body) = linker.checker.body(method) else {
            return Emitter::native(linker, index, method);
        };
        let declared = &linker.model()[method];
        let (class, is_static, span) = (declared.class, declared.is_static(), declared.span);
        let is_entry = declared.kind == MethodKind::Entry;
        let hides_caller = declared.kind == MethodKind::Initializer && !is_static;
        let name = (!is_entry).then(|| linker.name_of(method));
        let mut emitter = Emitter::new(linker, class, name, span);
        emitter.function.hides_caller = hides_caller;
        // The machine makes strings, boxes and exceptions without initializing their classes.
        emitter.is_initialized = !is_entry && (is_static || emitter.is_in_program());
        if !is_static {
            emitter.temporary();
            emitter.scope.slots = 1;
        }
        emitter.body(&body);
        emitter.finish(index);
    }

    fn uncompiled(linker: &mut Linker, index: FunctionIndex, method: MethodId, error: Diagnostic) {
        let (class, name) = (linker.model()[method].class, linker.name_of(method));
        let (span, op) = (error.span, Op::Uncompiled(linker.image.errors.len() as u32));
        linker.image.errors.push(error);
        let mut emitter = Emitter::new(linker, class, Some(name), span);
        emitter.emit(op);
        emitter.finish(index);
    }

    pub(super) fn body(&mut self, body: &'a Body) {
        for (position, &parameter) in (1..).zip(&body.parameters) {
            self.declare(parameter);
            self.variables.entry(parameter).and_modify(|variable| variable.parameter = Some(position));
        }
        self.statements(&body.statements);
        self.emit_at(body.end, Op::Return(0));
    }

    /// Generates a wrapper for a native method, so that a virtual call has an address to go to.
    fn native(linker: &mut Linker, index: FunctionIndex, method: MethodId) {
        let mut emitter = Emitter::hidden(linker);
        emitter.function.registers = 1 + emitter.linker.model()[method].parameters.len() as u32;
        let op = emitter
            .intrinsic(method)
            .map_or_else(|| Op::CallNative(0, 0, emitter.linker.native(method)), |op| op(0, 0, 1));
        emitter.emit(op);
        emitter.emit(Op::Return(0));
        emitter.finish(index);
    }

    pub fn initializer(linker: &mut Linker, index: FunctionIndex, class: ClassId) {
        let mut emitter = Emitter::hidden(linker);
        let register = emitter.temporary();
        for earlier in emitter.linker.initialized_before(class) {
            emitter.initialize(earlier);
        }
        if let Some(method) = emitter.linker.model()[class].static_initializer {
            emitter.call_method(method, register, register);
        }
        emitter.emit(Op::Return(register));
        emitter.catch_all(0, register);
        let class = emitter.linker.class(&Type::of(class));
        emitter.emit(Op::FailInitializer(register, class));
        emitter.finish(index);
    }

    /// Generates a function that casts some of an instance method's `count` arguments, and passes them to `target`.
    pub fn bridge(
        linker: &mut Linker,
        target: FunctionIndex,
        count: usize,
        casts: &[(Register, Type)],
    ) -> FunctionIndex {
        let index = linker.reserve_function();
        let mut emitter = Emitter::hidden(linker);
        emitter.function.registers = 1 + count as u32;
        for (register, ty) in casts {
            let class = emitter.linker.class(ty);
            emitter.emit(Op::Cast(*register, *register, class));
        }
        emitter.emit(Op::Forward(target));
        emitter.finish(index);
        index
    }

    fn call_method(&mut self, method: MethodId, to: Register, first: Register) {
        let function = self.linker.function(method);
        self.emit(Op::Call(to, first, function));
    }

    /// Adds a handler that starts at the next instruction, and catches everything thrown from `from` up to it.
    pub(super) fn catch_all(&mut self, from: Address, register: Register) {
        let class = self.linker.class(&Type::THROWABLE);
        let start = self.here();
        self.function.handlers.push(Handler { covers: from..start, class, register, start });
    }
}
