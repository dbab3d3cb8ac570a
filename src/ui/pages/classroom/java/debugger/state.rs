//! Sends the user's moves to the worker's recording, and holds the scene that comes back.

use std::mem;

use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::playground::{
    Phase, RunReport, Terminal, Workspace,
    debugging::{DebugReply, DebugRequest, Goal, Scene, Subject, Tab, diagram::TEXT_SIZE},
};
use sameseed_machine::Place;

use super::super::runner::Runner;
use crate::ui::{
    browser::{focus, frames, worker},
    widgets::announce,
};

/// The width to draw for if the panel cannot be measured.
const USUAL_WIDTH: i32 = 500;

/// The page's [`Workbench`](super::super::Workbench) owns these signals. The console and the result are the runner's.
#[derive(Clone, Copy)]
pub struct Debugger {
    pub is_open: RwSignal<bool>,
    pub scene: RwSignal<Scene>,
    /// The step that the slider shows, which is ahead of the scene while it is being dragged.
    pub step: RwSignal<u64>,
    pub last_step: RwSignal<u64>,
    pub is_searching: RwSignal<bool>,
    pub takes_input: RwSignal<bool>,
    pub tab: RwSignal<Tab>,
    /// The room for the diagram, in its own units.
    pub width: RwSignal<i32>,
    pub breakpoints: RwSignal<Vec<Place>>,
    /// Every line of input that the run has been given.
    pub input: StoredValue<Vec<String>>,
    /// What is still to be sent, if anything is.
    next: StoredValue<Option<DebugRequest>>,
    is_asking: StoredValue<bool>,
    runner: Runner,
    space: RwSignal<Workspace>,
}

impl Debugger {
    pub fn new(runner: Runner, space: RwSignal<Workspace>) -> Self {
        let debugger = Self {
            is_open: RwSignal::default(),
            scene: RwSignal::default(),
            step: RwSignal::default(),
            last_step: RwSignal::default(),
            is_searching: RwSignal::default(),
            takes_input: RwSignal::default(),
            tab: RwSignal::default(),
            width: RwSignal::new(USUAL_WIDTH),
            breakpoints: RwSignal::default(),
            input: StoredValue::default(),
            next: StoredValue::default(),
            is_asking: StoredValue::default(),
            runner,
            space,
        };
        Effect::new(move || {
            if debugger.is_open.get() && *space.read().program() != *runner.ran.read_value() {
                debugger.close();
                announce("The program has changed, so stepping has stopped.");
            }
        });
        debugger
    }

    /// Starts a recording with this input, and goes to `goal`.
    pub fn open(self, subject: Subject, lines: Vec<String>, ends_input: bool, goal: Goal) {
        self.runner.reset();
        self.runner.ran.set_value(self.space.read_untracked().program().clone());
        self.runner.report.set(RunReport::new(Phase::Paused, "Paused"));
        self.scene.set(Scene::default());
        self.step.set(0);
        self.last_step.set(0);
        self.is_searching.set(true);
        self.takes_input.set(true);
        self.tab.set(Tab::Variables);
        self.input.set_value(lines.clone());
        self.is_open.set(true);
        self.send(|next| {
            *next = DebugRequest {
                start: Some(subject),
                lines,
                ends_input,
                goals: vec![goal],
                ..DebugRequest::default()
            }
        });
        request_animation_frame(|| _ = focus::find(".debugger .primary").map(|step| step.focus()));
        focus::reveal(".debugger .view");
        focus::reveal(".editor");
    }

    pub fn close(self) {
        if self.is_open.get_untracked() {
            self.is_open.set(false);
            self.next.set_value(None);
            self.runner.reset();
        }
    }

    pub fn go(self, goal: Goal) {
        if let Goal::Step(step) = goal {
            self.step.set(step);
        }
        self.send(|next| {
            next.goals.retain(|_| !goal.is_absolute());
            next.goals.push(goal);
        });
    }

    pub fn enter(self, lines: Vec<String>) {
        *self.runner.lines_entered.write() += lines.len();
        self.input.write_value().extend_from_slice(&lines);
        self.send(|next| next.lines.extend(lines));
    }

    pub fn end_input(self) {
        self.send(|next| next.ends_input = true);
    }

    /// Asks for the same step again, for another tab or another width.
    pub fn redraw(self) {
        self.send(|_| ());
    }

    fn send(self, change: impl FnOnce(&mut DebugRequest)) {
        change(self.next.write_value().get_or_insert_default());
        if !mem::replace(&mut *self.is_asking.write_value(), true) {
            // This is never cancelled, because that would restart the worker and lose the recording.
            spawn_local(async move {
                self.keep_asking().await;
                self.is_asking.try_set_value(false);
            });
        }
    }

    /// Ends when nothing is left to send, or the page has been left.
    async fn keep_asking(self) -> Option<()> {
        loop {
            if self.next.try_read_value()?.as_ref()?.start.is_some() {
                // The panel must be in the page before it can be measured.
                frames::wait(0).await;
            }
            let request = self.next.try_write_value()?.take()?;
            self.width
                .maybe_update(|width| measured_width().is_some_and(|now| mem::replace(width, now) != now));
            let (breakpoints, tab, width) =
                (self.breakpoints.get_untracked(), self.tab.get_untracked(), self.width.get_untracked());
            let reply = worker::debug(&DebugRequest { breakpoints, tab, width, ..request }).await;
            let is_outdated = self.next.try_read_value()?.as_ref().is_some_and(|next| next.start.is_some());
            match reply
                .unwrap_or_else(|failure| Err(RunReport::new(Phase::Stopped, &format!("Stopped. {failure}"))))
            {
                _ if is_outdated || !self.is_open.get_untracked() => {}
                Ok(reply) => self.show(reply),
                Err(report) => {
                    self.close();
                    self.runner.report.set(report);
                    request_animation_frame(|| _ = focus::move_to(".step-through"));
                }
            }
        }
    }

    fn show(self, DebugReply { last_step, is_recording, is_searching, takes_input, scene }: DebugReply) {
        self.last_step.set(last_step);
        self.is_searching.set(is_searching);
        self.takes_input.set(takes_input);
        if let Some(mut scene) = scene {
            if self.next.read_value().as_ref().is_none_or(|next| next.goals.is_empty()) {
                self.step.set(scene.step);
            }
            if let Some(transcript) = scene.console.take() {
                let mut terminal = Terminal::default();
                terminal.append(&transcript);
                terminal.revision = self.runner.terminal.read_untracked().revision + 1;
                self.runner.terminal.set(terminal);
            }
            if let Some(written) = scene.written.take() {
                self.runner.written.set(written);
            }
            if *self.runner.report.read_untracked() != scene.report {
                self.runner.report.set(scene.report.clone());
            }
            let file = scene.place.map(|place| usize::from(place.file.0));
            if let Some(file) = file.filter(|&file| file != self.space.read_untracked().shown()) {
                self.space.write().show(file);
            }
            self.scene.set(scene);
        }
        if is_recording {
            self.redraw();
        }
    }
}

/// The ruler is ten times as wide as the text is high, whatever the chosen size and the zoom.
fn measured_width() -> Option<i32> {
    let (room, ruler) = (focus::find(".debugger .room")?, focus::find(".debugger .ruler")?);
    (room.client_width() * 10 * TEXT_SIZE).checked_div(ruler.offset_width())
}
