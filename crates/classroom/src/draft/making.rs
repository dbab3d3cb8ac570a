//! Makes an assignment from a draft, by running its reference solution.

use std::collections::HashSet;

use sameseed_base::job::{Job, Progress};
use serde::{Deserialize, Serialize};

use super::{
    Adjustment, CALL_MARKINGS, COMPLETIONS, DRAWS, Draft, HELPS, MARKINGS,
    adjustments::key_of,
    calls, chosen, confirming, join_files, parse_points, proposals, runs, settings,
    solution::{Check, Solution},
    starter, tests, warnings,
};
use crate::{
    assignment::{
        Assignment, Case, CaseKind, Comparison, DEFAULT_TOTAL, Help, Marking, Report, State, Verdict, check,
        comparison::answers::{Sample, Wording},
        format::{self, MAX_CASES},
        materials::names_in,
        parse_total,
    },
    declarations::Declarations,
};

const MAX_TITLE: usize = 100;
const MAX_TASK: usize = 50_000;
const NOTHING_TO_CHECK: &str = "There is nothing to check yet. Your solution has no `main`, so give some calls of its \
                                methods, such as `twice(4)`, or JUnit tests.";
const NO_ANSWERS: &str = "Your solution prints the same in every example, so there are too few cases to tell the wording from \
                          the answers. Give at least 3 example inputs with different results, or choose another comparison.";

#[derive(Serialize, Deserialize)]
pub struct MakeAssignment {
    pub draft: Draft,
    /// When the draft was last changed. It becomes the assignment's revision.
    pub revision: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MadeAssignment {
    pub assignment: Assignment,
    /// This and `for_teacher` are packed assignments, for the `task` part of a link.
    pub for_students: String,
    pub for_teacher: String,
    pub warnings: Vec<String>,
    /// One for each of the assignment's cases.
    pub rows: Vec<Row>,
    /// How many proposed checks the teacher has removed.
    pub removed: usize,
    /// Sentences that say what the solution and the starter get.
    pub marks: String,
    /// The solution with its methods emptied, as the form's field would hold it.
    pub offered_starter: String,
    /// The solution's methods, if the checks are all runs and so call none of them by name.
    pub uncalled_methods: Vec<String>,
    /// Whether `main` was taken for a demonstration of the methods, and so is not checked.
    pub skips_main: bool,
}

/// What the form shows and changes of one check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The text that makes the check, in its field of the form.
    pub typed: String,
    /// The key of the check's [`Adjustment`]s. The calls of a method share the key of their points.
    pub key: String,
    pub points_key: String,
    /// Why it was proposed. It is empty if the teacher wrote it.
    pub reason: String,
}

impl Job for MakeAssignment {
    const NAME: &'static str = "make-assignment";
    type Output = Result<MadeAssignment, String>;

    fn run(self, _: Progress) -> Self::Output {
        let Self { draft, revision } = self;
        let solution = Solution::of(&draft)?;
        let (tests, skipped) = tests::all(&solution)?;
        let mut checks = [runs::all(&draft, &solution)?, calls::all(&draft, &solution)?, tests].concat();
        let proposed =
            proposals::all(&draft, &solution, &with_settings(&draft, &solution, &checks)?, &checks)?;
        let skips_main = checks.iter().any(|check| check.case.is_run())
            && proposed.iter().any(|check| check.case.is_call())
            && proposals::has_demo_main(&solution, &checks);
        checks.retain(|check| !(skips_main && check.case.is_run()));
        let removed = add_proposed(&draft, &mut checks, proposed);
        let rows = put_in_order(&draft, &mut checks)?;

        let mut assignment = Assignment { revision, ..with_settings(&draft, &solution, &checks)? };
        assignment.rules = settings::rules(&draft, &solution.files)?;
        let offered_starter = finish_materials(&mut assignment, &solution);
        let report = check(&assignment, &assignment.project(&solution.files).files);
        refuse_if_unsound(&assignment, &report)?;
        assignment.confirming_cases = confirming::all(&draft, &solution, &assignment, &checks);
        let (for_students, for_teacher) = format::pack(&assignment.for_students())
            .zip(format::pack(&assignment))
            .ok_or("The files, the cases and what they print are too large: the limit is 2 MB in all.")?;
        let (marks, of_starter) = marks(&assignment, &report);
        let warnings =
            warnings::all(&assignment, &solution.files, &report).into_iter().chain(skipped).chain(of_starter);
        Ok(MadeAssignment {
            warnings: warnings.collect(),
            uncalled_methods: proposals::uncalled_methods(&draft, &solution, &assignment),
            skips_main,
            assignment,
            for_students,
            for_teacher,
            rows,
            removed,
            marks,
            offered_starter,
        })
    }
}

