//! The hot loop. It handles only the common case of each instruction, and leaves the rest to `slow.rs`.

use super::{Frame, Initialization, Machine, WINDOW, memory::cached_box};
use crate::{
    heap::{Data, Element, Heap, Slot, each_array},
    image::{Image, OBJECT, Shape},
    native::Ref,
    op::{Address, Op, Register},
};

struct Registers<'a>(&'a mut [u64; WINDOW]);

impl<'a> Registers<'a> {
    #[inline(always)]
    fn at(stack: &'a mut [u64], base: usize) -> Self {
        Self(stack[base..].first_chunk_mut().expect("a call is made only if its window fits"))
    }

    #[inline(always)]
    fn get<T: Slot>(&self, register: Register) -> T {
        T::from_slot(self.0[usize::from(register)])
    }

    #[inline(always)]
    fn set(&mut self, register: Register, value: impl Slot) {
        self.0[usize::from(register)] = value.to_slot();
    }

    #[inline(always)]
    fn int(&self, register: Register) -> i32 {
        self.get(register)
    }

    #[inline(always)]
    fn long(&self, register: Register) -> i64 {
        self.get(register)
    }

    #[inline(always)]
    fn double(&self, register: Register) -> f64 {
        self.get(register)
    }

    /// An array index. A negative one becomes so large that it fails the bounds check.
    #[inline(always)]
    fn index(&self, register: Register) -> usize {
        self.int(register) as u32 as usize
    }
}

