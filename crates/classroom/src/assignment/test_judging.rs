//! Finds how one test went, in the run of its whole file.

use sameseed_machine::{Failure as TestFailure, Outcome, Verdict};

use super::{
    TestName,
    comparison::excerpt,
    failure::{Failure, Fault, OUT_OF_MEMORY, abnormal_ending},
    trial::{TestRun, Trial},
};

/// The runs of a test. A parameterized or repeated test has several.
pub fn runs_of<'a>(trial: &'a Trial, test: &'a TestName) -> impl Iterator<Item = &'a TestRun> {
    trial.tests.iter().filter(|run| run.result.class == test.class && run.result.method == test.method)
}

/// Why a test did not pass, with the run that shows it if there is one. Returns `None` if it passed.
pub fn failure<'a>(
    trial: &'a Trial,
    test: &'a TestName,
    time_limit: u64,
) -> Option<(Failure, Option<&'a TestRun>)> {
    let has_not_passed = |run: &&TestRun| run.result.verdict != Verdict::Passed;
    let run = if runs_of(trial, test).next().is_some() {
        runs_of(trial, test).find(has_not_passed)?
    } else {
        // Something that prepares the class or the test's arguments has failed.
        let is_around =
            |run: &&TestRun| run.result.method.is_empty() && test.class.starts_with(&run.result.class);
        let Some(run) = trial.tests.iter().filter(is_around).find(has_not_passed) else {
            let not_run =
                Failure { fault: Fault::Unsupported, place: None, problem: "The test did not run.".into() };
            return Some((abnormal_ending(trial, time_limit, false).unwrap_or(not_run), None));
        };
        run
    };
    let (fault, place, problem) = match &run.result.verdict {
        Verdict::Passed => return None,
        Verdict::Failed(failed) => (fault_of(failed), failed.place, problem_of(failed)),
        Verdict::Uncompiled(error) => (Fault::Signature, None, error.message.clone()),
        Verdict::Skipped { reason } => {
            let reason =
                reason.as_deref().unwrap_or("One of its assumptions, such as an `assumeTrue`, was false.");
            (Fault::Difference, None, format!("The test was skipped. {reason}"))
        }
        Verdict::Unsupported { message, place } => {
            (Fault::Unsupported, *place, format!("Not supported here: {message}"))
        }
    };
    let invocation = run.result.is_invocation.then(|| format!("With {}: ", excerpt(&run.result.name)));
    Some((Failure { fault, place, problem: invocation.unwrap_or_default() + &problem }, Some(run)))
}

pub fn was_stopped(trial: &Trial) -> bool {
    let is_stopped = |run: &TestRun| matches!(&run.result.verdict, Verdict::Failed(failed) if fault_of(failed) == Fault::TimeLimit);
    trial.tests.iter().any(is_stopped) || matches!(trial.outcome, Outcome::Stopped { .. })
}

fn fault_of(failed: &TestFailure) -> Fault {
    match failed.exception.as_deref().and_then(|class| class.rsplit('.').next()) {
        None if failed.message.contains("System.exit") => Fault::Crash,
        None => Fault::TimeLimit,
        Some("OutOfMemoryError") => Fault::Memory,
        Some("StackOverflowError") => Fault::StackOverflow,
        Some(name) if name.contains("Assert") || name.contains("Failure") => Fault::Difference,
        Some(_) => Fault::Crash,
    }
}

fn problem_of(failed: &TestFailure) -> String {
    const MAX_LENGTH: usize = 400;
    match (fault_of(failed), &failed.exception, &failed.values) {
        (Fault::Memory, ..) => OUT_OF_MEMORY.into(),
        (_, None, _) => format!("{} {}", failed.message, failed.explanation.as_deref().unwrap_or_default()),
        (Fault::Difference, _, Some([expected, actual])) if expected != actual => {
            // JUnit 5 and JUnit 4 put the test's own message before these words.
            let own = failed.message.split_once("==> expected").or(failed.message.split_once("expected:"));
            let own: String =
                own.map_or("", |(own, _)| own.trim()).replace('`', "'").chars().take(MAX_LENGTH).collect();
            let stop = if own.is_empty() || own.ends_with(['.', '?', '!']) { "" } else { "." };
            format!("{own}{stop} It should give {}, but it gave {}.", excerpt(expected), excerpt(actual))
                .trim_start()
                .into()
        }
        (Fault::Difference, ..) => failed.summary().replace('`', "'").chars().take(MAX_LENGTH).collect(),
        _ => format!(
            "The program crashed with {}.",
            excerpt(failed.summary().trim_start_matches("java.lang."))
        ),
    }
}
