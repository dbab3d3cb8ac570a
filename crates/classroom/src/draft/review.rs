//! Measures how well a draft's cases test its reference solution, and proposes cases that would test it better. The
//! measures are line coverage and mutation testing.

use std::collections::BTreeSet;

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Place, Program, Recompiler};
use serde::{Deserialize, Serialize};

use super::{MakeAssignment, cases, making, proposals};
use crate::{
    assignment::{Assignment, Case, examiner::Examiner},
    edits::{self, Edit, Scope, compiling_cost},
};

const MAX_MUTANTS_TRIED: usize = 400;
const MAX_MUTANTS_KEPT: usize = 60;
const MAX_PROPOSALS: usize = 8;
/// We try to propose this many cases for variety, even if they test nothing new.
const MIN_PROPOSALS: usize = 3;
/// The most steps to spend on trying mutants. Choosing proposals may spend as many again.
const BUDGET: u64 = 150_000_000;

#[derive(Serialize, Deserialize)]
pub struct ReviewDraft(pub MakeAssignment);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The number and text of each line of the reference solution that no case reaches.
    pub unreached: Vec<(u32, String)>,
    pub mutants_tried: usize,
    pub uncaught: Vec<Mutant>,
    pub proposals: Vec<Proposal>,
}

/// A version of the reference solution with one small mistake put into it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mutant {
    pub line: u32,
    /// The line, with the mistake in it. It is empty if the mistake is to leave the line out.
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub input: String,
    pub output: String,
    pub reason: String,
}

impl Job for ReviewDraft {
    const NAME: &'static str = "review-draft";
    /// `None` if no assignment can be made from the draft.
    type Output = Option<Review>;

