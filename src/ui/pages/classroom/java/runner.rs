//! Drives a run in the worker, a slice at a time.

use std::{mem, time::Duration};

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use sameseed_base::seed::Seed;
use sameseed_classroom::playground::{
    EditorProgram, JavaLink, Phase, RunReport, Slice, Start, Step, Terminal, TestList, Workspace,
};
use sameseed_machine::{DataFile, Place};

use crate::ui::browser::{frames, worker};

const READY: &str = "Press Run, or Ctrl+Enter.";
/// If a slice delays Stop for this long, the run is ended by terminating its worker.
const STOP_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Runner {
    pub report: RwSignal<RunReport>,
    pub verdict: RwSignal<RunReport>,
    pub terminal: RwSignal<Terminal>,
    pub tests: RwSignal<TestList>,
    pub written: RwSignal<Vec<DataFile>>,
    /// The program as it was when the run started. Every [`Place`] refers to this version.
    pub ran: StoredValue<EditorProgram>,
    /// The line that the user asked to see.
    pub chosen: RwSignal<Option<Place>>,
    /// Goes up each time the transcript is cleared, so that views know to start again.
    pub number: RwSignal<usize>,
    pub lines_entered: RwSignal<usize>,
    next: StoredValue<Step>,
    is_stepping: RwSignal<bool>,
}

impl Runner {
    pub fn new() -> Self {
        let runner = Self {
            report: RwSignal::new(RunReport::new(Phase::NotRun, READY)),
            verdict: RwSignal::default(),
            terminal: RwSignal::default(),
            tests: RwSignal::default(),
            written: RwSignal::default(),
            ran: StoredValue::new(EditorProgram::typed("")),
            chosen: RwSignal::default(),
            number: RwSignal::default(),
            lines_entered: RwSignal::default(),
            next: StoredValue::default(),
            is_stepping: RwSignal::default(),
        };
        Effect::new(move || {
            if runner.is_stepping.get() {
                spawn_local_scoped_with_cancellation(runner.keep_stepping());
            }
        });
        runner
    }

    pub fn start(self, space: &Workspace, link: &JavaLink, more_data: Vec<DataFile>, runs_tests: bool) {
        self.clear();
        self.ran.set_value(space.program().clone());
        let start = Start {
            files: space.sources(),
            data: [space.program().data(), more_data].concat(),
            materials: space.materials().clone(),
            arguments: link.arguments.clone(),
            runs_tests,
            main_class: space.main_class().into(),
            shown: space.shown(),
            seed: link.seed.as_ref().map_or(0, Seed::value),
            lab: link.lab.map(|lab| lab.name().into()),
        };
        self.next.write_value().start = Some(start);
        self.carry_on();
    }

    pub fn enter(self, mut lines: Vec<String>) {
        *self.lines_entered.write() += lines.len();
        self.next.write_value().lines.append(&mut lines);
        self.carry_on();
    }

    pub fn end_input(self) {
        self.next.write_value().ends_input = true;
        self.carry_on();
    }

    pub fn stop(self) {
        self.next.write_value().stops = true;
        self.carry_on();
        set_timeout(
            move || {
                if self.next.try_read_value().is_some_and(|next| next.stops) {
                    self.end(RunReport::new(Phase::Stopped, "Stopped"));
                }
            },
            STOP_TIMEOUT,
        );
    }

    pub fn reset(self) {
        self.clear();
        self.is_stepping.set(false);
    }

    fn clear(self) {
        self.report.set(RunReport::new(Phase::NotRun, READY));
        self.verdict.set(RunReport::default());
        self.terminal.set(Terminal::default());
        self.tests.set(TestList::default());
        self.written.set(Vec::new());
        self.chosen.set(None);
        *self.number.write() += 1;
        self.lines_entered.set(0);
        self.next.set_value(Step::default());
    }

    fn carry_on(self) {
        let remarks = self.report.get_untracked().remarks;
        self.report.set(RunReport { remarks, ..RunReport::new(Phase::Running, "Running") });
        if !self.is_stepping.get_untracked() {
            self.is_stepping.set(true);
        }
    }

    async fn keep_stepping(self) {
        loop {
            let step = mem::take(&mut *self.next.write_value());
            let Slice { output, report, verdict, pause, tests, written } = match worker::step(&step).await {
                Ok(slice) => slice,
                Err(failure) => {
                    return self.end(RunReport::new(Phase::Stopped, &format!("Stopped. {failure}")));
                }
            };
            if self.next.read_value().start.is_some() {
                continue;
            }
            if output.part_count() > 0 {
                self.terminal.write().append(&output);
            }
            if !tests.is_empty() {
                self.tests.write().add(tests);
            }
            if !written.is_empty() {
                self.written.set(written);
            }
            match report.phase {
                Phase::Running if report == *self.report.read_untracked() => {}
                Phase::Running => self.report.set(report),
                Phase::Waiting if !self.next.read_value().is_empty() => {}
                _ => {
                    self.verdict.set(verdict);
                    return self.end(report);
                }
            }
            if pause > 0 {
                frames::wait(pause).await;
            }
        }
    }

    /// Shows the report and stops stepping, until the user gives input or runs again.
    fn end(self, report: RunReport) {
        self.report.set(report);
        self.next.set_value(Step::default());
        self.is_stepping.set(false);
    }
}
