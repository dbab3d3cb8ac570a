//! Makes an assignment from a draft, by running its reference solution.

use std::collections::BTreeSet;

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::source::{self, SourceFile};
use sameseed_machine::Program;
use serde::{Deserialize, Serialize};

use super::{
    DRAWS, Draft, HELPS, MARKINGS,
    cases::{self, MAX_TEXT},
    chosen, settings,
};
use crate::assignment::{
    Assignment, Case, Comparison, DEFAULT_TOTAL, Help, Marking, check, comparison::numbers, format,
    parse_total, rules::is_name,
};
use crate::outline::name_for_typed;

const MAX_TITLE: usize = 100;
/// A number that is smaller than this, but not 0, may be a rounding error that stands for 0.
const TINY: f64 = 1e-12;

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
}

impl Job for MakeAssignment {
    const NAME: &'static str = "make-assignment";
    type Output = Result<MadeAssignment, String>;

    fn run(self, _: Progress) -> Self::Output {
        let files = self.files();
        let assignment =
            Assignment { revision: self.revision, ..assignment(&self.draft, &files, &compile(&files)?)? };
        let (for_students, for_teacher) = format::pack(&assignment.for_students())
            .zip(format::pack(&assignment))
            .ok_or("The cases and what they print are too large: the limit is 2 MB in all.")?;
        Ok(MadeAssignment { warnings: warnings(&assignment, &files), assignment, for_students, for_teacher })
    }
}

impl MakeAssignment {
    pub(super) fn files(&self) -> Vec<SourceFile> {
        let text = self.draft.reference.clone();
        vec![SourceFile { name: name_for_typed(&text, self.draft.class_name().unwrap_or_default()), text }]
    }
}

fn compile(files: &[SourceFile]) -> Result<Program, String> {
    if files[0].text.trim().is_empty() {
        return Err("Paste a reference solution first.".into());
    }
    sameseed_machine::compile(files).map_err(|refusal| {
        let fault = if refusal.is_unsupported() { "is not supported here" } else { "does not compile" };
        let first = refusal.diagnostics.first();
        let cause =
            first.map_or_else(String::new, |first| format!(" Line {}: {}", first.span.line, first.message));
        format!("The reference solution {fault}.{cause}")
    })
}

pub(super) fn assignment(
    draft: &Draft,
    files: &[SourceFile],
    solution: &Program,
) -> Result<Assignment, String> {
    if draft.title.chars().count() > MAX_TITLE || draft.task.len() > MAX_TEXT {
        return Err("That is too long: a title takes 100 characters, and a task 20 KB.".into());
    }
    let cases = cases::all(draft, solution)?;
    let solution_steps = cases.iter().map(|(_, trial)| trial.steps).max().unwrap_or_default();
    Ok(Assignment {
        id: draft.id.clone(),
        revision: 0,
        total: parse_total(&draft.total)?.unwrap_or(DEFAULT_TOTAL),
        title: Some(draft.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Assignment").into(),
        task: draft.task.trim().into(),
        cases: cases.into_iter().map(|(case, _)| case).collect(),
        cases_withheld: 0,
        comparison: settings::comparison(draft)?,
        other_order: None,
        rules: settings::rules(draft, files)?,
        marking: [Marking::Share, Marking::Rubric][chosen(&MARKINGS, &draft.marking)],
        help: [Help::Change, Help::Line, Help::Case][chosen(&HELPS, &draft.help)],
        time_limit: settings::time_limit(draft, solution_steps)?,
        solution_steps,
        solution_class: Some(source::stem(&files[0].name))
            .filter(|class| is_name(class))
            .unwrap_or_default()
            .into(),
        prescribes_draws: chosen(&DRAWS, &draft.draws) == 1,
    })
}

fn warnings(assignment: &Assignment, files: &[SourceFile]) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut calls: Vec<_> =
        assignment.cases.iter().flat_map(|case| &case.draws).map(|call| format!("`{call}`")).collect();
    calls.sort();
    calls.dedup();
    calls.truncate(4);
    if !calls.is_empty() {
        let calls = calls.join(", ").replace("`nextDouble()`", "`Math.random()`");
        warnings.push(match assignment.prescribes_draws {
            true => format!("A program passes only if it draws random numbers just as yours does. Say in the task what to call, and in which order: {calls}."),
            false => format!(
                "Your solution draws random numbers, with {calls}. A program that draws them in the same way is marked, \
                 and one with other results is left for you to mark. If the task says just how to draw them, choose that \
                 under “Random numbers”."
            ),
        });
    }
    let is_numeric = matches!(assignment.comparison, Comparison::Numbers(_));
    let is_empty = |case: &&Case| {
        case.expected.trim().is_empty() || is_numeric && numbers::all(&case.expected).is_empty()
    };
    if let Some(case) = assignment.cases.iter().find(is_empty) {
        warnings.push(format!(
            "In “{}” the reference prints nothing that is compared, so an empty program passes it.",
            case.name
        ));
    }
    let printed = assignment.cases.iter().flat_map(|case| numbers::all(&case.expected));
    if assignment.comparison == Comparison::Numbers(None)
        && let Some(tiny) =
            printed.into_iter().find(|number| number.value != 0.0 && number.value.abs() < TINY)
    {
        warnings.push(format!(
            "Your solution prints `{}`, so a program that prints 0 there fails. If 0 is right too, give a tolerance.",
            tiny.text
        ));
    }
    let rounds = ["%.1f", "%.0f", "\"0.0\"", "\"#.#\"", "Math.round"]
        .iter()
        .any(|rounding| files[0].text.contains(rounding));
    if rounds && assignment.comparison == Comparison::Numbers(None) {
        warnings.push("Your solution rounds, so a program that shows more decimals fails. Say in the task how to round, or give a tolerance.".into());
    }
    let words = |case: &Case| {
        case.expected
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 1)
            .map(String::from)
            .collect::<BTreeSet<_>>()
    };
    if is_numeric
        && let Some(word) =
            assignment.cases.windows(2).find_map(|pair| (&words(&pair[0]) ^ &words(&pair[1])).pop_first())
    {
        warnings.push(format!(
            "Your solution prints “{word}” in some cases only, but words are not compared. If that is part of the answer, choose another comparison."
        ));
    }
    if ["currentTimeMillis", "nanoTime", ".now("].iter().any(|call| files[0].text.contains(call)) {
        warnings.push("Your solution reads the clock. When a program is checked, it is always noon on 1 September 2025.".into());
    }
    let report = check(assignment, files);
    let broken = report.rules.iter().filter(|rule| rule.finding.is_some());
    warnings.extend(broken.map(|rule| format!("The reference itself breaks a rule: {}", rule.rule)));
    warnings
}
