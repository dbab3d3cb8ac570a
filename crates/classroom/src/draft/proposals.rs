//! Chooses the further runs and calls that are worth having: those that run a new line of the solution, catch a new
//! mistake, or give a new result where there are few.

use std::collections::{BTreeSet, HashSet};

use sameseed_compiler::{
    source::SourceFile,
    syntax::tree::{ClassKind, Method, Modifiers},
};
use sameseed_machine::{Place, Read};

use super::{
    Draft, PROPOSALS, calls, chosen,
    mutation::{self, BUDGET, line_at},
    other_calls::{self, returns_nothing},
    other_inputs, runs,
    sample_values::Sample,
    solution::{Check, Solution},
};
use crate::{
    arguments,
    assignment::{Assignment, Call, Case, CaseKind, Ending, materials::names_in, trial::Runner},
    declarations::{Class, Declarations, is_static},
    edits::{Edit, EditKind},
};

/// These limits are for the calls of one method, and for all the runs together.
const MAX_IN_A_GROUP: usize = 8;
const MIN_RESULTS: usize = 3;
const MAX_TRIED_ON_A_MUTANT: usize = 60;
/// A proposed call may take this many steps. A changed value can easily make a method slow, or endless.
const CALL_STEPS: u64 = 200_000;

struct Candidate {
    check: Check,
    visited: BTreeSet<Place>,
    is_unusual: bool,
}

/// The methods that would be called if the teacher asked for that, and are not now.
pub fn uncalled_methods(draft: &Draft, solution: &Solution, assignment: &Assignment) -> Vec<String> {
    if chosen(&PROPOSALS, &draft.proposals) != 0 || !assignment.cases.iter().all(Case::is_run) {
        return Vec::new();
    }
    let declarations = Declarations::of(&solution.files);
    let methods =
        declarations.classes().flat_map(Class::open_methods).filter(|method| method.result.is_some());
    methods.map(|method| method.name.text.to_string()).filter(|name| name != "main").collect()
}

/// Whether `main` only shows the methods at work, so that a student's own may be anything. The teacher gave it no
/// input, and either the methods belong to objects, or they give values and `main` decides nothing.
pub fn has_demo_main(solution: &Solution, typed: &[Check]) -> bool {
    let declarations = Declarations::of(&solution.files);
    let methods =
        || declarations.classes().flat_map(|class| class.open_methods().map(move |method| (class, method)));
    let is_plain_main = |(class, method): (Class, &Method)| {
        &*method.name.text == "main"
            && !names_in(class.text(method.span))
                .any(|word| matches!(word, "for" | "while" | "if" | "switch"))
    };
    let is_main_class = |class: Class| class.name() == solution.base.solution_class;
    let is_step = |(class, method): (Class, &Method)| {
        is_main_class(class) && returns_nothing(method) && method.parameters.is_empty() && is_static(method)
    };
    let others = || methods().filter(|(_, method)| &*method.name.text != "main");
    let has_objects =
        others().any(|(class, method)| !is_static(method) && class.tree.kind == ClassKind::Class);
    let has_values = others().any(|(_, method)| !returns_nothing(method)) && !others().any(is_step);
    typed.iter().all(|check| check.typed.is_empty() || !check.case.is_run())
        && (has_objects || has_values && methods().any(is_plain_main))
}

