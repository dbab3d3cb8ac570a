//! The debugger. It records a run once, and can then show any step of it, as plain data.
//!
//! A run is deterministic, so going back is going forward again from a snapshot, with the input and the clock
//! readings that were recorded. Steps are numbered from 0, and the state at a step is that before its statement.

mod calls;
mod collections;
pub(crate) mod info;
mod inspect;
mod moment;
mod picture;
mod recording;
mod replay;
mod search;
mod snapshots;
pub(crate) mod text;
mod trace_table;

pub use self::{
    calls::{CallNode, CallTree},
    moment::Moment,
    picture::{Cell, Contents, Frame, Group, Object, Picture, Row, Slot, Value},
    recording::{Debugger, EndedTest, Printed},
    snapshots::MAX_SNAPSHOT_BYTES,
    trace_table::{TraceRow, TraceTable},
};
