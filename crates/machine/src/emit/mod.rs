//! Compiles one checked method body to bytecode.
//!
//! Registers are allocated like a stack: the variables in scope, and above them the current expression's values.

mod assignment;
mod call;
mod condition;
mod expression;
mod function;
mod jump;
mod lambda;
mod null_message;
mod operator;
mod reflection;
mod statement;
mod stepping;
mod switch;

use std::collections::HashMap;

use sameseed_compiler::{
    model::{ClassId, LocalId, Primitive, Type, body::Expression},
    source::{FileId, Span},
};

use self::{jump::Exit, lambda::Capture, null_message::Dereference, stepping::Stepping};
use crate::{
    Place,
    image::{Function, MethodName},
    link::{FunctionIndex, Linker},
    op::{Address, Op, Register},
};

/// An index into [`Emitter::labels`].
type Label = u32;

#[derive(Clone, Copy)]
struct Variable {
    register: Register,
    /// The local slot that javac would give it, which a `NullPointerException` names. In a lambda, this does
    /// not count the captured values, which come first.
    slot: u32,
    /// Its position among the parameters, counted from 1.
    parameter: Option<u32>,
    first_assigned: Option<Address>,
}

/// How many registers and javac slots are in use. It is restored when a scope ends.
#[derive(Clone, Copy, Default)]
struct Scope {
    registers: u32,
    slots: u32,
}

pub struct Emitter<'a> {
    linker: &'a mut Linker,
    class: ClassId,
    /// Whether this code can only run once its class has begun to be initialized.
    is_initialized: bool,
    /// The function being compiled. Until it is finished, its addresses are relative to its own start.
    function: Function,
    code: Vec<Op>,
    places: Vec<Place>,
    labels: Vec<Address>,
    last_fuel_jump: Address,
    /// The source position that the next instruction is given.
    span: Span,
    scope: Scope,
    variables: HashMap<LocalId, Variable>,
    /// The enclosing statements that a jump can leave, with the innermost last.
    exits: Vec<Exit>,
    /// The targets of the updates in progress, and the registers that hold their old values.
    updates: Vec<(&'a Expression, Register)>,
    /// What the lambda has captured so far, or `None` if this is not a lambda.
    captures: Option<Vec<Capture>>,
    lambda_count: u32,
    dereferences: Vec<Dereference<'a>>,
    /// `None` unless the debugger steps through the function.
    stepping: Option<Stepping>,
}

impl<'a> Emitter<'a> {
    fn new(linker: &'a mut Linker, class: ClassId, name: Option<MethodName>, span: Span) -> Self {
        Self {
            linker,
            class,
            is_initialized: false,
            function: Function { name, ..Function::default() },
            code: Vec::new(),
            places: Vec::new(),
            labels: Vec::new(),
            last_fuel_jump: 0,
            span,
            scope: Scope::default(),
            variables: HashMap::new(),
            exits: Vec::new(),
            updates: Vec::new(),
            captures: None,
            lambda_count: 0,
            dereferences: Vec::new(),
            stepping: None,
        }
    }

    fn emit(&mut self, op: Op) {
        self.code.push(op);
        self.places.push(Place { file: self.span.file, line: self.span.line });
    }

    fn emit_at(&mut self, span: Span, op: Op) {
        self.span = span;
        self.emit(op);
    }

    fn copy(&mut self, to: Register, from: Register) {
        if to != from {
            self.emit(Op::Move(to, from));
        }
    }

    fn here(&self) -> Address {
        self.code.len() as Address
    }

    fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    fn bind(&mut self, label: Label) {
        self.labels[label as usize] = self.here();
    }

    /// Inserts a jump into a long run of code. Only jumps and calls burn fuel, so it would otherwise be free.
    fn meter(&mut self) {
        const STRETCH: Address = 128;
        if self.here() > self.last_fuel_jump + STRETCH {
            let next = self.label();
            self.emit(Op::Jump(next));
            self.bind(next);
            self.last_fuel_jump = self.here();
        }
    }

    fn is_in_program(&self) -> bool {
        self.span.file != FileId::LIBRARY
    }

    /// The register that will be allocated next.
    fn top(&self) -> Register {
        self.scope.registers as Register
    }

    fn temporary(&mut self) -> Register {
        let register = self.top();
        self.note_reused(register);
        self.scope.registers += 1;
        self.function.registers = self.function.registers.max(self.scope.registers);
        register
    }

    /// Runs `work`, and then frees the registers that it allocated.
    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.scope;
        let result = work(self);
        self.scope = scope;
        result
    }

    fn declare(&mut self, local: LocalId) -> Register {
        let register = self.temporary();
        let variable = Variable { register, slot: self.scope.slots, parameter: None, first_assigned: None };
        self.variables.insert(local, variable);
        self.scope.slots += slots_of(&self.linker.model()[local].ty);
        self.note_declared(local, register);
        register
    }

    /// Resolves the labels, and appends the function to the image.
    fn finish(mut self, index: FunctionIndex) {
        if self.function.registers >= Register::MAX.into() {
            self.linker
                .refuse(self.span, "A method with more than 65,000 variables and values is not supported.");
        }
        let start = self.linker.image.code.len() as Address;
        self.function.null_checks = self.null_checks(start);
        let Self { linker, mut function, mut code, places, labels, .. } = self;
        for address in code.iter_mut().filter_map(Op::jump_mut) {
            *address = start + labels[*address as usize];
        }
        for handler in &mut function.handlers {
            handler.covers = start + handler.covers.start..start + handler.covers.end;
            handler.start += start;
        }
        for a_loop in &mut function.loops {
            a_loop.covers = start + a_loop.covers.start..start + a_loop.covers.end;
            a_loop.endless_body = a_loop.endless_body.take().map(|body| start + body.start..start + body.end);
        }
        linker.image.code.extend(code);
        linker.image.places.extend(places);
        linker.define_function(index, Function { start, ..function });
    }
}

fn slots_of(ty: &Type) -> u32 {
    if matches!(ty.primitive(), Some(Primitive::Long | Primitive::Double)) { 2 } else { 1 }
}
