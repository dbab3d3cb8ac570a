//! Finds steps: the next at a breakpoint or outside a call, and the last that set a value.

use std::rc::Rc;

use super::{
    Cell, Debugger,
    info::{DebugInfo, Probe, SiteRole, Topic},
    inspect::read,
};
use crate::{
    Place,
    machine::{Machine, Pause, Stops},
};

impl Debugger {
    /// The next step that is not inside a call that this step makes. Here and below, `None` means that no such step
    /// has been recorded.
    pub fn step_over(&mut self, step: u64) -> Option<u64> {
        self.find(step, |_, depth| (depth + 1, Rc::default()))
    }

    /// The first step after the call that this step is in.
    pub fn step_out(&mut self, step: u64) -> Option<u64> {
        self.find(step, |_, depth| (depth, Rc::default()))
    }

    pub fn next_breakpoint(&mut self, step: u64, breakpoints: &[Place]) -> Option<u64> {
        breakpoints.first()?;
        self.find(step, |info, _| (0, sites_of(info, breakpoints)))
    }

    /// The last step at a line, up to and including `end`.
    pub fn last_breakpoint(&mut self, end: u64, line: Place) -> Option<u64> {
        let mut last = end.min(self.step_count().checked_sub(1)?);
        // The stretches between snapshots are searched from the latest, since the answer is usually near.
        loop {
            let start = self.snapshots.before(last)?.step();
            let (viewer, log) = self.seek(start)?;
            let (sites, mut found) = (sites_of(&viewer.machine.image.debug, &[line]), None);
            loop {
                if sites.get(viewer.machine.stepped_calls().next()?.site_index as usize) == Some(&true) {
                    found = Some(viewer.step());
                }
                viewer.aim(Stops { sites: sites.clone(), ..Stops::at(last) });
                if viewer.step() >= last || viewer.advance(log).is_none() {
                    break;
                }
            }
            if found.is_some() {
                return found;
            }
            last = start.checked_sub(1)?;
        }
    }

    /// Static fields can be set before `main` starts.
    pub fn first_step_of_main(&mut self) -> Option<u64> {
        if self.seek(0)?.0.machine.stepped_calls().next()?.site.is_in_main {
            return Some(0);
        }
        self.find(0, |info, _| (0, info.sites.iter().map(|site| site.is_in_main).collect()))
    }

    /// `wanted` takes the depth at `step`, and gives the depth and the sites of [`Stops`].
    fn find(&mut self, step: u64, wanted: impl Fn(&DebugInfo, usize) -> (usize, Rc<[bool]>)) -> Option<u64> {
        let last = self.step_count().checked_sub(1)?;
        let (viewer, log) = self.seek(step)?;
        let (depth, sites) =
            wanted(&viewer.machine.image.debug, viewer.machine.stepped_calls().next()?.depth);
        viewer.aim(Stops { depth, sites: sites.clone(), ..Stops::at(last) });
        viewer.advance(log)?;
        let call = viewer.machine.stepped_calls().next()?;
        (call.depth < depth || sites.get(call.site_index as usize) == Some(&true)).then(|| viewer.step())
    }

    /// The step that last set a cell, before this step. `None` means that it has not been set since the first step.
    pub fn last_write(&mut self, step: u64, cell: Cell) -> Option<u64> {
        let earliest = if let Cell::Variable { began, .. } = cell { began.saturating_sub(1) } else { 0 };
        let mut end = step;
        // The stretches between snapshots are searched from the latest, since the answer is usually near.
        while end > earliest {
            let start = self.snapshots.before(end - 1)?.step().max(earliest);
            let (viewer, log) = self.seek(start)?;
            let (mut value, mut found) = (read(&viewer.machine, cell), None);
            viewer.aim(Stops { depth: usize::MAX, topic: Some(Topic::Writes), ..Stops::at(end) });
            while let Some(pause) = viewer.advance(log) {
                let (machine, before) = (&viewer.machine, value);
                value = read(machine, cell);
                // The library has no probes, so what it sets is found by the change.
                if value != before
                    || matches!(pause, Pause::Probe(probe) if is_write_to(machine, probe, cell))
                {
                    found = machine.running_step().or(viewer.step().checked_sub(1));
                }
            }
            if found.is_some() {
                return found;
            }
            end = start;
        }
        None
    }
}

fn is_write_to(machine: &Machine, probe: u32, cell: Cell) -> bool {
    let Some(call) = machine.stepped_calls().next() else { return false };
    let info = &machine.image.debug;
    match (info.probes[probe as usize], cell) {
        (Probe::WroteVariable(register), Cell::Variable { depth, began, variable }) => {
            (call.depth, call.began) == (depth, began)
                && call.site.variables.contains(&variable)
                && info.variables[variable as usize].register == register
        }
        (Probe::WroteStatic(index), _) => cell == Cell::Static(index),
        (Probe::WroteField { object, offset }, _) => {
            cell == Cell::Field { object: call.register(object) as u32, offset }
        }
        (Probe::WroteElement { array, index }, _) => {
            cell == Cell::Item { holder: call.register(array) as u32, index: call.register(index) as u32 }
        }
        _ => false,
    }
}

/// A breakpoint stops at the first step of its line, or at a loop's test. On a line with no step, it stops at the next
/// line that has one.
fn sites_of(info: &DebugInfo, breakpoints: &[Place]) -> Rc<[bool]> {
    let mut is_marked = vec![false; info.sites.len()];
    for breakpoint in breakpoints {
        let later = info.sites.iter().zip(&mut is_marked).filter(|(site, _)| {
            site.role != SiteRole::Entry
                && site.span.file == breakpoint.file
                && site.span.line >= breakpoint.line
        });
        if let Some((_, mark)) =
            later.min_by_key(|(site, _)| (site.span.line, site.role != SiteRole::Test, site.span.start))
        {
            *mark = true;
        }
    }
    is_marked.into()
}