    fn run(self, _: Progress) -> Option<Review> {
        let files = self.0.files();
        let reference = sameseed_machine::compile_traced(&files).ok()?;
        let assignment = making::assignment(&self.0.draft, &files, &reference).ok()?;
        let (mut unreached, mut examples, mut steps) = (reference.lines(), Vec::new(), 0);
        for case in &assignment.cases {
            let (_, trial) = cases::case(&reference, case.input.clone(), 0).ok()?;
            steps = steps.max(trial.steps);
            examples.push((case.input.clone(), trial.reads));
        }
        let examiner = Examiner::new(&assignment, &reference, assignment.time_limit);
        for case in &assignment.cases {
            unreached = &unreached - &examiner.attempt(case).visited;
        }

        let steps = 40_000 + 10 * steps;
        let (mutants_tried, survivors) = survivors(&assignment, &files, &unreached, steps);
        let line = |files: &[SourceFile], line: u32| {
            files[0]
                .text
                .lines()
                .nth(line as usize - 1)
                .unwrap_or_default()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mutant = |(edit, _): &(Edit, Program)| {
            let code = if edit.kind == edits::EditKind::ExtraStatement {
                String::new()
            } else {
                line(&edit.apply(&files), edit.place.line)
            };
            Mutant { line: edit.place.line, code }
        };
        let mut uncaught: Vec<_> = survivors.iter().map(mutant).collect();
        uncaught.sort();
        uncaught.dedup();
        let mutants_tried = mutants_tried - (survivors.len() - uncaught.len());
        let listed = unreached.iter().map(|place| (place.line, line(&files, place.line))).collect();
        // A repeated input gets new random numbers. Its seed depends on how many copies the teacher keeps, so we offer
        // only one more copy of each.
        let drawing = assignment.cases.iter().filter(|case| !case.draws.is_empty() && !case.input.is_empty());
        let drawing: BTreeSet<_> = drawing.map(|case| case.input.clone()).collect();
        let repeats = drawing.into_iter().take(MIN_PROPOSALS);
        let inputs = repeats.chain(proposals::inputs(&files[0].text, &examples)).collect();
        let proposals = choose(&assignment, &reference, inputs, unreached, survivors, steps);
        Some(Review { unreached: listed, mutants_tried, uncaught, proposals })
    }
}

/// Returns how many mutants were tried, and those that pass every case.
fn survivors(
    assignment: &Assignment,
    files: &[SourceFile],
    unreached: &BTreeSet<Place>,
    steps: u64,
) -> (usize, Vec<(Edit, Program)>) {
    let mut edits = edits::all(files, &Scope { unreached: unreached.clone(), ..Scope::default() });
    // Closing a scanner changes no output.
    let line = |edit: &Edit| files[0].text.lines().nth(edit.place.line as usize - 1).unwrap_or_default();
    edits.retain(|edit| {
        edit.kind.is_common_mistake() && edit.twin_line.is_none() && !unreached.contains(&edit.place)
    });
    edits.truncate(MAX_MUTANTS_TRIED);
    let (mut tried, mut survivors, mut spent) = (0, Vec::new(), 0);
    let mut compiler = Recompiler::default();
    for edit in edits.into_iter().filter(|edit| !line(edit).contains(".close()")) {
        if spent > BUDGET || survivors.len() == MAX_MUTANTS_KEPT {
            break;
        }
        let edited = edit.apply(files);
        let examined = compiler.with(&edited, Default::default(), |program| {
            let examiner = Examiner::new(assignment, program, steps);
            (examiner.passes_all(0), examiner.cost())
        });
        let Ok((survives, cost)) = examined else { continue };
        (tried, spent) = (tried + 1, spent + cost + compiling_cost(files));
        if survives && let Ok(program) = sameseed_machine::compile(&edited) {
            survivors.push((edit, program));
        }
    }
    (tried, survivors)
}

/// Picks the inputs on which the reference solution finishes, and that reach a new line or catch a new mutant.
fn choose(
    assignment: &Assignment,
    reference: &Program,
    inputs: Vec<String>,
    mut unreached: BTreeSet<Place>,
    mut survivors: Vec<(Edit, Program)>,
    steps: u64,
) -> Vec<Proposal> {
    let (mut proposals, mut spare, mut spent) = (Vec::new(), Vec::<Proposal>::new(), 0);
    for input in inputs {
        if spent > BUDGET || proposals.len() == MAX_PROPOSALS {
            break;
        }
        // Try it with few steps first, because a changed input may send the reference solution into an endless loop.
        let examiner = Examiner::new(assignment, reference, steps);
        let probe = examiner.attempt(&Case { input: input.clone(), seeds: vec![0], ..Case::default() });
        spent += examiner.cost();
        if matches!(probe.trial.outcome, sameseed_machine::Outcome::Stopped { .. }) {
            continue;
        }
        let earlier = assignment
            .cases
            .iter()
            .map(|case| &case.input)
            .chain(proposals.iter().map(|one: &Proposal| &one.input));
        let repeats = earlier.filter(|other| **other == input).count();
        let Ok((case, trial)) = cases::case(reference, input, repeats) else { continue };
        let reached = unreached
            .intersection(&trial.visited)
            .next()
            .map(|place| format!("It reaches line {}.", place.line));
        unreached = &unreached - &trial.visited;
        let mut caught = None;
        survivors.retain(|(edit, program)| {
            let examiner = Examiner::new(assignment, program, steps);
            let survives = examiner.attempt(&case).fault.is_none();
            spent += examiner.cost();
            if !survives {
                caught.get_or_insert_with(|| {
                    format!("It catches a small mistake on line {}.", edit.place.line)
                });
            }
            survives
        });
        let is_new = |output| {
            assignment.cases.iter().all(|case| case.expected != output)
                && spare.iter().all(|other| other.output != output)
        };
        let is_new = is_new(&*case.expected);
        let input = case.input.clone();
        let proposal = |reason| Proposal { input, output: case.expected, reason };
        match reached.or(caught) {
            Some(reason) => proposals.push(proposal(reason)),
            None if repeats > 0 => proposals.push(proposal("It draws other random numbers.".into())),
            None if is_new => spare.push(proposal("It gives another output.".into())),
            None => {}
        }
    }
    let room = if assignment.cases.len() < MAX_PROPOSALS {
        MIN_PROPOSALS.saturating_sub(proposals.len())
    } else {
        0
    };
    proposals.extend(spare.into_iter().take(room));
    proposals
}