/// `assignment` has the teacher's own checks.
pub fn all(
    draft: &Draft,
    solution: &Solution,
    assignment: &Assignment,
    typed: &[Check],
) -> Result<Vec<Check>, String> {
    if PROPOSALS[chosen(&PROPOSALS, &draft.proposals)].0 == "none" {
        return Ok(Vec::new());
    }
    let mut spare = run_candidates(draft, solution, assignment, typed)?;
    spare.extend(call_candidates(draft, solution, typed)?);
    if spare.is_empty() {
        return Ok(Vec::new());
    }
    // A call is wanted for each line that no other call runs, so that a method is not marked by `main` alone.
    let mut visited = [Case::is_run, Case::is_call].map(|is_of_kind| visited_by(solution, typed, is_of_kind));
    let mut picks = Picks { typed, chosen: Vec::new() };
    for takes_unusual in [false, true] {
        spare.retain(|candidate| {
            let visited = &mut visited[usize::from(candidate.check.case.is_call())];
            let new = candidate
                .visited
                .difference(visited)
                .next()
                .filter(|_| takes_unusual || !candidate.is_unusual);
            let is_taken =
                new.is_some_and(|&line| picks.take(candidate, format!("It runs {}.", lower(solution, line))));
            visited.extend(candidate.visited.iter().filter(|_| is_taken));
            !is_taken
        });
    }
    spare.retain(|candidate| !candidate.is_unusual);
    spare.retain(|candidate| {
        let results: HashSet<_> = picks.group(&candidate.check.case).map(|case| &case.expected).collect();
        let is_new = results.len() < MIN_RESULTS && !results.contains(&candidate.check.case.expected);
        !(is_new && picks.take(candidate, "It gives another result.".into()))
    });

    let all = || typed.iter().chain(&picks.chosen);
    let solution_steps = all().map(|check| check.steps).max().unwrap_or(0);
    let assignment = Assignment {
        cases: all().map(|check| check.case.clone()).collect(),
        solution_steps,
        ..assignment.clone()
    };
    let (_, survivors) =
        mutation::survivors(&assignment, &solution.files, &mutation::unreached(&assignment, &solution.files));
    let (mut spent, mut taken) = (0, Vec::new());
    // Only a value that the solution does not expect tells `==` from `<=`, and a task seldom says what to do with one.
    let is_fair = |edit: &Edit| {
        let equalities = |files: &[SourceFile]| {
            ["==", "!="]
                .map(|operator| line_at(files, edit.place).matches(operator).count())
                .iter()
                .sum::<usize>()
        };
        edit.kind == EditKind::ExtraStatement
            || equalities(&edit.apply(&solution.files)) >= equalities(&solution.files)
    };
    for edit in survivors.into_iter().filter(is_fair) {
        let mut tried: Vec<_> =
            (0..spare.len()).filter(|&index| spare[index].visited.contains(&edit.place)).collect();
        tried.sort_by_key(|index| !taken.contains(index));
        tried.truncate(if spent > BUDGET { 0 } else { MAX_TRIED_ON_A_MUTANT });
        let cases = tried.iter().map(|&index| spare[index].check.case.clone()).collect();
        let (failed, cost) = mutation::first_failed(&assignment, cases, &edit.apply(&solution.files));
        spent += cost;
        if let Some(index) = failed.map(|failed| tried[failed]).filter(|index| !taken.contains(index))
            && picks.take(
                &spare[index],
                format!("It catches a small mistake on {}.", lower(solution, edit.place)),
            )
        {
            taken.push(index);
        }
    }
    let methods = Declarations::of(&solution.files).signatures();
    picks.chosen.sort_by_key(|check| methods.iter().position(|method| method.name == check.case.group));
    Ok(picks.chosen)
}

fn lower(solution: &Solution, place: Place) -> String {
    solution.line_name(place).replacen('L', "l", 1)
}

struct Picks<'a> {
    typed: &'a [Check],
    chosen: Vec<Check>,
}

impl Picks<'_> {
    fn group(&self, case: &Case) -> impl Iterator<Item = &Case> {
        self.typed
            .iter()
            .chain(&self.chosen)
            .map(|check| &check.case)
            .filter(move |other| other.group == case.group)
    }

    fn take(&mut self, Candidate { check, .. }: &Candidate, reason: String) -> bool {
        let has_room =
            self.chosen.iter().filter(|other| other.case.group == check.case.group).count() < MAX_IN_A_GROUP;
        self.chosen.extend(has_room.then(|| Check { reason, ..check.clone() }));
        has_room
    }
}

fn visited_by(solution: &Solution, checks: &[Check], is_of_kind: fn(&Case) -> bool) -> BTreeSet<Place> {
    let shown = |check: &Check| Case { is_hidden: false, ..check.case.clone() };
    let cases: Vec<_> = checks.iter().map(shown).filter(is_of_kind).collect();
    let visited = solution.compile(cases.clone(), true, |program| {
        cases.iter().flat_map(|case| program.run(case, runs::traced_conditions(case)).visited).collect()
    });
    visited.unwrap_or_default()
}

