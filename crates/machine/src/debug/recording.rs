//! Records a run: what it takes from outside, what it prints, and snapshots to go back to.

use super::{
    replay::{Log, Replay},
    snapshots::Snapshots,
};
use crate::{
    DataFile, Limit, Outcome, Place, Run, Status, Stream, TestResult,
    machine::{Machine, Pause, Stops},
};

/// A run that prints more often than this is stopped, since each print is kept with its step.
const MAX_PRINTS: usize = 500_000;
/// The machine returns after this much fuel, so that a snapshot is taken soon after it is due.
const STRETCH: u64 = 10_000;

/// A piece of the console: output, or a line that was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    pub text: Box<str>,
    /// `None` for input.
    pub stream: Option<Stream>,
    pub place: Option<Place>,
    /// The step whose statement printed or read it.
    pub step: u64,
    /// The first step at which it can be seen.
    seen_from: u64,
}

pub struct EndedTest {
    pub result: TestResult,
    pub first_step: u64,
    /// The step that made it fail, or else its last.
    pub last_step: u64,
}

pub struct Debugger {
    /// The run that is being recorded.
    front: Replay,
    /// The run that is moved to whichever step is asked about.
    viewer: Option<Replay>,
    pub(super) log: Log,
    pub(super) snapshots: Snapshots,
    status: Status,
    /// Sleeping is skipped, and the clock is put forward by this many nanoseconds instead.
    slept: i64,
    printed: Vec<Printed>,
    tests: Vec<EndedTest>,
    test_began: u64,
}

impl Debugger {
    /// Takes a run that has not started, of a program that was compiled with [`Options::stepped`](crate::Options).
    pub fn new(run: Run) -> Self {
        Self {
            front: Replay::new(run.0),
            viewer: None,
            log: Log::default(),
            snapshots: Snapshots::default(),
            status: Status::Running,
            slept: 0,
            printed: Vec::new(),
            tests: Vec::new(),
            test_began: 0,
        }
    }

    /// Records up to about `fuel` more of the run, unless it is waiting or has ended. `now` is in nanoseconds since 1970.
    pub fn record(&mut self, fuel: u32, now: i64) {
        let last = self.front.machine.steps + u64::from(fuel);
        while self.status == Status::Running && self.front.machine.steps < last {
            let stop = if self.snapshots.is_due(&self.front) { self.front.step() } else { u64::MAX };
            let machine = &mut self.front.machine;
            (machine.stepper.stops.step, machine.stepper.pause) = (stop, None);
            self.status = machine.step((last - machine.steps).min(STRETCH) as u32);
            if let Status::Sleeping { millis } = self.status {
                self.slept = self.slept.saturating_add_unsigned(millis.saturating_mul(1_000_000));
                self.status = Status::Running;
            }
            if machine.wants_time() {
                let time = now.saturating_add(self.slept);
                if self.log.times.last().is_none_or(|&(_, earlier)| earlier != time) {
                    self.log.times.push((machine.steps, time));
                }
                machine.set_time(time);
            }
            self.take_results();
            if self.front.machine.stepper.pause == Some(Pause::Step) {
                self.snapshots.add(&self.front);
            }
        }
    }

    fn take_results(&mut self) {
        for piece in self.front.machine.console.take_output() {
            self.add_printed(&piece.text, Some(piece.stream), piece.place);
        }
        if self.printed.len() > MAX_PRINTS {
            self.status = Status::Ended(self.front.machine.stop(Some(Limit::Output)));
        }
        let Machine { test_results, stepper, .. } = &mut self.front.machine;
        for result in test_results.drain(..) {
            let was_thrown =
                matches!(&result.verdict, crate::Verdict::Failed(failure) if failure.exception.is_some());
            let thrown = stepper.thrown.take().filter(|_| was_thrown).map(|(_, step)| step);
            let last_step = thrown.unwrap_or(stepper.count.saturating_sub(1));
            let first_step = std::mem::replace(&mut self.test_began, stepper.count);
            self.tests.push(EndedTest { result, first_step, last_step });
        }
    }

    fn add_printed(&mut self, text: &str, stream: Option<Stream>, place: Option<Place>) {
        let seen_from = self.step_count();
        let step = self.front.machine.running_step().unwrap_or(seen_from.saturating_sub(1));
        self.printed.push(Printed { text: text.into(), stream, place, step, seen_from });
    }

    /// Answers a run that is waiting. A line needs its `\n`, and `None` ends the input.
    pub fn give_input(&mut self, text: Option<String>) {
        if let Status::Waiting { place, .. } = self.status {
            text.iter().for_each(|text| self.add_printed(text, None, place));
            self.log.inputs.push(text);
            self.front.take_input(&self.log);
            self.status = Status::Running;
        }
    }

    /// Ends the recording, unless the run has already ended.
    pub fn stop(&mut self) {
        self.status = Status::Ended(self.front.machine.stop(None));
    }

    /// The state of the recording. It is never `Sleeping`.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// How many steps have been recorded.
    pub fn step_count(&self) -> u64 {
        self.front.step()
    }

    /// The step that threw the exception with which the run ended.
    pub fn crash_step(&self) -> Option<u64> {
        let has_crashed = matches!(self.status, Status::Ended(Outcome::Crashed(_)));
        self.front.machine.stepper.thrown.filter(|_| has_crashed).map(|(_, step)| step)
    }

    pub fn tests(&self) -> &[EndedTest] {
        &self.tests
    }

    /// What the console held at a step. After the last step, that is all of it.
    pub fn printed(&self, step: u64) -> &[Printed] {
        &self.printed[..self.printed.partition_point(|printed| printed.seen_from <= step)]
    }

    /// The files that the run had written by a step. After the last step, that is all of them.
    pub fn written_files(&mut self, step: u64) -> Vec<DataFile> {
        match self.seek(step) {
            Some((viewer, _)) => viewer.machine.folder.changed_files(),
            None => self.front.machine.folder.changed_files(),
        }
    }

    pub fn snapshot_bytes(&self) -> usize {
        self.snapshots.bytes()
    }

    /// Moves the viewer to a step. Returns `None` if the step has not been recorded.
    pub(super) fn seek(&mut self, step: u64) -> Option<(&mut Replay, &Log)> {
        let snapshot = self.snapshots.before(step).filter(|_| step < self.front.step())?;
        self.viewer.take_if(|viewer| !(snapshot.step()..=step).contains(&viewer.step()));
        let viewer = self.viewer.get_or_insert_with(|| snapshot.snapshot());
        viewer.aim(Stops::at(step));
        viewer.advance(&self.log);
        Some((viewer, &self.log))
    }
}
