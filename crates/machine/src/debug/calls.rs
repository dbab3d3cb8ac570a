//! The tree of the calls that a recursion makes, with their arguments and results.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{
    Debugger,
    info::{Probe, Topic},
    inspect::{value_of, variables},
    text::summary,
};
use crate::machine::{Machine, Pause, SteppedCall, Stops};

const MAX_CALLS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CallTree {
    /// In the order in which they were made, so that each call is followed by those that it makes.
    pub calls: Vec<CallNode>,
    /// Whether later calls are left out.
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CallNode {
    /// The number of calls of the tree that are around it.
    pub level: usize,
    /// Such as `fib(3)`.
    pub heading: String,
    /// `None` if it gives no value, or throws.
    pub result: Option<String>,
    pub first_step: u64,
    /// The first step after it. `None` if the recording ends before that.
    pub end: Option<u64>,
}

/// A call with the values that its parameters have now.
pub(super) fn heading(machine: &Machine, call: SteppedCall) -> String {
    let arguments = variables(machine, call, &call.function.parameters);
    let arguments: Vec<_> = arguments.iter().map(|slot| summary(machine, &slot.value)).collect();
    format!("{}({})", call.function.title, arguments.join(", "))
}

/// The value that is being returned, if the run is paused at such a probe.
pub(super) fn result(machine: &Machine, probe: u32) -> Option<String> {
    let Probe::Returned(Some((register, primitive))) = machine.image.debug.probes[probe as usize] else {
        return None;
    };
    Some(summary(machine, &value_of(machine, primitive, machine.stepped_calls().next()?.register(register))))
}

impl Debugger {
    /// The call whose tree belongs with this step, as its first step and its depth. It is the outermost call of a method
    /// that is in progress twice, or else the innermost call.
    pub fn root_call(&mut self, step: u64) -> Option<(u64, usize)> {
        let machine = &self.seek(step)?.0.machine;
        let (mut root, mut counts) = (machine.stepped_calls().next()?, HashMap::<_, usize>::new());
        for call in machine.stepped_calls() {
            let count = counts.entry(std::ptr::from_ref(call.function)).or_default();
            *count += 1;
            root = if *count > 1 { call } else { root };
        }
        Some((root.began, root.depth))
    }

    /// Takes what [`Self::root_call`] gives.
    pub fn call_tree(&mut self, (first_step, depth): (u64, usize)) -> Option<CallTree> {
        let last = self.step_count().checked_sub(1)?;
        let (viewer, log) = self.seek(first_step)?;
        // The calls that have not ended, each with its depth and its index in the tree.
        let (mut tree, mut open) = (CallTree::default(), Vec::<(usize, usize)>::new());
        let begin = |machine: &Machine, call: SteppedCall, tree: &mut CallTree, open: &mut Vec<_>| {
            let heading = heading(machine, call);
            tree.calls.push(CallNode {
                level: open.len(),
                heading,
                result: None,
                first_step: call.began,
                end: None,
            });
            open.push((call.depth, tree.calls.len() - 1));
        };
        // A call can make another before its own first step, as a constructor does.
        let begun: Vec<_> = viewer.machine.stepped_calls().take_while(|call| call.depth >= depth).collect();
        begun.into_iter().rev().for_each(|call| begin(&viewer.machine, call, &mut tree, &mut open));
        viewer.aim(Stops { topic: Some(Topic::Calls), ..Stops::at(last) });
        while let Some(&(innermost, _)) = open.last() {
            // A step outside the innermost call shows that an exception has ended it.
            let stops = &mut viewer.machine.stepper.stops;
            (stops.depth, stops.probe_depth) =
                (innermost, if tree.is_cut { innermost + 1 } else { usize::MAX });
            let Some(pause) = viewer.advance(log) else { break };
            let (machine, step) = (&viewer.machine, viewer.step());
            let call = machine.stepped_calls().next()?;
            let probe = if let Pause::Probe(probe) = pause { Some(probe) } else { None };
            let is_call = probe
                .is_some_and(|probe| matches!(machine.image.debug.probes[probe as usize], Probe::Called));
            while let Some((depth, index)) =
                open.pop_if(|&mut (depth, _)| depth + usize::from(probe.is_some()) > call.depth)
            {
                let value = probe.filter(|_| depth == call.depth).and_then(|probe| result(machine, probe));
                (tree.calls[index].result, tree.calls[index].end) = (value, Some(step));
            }
            if is_call && !open.is_empty() {
                tree.is_cut = tree.calls.len() >= MAX_CALLS;
                if !tree.is_cut {
                    begin(machine, call, &mut tree, &mut open);
                }
            }
        }
        Some(tree)
    }
}
