//! Makes the cases that confirm a diagnosis. They are in a student's link, so each runs only lines of the solution that
//! the shown cases run too, and none is made from a hidden case or equals one.

use std::collections::{BTreeSet, HashSet};

use sameseed_machine::Place;

use super::{
    Draft, calls, other_calls, runs,
    solution::{Check, Solution},
    variations::{self, Syntax},
};
use crate::{
    assignment::{
        Assignment, Call, Case, CaseKind, Comparison, Ending,
        format::MAX_CONFIRMING,
        materials::names_in,
        part::{Part, Sources},
        trial::{Runner, Trial},
    },
    declarations::Declarations,
};

/// These limits are for the runs, and for the calls of each method.
const MAX_IN_A_GROUP: usize = 20;
const MAX_FOR_A_METHOD: usize = 8;
const MAX_TRIED: usize = 200;
/// The cases make the link longer, so their input and output may have only this many bytes in all.
const MAX_BYTES: usize = 8000;
/// The most steps to spend on the runs.
const BUDGET: u64 = 20_000_000;
/// A case may take twice the steps of the slowest check, and this many more.
const SPARE_STEPS: u64 = 20_000;

struct Candidate {
    case: Case,
    visited: BTreeSet<Place>,
    /// The order of its first few numbers, in which programs that compare them differ.
    pattern: Vec<usize>,
}

pub fn all(draft: &Draft, solution: &Solution, assignment: &Assignment, checks: &[Check]) -> Vec<Case> {
    let shown = assignment.for_students();
    let examples: Vec<_> =
        checks.iter().filter(|check| !check.case.is_hidden && !check.case.is_extra()).collect();
    // Tracing takes steps of its own.
    let steps = 3 * (2 * assignment.solution_steps + SPARE_STEPS);
    let mut candidates = run_candidates(draft, solution, &shown, &examples, steps);
    candidates.extend(call_candidates(solution, &shown, &examples, steps));

    let revealed = visited_by(solution, &shown);
    let key = |case: &Case| {
        let start = case.run_details().map_or(case.name.replace(' ', ""), |run| run.arguments.join(" "));
        start.split_whitespace().chain(case.input.split_whitespace()).collect::<Vec<_>>().join(" ")
    };
    let mut seen: HashSet<_> = checks.iter().map(|check| key(&check.case)).collect();
    candidates.retain(|candidate| {
        let is_repeatable = candidate.case.draws.is_empty() || candidate.case.is_run();
        is_repeatable && candidate.visited.is_subset(&revealed) && seen.insert(key(&candidate.case))
    });
    let mut cases = varied(candidates);
    cases.sort_by_key(Case::is_call);
    cases
}

fn visited_by(solution: &Solution, shown: &Assignment) -> BTreeSet<Place> {
    let mut visited = BTreeSet::new();
    for part in Part::all(shown) {
        // One run covers all the tests of a file.
        let count = if matches!(part, Part::Tests { .. }) { 1 } else { usize::MAX };
        _ = Sources::new(shown, &solution.files, part).compile(true, |program| {
            for case in shown.cases.iter().filter(|case| Part::of(case) == part).take(count) {
                visited.extend(program.run(case, runs::traced_conditions(case)).visited);
            }
        });
    }
    visited
}

/// Picks cases one at a time, each as unlike those before it as can be.
fn varied(mut candidates: Vec<Candidate>) -> Vec<Case> {
    let (mut picked, mut bytes) = (Vec::<Candidate>::new(), 0);
    let likeness = |picked: &[Candidate], one: &Candidate| {
        let group: Vec<_> = picked.iter().filter(|other| other.case.group == one.case.group).collect();
        let same_path = || group.iter().filter(|other| other.visited == one.visited);
        let same_result = group.iter().filter(|other| other.case.expected == one.case.expected).count();
        let same_pattern = same_path().filter(|other| other.pattern == one.pattern).count();
        let room = if one.case.is_run() { MAX_IN_A_GROUP } else { MAX_FOR_A_METHOD };
        (group.len() < room).then(|| (group.len(), same_pattern, same_path().count(), same_result))
    };
    while picked.len() < MAX_CONFIRMING {
        let ranked =
            candidates.iter().enumerate().filter_map(|(index, one)| Some((likeness(&picked, one)?, index)));
        let Some((_, index)) = ranked.min() else { break };
        let next = candidates.remove(index);
        let size = next.case.input.len() + next.case.expected.len() + next.case.name.len();
        if bytes + size <= MAX_BYTES {
            bytes += size;
            picked.push(next);
        }
    }
    let bare = |Candidate { case, .. }| Case { name: String::new(), group: String::new(), ..case };
    picked.into_iter().map(bare).collect()
}

