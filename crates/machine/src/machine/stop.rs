//! Stopping a run, and finding the loop that kept it going.

use super::{Console, Machine, Stops};
use crate::{Limit, Outcome, Place, Status, op::Address};

/// How many more steps a copy of a stopped run takes, to find out which loop does not end.
const LOOP_SEARCH_STEPS: i64 = 50_000;

impl Machine {
    pub fn stop(&mut self, limit: Option<Limit>) -> Outcome {
        if self.outcome.is_none() {
            self.outcome = Some(self.stopped(limit));
        }
        self.outcome.clone().expect("it was just set")
    }

    pub(super) fn stopped(&self, limit: Option<Limit>) -> Outcome {
        let line = self.place();
        let a_loop = self.endless_loop();
        Outcome::Stopped { limit, place: a_loop.or(line), is_in_loop: a_loop.is_some() }
    }

    /// The loop that is sure to keep the run from ever finishing normally, if there is one.
    pub fn certain_endless_loop(&self) -> Option<Place> {
        let image = &self.image;
        if image.natives.iter().any(|native| &*native.name.method == "exit") {
            return None;
        }
        let mut found = None;
        for address in self.addresses().filter(|&address| self.place_of(address).is_some()) {
            let function = image.function_at(address);
            // The program may be counting on an exception to leave the loop.
            if function.handlers.iter().any(|handler| handler.covers.contains(&address)) {
                return None;
            }
            let mut loops = function.loops.iter();
            found = found
                .or(loops
                    .find(|a_loop| a_loop.endless_body.as_ref().is_some_and(|body| body.contains(&address))));
        }
        found.map(|a_loop| a_loop.place)
    }

    /// Finds the innermost loop in progress that does not end. If there are several, a copy of the run goes on briefly.
    fn endless_loop(&self) -> Option<Place> {
        let image = &self.image;
        let mut loops: Vec<_> = (0..=self.frames.len())
            .flat_map(|depth| {
                let address = self.address_at(depth).unwrap_or_default();
                let loops = image.function_at(address).loops.iter().rev();
                loops
                    .filter(move |a_loop| a_loop.covers.contains(&address))
                    .map(move |a_loop| (depth, a_loop))
            })
            .collect();
        if loops.len() > 1 {
            let (mut copy, mut spent) = (self.snapshot(), 0);
            (copy.console, copy.stepper.stops) = (Console::default(), Stops::at(u64::MAX));
            while spent < LOOP_SEARCH_STEPS && loops.len() > 1 && copy.outcome.is_none() {
                let status = copy.run(1);
                spent += (1 - copy.fuel).max(1);
                if matches!(status, Status::Waiting { .. }) || copy.has_printed_too_much() {
                    break;
                }
                while let [_, .., (depth, a_loop)] = loops[..]
                    && !copy.address_at(depth).is_some_and(|address| a_loop.covers.contains(&address))
                {
                    loops.pop();
                }
            }
        }
        loops.last().map(|(_, a_loop)| a_loop.place)
    }

    /// The instruction in progress in the call at `depth`, where the outermost call is at 0.
    fn address_at(&self, depth: usize) -> Option<Address> {
        self.frames
            .get(depth)
            .map(|frame| frame.address - 1)
            .or((depth == self.frames.len()).then_some(self.address))
    }
}
