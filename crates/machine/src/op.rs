//! The bytecode.
//!
//! A function works on registers of 64 bits, which carry no type. Integers of every size, `char` and `boolean`
//! are held as a `long` of the same value, a `float` as a `double` of the same value, and a reference as its
//! object's number. So widening is free, and one instruction compares them all.

use sameseed_compiler::model::Primitive;

pub type Register = u16;

/// An index into the code. Until a function is finished, a jump holds a label, and a call a function's index.
pub type Address = u32;

/// An index into the image's classes.
pub type ClassIndex = u32;

/// A result's register comes first. In a name, `K` says that the last operand is a constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Move(Register, Register),
    Constant(Register, u64),
    /// The interned string of one of the image's literals.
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
    /// By two to this power, which needs no slow division.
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
    /// These jump if the comparison gives the `bool`. With NaN, one is not the opposite of another.
    IfEqualDouble(Register, Register, bool, Address),
    IfLessDouble(Register, Register, bool, Address),
    IfAtMostDouble(Register, Register, bool, Address),
    /// Whether a string has a literal's text.
    IfText(Register, u32, Address),
    /// Adds one to an `int` first.
    CountIfLess(Register, Register, Address),
    CountIfLessK(Register, i64, Address),
    CountIfAtMost(Register, Register, Address),
    /// Followed by a jump for each of `count` values from `low`, and then one for any other.
    Switch {
        value: Register,
        low: i32,
        count: u32,
    },
    /// Jumps to a `finally` block, and leaves the next address in the register.
    Enter(Register, Address),
    /// Jumps to the address in the register.
    Leave(Register),

    /// The callee's registers begin at the caller's second, where the arguments are.
    Call(Register, Register, Address),
    /// The same, unless the receiver is `null`.
    CallOn(Register, Register, Address),
    /// With an index into the methods of the receiver's class.
    CallVirtual(Register, Register, u32),
    CallNative(Register, Register, u32),
    /// Goes on in another function, with the same registers.
    Forward(Address),
    Return(Register),
    Throw(Register),
    /// Calls the class's initializer with the registers from this one, unless it has been called.
    Initialize(Register, ClassIndex),
    /// The class's initializer threw this.
    FailInitializer(Register, ClassIndex),

    New(Register, ClassIndex),
    /// With the lengths of so many dimensions, in the registers from the second.
    NewArray(Register, Register, u16, ClassIndex),
    CloneArray(Register, Register),
    Box(Register, Register, Primitive),
    /// Fills in one of the image's templates, from the registers from the second.
    Concatenate(Register, Register, u32),
    CheckNull(Register),
    Cast(Register, Register, ClassIndex),
    InstanceOf(Register, Register, ClassIndex),

    GetStatic(Register, u32),
    PutStatic(Register, u32),
    /// The value, the object and the field's offset.
    GetField(Register, Register, u32),
    PutField(Register, Register, u32),
    Length(Register, Register),
    /// The value, the array and the index. `Load` and `Store` serve the arrays that have no instruction of their own.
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

    /// Notes that its line was reached. Only a traced program has it.
    Visit,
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
