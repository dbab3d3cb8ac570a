//! Limits on one call. A test that reaches a limit is abandoned, and the run goes on with the next.

use super::{Initialization, Machine};
use crate::{Limit, Outcome, native::Ref, op::Op};

/// How many steps stand for a millisecond of a test's timeout. That is about five times what a laptop does here,
/// because a JDK is faster.
const STEPS_IN_A_MILLISECOND: u64 = 500_000;

#[derive(Clone, Copy)]
pub struct Guard {
    /// The number of frames below the function that set the guard.
    depth: usize,
    /// What is thrown in that function when its call is abandoned. One of its registers keeps it alive.
    signal: Ref,
    deadline: u64,
    /// False for a timeout.
    is_test: bool,
}

impl Machine {
    /// Gives the calls that the current function makes their own limits on steps and output.
    pub fn guard_test(&mut self, signal: Ref) {
        self.console.restart_count();
        self.add_guard(signal, self.settings.limits.steps, true);
    }

    pub fn guard_timeout(&mut self, signal: Ref, millis: i64) {
        self.add_guard(signal, (millis.max(1) as u64).saturating_mul(STEPS_IN_A_MILLISECOND), false);
    }

    fn add_guard(&mut self, signal: Ref, steps: u64, is_test: bool) {
        let deadline = self.steps_so_far().saturating_add(steps);
        self.guards.push(Guard { depth: self.frames.len(), signal, deadline, is_test });
        self.cut_fuel();
    }

    /// Removes the guard of the current function, if it still has one.
    pub fn remove_guard(&mut self) {
        let index = self.guards.partition_point(|guard| guard.depth < self.frames.len());
        self.remove_guards_from(index);
    }

    fn remove_guards_from(&mut self, index: usize) {
        if self.guards.drain(index..).any(|guard| guard.is_test) {
            // Reporting a result must not depend on how few steps a test is allowed.
            self.last_step = self.steps_so_far().saturating_add(self.settings.limits.steps.max(100_000_000));
            self.console.restart_count();
        }
    }

    /// The step at which the run, a test or a timeout ends.
    pub(super) fn deadline(&self) -> u64 {
        let own = (!self.guards.iter().any(|guard| guard.is_test)).then_some(self.last_step);
        self.guards.iter().map(|guard| guard.deadline).chain(own).min().unwrap_or(self.last_step)
    }

    /// Ends this call of `step` at the deadline, so that where a test stops does not depend on the host's fuel.
    fn cut_fuel(&mut self) {
        let excess = self.steps_when_spent.saturating_sub(self.deadline());
        self.steps_when_spent -= excess;
        self.fuel -= excess as i64;
    }

    /// Ends this call of `step` after the current instruction.
    pub fn end_step(&mut self) {
        (self.steps_when_spent, self.fuel) = (self.steps_so_far(), 0);
    }

    /// Sleeping takes no steps, but it does use up a timeout.
    pub(super) fn count_sleep(&mut self, millis: u64) {
        let now = self.steps_so_far();
        for guard in self.guards.iter_mut().filter(|guard| !guard.is_test) {
            guard.deadline =
                guard.deadline.saturating_sub(millis.saturating_mul(STEPS_IN_A_MILLISECOND)).max(now);
        }
        self.cut_fuel();
    }

    pub(super) fn reach_deadline(&mut self) {
        match self.guards.iter().position(|guard| guard.deadline <= self.steps) {
            Some(index) if !self.guards[index].is_test => self.abandon(index),
            _ => self.reach_limit(Limit::Steps),
        }
    }

    pub(super) fn reach_limit(&mut self, limit: Limit) {
        // Finding the loop runs the program a little further, which must neither end it nor count as steps.
        let (guards, fuel) = (self.guards.clone(), (self.steps_when_spent, self.fuel));
        let outcome = self.stopped(Some(limit));
        (self.steps_when_spent, self.fuel) = fuel;
        if guards.len() <= self.guards.len() || guards.iter().all(|guard| !guard.is_test) {
            self.end(outcome);
        }
    }

    /// Ends the test that is running, or else the run.
    pub(super) fn end(&mut self, outcome: Outcome) {
        match self.guards.iter().position(|guard| guard.is_test) {
            Some(index) => {
                self.interruption = Some(outcome);
                self.abandon(index);
            }
            None => self.finish(outcome),
        }
    }

    /// Drops the calls above a guard. No `catch` or `finally` in them runs, so none can keep the test going.
    fn abandon(&mut self, index: usize) {
        let Guard { depth, signal, .. } = self.guards[index];
        self.remove_guards_from(index);
        // Without such a frame, the call has just ended by itself.
        if let Some(&frame) = self.frames.get(depth) {
            self.cancel_initializers(depth);
            self.frames.truncate(depth);
            (self.address, self.base) = (frame.address - 1, frame.base as usize);
            self.throw(signal);
        }
    }

    /// A class whose initializer is dropped starts again at its next use, so that no test sees it half made.
    fn cancel_initializers(&mut self, depth: usize) {
        for frame in &self.frames[depth..] {
            let class = match self.image.code[frame.address as usize - 1] {
                Op::Initialize(_, class) => Some(class),
                Op::InitializeNamed(object) => {
                    let object = self.stack[frame.base as usize + usize::from(object)];
                    self.represented_class(Ref(object as u32)).ok()
                }
                _ => None,
            };
            if let Some(class) = class {
                self.initializations[class as usize] = Initialization::Pending;
            }
        }
    }
}
