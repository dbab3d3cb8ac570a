//! What an image that was compiled for stepping knows of its source. An ordinary image has none of it.

use std::{collections::HashMap, ops::Range, rc::Rc};

use sameseed_compiler::{
    model::Primitive,
    source::{FileId, Span},
};

use crate::op::{ClassIndex, Register};

/// What the register of a variable holds until the variable has a value. As a `double` it is a signalling NaN, which
/// no arithmetic makes.
pub const UNSET: u64 = 0x7ff4_5a3e_5eed_0001;

#[derive(Clone, Default)]
pub struct DebugInfo {
    /// The files whose statements are steps.
    pub files: Vec<FileId>,
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    pub loops: Vec<SteppedLoop>,
    pub probes: Vec<Probe>,
    pub statics: Vec<Statics>,
    /// The instance fields of each of the program's classes, with the inherited ones first.
    pub fields: HashMap<ClassIndex, Vec<Member>>,
}

/// A place at which a run can pause.
#[derive(Clone)]
pub struct Site {
    /// The statement or the condition. Its line is that of its start.
    pub span: Span,
    pub role: SiteRole,
    /// The variables in scope, as indexes.
    pub variables: Rc<[u32]>,
    pub innermost_loop: Option<u32>,
    /// The condition, with a gap for each operand. It is empty if there is none to show.
    pub condition: Vec<ConditionPart>,
    pub is_in_main: bool,
    pub shares_line: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SiteRole {
    /// Not a step. It gives a call its variables until its first step.
    Entry,
    Statement,
    Test,
    /// The last part of a `for`, such as `i++`.
    Update,
}

#[derive(Clone)]
pub enum ConditionPart {
    Text(String),
    /// The value that [`Probe::Operand`] sees for the part with this index.
    Operand,
}

#[derive(Clone)]
pub struct Variable {
    pub name: Rc<str>,
    pub ty: ValueType,
    pub register: Register,
    /// A pattern's variable exists only once its pattern has matched.
    pub is_binding: bool,
}

#[derive(Clone)]
pub struct ValueType {
    pub name: Rc<str>,
    /// `None` for a reference.
    pub primitive: Option<Primitive>,
}

#[derive(Clone)]
pub struct SteppedFunction {
    pub title: Rc<str>,
    /// The first of three registers. They hold the statement in progress, the step at which the call began, and the
    /// step at which its latest outermost loop began.
    pub registers: Register,
    pub parameters: Vec<u32>,
}

#[derive(Clone)]
pub struct SteppedLoop {
    pub span: Span,
    /// The register that holds the step at which the loop began.
    pub register: Register,
    pub sites: Range<u32>,
    pub outer: Option<u32>,
}

#[derive(Clone)]
pub struct Member {
    pub name: Rc<str>,
    pub ty: ValueType,
    /// The simple name of the class that declares it.
    pub class: Rc<str>,
    /// An instance field's offset, or a static one's index.
    pub index: u32,
    /// Whether its type is its own class, as that of a node's `next` is.
    pub is_link: bool,
}

#[derive(Clone)]
pub struct Statics {
    pub class: ClassIndex,
    pub members: Vec<Member>,
}

/// The probes at which a run can be asked to pause, one group at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Conditions,
    Writes,
    Calls,
}

/// A point between two steps at which something is worth reading.
#[derive(Clone, Copy)]
pub enum Probe {
    Operand {
        part: usize,
        register: Register,
        primitive: Option<Primitive>,
    },
    Outcome(bool),
    WroteVariable(Register),
    WroteStatic(u32),
    WroteField {
        object: Register,
        offset: u32,
    },
    WroteElement {
        array: Register,
        index: Register,
    },
    Called,
    /// The register and the type of the result, unless the method is `void`.
    Returned(Option<(Register, Option<Primitive>)>),
}

impl Probe {
    pub fn topic(self) -> Topic {
        match self {
            Self::Operand { .. } | Self::Outcome(_) => Topic::Conditions,
            Self::Called | Self::Returned(_) => Topic::Calls,
            _ => Topic::Writes,
        }
    }
}
