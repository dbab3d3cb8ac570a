//! The slow path: the instructions, and the rare cases of instructions, that the hot loop does not handle.

use sameseed_base::printf::{double_text, float_text};
use sameseed_compiler::model::Primitive;

use super::{Frame, Initialization, Machine, WINDOW, internal_error};
use crate::{
    Outcome,
    heap::{Data, Slot},
    image::{Image, Part},
    native::{Exception, Interrupt, Ref, Result, Text},
    op::{ClassIndex, Op, Register},
};

/// The limit on the registers of all calls together, whatever the depth.
const MAX_STACK: usize = 4 << 20;

/// A longer buffer is not kept for the next concatenation.
const MAX_SCRATCH: usize = 1 << 20;

impl Machine {
    /// Runs the current instruction, or removes what stopped the hot loop from running it, such as a full stack.
    pub(super) fn execute(&mut self, image: &Image) -> Result<()> {
        self.new_objects.clear();
        self.fuel -= 1;
        let (to, value) = match image.code[self.address as usize] {
            Op::CallNative(to, first, index) => {
                let native = &image.natives[index as usize];
                self.arguments = self.base + usize::from(first);
                self.result_class = native.result;
                (to, (native.function)(self)?)
            }
            Op::Concatenate(to, first, template) => {
                (to, self.concatenate(first, &image.templates[template as usize])?.to_slot())
            }
            Op::Literal(to, index) => (to, self.literal(index)?.to_slot()),
            Op::ClassObject(to, class) => (to, self.class_object(class)?.to_slot()),
            Op::New(to, class) => (to, self.allocate(class, Data::None)?.to_slot()),
            Op::NewArray(to, first, count, class) => {
                let lengths: Vec<_> =
                    (first..first + count).map(|register| self.register(register)).collect();
                (to, self.new_array(class, &lengths)?.to_slot())
            }
            Op::CloneArray(to, array) => (to, self.duplicate(self.register(array))?.to_slot()),
            Op::Box(to, value, primitive) => (to, self.new_box(primitive, self.register(value))?.to_slot()),
            Op::DivideInt(to, a, b) | Op::DivideLong(to, a, b) => {
                (to, self.quotient_of_overflow(a, self.register(b))?)
            }
            Op::DivideIntK(to, a, k) => (to, self.quotient_of_overflow(a, k.into())?),
            Op::DivideLongK(to, a, k) => (to, self.quotient_of_overflow(a, k)?),
            Op::RemainderInt(to, _, b) | Op::RemainderLong(to, _, b) => {
                (to, refuse_zero(self.register(b)).map(|()| 0)?)
            }
            Op::RemainderIntK(to, _, k) => (to, refuse_zero(k.into()).map(|()| 0)?),
            Op::RemainderLongK(to, _, k) => (to, refuse_zero(k).map(|()| 0)?),
            op => return self.transfer(image, op),
        };
        self.stack[self.base + usize::from(to)] = value;
        self.address += 1;
        Ok(())
    }

    /// Runs the instructions that have no result to store, most of which transfer control.
    #[cold]
    fn transfer(&mut self, image: &Image, op: Op) -> Result<()> {
        match op {
            Op::Return(_) => Err(Interrupt::Exit(0)),
            Op::Throw(exception) => {
                self.throw(self.register::<Ref>(exception).non_null().ok_or(Interrupt::Null)?);
                Ok(())
            }
            Op::Visit => {
                self.visited.insert(image.places[self.address as usize]);
                self.address += 1;
                Ok(())
            }
            Op::Uncompiled(error) => {
                self.end(Outcome::Uncompiled(Box::new(image.errors[error as usize].clone())));
                Ok(())
            }
            Op::Initialize(first, class) => self.initialize(image, first, class),
            Op::InitializeNamed(object) => {
                let class = self.represented_class(self.register(object))?;
                if image.class(class).initializer.is_none()
                    || self.initializations[class as usize] == Initialization::Begun
                {
                    self.address += 1;
                    return Ok(());
                }
                self.initialize(image, image.function_at(self.address).registers as Register, class)
            }
            Op::FailInitializer(exception, class) => {
                // A library initializer fails only when the stack or heap is full. A JDK would have run it
                // before `main`, so it is tried again.
                let is_final = image.class(class).is_in_program;
                self.initializations[class as usize] =
                    if is_final { Initialization::Failed } else { Initialization::Pending };
                self.fail_initializer(self.register(exception));
                Ok(())
            }
            _ => match (self.fault(image, op), op) {
                (Some(fault), _) => Err(fault),
                (None, Op::Call(_, first, _) | Op::CallOn(_, first, _) | Op::CallVirtual(_, first, _)) => {
                    self.make_room_for_call(first)
                }
                (None, _) => Err(internal_error()),
            },
        }
    }

