//! What a teacher and a student keep over a term: assignments, classes and units.

mod class;
mod student;
mod teacher;
mod unit;

pub use self::{
    class::{Class, Given, Progress},
    student::{ASSIGNMENT_PROGRAMS, RECEIVED, Received, ReceivedUnit, program_key, received_title},
    teacher::{Links, TEACH, Taught, adopt, unfinished_draft},
    teacher::{earlier_draft, new_id, take_upgraded_draft},
    unit::{MAX_UNIT_BYTES, OpenUnit, OpenedUnit, PackUnit, TaughtUnit, Unit, UnitSource, WriteUnit},
};