impl Machine {
    /// Runs until the fuel is spent, or up to an instruction that needs [`Self::execute`].
    pub(super) fn interpret(&mut self, image: &Image) {
        let Self { stack, frames, heap, statics, .. } = self;
        let (code, stack) = (&image.code[..], &mut stack[..]);
        let (last_base, depth) = (stack.len() - WINDOW, self.quick_depth);
        let (mut base, mut fuel) = (self.base, self.fuel);
        let mut r = Registers::at(stack, base);
        let mut ops = code[self.address as usize..].iter();

        macro_rules! next_address {
            () => {
                (code.len() - ops.len()) as Address
            };
        }
        macro_rules! or_stop {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => break next_address!() - 1,
                }
            };
        }
        macro_rules! require {
            ($condition:expr) => {
                or_stop!($condition.then_some(()))
            };
        }
        macro_rules! jump {
            ($address:expr) => {{
                fuel -= 1;
                if fuel <= 0 {
                    break $address;
                }
                ops = code[$address as usize..].iter();
            }};
        }
        macro_rules! jump_if {
            ($condition:expr, $address:expr) => {
                if $condition {
                    jump!($address)
                }
            };
        }
        macro_rules! call {
            ($result:expr, $first:expr, $address:expr) => {{
                let callee = base + usize::from($first);
                require!(callee <= last_base && frames.len() < depth);
                frames.push(Frame { address: next_address!(), base: base as u32, result: $result });
                base = callee;
                r = Registers::at(stack, base);
                jump!($address)
            }};
        }

        self.address = loop {
            match *or_stop!(ops.next()) {
                Op::Move(to, a) => r.set(to, r.long(a)),
                Op::Constant(to, value) => r.set(to, value as i64),
                Op::ClassObject(to, class) => {
                    r.set(to, or_stop!(self.class_objects[class as usize].non_null()))
                }
                Op::Literal(to, index) => r.set(to, or_stop!(self.literals[index as usize].non_null())),

                Op::AddInt(to, a, b) => r.set(to, r.int(a).wrapping_add(r.int(b))),
                Op::SubtractInt(to, a, b) => r.set(to, r.int(a).wrapping_sub(r.int(b))),
                Op::MultiplyInt(to, a, b) => r.set(to, r.int(a).wrapping_mul(r.int(b))),
                Op::DivideInt(to, a, b) => r.set(to, or_stop!(r.int(a).checked_div(r.int(b)))),
                Op::RemainderInt(to, a, b) => r.set(to, or_stop!(r.int(a).checked_rem(r.int(b)))),
                Op::ShiftLeftInt(to, a, b) => r.set(to, r.int(a).wrapping_shl(r.int(b) as u32)),
                Op::ShiftRightInt(to, a, b) => r.set(to, r.int(a).wrapping_shr(r.int(b) as u32)),
                Op::ShiftUnsignedInt(to, a, b) => {
                    r.set(to, (r.int(a) as u32).wrapping_shr(r.int(b) as u32) as i32)
                }
                Op::AddIntK(to, a, k) => r.set(to, r.int(a).wrapping_add(k)),
                Op::MultiplyIntK(to, a, k) => r.set(to, r.int(a).wrapping_mul(k)),
                Op::DivideIntK(to, a, k) => r.set(to, or_stop!(r.int(a).checked_div(k))),
                Op::RemainderIntK(to, a, k) => r.set(to, or_stop!(r.int(a).checked_rem(k))),
                Op::ShiftLeftIntK(to, a, k) => r.set(to, r.int(a).wrapping_shl(k)),
                Op::ShiftUnsignedIntK(to, a, k) => r.set(to, (r.int(a) as u32).wrapping_shr(k) as i32),

                Op::AddLong(to, a, b) => r.set(to, r.long(a).wrapping_add(r.long(b))),
                Op::SubtractLong(to, a, b) => r.set(to, r.long(a).wrapping_sub(r.long(b))),
                Op::MultiplyLong(to, a, b) => r.set(to, r.long(a).wrapping_mul(r.long(b))),
                Op::DivideLong(to, a, b) => r.set(to, or_stop!(r.long(a).checked_div(r.long(b)))),
                Op::RemainderLong(to, a, b) => r.set(to, or_stop!(r.long(a).checked_rem(r.long(b)))),
                Op::ShiftLeftLong(to, a, b) => r.set(to, r.long(a).wrapping_shl(r.int(b) as u32)),
                Op::ShiftRightLong(to, a, b) => r.set(to, r.long(a).wrapping_shr(r.int(b) as u32)),
                Op::ShiftUnsignedLong(to, a, b) => {
                    r.set(to, (r.long(a) as u64).wrapping_shr(r.int(b) as u32) as i64)
                }
                Op::AddLongK(to, a, k) => r.set(to, r.long(a).wrapping_add(k)),
                Op::MultiplyLongK(to, a, k) => r.set(to, r.long(a).wrapping_mul(k)),
                Op::DivideLongK(to, a, k) => r.set(to, or_stop!(r.long(a).checked_div(k))),
                Op::RemainderLongK(to, a, k) => r.set(to, or_stop!(r.long(a).checked_rem(k))),

                Op::And(to, a, b) => r.set(to, r.long(a) & r.long(b)),
                Op::Or(to, a, b) => r.set(to, r.long(a) | r.long(b)),
                Op::Xor(to, a, b) => r.set(to, r.long(a) ^ r.long(b)),
                Op::AndK(to, a, k) => r.set(to, r.long(a) & k),
                Op::XorK(to, a, k) => r.set(to, r.long(a) ^ k),
                Op::DivideByPower(to, a, k) => r.set(to, divide_by_power(r.long(a), k)),
                Op::RemainderByPower(to, a, k) => r.set(to, r.long(a) - (divide_by_power(r.long(a), k) << k)),
                Op::ShiftRightK(to, a, k) => r.set(to, r.long(a).wrapping_shr(k)),

                Op::AddDouble(to, a, b) => r.set(to, r.double(a) + r.double(b)),
                Op::SubtractDouble(to, a, b) => r.set(to, r.double(a) - r.double(b)),
                Op::MultiplyDouble(to, a, b) => r.set(to, r.double(a) * r.double(b)),
                Op::DivideDouble(to, a, b) => r.set(to, r.double(a) / r.double(b)),
                Op::RemainderDouble(to, a, b) => r.set(to, r.double(a) % r.double(b)),
                Op::AddDoubleK(to, a, k) => r.set(to, r.double(a) + k),
                Op::MultiplyDoubleK(to, a, k) => r.set(to, r.double(a) * k),
                Op::DivideDoubleK(to, a, k) => r.set(to, r.double(a) / k),
                Op::SquareRoot(to, a) => r.set(to, r.double(a).sqrt()),

                Op::LongToInt(to, a) => r.set(to, r.int(a)),
                Op::LongToShort(to, a) => r.set(to, r.int(a) as i16),
                Op::LongToChar(to, a) => r.set(to, r.int(a) as u16),
                Op::LongToByte(to, a) => r.set(to, r.int(a) as i8),
                Op::LongToFloat(to, a) => r.set(to, r.long(a) as f32),
                Op::LongToDouble(to, a) => r.set(to, r.long(a) as f64),
                Op::DoubleToInt(to, a) => r.set(to, r.double(a) as i32),
                Op::DoubleToLong(to, a) => r.set(to, r.double(a) as i64),
                Op::DoubleToFloat(to, a) => r.set(to, r.double(a) as f32),

                Op::Jump(address) | Op::Forward(address) => jump!(address),
                Op::IfEqual(a, b, address) => jump_if!(r.long(a) == r.long(b), address),
                Op::IfNotEqual(a, b, address) => jump_if!(r.long(a) != r.long(b), address),
                Op::IfLess(a, b, address) => jump_if!(r.long(a) < r.long(b), address),
                Op::IfNotLess(a, b, address) => jump_if!(r.long(a) >= r.long(b), address),
                Op::IfEqualK(a, k, address) => jump_if!(r.long(a) == k, address),
                Op::IfNotEqualK(a, k, address) => jump_if!(r.long(a) != k, address),
                Op::IfLessK(a, k, address) => jump_if!(r.long(a) < k, address),
                Op::IfGreaterK(a, k, address) => jump_if!(r.long(a) > k, address),
                Op::IfEqualDouble(a, b, wanted, address) => {
                    jump_if!((r.double(a) == r.double(b)) == wanted, address)
                }
                Op::IfLessDouble(a, b, wanted, address) => {
                    jump_if!((r.double(a) < r.double(b)) == wanted, address)
                }
                Op::IfAtMostDouble(a, b, wanted, address) => {
                    jump_if!((r.double(a) <= r.double(b)) == wanted, address)
                }
                Op::IfText(a, index, address) => {
                    jump_if!(heap.text(r.get(a)) == image.literals.get(index as usize), address)
                }
                Op::CountIfLess(a, b, address) => {
                    r.set(a, r.int(a).wrapping_add(1));
                    jump_if!(r.long(a) < r.long(b), address);
                }
                Op::CountIfLessK(a, k, address) => {
                    r.set(a, r.int(a).wrapping_add(1));
                    jump_if!(r.long(a) < k, address);
                }
                Op::CountIfAtMost(a, b, address) => {
                    r.set(a, r.int(a).wrapping_add(1));
                    jump_if!(r.long(a) <= r.long(b), address);
                }
                Op::Switch { value, low, count } => {
                    let skipped = (r.int(value).wrapping_sub(low) as u32).min(count);
                    ops = ops.as_slice()[skipped as usize..].iter();
                }
                Op::Enter(link, address) => {
                    r.set(link, i64::from(next_address!()));
                    jump!(address);
                }
                Op::Leave(link) => jump!(r.long(link) as Address),

                Op::Call(to, first, address) => call!(to, first, address),
                Op::CallOn(to, first, address) => {
                    require!(r.long(first) != 0);
                    call!(to, first, address);
                }
                Op::CallVirtual(to, first, selector) => {
                    let methods = &image.class(heap.class(r.get(first))).methods;
                    let address = or_stop!(methods.get(selector as usize).copied().flatten());
                    call!(to, first, address);
                }
                Op::Return(a) => {
                    let (value, frame) = (r.long(a), or_stop!(frames.pop()));
                    base = frame.base as usize;
                    r = Registers::at(stack, base);
                    r.set(frame.result, value);
                    ops = code[frame.address as usize..].iter();
                }
                Op::Initialize(_, class) => {
                    require!(self.initializations[class as usize] == Initialization::Begun)
                }

                Op::New(to, class) => {
                    require!(!heap.wants_collection(0));
                    r.set(to, heap.allocate(class, image.class(class).fields.len(), Data::None));
                }
                Op::Box(to, a, primitive) => match cached_box(&mut self.boxes, primitive, r.long(a)) {
                    Some(cached) => r.set(to, or_stop!(cached.non_null())),
                    None => {
                        require!(!heap.wants_collection(0));
                        r.set(to, heap.allocate_box(image.boxes[primitive as usize], r.long(a) as u64));
                    }
                },
                Op::CheckNull(a) => require!(r.long(a) != 0),
                Op::Cast(to, a, class) => {
                    require!(image.is_subtype(heap.class(r.get(a)), class) || r.long(a) == 0);
                    r.set(to, r.long(a));
                }
                Op::InstanceOf(to, a, class) => r.set(to, image.is_subtype(heap.class(r.get(a)), class)),

                Op::GetStatic(to, index) => r.set(to, statics[index as usize] as i64),
                Op::PutStatic(a, index) => statics[index as usize] = r.long(a) as u64,
                Op::GetField(to, object, offset) => {
                    r.set(to, or_stop!(heap.field(r.get(object), offset)) as i64)
                }
                Op::PutField(a, object, offset) => {
                    or_stop!(heap.set_field(r.get(object), offset, r.long(a) as u64))
                }
                Op::Length(to, array) => {
                    r.set(to, or_stop!(heap.data(r.get(array)).and_then(Data::length)) as i64)
                }
                Op::Load(to, array, index) => {
                    r.set(to, or_stop!(load_any(heap, r.get(array), r.index(index))) as i64)
                }
                Op::LoadInt(to, array, index) => {
                    r.set(to, or_stop!(load::<i32>(heap, r.get(array), r.index(index))))
                }
                Op::LoadDouble(to, array, index) => {
                    r.set(to, or_stop!(load::<f64>(heap, r.get(array), r.index(index))))
                }
                Op::LoadReference(to, array, index) => {
                    r.set(to, or_stop!(load::<Ref>(heap, r.get(array), r.index(index))))
                }
                Op::Store(a, array, index) => {
                    or_stop!(store_any(heap, r.get(array), r.index(index), r.long(a) as u64))
                }
                Op::StoreInt(a, array, index) => {
                    or_stop!(store(heap, r.get(array), r.index(index), r.int(a)))
                }
                Op::StoreDouble(a, array, index) => {
                    or_stop!(store(heap, r.get(array), r.index(index), r.double(a)))
                }
                Op::StoreReference(a, array, index) => {
                    require!(can_hold(image, heap, r.get(array), r.get(a)));
                    or_stop!(store(heap, r.get(array), r.index(index), r.get::<Ref>(a)));
                }
                Op::StringLength(to, string) => r.set(to, or_stop!(heap.text(r.get(string))).len() as i64),
                Op::CharAt(to, string, index) => {
                    r.set(to, *or_stop!(heap.text(r.get(string)).and_then(|text| text.get(r.index(index)))))
                }

                Op::StringEquals(to, string, other) => {
                    let text = or_stop!(heap.text(r.get(string)));
                    fuel -= text.len() as i64 / 64;
                    r.set(to, heap.text(r.get(other)) == Some(text));
                }
                Op::StringHash(to, string) => {
                    let text = or_stop!(heap.text(r.get(string)));
                    fuel -= text.len() as i64 / 8;
                    r.set(
                        to,
                        text.iter()
                            .fold(0_i32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into())),
                    );
                }

                Op::CallNative(..)
                | Op::Throw(_)
                | Op::FailInitializer(..)
                | Op::InitializeNamed(_)
                | Op::NewArray(..)
                | Op::CloneArray(..)
                | Op::Visit
                | Op::Uncompiled(_)
                | Op::Concatenate(..) => break next_address!() - 1,
            }
        };
        (self.base, self.fuel) = (base, fuel);
    }
}