/// Adds those that the teacher has not removed, and returns how many they have.
fn add_proposed(draft: &Draft, checks: &mut Vec<Check>, mut proposed: Vec<Check>) -> usize {
    let count = proposed.len();
    proposed.retain(|check| Adjustment::Removed.get(&draft.adjustments, &key_of(&check.typed)).is_empty());
    let removed = count - proposed.len();
    let room = MAX_CASES.saturating_sub(checks.len());
    checks.extend(proposed.into_iter().take(room));
    removed
}

/// Puts the runs first, then each method's calls, and then the tests. It also names the runs, and gives the points.
fn put_in_order(draft: &Draft, checks: &mut [Check]) -> Result<Vec<Row>, String> {
    if checks.is_empty() {
        return Err(NOTHING_TO_CHECK.into());
    } else if checks.len() > MAX_CASES {
        return Err(format!("That is too many checks: the limit is {MAX_CASES}."));
    }
    let groups: Vec<_> = checks.iter().map(|check| check.case.group.clone()).collect();
    checks.sort_by_key(|Check { case, .. }| match case.kind {
        CaseKind::Run(_) => (0, case.is_hidden, None),
        CaseKind::Call(_) => (1, case.is_hidden, groups.iter().position(|group| *group == case.group)),
        CaseKind::Test(_) => (2, case.is_hidden, None),
    });
    let mut counts = [0, 0];
    let row = |Check { case, typed, reason, .. }: &mut Check| {
        if case.is_run() {
            counts[usize::from(case.is_hidden)] += 1;
            case.name = format!(
                "{} {}",
                if case.is_hidden { "Hidden" } else { "Example" },
                counts[usize::from(case.is_hidden)]
            );
        }
        let key = key_of(typed);
        let points_key = if case.is_call() { case.group.clone() } else { key.clone() };
        case.points = parse_points(Adjustment::Points.get(&draft.adjustments, &points_key)).unwrap_or(1.0);
        Row { typed: typed.clone(), key, points_key, reason: reason.clone() }
    };
    Ok(checks.iter_mut().map(row).collect())
}

