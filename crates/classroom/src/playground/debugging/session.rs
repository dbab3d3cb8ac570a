//! The recording that the worker keeps between requests. It grows by a short slice at each, so that the first steps can
//! be shown long before the run has ended.

use std::collections::VecDeque;

use sameseed_machine::{Place, Status, debug::Debugger};

use super::{DebugReply, DebugRequest, DebugResult, Goal, Tab, scene::Stage};
use crate::playground::{Phase, RunReport, launch::Launched, report::Sources};

/// A recording is stopped after about this many steps.
const MAX_STEPS: u64 = 50_000_000;
/// A slice ends after this many milliseconds.
const SLICE_TIME: f64 = 15.0;
/// How much to record between readings of the clock.
const FUEL: u32 = 20_000;

#[derive(Default)]
pub struct DebugSession(Option<Recording>);

impl DebugSession {
    /// `now` gives milliseconds since 1970.
    pub fn answer(&mut self, mut request: DebugRequest, now: &dyn Fn() -> f64) -> DebugResult {
        if let Some(subject) = request.start.take() {
            self.0 = None;
            self.0 = Some(Recording::new(subject.launch()?));
        }
        let lost = || {
            RunReport::new(
                Phase::Stopped,
                "Stopped, because the page had to restart Java. Press \
            Step through to start again.",
            )
        };
        Ok(self.0.as_mut().ok_or_else(lost)?.answer(request, now))
    }
}

struct Recording {
    debugger: Debugger,
    sources: Sources,
    stage: Stage,
    lines: VecDeque<String>,
    is_input_ended: bool,
    goals: VecDeque<Goal>,
    /// Whether the first goal lay beyond the recording when it was last looked for.
    is_goal_ahead: bool,
    step: u64,
    /// Why the last move led to this step.
    reason: String,
    shown: Option<SceneKey>,
}

/// What a scene was made for. The same key gives the same scene.
#[derive(PartialEq)]
struct SceneKey {
    step: u64,
    tab: Tab,
    width: i32,
    /// The recording's steps, prints and status, if the scene depends on how far it has come.
    length: Option<(u64, usize, Status)>,
}

impl Recording {
    fn new(Launched { run, sources, .. }: Launched) -> Self {
        Self {
            debugger: Debugger::new(run),
            sources,
            stage: Stage::default(),
            lines: VecDeque::new(),
            is_input_ended: false,
            goals: VecDeque::new(),
            is_goal_ahead: false,
            step: 0,
            reason: String::new(),
            shown: None,
        }
    }

    fn answer(&mut self, request: DebugRequest, now: &dyn Fn() -> f64) -> DebugReply {
        let DebugRequest { lines, ends_input, goals, breakpoints, tab, width, .. } = request;
        self.lines.extend(lines);
        self.is_input_ended |= ends_input;
        for goal in goals {
            if goal.is_absolute() || self.is_goal_ahead {
                self.goals.clear();
                self.is_goal_ahead = false;
            }
            self.goals.push_back(match goal {
                Goal::LineBefore(line, failure) => {
                    Goal::LineBefore(self.in_project(line).unwrap_or(line), failure)
                }
                goal => goal,
            });
        }
        self.give_input();
        // A move comes before recording, so that it is painted at once.
        let mut has_moved = self.follow_goals(&breakpoints);
        if !has_moved {
            self.record(now);
            has_moved = self.follow_goals(&breakpoints);
        }

        let (count, status) = (self.debugger.step_count(), self.debugger.status().clone());
        let is_recording = status == Status::Running;
        let takes_input = !matches!(status, Status::Ended(_));
        let depends_on_length = !is_recording && (self.step == count || tab != Tab::Variables);
        let length = depends_on_length.then(|| (count, self.debugger.printed(count).len(), status));
        let wanted = Some(SceneKey { step: self.step, tab, width, length });
        let is_ready = self.goals.is_empty() && (self.step < count || !is_recording);
        let scene = (is_ready && (has_moved || self.shown != wanted)).then(|| {
            self.shown = wanted;
            let mut scene = self.stage.scene(&mut self.debugger, &self.sources, self.step, tab, width);
            scene.position.extend((!self.reason.is_empty()).then(|| format!(" {}", self.reason)));
            scene
        });
        let last_step = count.saturating_sub(is_recording.into());
        DebugReply { last_step, is_recording, is_searching: !self.goals.is_empty(), takes_input, scene }
    }

    /// The page numbers all of its files, and the run only those that the program uses.
    fn in_project(&self, place: Place) -> Option<Place> {
        let files = (0..self.sources.0.files.len() as u16).map(sameseed_compiler::source::FileId);
        files.map(|file| Place { file, ..place }).find(|&own| self.sources.0.among_all(own) == place)
    }

    /// Returns whether any goal was reached.
    fn follow_goals(&mut self, breakpoints: &[Place]) -> bool {
        // Looking again after each slice would go over the same steps again and again.
        if self.is_goal_ahead && *self.debugger.status() == Status::Running && !self.is_goal_cheap() {
            return false;
        }
        let (breakpoints, waiting): (Vec<_>, _) =
            (breakpoints.iter().filter_map(|&place| self.in_project(place)).collect(), self.goals.len());
        while let Some(found) =
            self.goals.front().and_then(|goal| goal.find(&mut self.debugger, self.step, &breakpoints))
        {
            (self.step, self.reason) = found;
            self.goals.pop_front();
        }
        self.is_goal_ahead = !self.goals.is_empty();
        self.goals.len() < waiting
    }

    fn is_goal_cheap(&self) -> bool {
        matches!(self.goals.front(), Some(Goal::Main | Goal::Step(_) | Goal::Forward))
    }

    fn record(&mut self, now: &dyn Fn() -> f64) {
        let began = now();
        while *self.debugger.status() == Status::Running {
            let time = now();
            self.debugger.record(FUEL, time as i64 * 1_000_000);
            self.give_input();
            if self.debugger.step_count() >= MAX_STEPS {
                self.debugger.stop();
            }
            if (time - began).abs() >= SLICE_TIME {
                break;
            }
        }
    }

    fn give_input(&mut self) {
        if matches!(self.debugger.status(), Status::Waiting { .. })
            && (self.is_input_ended || !self.lines.is_empty())
        {
            self.debugger.give_input(self.lines.pop_front().map(|line| line + "\n"));
        }
    }
}