/// Rounds toward zero, where a plain shift rounds down.
#[inline(always)]
fn divide_by_power(number: i64, power: u32) -> i64 {
    (number + (number >> 63 & ((1 << power) - 1))) >> power
}

#[inline(always)]
fn load<T: Element>(heap: &Heap, array: Ref, index: usize) -> Option<T> {
    heap.array(array)?.get(index).copied()
}

#[inline(always)]
fn store<T: Element>(heap: &mut Heap, array: Ref, index: usize, value: T) -> Option<()> {
    heap.array_mut(array)?.get_mut(index).map(|item| *item = value)
}

#[inline(always)]
fn load_any(heap: &Heap, array: Ref, index: usize) -> Option<u64> {
    each_array!(heap.data(array)?, items => items.get(index)?.to_slot())
}

#[inline(always)]
fn store_any(heap: &mut Heap, array: Ref, index: usize, value: u64) -> Option<()> {
    each_array!(heap.data_mut(array)?, items => *items.get_mut(index)? = Slot::from_slot(value))
}

#[inline(always)]
pub fn can_hold(image: &Image, heap: &Heap, array: Ref, item: Ref) -> bool {
    let Shape::Array(element) = image.class(heap.class(array)).shape else { return false };
    element == OBJECT || item.is_null() || image.is_subtype(heap.class(item), element)
}
