//! The ways into the debugger: from the start, from a link, and from something that went wrong.

use leptos::prelude::*;
use sameseed_classroom::{
    assignment::{Assignment, CaseResult, Kind},
    playground::{
        JavaLink, PartSource,
        debugging::{Failure, Goal, Subject},
    },
};
use sameseed_labs::Form;
use sameseed_machine::{DataFile, Place};

use super::super::{runner::start_of, work::Workbench};
use crate::ui::browser::random_seed;

impl Workbench {
    /// The step that the link asks for. It means nothing once the link's program has been edited.
    pub fn linked_step(self) -> Option<u32> {
        self.link.read().step.filter(|_| self.link.read().program.is_some() && !self.space.read().is_edited())
    }

    pub fn step_through(self) {
        self.alert.clear();
        if !self.keeps_seed.get() {
            self.link.write().seed = Some(random_seed());
        }
        let (link, space) = (self.link.get(), self.space.read());
        let start = start_of(&space, &link, Vec::new(), space.program().has_only_tests());
        let (lines, goal) = match self.linked_step() {
            Some(step) => (link.input, Goal::Step(u64::from(step) - 1)),
            None => (Vec::new(), Goal::Main),
        };
        self.debugger.open(Subject::Run(start.into()), lines, false, goal);
    }

    /// Whether the last run was of the program as it is now, so that it can be repeated.
    pub fn can_debug_last_run(self) -> bool {
        !self.debugger.is_open.get() && *self.space.read().program() == *self.runner.ran.read_value()
    }

    /// Repeats the last run with what was typed in it, and opens it where it went wrong.
    pub fn debug_last_run(self, failure: Failure) {
        let typed: String = {
            let terminal = self.runner.terminal.read();
            let parts = terminal.plain.parts(0, Form::Terminal);
            parts.filter(|&(_, source)| source == PartSource::Typed).map(|(text, _)| text).collect()
        };
        let subject = Subject::Run(self.runner.started.get_value().into());
        self.debugger.open(subject, typed.lines().map(String::from).collect(), true, Goal::Failure(failure));
    }

    /// Opens one of an assignment's runs, calls or tests where it went wrong, or else at its start. With a line, it opens where
    /// that line last ran before.
    pub fn debug_case(self, assignment: &Assignment, case: &CaseResult, line: Option<Place>) {
        let (space, goal) = (self.space.read(), Goal::for_case(assignment, case).at_line(line));
        let subject = if case.kind == Kind::Run {
            let link = JavaLink {
                seed: Some(case.seed.into()),
                arguments: case.code.clone(),
                ..JavaLink::default()
            };
            let data = case
                .files
                .iter()
                .map(|file| DataFile { name: file.name.clone(), bytes: file.text.clone().into() });
            Subject::Run(start_of(&space, &link, data.collect(), false).into())
        } else {
            Subject::Case {
                assignment: assignment.clone().into(),
                files: space.sources(),
                case: case.clone().into(),
            }
        };
        self.debugger.open(subject, case.input.lines().map(String::from).collect(), true, goal);
    }
}