fn with_settings(draft: &Draft, solution: &Solution, checks: &[Check]) -> Result<Assignment, String> {
    if draft.title.chars().count() > MAX_TITLE || draft.task.len() > MAX_TASK {
        return Err("That is too long: a title can have at most 100 characters, and a task 50 KB.".into());
    }
    let solution_steps = checks.iter().map(|check| check.steps).max().unwrap_or_default();
    let has_calls = checks.iter().any(|check| check.case.is_call());
    Ok(Assignment {
        total: parse_total(&draft.total)?.unwrap_or(DEFAULT_TOTAL),
        title: Some(draft.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Assignment").into(),
        task: draft.task.trim().into(),
        cases: checks.iter().map(|check| check.case.clone()).collect(),
        comparison: settings::comparison(draft)?,
        call_tolerance: if has_calls { settings::tolerance(draft)? } else { None },
        marks_each_call: chosen(&CALL_MARKINGS, &draft.call_marking) == 1,
        marking: [Marking::Share, Marking::Rubric][chosen(&MARKINGS, &draft.marking)],
        help: [Help::Change, Help::Line, Help::Case][chosen(&HELPS, &draft.help)],
        has_completion: chosen(&COMPLETIONS, &draft.completion) == 0,
        time_limit: settings::time_limit(draft, solution_steps)?,
        solution_steps,
        prescribes_draws: chosen(&DRAWS, &draft.draws) == 1,
        ..solution.base.clone()
    })
}

/// Keeps only those of the solution's names that the teacher's code uses, and supplies a starter if one is needed.
/// Returns the starter that the form offers.
fn finish_materials(assignment: &mut Assignment, solution: &Solution) -> String {
    let mut names: HashSet<String> =
        assignment.teachers_code().flat_map(names_in).map(String::from).collect();
    let has_runs = assignment.cases.iter().any(Case::is_run);
    let mut for_starter = names.clone();
    if has_runs {
        for_starter.extend([assignment.solution_class.clone(), "main".into()]);
    }
    let offered = starter::of(&solution.files, for_starter);
    let is_whole_program =
        assignment.cases.iter().all(Case::is_run) && assignment.materials.given_java().next().is_none();
    let declarations = Declarations::of(&solution.files);
    let materials = &mut assignment.materials;
    if is_whole_program {
        names.clear();
    } else if materials.starter.is_empty() {
        materials.starter = offered.clone();
    }
    materials.classes = declarations.classes().map(|class| class.name().to_owned()).collect();
    let has_named_class = materials.classes.iter().any(|class| names.contains(class));
    let is_main = |class: &str| {
        !is_whole_program && class == assignment.solution_class && (has_runs || !has_named_class)
    };
    materials.classes.retain(|class| names.contains(class) || is_main(class));
    materials.signatures = declarations.signatures();
    materials.signatures.retain(|signature| names.contains(&signature.name));
    if let Some(first) = materials
        .classes
        .first()
        .filter(|_| !has_runs && !materials.classes.contains(&assignment.solution_class))
    {
        assignment.solution_class = first.clone();
    }
    join_files(&offered)
}

fn refuse_if_unsound(assignment: &Assignment, of_solution: &Report) -> Result<(), String> {
    let shown_runs = assignment.cases.iter().filter(|case| case.is_run() && !case.is_hidden);
    let samples: Vec<_> = shown_runs.map(Sample::expected).collect();
    if assignment.comparison == Comparison::Answers
        && !samples.is_empty()
        && !Wording::of(&samples).has_answers
    {
        Err(NO_ANSWERS.into())
    } else if assignment
        .cases
        .iter()
        .all(|case| case.expected.is_empty() && case.run_details().is_some_and(|run| run.written.is_empty()))
    {
        Err("Your solution prints nothing, so any program would pass. Give some calls of its methods, or JUnit tests.".into())
    } else if assignment.cases.iter().all(|case| case.is_hidden || case.is_extra()) {
        Err("Students need at least one check that they can see, and that is worth points.".into())
    } else if of_solution.cases.is_empty() || of_solution.cases.iter().any(|case| case.state != State::Passed)
    {
        Err(format!("The reference solution does not pass its own checks. {}", of_solution.reason))
    } else {
        Ok(())
    }
}

/// Sentences that say what the solution and the starter get, and a warning if the starter gets too much or too little.
fn marks(assignment: &Assignment, of_solution: &Report) -> (String, Option<String>) {
    let report = check(assignment, &assignment.project(&assignment.starter()).files);
    let text =
        |report: &Report| report.mark.map_or("no mark".into(), |mark| assignment.mark_text(mark.into()));
    let warning = match report.verdict {
        Verdict::Matches if assignment.materials.starter.is_empty() => None,
        Verdict::Matches => {
            Some("The starter already passes every check. Take the answers out of it, or add checks.".into())
        }
        Verdict::DoesNotCompile => Some(format!("The starter does not compile. {}", report.reason)),
        _ => None,
    };
    (
        format!("Your solution gets {}. The untouched starter gets {}.", text(of_solution), text(&report)),
        warning,
    )
}
