//! Stepping through a run, as the page sees it. The page sends what the user has asked for, and the worker's
//! [`DebugSession`] answers with a [`Scene`] that is ready to draw.

pub mod diagram;
mod goal;
mod scene;
mod session;
mod subject;

use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

pub use self::{
    goal::{Failure, Goal},
    scene::{Scene, Tab},
    session::DebugSession,
    subject::Subject,
};
use super::RunReport;

/// What the user has done since the last reply.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct DebugRequest {
    pub start: Option<Subject>,
    /// Lines of input. They are queued until the program reads them.
    pub lines: Vec<String>,
    pub ends_input: bool,
    /// The moves to make, in order.
    pub goals: Vec<Goal>,
    pub breakpoints: Vec<Place>,
    pub tab: Tab,
    /// The room for the diagram, in its own units.
    pub width: i32,
}

impl DebugRequest {
    /// The name under which the worker receives a request. It is not a `Job`, because it needs the worker's session.
    pub const NAME: &str = "debug";
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct DebugReply {
    /// The highest step that can be shown. Once the run has ended or is waiting, that is one after its last statement.
    pub last_step: u64,
    /// Whether more of the run is still to be recorded, so that the page should ask again.
    pub is_recording: bool,
    /// Whether a move is waiting for that.
    pub is_searching: bool,
    pub takes_input: bool,
    /// `None` if the last scene still holds.
    pub scene: Option<Scene>,
}

/// The error says why there is nothing to step through.
pub type DebugResult = Result<DebugReply, RunReport>;
