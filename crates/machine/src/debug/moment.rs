//! Everything that there is to say about one step.

use std::ops::Range;

use super::{
    Debugger, Picture,
    calls::{heading, result},
    info::{ConditionPart, Probe, Topic},
    inspect::{picture, value_of},
    replay::{Log, Replay},
    text::summary,
};
use crate::{
    Place,
    machine::{Pause, Stops},
};

/// A condition that calls a method is followed for this many steps, to find its value.
const LOOK_AHEAD: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The line that runs next.
    pub place: Place,
    /// The bytes of the part that runs next, if the line has several steps.
    pub part: Option<Range<u32>>,
    pub picture: Picture,
    /// For a condition, what it is about to be, such as `3 < 3 is false`.
    pub condition: Option<String>,
    /// What the last call to have ended since the step before gave, such as `fib returned 2`.
    pub returned: Option<String>,
}

impl Debugger {
    /// Returns `None` if the step has not been recorded.
    pub fn moment(&mut self, step: u64) -> Option<Moment> {
        let last = self.step_count().checked_sub(1).filter(|&last| step <= last)?;
        let (viewer, log) = self.seek(step.saturating_sub(1))?;
        let (before, mut returned) = (picture(&viewer.machine), None);
        viewer.aim(Stops { topic: Some(Topic::Calls), ..Stops::at(step) });
        while let Some(pause) = viewer.advance(log) {
            let machine = &viewer.machine;
            if let Pause::Probe(probe) = pause
                && let Some(value) = result(machine, probe)
            {
                returned = machine
                    .stepped_calls()
                    .next()
                    .map(|call| format!("{} returned {value}", heading(machine, call)));
            }
        }
        let mut picture = picture(&viewer.machine);
        if step > 0 {
            picture.mark_changes(&before, step);
        }
        let site = viewer.machine.stepped_calls().next()?.site;
        let condition = (!site.condition.is_empty())
            .then(|| condition(viewer.snapshot(), log, last.min(step + LOOK_AHEAD)));
        Some(Moment {
            place: site.span.into(),
            part: site.shares_line.then_some(site.span.start..site.span.end),
            picture,
            condition: condition.flatten(),
            returned,
        })
    }
}

/// Runs on from a condition's step, and fills in its operands. One that is not evaluated stays `…`.
fn condition(mut run: Replay, log: &Log, last: u64) -> Option<String> {
    let call = run.machine.stepped_calls().next()?;
    let (depth, began, site) = (call.depth, call.began, call.site_index);
    let text =
        |part: &ConditionPart| if let ConditionPart::Text(text) = part { text.clone() } else { "…".into() };
    let mut parts: Vec<_> = call.site.condition.iter().map(text).collect();
    run.aim(Stops {
        depth: depth + 1,
        topic: Some(Topic::Conditions),
        probe_depth: depth + 1,
        ..Stops::at(last)
    });
    // A step of the same call comes first only if the condition throws.
    while let Pause::Probe(probe) = run.advance(log)? {
        let machine = &run.machine;
        let call =
            machine.stepped_call(depth).filter(|call| (call.began, call.site_index) == (began, site))?;
        match machine.image.debug.probes[probe as usize] {
            Probe::Operand { part, register, primitive } => {
                *parts.get_mut(part)? =
                    summary(machine, &value_of(machine, primitive, call.register(register)));
            }
            Probe::Outcome(outcome) if parts.len() == 1 => {
                return Some(format!("the condition is {outcome}"));
            }
            Probe::Outcome(outcome) => return Some(format!("{} is {outcome}", parts.concat())),
            _ => {}
        }
    }
    None
}
