//! Recognises Guess's known wrong ways to draw the secret, for programs that no small edit fixes.

use sameseed_base::scanner;
use sameseed_labs::guess::SEED_PROMPT;

use crate::{
    assignment::{Basis, Finding, examiner::Examiner},
    output_check::{Certainty, Mistake, PipedRun, check_runs},
};

const WAYS_TO_DRAW: [Mistake; 6] = [
    Mistake::NoPlusOne,
    Mistake::WrongBound,
    Mistake::ExtraDraw,
    Mistake::ScaledDouble,
    Mistake::Remainder,
    Mistake::RedrawnEachGuess,
];

/// Looks for a known wrong formula that reproduces all of the program's runs, and reports it at the line of the first
/// draw.
pub(super) fn mistake(examiner: &Examiner) -> Option<Finding> {
    examiner.cases.first().filter(|case| case.is_run() && case.expected.starts_with(SEED_PROMPT))?;
    let (mut runs, mut place) = (Vec::new(), None);
    for case in examiner.cases.iter().take(10) {
        let trial = examiner.attempt(case).trial;
        let input = case.input.split_whitespace().map_while(|token| scanner::int(token).ok()).collect();
        runs.push(PipedRun { input, output: trial.output });
        place = place.or(trial.first_draw);
    }
    let found = check_runs(&runs).findings.into_iter().next()?;
    (found.certainty == Certainty::Proven && WAYS_TO_DRAW.contains(&found.mistake)).then_some(Finding {
        place: Some(place?),
        evidence: format!(
            "Line {} draws the secret, and every run plays as if it were drawn in another way.",
            place?.line
        ),
        advice: "Compare this line with how the task says to draw the secret.".into(),
        ..Finding::new(found.mistake.name(), found.mistake.title(), Basis::KnownFormula)
    })
}
