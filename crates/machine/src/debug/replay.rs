//! Runs a part of a recorded run again.

use crate::{
    Status,
    machine::{Machine, Pause, Stops},
};

/// The machine returns this often, so that the output of a long replay does not pile up.
const FUEL: u32 = 1_000_000;

/// Everything that the run took from outside.
#[derive(Default)]
pub struct Log {
    /// What was given each time that the program waited. `None` ended the input.
    pub inputs: Vec<Option<String>>,
    /// Each new reading of the clock, after the fuel that the run had burnt by then.
    pub times: Vec<(u64, i64)>,
}

/// A machine, and how far it has come in the log.
pub struct Replay {
    pub machine: Machine,
    inputs_taken: usize,
}

impl Replay {
    pub fn new(machine: Machine) -> Self {
        Self { machine, inputs_taken: 0 }
    }

    pub fn snapshot(&self) -> Self {
        Self { machine: self.machine.snapshot(), inputs_taken: self.inputs_taken }
    }

    pub fn step(&self) -> u64 {
        self.machine.stepper.count
    }

    /// Returns false if the log has no more.
    pub fn take_input(&mut self, log: &Log) -> bool {
        match log.inputs.get(self.inputs_taken) {
            Some(Some(text)) => self.machine.console.give_input(text.as_bytes()),
            Some(None) => self.machine.console.close_input(),
            None => return false,
        }
        self.inputs_taken += 1;
        true
    }

    /// Sets where to pause after the current step. `stops.step` must have been recorded.
    pub fn aim(&mut self, stops: Stops) {
        self.machine.stepper.stops = Stops { first: self.step() + 1, ..stops };
    }

    /// Runs to the next pause. Returns `None` if the run is already at the last of its stops.
    pub fn advance(&mut self, log: &Log) -> Option<Pause> {
        let stepper = &mut self.machine.stepper;
        if stepper.pause == Some(Pause::Step) && stepper.count >= stepper.stops.step {
            return None;
        }
        stepper.pause = None;
        while self.machine.stepper.pause.is_none() {
            let status = self.machine.step(FUEL);
            self.machine.console.take_output();
            self.machine.test_results.clear();
            if self.machine.wants_time() {
                let later = log.times.partition_point(|&(fuel, _)| fuel <= self.machine.steps);
                self.machine.set_time(log.times[..later].last().map_or(0, |&(_, time)| time));
            }
            match status {
                Status::Waiting { .. } => self.take_input(log).then_some(())?,
                Status::Ended(_) => return None,
                Status::Running | Status::Sleeping { .. } => {}
            }
        }
        self.machine.stepper.pause
    }
}
