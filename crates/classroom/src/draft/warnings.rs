//! Warns the teacher of what could make an assignment's marks unfair, or its checks weak.

use std::collections::BTreeSet;

use sameseed_compiler::source::SourceFile;

use crate::assignment::{Assignment, Call, Case, CaseKind, Comparison, Ending, Report, comparison::numbers};

/// A number that is smaller than this, but not 0, may be a rounding error that stands for 0.
const TINY: f64 = 1e-12;
const MIN_FOR_ANSWERS: usize = 3;

/// `report` is the check of the solution, which is in `files`.
pub fn all(assignment: &Assignment, files: &[SourceFile], report: &Report) -> Vec<String> {
    let (mut warnings, source) = (Vec::new(), files.iter().map(|file| &*file.text).collect::<String>());
    let runs: Vec<_> = assignment.cases.iter().filter(|case| case.is_run()).collect();
    let mut calls: Vec<_> =
        assignment.cases.iter().flat_map(|case| &case.draws).map(|call| format!("`{call}`")).collect();
    calls.sort();
    calls.dedup();
    calls.truncate(4);
    if !calls.is_empty() {
        let calls = calls.join(", ").replace("`nextDouble()`", "`Math.random()`");
        warnings.push(match assignment.prescribes_draws {
            true => format!(
                "A program passes only if it gets its random numbers exactly as yours does. In \
                the task, tell students which calls to make, and in which order. Your solution uses \
                {calls}."
            ),
            false => format!(
                "Your solution gets random numbers from {calls}. A program with the same results passes, but \
                 one with different results is left for you to mark. If your task says exactly which calls \
                 to make, choose “Must be drawn as the task says” under “Random numbers”. Otherwise, press \
                 “Add a test for a random program” for a test that can mark every program."
            ),
        });
    }
    let is_numeric = matches!(assignment.comparison, Comparison::Numbers(_));
    let is_empty = |case: &&Case| {
        let prints = match &case.kind {
            CaseKind::Run(run) => run.written.is_empty(),
            kind => matches!(kind, CaseKind::Call(Call { ending: Ending::Prints, .. })),
        };
        prints && (case.expected.trim().is_empty() || is_numeric && numbers::all(&case.expected).is_empty())
    };
    if let Some(case) = assignment.cases.iter().find(is_empty) {
        warnings.push(format!(
            "In “{}” your solution prints nothing that we compare, so even an empty program passes it. \
             Change that check, or choose another comparison.",
            case.name
        ));
    }
    let printed = runs.iter().flat_map(|case| numbers::all(&case.expected));
    if assignment.comparison == Comparison::Numbers(None)
        && let Some(tiny) =
            printed.into_iter().find(|number| number.value != 0.0 && number.value.abs() < TINY)
    {
        warnings.push(format!(
            "Your solution prints `{}`, so a program that prints 0 there fails. If 0 is right too, fill in \
             “Tolerance”.",
            tiny.text
        ));
    }
    let rounds =
        ["%.1f", "%.0f", "\"0.0\"", "\"#.#\"", "Math.round"].iter().any(|rounding| source.contains(rounding));
    if rounds && assignment.comparison == Comparison::Numbers(None) {
        warnings.push(
            "Your solution rounds, so a program that shows more decimals fails. Say in the task \
            how to round, or fill in “Tolerance”."
                .into(),
        );
    }
    let words = |case: &Case| {
        case.expected
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 1)
            .map(String::from)
            .collect::<BTreeSet<_>>()
    };
    if is_numeric
        && let Some(word) = runs.windows(2).find_map(|pair| (&words(pair[0]) ^ &words(pair[1])).pop_first())
    {
        warnings.push(format!(
            "Your solution prints “{word}” in some cases only, but words are not compared. If that is part of the answer, choose another comparison."
        ));
    }
    if ["currentTimeMillis", "nanoTime", ".now(", "Calendar(", "Calendar.getInstance", "new Date()"]
        .iter()
        .any(|call| source.contains(call))
    {
        warnings.push(
            "Your solution reads the clock. While we check a program, its clock always says noon \
            on 1 September 2025, so make sure that the expected results make sense."
                .into(),
        );
    }
    if assignment.comparison == Comparison::Answers
        && (1..MIN_FOR_ANSWERS).contains(&runs.iter().filter(|case| !case.is_hidden).count())
    {
        warnings.push(format!(
            "With so few examples, we cannot tell which parts of the output are the \
            answers. Give at least {MIN_FOR_ANSWERS} example inputs, with different results."
        ));
    }
    let broken = report.rules.iter().filter(|rule| rule.finding.is_some());
    warnings.extend(broken.map(|rule| {
        format!("Your own solution breaks a rule, so change the solution or the rule. {}", rule.rule)
    }));
    warnings
}