/// Each is a typed run with one word of its arguments or input changed.
fn run_candidates(
    draft: &Draft,
    solution: &Solution,
    assignment: &Assignment,
    typed: &[Check],
) -> Result<Vec<Candidate>, String> {
    // A proposal is shown to students, so none is made from a hidden run.
    let examples: Vec<_> = typed
        .iter()
        .filter(|check| {
            !check.case.is_hidden && check.case.run_details().is_some_and(|run| run.files.is_empty())
        })
        .collect();
    if examples.iter().all(|check| check.typed.trim().is_empty()) {
        return Ok(Vec::new());
    }
    let source: String = solution.files.iter().map(|file| &*file.text).collect();
    let is_negative = |word: &str| word.parse::<f64>().is_ok_and(|number| number < 0.0);
    let has_negative = |typed: &str| typed.split_whitespace().any(is_negative);
    let allows_negative = examples.iter().any(|check| has_negative(&check.typed));
    solution.compile(Vec::new(), true, |program| {
        let example = |check: &&Check| {
            let (case, reads) =
                (&check.case, program.run(&check.case, runs::traced_conditions(&check.case)).reads);
            match case
                .run_details()
                .map(|run| arguments::join(&run.arguments))
                .filter(|line| !line.is_empty())
            {
                Some(line) => (
                    format!("{} {line}\n{}", runs::ARGUMENTS, case.input),
                    [&[Read::Word], &reads[..]].concat(),
                ),
                None => (case.input.clone(), reads),
            }
        };
        let mut inputs = other_inputs::all(&source, &examples.iter().map(example).collect::<Vec<_>>());
        inputs.retain(|input| typed.iter().all(|check| check.typed.trim() != input.trim()));
        let mut spent = 0;
        let candidate = |typed: String| {
            let made = runs::check(draft, solution, program, &typed, 0, 2 * mutation::step_limit(assignment));
            spent += made.as_ref().map_or(mutation::step_limit(assignment), |(check, _)| check.steps);
            let is_unusual = !allows_negative && has_negative(&typed);
            (spent < BUDGET).then(|| {
                made.ok().map(|(check, trial)| Candidate { check, visited: trial.visited, is_unusual })
            })
        };
        inputs.into_iter().map_while(candidate).flatten().collect()
    })
}

fn call_candidates(draft: &Draft, solution: &Solution, typed: &[Check]) -> Result<Vec<Candidate>, String> {
    let materials = &solution.base.materials;
    let has_input = typed.iter().any(|check| check.case.is_run() && !check.typed.trim().is_empty());
    let runs_main = typed.iter().any(|check| check.case.is_run() && check.typed.is_empty())
        && !has_demo_main(solution, typed);
    let is_asked_for = PROPOSALS[chosen(&PROPOSALS, &draft.proposals)].0 == "methods";
    let calls = typed.iter().filter(|check| check.case.is_call()).map(|check| &*check.typed);
    let named: HashSet<_> =
        calls.chain(materials.starter.iter().map(|file| &*file.text)).flat_map(names_in).collect();
    let declarations = Declarations::of(&solution.files);
    // The methods of a program that is checked by its input, and the helpers of other methods, are the solution's own
    // design. A right program need not have them, unless the teacher's calls or starter name them.
    let is_wanted = |class: Class, method: &Method| {
        let name = &*method.name.text;
        let is_called_by = |other: &Method| {
            &*other.name.text != "main"
                && other.name.text != method.name.text
                && names_in(class.text(other.span)).any(|word| word == name)
        };
        let is_helper = !method.modifiers.contains(Modifiers::PUBLIC) && class.methods().any(is_called_by);
        let is_part_of_program = has_input || runs_main && class.name() == solution.base.solution_class;
        named.contains(name)
            || (is_asked_for || !is_part_of_program && materials.starter.is_empty()) && !is_helper
    };
    if !materials.tests.is_empty() && !is_asked_for {
        return Ok(Vec::new());
    }
    let mut samples = other_calls::all(&declarations, &is_wanted);
    samples.retain(|sample| typed.iter().all(|check| check.case.name != sample.text));
    let texts: Vec<_> = samples.iter().map(|sample| sample.text.clone() + "\n").collect();
    let tried = calls::try_all(solution, &texts, CALL_STEPS, true)?;
    let candidate = |(sample, tried): (&Sample, calls::Tried)| {
        let (check, trial) = tried.ok()?;
        let is_usable = match check.case.kind {
            CaseKind::Call(Call { ending: Ending::Throws, .. }) => {
                calls::deliberate_throw(solution, &trial).is_some()
            }
            _ => !check.case.expected.trim().is_empty() && check.case.expected.len() < 300,
        };
        let is_repeatable = check.case.draws.is_empty() && !trial.has_read_clock;
        (is_usable && is_repeatable).then_some(Candidate {
            check,
            visited: trial.visited,
            is_unusual: sample.is_unusual,
        })
    };
    Ok(samples.iter().zip(tried).filter_map(candidate).collect())
}