    pub(super) fn register<T: Slot>(&self, register: Register) -> T {
        T::from_slot(self.stack[self.base + usize::from(register)])
    }

    #[inline]
    pub fn argument(&self, index: usize) -> u64 {
        self.stack[self.arguments + index]
    }

    /// Handles the two divisions that the hot loop skips: by zero, and `MIN_VALUE / -1`, which is `MIN_VALUE`.
    fn quotient_of_overflow(&self, dividend: Register, divisor: i64) -> Result<u64> {
        refuse_zero(divisor).map(|()| self.register::<i64>(dividend).to_slot())
    }

    fn make_room_for_call(&mut self, first: Register) -> Result<()> {
        let base = self.base + usize::from(first);
        if self.frames.len() >= self.settings.limits.depth as usize || base > MAX_STACK {
            return Err(Exception::StackOverflow.into());
        }
        if self.frames.len() >= self.quick_depth {
            self.quick_depth = self.settings.limits.depth as usize;
            self.warn_of_depth();
        }
        if base + WINDOW > self.stack.len() {
            self.stack.resize(2 * base + WINDOW, 0);
        }
        Ok(())
    }

    fn initialize(&mut self, image: &Image, first: Register, index: ClassIndex) -> Result<()> {
        let class = image.class(index);
        if self.initializations[index as usize] == Initialization::Failed {
            return Err(Exception::NoClassDefFound.with(format!("Could not initialize class {}", class.name)));
        }
        self.make_room_for_call(first)?;
        self.initializations[index as usize] = Initialization::Begun;
        self.frames.push(Frame { address: self.address + 1, base: self.base as u32, result: first });
        self.base += usize::from(first);
        self.address = class.initializer.ok_or_else(internal_error)?;
        Ok(())
    }

    fn concatenate(&mut self, first: Register, template: &[Part]) -> Result<Ref> {
        let mut units = std::mem::take(&mut self.scratch);
        units.clear();
        let mut register = first;
        for part in template {
            match part {
                Part::Text(text) => {
                    units.extend_from_slice(text);
                    continue;
                }
                Part::Primitive(primitive) => push_primitive(&mut units, *primitive, self.register(register)),
                Part::String => match self.heap.text(self.register(register)).cloned() {
                    Some(text) => {
                        self.make_room(2 * (units.len() as u64 + text.len() as u64))?;
                        units.extend_from_slice(&text);
                    }
                    None => push_ascii(&mut units, "null"),
                },
            }
            register += 1;
        }
        let text = Text::from(&units[..]);
        if units.capacity() <= MAX_SCRATCH {
            self.scratch = units;
        }
        self.new_string(text)
    }
}

fn refuse_zero(divisor: i64) -> Result<()> {
    if divisor == 0 { Err(Exception::Arithmetic.with("/ by zero")) } else { Ok(()) }
}

fn push_primitive(units: &mut Vec<u16>, primitive: Primitive, value: i64) {
    match primitive {
        Primitive::Boolean => push_ascii(units, if value == 0 { "false" } else { "true" }),
        Primitive::Char => units.push(value as u16),
        Primitive::Float => push_ascii(units, &float_text(f32::from_slot(value as u64))),
        Primitive::Double => push_ascii(units, &double_text(f64::from_slot(value as u64))),
        Primitive::Byte | Primitive::Short | Primitive::Int | Primitive::Long => {
            push_ascii(units, &value.to_string())
        }
    }
}

fn push_ascii(units: &mut Vec<u16>, text: &str) {
    units.extend(text.bytes().map(u16::from));
}
