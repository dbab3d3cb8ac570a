//! Runs versions of a program on an assignment's cases, and counts the work that this takes.

use std::{cell::Cell, ops::ControlFlow};

use sameseed_compiler::source::SourceFile;

use super::distance::{Change, Distance};
use crate::{
    assignment::{
        Assignment, State,
        examiner::{Attempt, Examiner},
        failure::Fault,
        part::{Part, Sources},
    },
    edits::compiling_cost,
};

pub struct Experiments<'a> {
    pub assignment: &'a Assignment,
    /// The most steps that one case may take.
    pub steps: u64,
    /// The work so far, in steps. Compiling is counted in steps too.
    pub spent: &'a Cell<u64>,
}

impl Experiments<'_> {
    /// Runs the cases with these indexes, and gives each to `visit`, with no attempt if its part does not compile. The
    /// cases of one part run together. Returns false if `visit` stops it.
    pub fn run(
        &self,
        files: &[SourceFile],
        is_traced: bool,
        indexes: &[usize],
        mut visit: impl FnMut(usize, Distance, Option<Attempt>) -> ControlFlow<()>,
    ) -> bool {
        let Self { assignment, steps, spent } = *self;
        let part_of = |index: usize| assignment.cases.get(index).map_or(Part::Runs, Part::of);
        let mut left = indexes.to_vec();
        while let Some(part) = left.first().copied().map(part_of) {
            let own: Vec<_> = left.extract_if(.., |index| part_of(*index) == part).collect();
            let sources = Sources::new(assignment, files, part);
            spent.set(spent.get() + compiling_cost(&sources.files));
            let flow = sources.compile(is_traced, |program| {
                // Tracing takes steps of its own.
                let examiner =
                    Examiner::new(assignment, program, part, if is_traced { 3 * steps } else { steps });
                let before = spent.get();
                own.iter().try_for_each(|&index| {
                    // The clamper has fewer cases for some bounds.
                    let attempt = examiner.cases.get(index).map(|case| examiner.attempt(case));
                    spent.set(before + examiner.cost());
                    let distance =
                        attempt.as_ref().map(|attempt| Distance::of(attempt, assignment.comparison));
                    visit(index, distance.unwrap_or_default(), attempt)
                })
            });
            let refused = |_| own.iter().try_for_each(|&index| visit(index, Distance::WORST, None));
            if flow.unwrap_or_else(refused).is_break() {
                return false;
            }
        }
        true
    }
}

/// The cases that the search never sees, which tell a fix from a coincidence.
pub struct Confirmation {
    assignment: Assignment,
    indexes: Vec<usize>,
}

impl Confirmation {
    pub fn new(assignment: &Assignment) -> Self {
        // The runs that earn marks stay, because some comparisons learn the program's wording from them.
        let mut cases: Vec<_> = assignment.cases.iter().filter(|case| case.is_run()).cloned().collect();
        let indexes = (cases.len()..).take(assignment.confirming_cases.len()).collect();
        cases.extend(assignment.confirming_cases.iter().cloned());
        Self { assignment: Assignment { cases, ..assignment.clone() }, indexes }
    }

    /// A case that we cannot judge counts as a pass. So does one that needs a method that no check needs.
    pub fn distances(&self, files: &[SourceFile], steps: u64, spent: &Cell<u64>) -> Vec<Distance> {
        let steps = (2 * steps + 4 * self.assignment.solution_steps).min(self.assignment.quick_limit());
        let mut distances = Vec::new();
        Experiments { assignment: &self.assignment, steps, spent }.run(
            files,
            false,
            &self.indexes,
            |_, distance, attempt| {
                let has_failed = |attempt: Attempt| {
                    attempt.result.state == State::Failed && attempt.fault != Some(Fault::Signature)
                };
                distances.push(if attempt.is_some_and(has_failed) { distance } else { Distance::default() });
                ControlFlow::Continue(())
            },
        );
        distances
    }
}

pub fn change(before: &[Distance], after: &[Distance]) -> Change {
    let mut change = Change::default();
    before.iter().zip(after).for_each(|(before, after)| change.add(*before, *after));
    change
}