fn source(solution: &Solution) -> String {
    solution.files.iter().map(|file| &*file.text).collect()
}

fn run_candidates(
    draft: &Draft,
    solution: &Solution,
    shown: &Assignment,
    examples: &[&Check],
    steps: u64,
) -> Vec<Candidate> {
    let has_no_files = |check: &&&Check| check.case.run_details().is_some_and(|run| run.files.is_empty());
    let examples: Vec<_> = examples.iter().filter(has_no_files).collect();
    // Only the teacher can say which phrases another run must contain.
    if examples.is_empty() || shown.comparison == Comparison::Contains {
        return Vec::new();
    }
    let typed: Vec<_> = examples.iter().map(|check| &*check.typed).collect();
    let inputs = variations::of(&typed, Syntax::Input, &source(solution), MAX_TRIED);
    let candidates = solution.compile(Vec::new(), true, |program| {
        let run = |typed: &str| runs::check(draft, solution, program, typed, 0, steps).ok();
        // An input with something left over is not of the form that the task describes.
        let needs_last_word = |typed: &str| {
            let shorter = typed.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).trim_end();
            run(&format!("{shorter}\n")).is_none()
        };
        let is_strict = typed.iter().all(|typed| needs_last_word(typed));
        let reads_all =
            |case: &Case, trial: &Trial| trial.reads.len() >= case.input.trim_end().lines().count();
        let mut spent = 0;
        let candidate = |typed: &String| {
            let made = run(typed).filter(|(check, trial)| {
                reads_all(&check.case, trial) && (!is_strict || needs_last_word(typed))
            });
            spent += made.as_ref().map_or(SPARE_STEPS, |(check, _)| 2 * check.steps);
            let candidate = |(check, trial): (Check, Trial)| Candidate {
                case: Case {
                    seeds: if check.case.draws.is_empty() { vec![0] } else { check.case.seeds },
                    ..check.case
                },
                visited: trial.visited,
                pattern: variations::pattern(typed, Syntax::Input),
            };
            (spent < BUDGET).then(|| made.map(candidate))
        };
        inputs.iter().map_while(candidate).flatten().collect()
    });
    candidates.unwrap_or_default()
}

fn call_candidates(
    solution: &Solution,
    shown: &Assignment,
    examples: &[&Check],
    steps: u64,
) -> Vec<Candidate> {
    let calls: Vec<_> = examples.iter().filter(|check| check.case.is_call()).collect();
    let groups: BTreeSet<_> = calls.iter().map(|check| &*check.case.group).collect();
    let mut texts = Vec::new();
    for &group in &groups {
        let typed: Vec<_> =
            calls.iter().filter(|check| check.case.group == group).map(|check| &*check.typed).collect();
        texts.extend(variations::of(
            &typed,
            Syntax::Java,
            &source(solution),
            MAX_TRIED / groups.len().max(4),
        ));
    }
    // A test cannot be varied, so the methods that it uses are called instead.
    let tested: HashSet<_> =
        shown.materials.tests.iter().flat_map(|test| names_in(&test.file.text)).collect();
    let samples = other_calls::all(&Declarations::of(&solution.files), &|_, method| {
        tested.contains(&*method.name.text)
    });
    let step = samples.len().div_ceil(MAX_TRIED).max(1);
    texts.extend(
        samples
            .into_iter()
            .filter(|sample| !sample.is_unusual)
            .step_by(step)
            .map(|sample| sample.text + "\n"),
    );

    let candidate = |(check, trial): (Check, Trial)| {
        let throws = matches!(check.case.kind, CaseKind::Call(Call { ending: Ending::Throws, .. }));
        let pattern = variations::pattern(&check.typed, Syntax::Java);
        (!throws && !trial.has_read_clock).then_some(Candidate {
            case: check.case,
            visited: trial.visited,
            pattern,
        })
    };
    let tried = calls::try_all(solution, &texts, steps.min(10 * SPARE_STEPS), true).unwrap_or_default();
    tried.into_iter().flatten().filter_map(candidate).collect()
}
