//! A loop's trace table: a row for each pass, and a column for each variable that changes.

use serde::{Deserialize, Serialize};

use super::{
    Cell, Contents, Debugger, Slot,
    info::{SiteRole, UNSET},
    inspect::{contents, statics, variables},
    text::summary,
};
use crate::{
    machine::{Machine, SteppedCall, Stops},
    native::Ref,
};

const MAX_PASSES: usize = 100;
/// The table is cut after this many steps of the loop's own call, which inner loops can take within a few passes.
const MAX_STEPS: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TraceTable {
    pub line: u32,
    pub columns: Vec<String>,
    /// The first row is from before the loop. Each of the others is from the end of a pass.
    pub rows: Vec<TraceRow>,
    /// Whether later passes are left out.
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TraceRow {
    pub first_step: u64,
    /// The step at which the values were read.
    pub last_step: u64,
    /// A variable that has no value gives an empty text.
    pub values: Vec<String>,
}

/// A row, with every variable that was seen in it.
struct Pass {
    first_step: u64,
    last_step: u64,
    values: Vec<(Cell, String, String)>,
}

impl Pass {
    fn starting_at(step: u64) -> Self {
        Self { first_step: step, last_step: step, values: Vec::new() }
    }

    /// Notes the variables, the fields of `this` and the static fields. Those that have gone keep their last values.
    fn read(mut self, machine: &Machine, call: SteppedCall) -> Self {
        let (this, mut slots): (Vec<_>, Vec<_>) =
            variables(machine, call, &call.site.variables).into_iter().partition(|slot| slot.name == "this");
        let groups = match this.first().and_then(Slot::target).map(|id| contents(machine, Ref(id))) {
            Some(Contents::Fields(groups)) => groups,
            _ => Vec::new(),
        };
        slots.extend(groups.into_iter().chain(statics(machine)).flat_map(|group| group.slots));
        for Slot { cell, name, value, .. } in slots {
            let text = summary(machine, &value);
            match self.values.iter_mut().find(|(known, ..)| *known == cell) {
                Some(known) => known.2 = text,
                None => self.values.push((cell, name, text)),
            }
        }
        Self { last_step: machine.stepper.count, ..self }
    }

    fn value(&self, cell: Cell) -> String {
        self.values
            .iter()
            .find(|(known, ..)| *known == cell)
            .map_or_else(String::new, |(.., text)| text.clone())
    }
}

impl Debugger {
    /// The loop whose table belongs with this step, as its first step, the depth of its call and its index. It is the
    /// innermost loop in progress, or else the last that the innermost call with a loop has finished.
    pub fn current_loop(&mut self, step: u64) -> Option<(u64, usize, u32)> {
        let machine = &self.seek(step)?.0.machine;
        let (first_step, depth, index) = machine.stepped_calls().find_map(|call| {
            let index = call.site.innermost_loop;
            let register = index.map_or(call.function.registers + 2, |index| {
                machine.image.debug.loops[index as usize].register
            });
            Some((call.register(register), call.depth, index)).filter(|&(first_step, ..)| first_step != UNSET)
        })?;
        let index = index.or_else(|| {
            let machine = &self.seek(first_step)?.0.machine;
            let inner = machine.stepped_call(depth)?.site.innermost_loop;
            std::iter::successors(inner, |&index| machine.image.debug.loops[index as usize].outer).last()
        })?;
        Some((first_step, depth, index))
    }

    /// Takes what [`Self::current_loop`] gives.
    pub fn trace_table(&mut self, (first_step, depth, index): (u64, usize, u32)) -> Option<TraceTable> {
        let last = self.step_count().checked_sub(1)?;
        let (viewer, log) = self.seek(first_step)?;
        let (image, began) = (viewer.machine.image.clone(), viewer.machine.stepped_call(depth)?.began);
        let stepped = &image.debug.loops[index as usize];
        let mut passes =
            vec![Pass::starting_at(first_step).read(&viewer.machine, viewer.machine.stepped_call(depth)?)];
        // After a test a pass is open, but it counts only if the loop goes on.
        let (mut open, mut is_cut) = (None::<Pass>, true);
        viewer.aim(Stops { depth: depth + 1, ..Stops::at(last) });
        for _ in 0..MAX_STEPS {
            let (machine, step) = (&viewer.machine, viewer.step());
            let call = machine.stepped_call(depth).filter(|call| call.began == began);
            let is_inside = |call: &SteppedCall| {
                stepped.sites.contains(&call.site_index) && call.register(stepped.register) == first_step
            };
            let Some(call) = call.filter(is_inside) else {
                let left_early = open.take().filter(|pass| pass.first_step < step);
                passes.extend(
                    left_early.map(|pass| call.into_iter().fold(pass, |pass, call| pass.read(machine, call))),
                );
                is_cut = false;
                break;
            };
            let is_own = call.site.innermost_loop == Some(index);
            if is_own && matches!(call.site.role, SiteRole::Test | SiteRole::Update) {
                passes.extend(open.take().map(|pass| pass.read(machine, call)));
                open = (call.site.role == SiteRole::Test).then(|| Pass::starting_at(step + 1));
            } else {
                let pass = open.take().unwrap_or_else(|| Pass::starting_at(step));
                open = Some(if is_own { pass.read(machine, call) } else { pass });
            }
            if passes.len() > MAX_PASSES + 1 {
                passes.pop();
                break;
            }
            if viewer.advance(log).is_none() {
                is_cut = false;
                break;
            }
        }
        Some(table(stepped.span.line, &passes, is_cut))
    }
}

fn table(line: u32, passes: &[Pass], is_cut: bool) -> TraceTable {
    let mut columns: Vec<(Cell, &String)> = Vec::new();
    for (cell, name, text) in passes.iter().flat_map(|pass| &pass.values) {
        if columns.iter().all(|(known, _)| known != cell)
            && passes.iter().any(|other| other.value(*cell) != *text)
        {
            columns.push((*cell, name));
        }
    }
    let row = |pass: &Pass| TraceRow {
        first_step: pass.first_step,
        last_step: pass.last_step,
        values: columns.iter().map(|&(cell, _)| pass.value(cell)).collect(),
    };
    TraceTable {
        line,
        rows: passes.iter().map(row).collect(),
        columns: columns.iter().map(|&(_, name)| name.clone()).collect(),
        is_cut,
    }
}
