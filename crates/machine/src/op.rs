//! The bytecode.
//!
//! A function works on registers of 64 bits, which carry no type. Integers of every size, `char` and `boolean`
//! are held as a `long` of the same value, a `float` as a `double` of the same value, and a reference as its
//! object's number. So widening is free, and one instruction compares them all.

use sameseed_compiler::model::Primitive;

pub type Register = u16;

/// An index into the code. Until they are resolved, a jump holds a label instead, and a call a function's index.
pub type Address = u32;

/// An index into the image's classes.
pub type ClassIndex = u32;

/// An instruction. The result's register comes first. A `K` in the name means that an operand is a constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Move(Register, Register),
    Constant(Register, u64),
    /// Loads the interned string for one of the image's literals.
    Literal(Register, u32),
    ClassObject(Register, ClassIndex),

    AddInt(Register, Register, Register),
    SubtractInt(Register, Register, Register),
    MultiplyInt(Register, Register, Register),
    DivideInt(Register, Register, Register),
    RemainderInt(Register, Register, Register),
    ShiftLeftInt(Register, Register, Register),
    ShiftRightInt(Register, Register, Register),
    ShiftUnsignedInt(Register, Register, Register),
    AddIntK(Register, Register, i32),
    MultiplyIntK(Register, Register, i32),
    DivideIntK(Register, Register, i32),
    RemainderIntK(Register, Register, i32),
    ShiftLeftIntK(Register, Register, u32),
    ShiftUnsignedIntK(Register, Register, u32),

    AddLong(Register, Register, Register),
    SubtractLong(Register, Register, Register),
    MultiplyLong(Register, Register, Register),
    DivideLong(Register, Register, Register),
    RemainderLong(Register, Register, Register),
    ShiftLeftLong(Register, Register, Register),
    ShiftRightLong(Register, Register, Register),
    ShiftUnsignedLong(Register, Register, Register),
    AddLongK(Register, Register, i64),
    MultiplyLongK(Register, Register, i64),
    DivideLongK(Register, Register, i64),
    RemainderLongK(Register, Register, i64),

    And(Register, Register, Register),
    Or(Register, Register, Register),
    Xor(Register, Register, Register),
    AndK(Register, Register, i64),
    XorK(Register, Register, i64),
    ShiftRightK(Register, Register, u32),
    /// Divides by two to this power, with a shift.
    DivideByPower(Register, Register, u32),
    RemainderByPower(Register, Register, u32),

    AddDouble(Register, Register, Register),
    SubtractDouble(Register, Register, Register),
    MultiplyDouble(Register, Register, Register),
    DivideDouble(Register, Register, Register),
    RemainderDouble(Register, Register, Register),
    AddDoubleK(Register, Register, f64),
    MultiplyDoubleK(Register, Register, f64),
    DivideDoubleK(Register, Register, f64),
    SquareRoot(Register, Register),

    LongToInt(Register, Register),
    LongToShort(Register, Register),
    LongToChar(Register, Register),
    LongToByte(Register, Register),
    LongToFloat(Register, Register),
    LongToDouble(Register, Register),
    DoubleToInt(Register, Register),
    DoubleToLong(Register, Register),
    DoubleToFloat(Register, Register),

    Jump(Address),
    IfEqual(Register, Register, Address),
    IfNotEqual(Register, Register, Address),
    IfLess(Register, Register, Address),
    IfNotLess(Register, Register, Address),
    IfEqualK(Register, i64, Address),
    IfNotEqualK(Register, i64, Address),
    IfLessK(Register, i64, Address),
    IfGreaterK(Register, i64, Address),
    /// These three jump if the comparison's result equals the `bool`. Because of NaN, they cannot just be inverted.
    IfEqualDouble(Register, Register, bool, Address),
    IfLessDouble(Register, Register, bool, Address),
    IfAtMostDouble(Register, Register, bool, Address),
    /// Jumps if the string's text equals one of the image's literals.
    IfText(Register, u32, Address),
    /// These three add one to the `int` in the first register, and then compare it and jump.
    CountIfLess(Register, Register, Address),
    CountIfLessK(Register, i64, Address),
    CountIfAtMost(Register, Register, Address),
    /// A jump table. It is followed by a jump for each of the `count` values from `low`, and then one for any other.
    Switch {
        value: Register,
        low: i32,
        count: u32,
    },
    /// Jumps to a `finally` block, and leaves the next address in the register.
    Enter(Register, Address),
    /// Jumps to the address in the register.
    Leave(Register),

    /// Calls a function. The callee's register 0 is the second register here, where the arguments start.
    Call(Register, Register, Address),
    /// Like `Call`, but throws if the receiver is `null`.
    CallOn(Register, Register, Address),
    /// Calls the method at this index in the method table of the receiver's class.
    CallVirtual(Register, Register, u32),
    CallNative(Register, Register, u32),
    /// Jumps to another function, which uses the same registers.
    Forward(Address),
    Return(Register),
    Throw(Register),
    /// Calls the class's initializer, unless it has already started. The initializer's frame begins at this register.
    Initialize(Register, ClassIndex),
    /// Like `Initialize`, for the class that the `Class` object in the register stands for.
    InitializeNamed(Register),
    /// Records that the class's initializer threw the exception in the register, and throws an error.
    FailInitializer(Register, ClassIndex),

    New(Register, ClassIndex),
    /// Creates an array. The `u16` is the number of lengths, which are in consecutive registers from the second.
    NewArray(Register, Register, u16, ClassIndex),
    CloneArray(Register, Register),
    Box(Register, Register, Primitive),
    /// Fills in one of the image's templates. The values are in consecutive registers from the second.
    Concatenate(Register, Register, u32),
    CheckNull(Register),
    Cast(Register, Register, ClassIndex),
    InstanceOf(Register, Register, ClassIndex),

    GetStatic(Register, u32),
    PutStatic(Register, u32),
    /// The operands are the value, the object and the field's offset.
    GetField(Register, Register, u32),
    PutField(Register, Register, u32),
    Length(Register, Register),
    /// The operands are the value, the array and the index. `Load` and `Store` serve the element types that
    /// have no instruction of their own.
    Load(Register, Register, Register),
    LoadInt(Register, Register, Register),
    LoadDouble(Register, Register, Register),
    LoadReference(Register, Register, Register),
    Store(Register, Register, Register),
    StoreInt(Register, Register, Register),
    StoreDouble(Register, Register, Register),
    StoreReference(Register, Register, Register),
    StringLength(Register, Register),
    CharAt(Register, Register, Register),
    /// `String.equals`, whose argument can be any object.
    StringEquals(Register, Register, Register),
    StringHash(Register, Register),

    /// Records that its line was reached. Only a traced program has this instruction.
    Visit,
    /// Stands for a body that does not compile. It ends the test or the run with one of the image's errors.
    Uncompiled(u32),
}

impl Op {
    pub fn jump_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump(address)
            | Self::IfEqual(.., address)
            | Self::IfNotEqual(.., address)
            | Self::IfLess(.., address)
            | Self::IfNotLess(.., address)
            | Self::IfEqualK(.., address)
            | Self::IfNotEqualK(.., address)
            | Self::IfLessK(.., address)
            | Self::IfGreaterK(.., address)
            | Self::IfEqualDouble(.., address)
            | Self::IfLessDouble(.., address)
            | Self::IfAtMostDouble(.., address)
            | Self::IfText(.., address)
            | Self::CountIfLess(.., address)
            | Self::CountIfLessK(.., address)
            | Self::CountIfAtMost(.., address)
            | Self::Enter(_, address) => Some(address),
            _ => None,
        }
    }
}
