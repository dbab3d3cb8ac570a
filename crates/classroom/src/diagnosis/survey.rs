//! Traces one version of a program through every case, and lists its edits with the most suspicious lines first.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    ops::ControlFlow,
};

use sameseed_compiler::source::SourceFile;
use sameseed_machine::Place;

use super::{distance::Distance, experiment::Experiments};
use crate::{
    assignment::{
        Kind,
        examiner::Attempt,
        part::{Part, Sources},
    },
    edits::{self, Edit, EditKind, Phrase, RANKS_PER_KIND, Scope},
};

/// The failed cases whose output suggests new texts and numbers.
const MAX_SAMPLES: usize = 3;
/// An edit on a line that passing cases run too is put back by up to this many kinds of edit.
const KINDS_FOR_SUSPICION: f64 = 12.0;
/// An edit that answers a warning of the compiler is put forward by this many kinds.
const KINDS_FOR_A_WARNING: i32 = 40;

pub struct Survey {
    pub files: Vec<SourceFile>,
    /// One for each case, by its index. A case that is worth no points counts as a pass.
    pub distances: Vec<Distance>,
    /// Each with its index. One of each path through the program comes before any second one.
    pub failed: Vec<(usize, Attempt)>,
    passed: Vec<BTreeSet<Place>>,
    /// The steps of the slowest case.
    pub most_steps: u64,
    /// The lines that have a statement.
    lines: BTreeSet<Place>,
}

impl Survey {
    /// Returns `None` if the work passes `budget`.
    pub fn of(
        experiments: &Experiments,
        files: Vec<SourceFile>,
        indexes: &[usize],
        budget: u64,
    ) -> Option<Self> {
        let mut distances = vec![Distance::default(); indexes.iter().max()? + 1];
        let (mut failed, mut passed, end) = (Vec::new(), Vec::new(), experiments.spent.get() + budget);
        let mut most_steps = 0;
        let is_whole = experiments.run(&files, true, indexes, |index, distance, attempt| {
            distances[index] = distance;
            most_steps = most_steps.max(attempt.as_ref().map_or(0, |attempt| attempt.trial.steps));
            match attempt {
                Some(attempt) if distance.fails => failed.push((index, attempt)),
                attempt => passed.extend(attempt.map(|attempt| attempt.visited)),
            }
            if experiments.spent.get() < end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let mut counts = BTreeMap::<_, usize>::new();
        failed.sort_by_cached_key(|(_, attempt)| {
            *counts.entry(attempt.visited.clone()).and_modify(|count| *count += 1).or_default()
        });
        let mut lines = BTreeSet::new();
        for part in Part::all(experiments.assignment) {
            let sources = Sources::new(experiments.assignment, &files, part);
            lines.extend(sources.compile(true, |compiled| compiled.program.lines()).unwrap_or_default());
        }
        is_whole.then_some(Self { files, distances, failed, passed, most_steps, lines })
    }

    /// Whether a run may depend on this line. A line with no statement, such as a field's, is not traced.
    fn runs(&self, visited: &BTreeSet<Place>, line: Place) -> bool {
        visited.contains(&line) || !self.lines.contains(&line)
    }

    /// The indexes of the failed cases that an edit could change.
    pub fn failed_through(&self, edit: &Edit) -> Vec<usize> {
        let is_affected =
            |attempt: &Attempt| !edit.twin_lines.is_empty() || self.runs(&attempt.visited, edit.statement);
        self.failed.iter().filter(|(_, attempt)| is_affected(attempt)).map(|(index, _)| *index).collect()
    }

    pub fn is_run_by_a_failure(&self, line: Place) -> bool {
        self.failed.iter().any(|(_, attempt)| self.runs(&attempt.visited, line))
    }

    /// From 0 to 1, by Ochiai's formula. It is 1 for a line that every failed case runs, and no other.
    fn suspicion(&self, line: Place) -> f64 {
        let failed = self.failed.iter().filter(|(_, attempt)| self.runs(&attempt.visited, line)).count();
        let passed = self.passed.iter().filter(|visited| self.runs(visited, line)).count();
        failed as f64 / ((self.failed.len() * (failed + passed)).max(1) as f64).sqrt()
    }

    /// `warned` has the lines that the compiler warns about.
    pub fn edits(&self, warned: &[Place], phrases: &[Phrase]) -> Vec<Edit> {
        let attempts = || self.failed.iter().map(|(_, attempt)| attempt);
        let mut seen = HashSet::new();
        let texts = attempts().filter_map(texts).filter(|texts| seen.insert(*texts)).take(MAX_SAMPLES);
        let scope = Scope {
            unreached: self.lines.iter().copied().filter(|&line| !self.is_run_by_a_failure(line)).collect(),
            printers: attempts().take(MAX_SAMPLES).filter_map(|attempt| attempt.place).collect(),
            input: attempts()
                .take(MAX_SAMPLES)
                .flat_map(|attempt| attempt.result.input.split_whitespace())
                .collect(),
            texts: texts.collect(),
            phrases,
        };
        let (mut edits, mut suspicions) = (edits::all(&self.files, &scope), BTreeMap::new());
        for edit in &mut edits {
            let suspicion =
                *suspicions.entry(edit.statement).or_insert_with(|| self.suspicion(edit.statement));
            // A new text comes from the very output that is wrong, so it needs no other evidence.
            let doubt = if edit.kind == EditKind::Text { 0.0 } else { 1.0 - suspicion };
            edit.rank += (doubt * KINDS_FOR_SUSPICION * f64::from(RANKS_PER_KIND)) as i32;
            if answers_warning(edit, warned) {
                edit.rank -= KINDS_FOR_A_WARNING * RANKS_PER_KIND;
            }
        }
        edits.sort_by_key(|edit| edit.rank);
        edits
    }
}

pub fn answers_warning(edit: &Edit, warned: &[Place]) -> bool {
    use EditKind::*;
    warned.contains(&edit.place)
        && matches!(
            edit.kind,
            StraySemicolon
                | UnusedResult
                | StringEquality
                | Shadowing
                | Power
                | IntegerDivision
                | LeftoverLine
        )
}

/// What a failed case printed or returned, and what it should have, if we can tell.
fn texts(attempt: &Attempt) -> Option<(&str, &str)> {
    let Attempt { mismatch, trial, result, .. } = attempt;
    match mismatch.as_ref().and_then(|mismatch| mismatch.wanted.as_deref()) {
        Some(wanted) => Some((&trial.output, wanted)),
        None => (result.kind != Kind::Run && !result.expected.is_empty())
            .then_some((&result.actual, &result.expected)),
    }
}
