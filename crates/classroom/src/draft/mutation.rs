//! Measures how well an assignment's cases test its solution, by line coverage and by mutation testing.

use std::collections::BTreeSet;

use sameseed_compiler::source::SourceFile;
use sameseed_machine::Place;

use crate::{
    assignment::{
        Assignment, Case, CaseKind, Comparison,
        examiner::{Examiner, passes_all},
        part::{Part, Sources},
    },
    declarations::Declarations,
    edits::{self, Edit, Scope},
};

const MAX_TRIED: usize = 400;
/// Tests take longer to compile than their steps show.
const MAX_TRIED_WITH_TESTS: usize = 100;
const MAX_SURVIVORS: usize = 60;
/// The most steps to spend on trying mutants.
pub const BUDGET: u64 = 150_000_000;

/// The most steps that a mutant may take in a case. One that needs more most likely has an endless loop.
pub fn step_limit(assignment: &Assignment) -> u64 {
    40_000 + 10 * assignment.solution_steps
}

/// The lines of the solution that no case runs. A method that nothing calls is listed by its first line.
pub fn unreached(assignment: &Assignment, files: &[SourceFile]) -> BTreeSet<Place> {
    let (mut lines, mut visited) = (BTreeSet::new(), BTreeSet::new());
    for part in Part::all(assignment) {
        let sources = Sources::new(assignment, files, part);
        _ = sources.compile(true, |program| {
            lines.extend(program.program.lines().into_iter().filter(|&place| sources.is_own(place)));
            // Double the limit, because tracing takes steps of its own.
            let examiner = Examiner::new(assignment, program, part, 2 * assignment.time_limit);
            for case in assignment.cases.iter().filter(|case| Part::of(case) == part) {
                visited.extend(examiner.attempt(case).visited);
            }
        });
    }
    let declarations = Declarations::of(files);
    for method in declarations.classes().flat_map(|class| class.methods()) {
        let Some(body) = &method.body else { continue };
        let inside = Place::from(body.start)..=Place::from(body.end);
        if inside.start() > inside.end() || visited.range(inside.clone()).next().is_some() {
            continue;
        } else if &*method.name.text == "main" {
            // It is only the teacher's way of trying their methods.
            lines.retain(|place| !inside.contains(place));
        } else if lines.range(inside).next().is_none() {
            lines.extend(body.statements.first().map(|first| Place::from(first.span)));
        }
    }
    &lines - &visited
}

/// Returns how many mutants were tried, and the edits of those that pass every case.
pub fn survivors(
    assignment: &Assignment,
    files: &[SourceFile],
    unreached: &BTreeSet<Place>,
) -> (usize, Vec<Edit>) {
    let declarations = Declarations::of(files);
    let is_out_of_play = |place: Place| {
        let mut methods = declarations.classes().flat_map(|class| class.methods());
        methods.any(|method| {
            let Some(body) = &method.body else { return false };
            let is_unrun_main = &*method.name.text == "main" && !assignment.cases.iter().any(Case::is_run);
            (Place::from(body.start)..=Place::from(body.end)).contains(&place)
                && (is_unrun_main
                    || body.statements.first().is_some_and(|first| unreached.contains(&first.span.into())))
        })
    };
    let mut edits = edits::all(files, &Scope { unreached: unreached.clone(), ..Scope::default() });
    // Closing a scanner changes no output, and nor does ending a counting loop with `!=`.
    let is_harmless = |edit: &Edit| {
        let line = line_at(files, edit.place);
        line.contains(".close()")
            || line.starts_with("for") && line_at(&edit.apply(files), edit.place).contains("!=")
    };
    edits.retain(|edit| {
        edit.kind.is_common_mistake() && edit.twin_lines.is_empty() && !unreached.contains(&edit.place)
    });
    edits.retain(|edit| !is_out_of_play(edit.place) && !is_harmless(edit));
    let has_tests = assignment.cases.iter().any(|case| matches!(case.kind, CaseKind::Test(_)));
    edits.truncate(if has_tests { MAX_TRIED_WITH_TESTS } else { MAX_TRIED });
    let (mut tried, mut survivors, mut spent) = (0, Vec::new(), 0);
    for edit in edits {
        if spent > BUDGET || survivors.len() == MAX_SURVIVORS {
            break;
        }
        let Some((survives, cost)) = passes_all(assignment, &edit.apply(files), 0, step_limit(assignment))
        else {
            continue;
        };
        (tried, spent) = (tried + 1, spent + cost);
        survivors.extend(survives.then_some(edit));
    }
    (tried, survivors)
}

/// The index of the first of these cases that a program fails, and the work that it took to find out.
pub fn first_failed(assignment: &Assignment, cases: Vec<Case>, files: &[SourceFile]) -> (Option<usize>, u64) {
    // Which words are answers depends on all the cases, so here every word counts.
    let comparison =
        if assignment.comparison == Comparison::Answers { Comparison::Loose } else { assignment.comparison };
    let assignment = Assignment { cases, comparison, ..assignment.clone() };
    let mut spent = 0;
    let found = Part::all(&assignment).into_iter().find_map(|part| {
        let examined = Sources::new(&assignment, files, part).compile(false, |program| {
            let examiner = Examiner::new(&assignment, program, part, step_limit(&assignment));
            let fails = |case: &Case| Part::of(case) == part && examiner.attempt(case).fault.is_some();
            let found = assignment.cases.iter().position(fails);
            spent += examiner.cost() + edits::compiling_cost(&program.sources.files);
            found
        });
        examined.ok()?
    });
    (found, spent)
}

pub fn line_at(files: &[SourceFile], place: Place) -> &str {
    files[usize::from(place.file.0)].text.lines().nth(place.line as usize - 1).unwrap_or_default().trim()
}
