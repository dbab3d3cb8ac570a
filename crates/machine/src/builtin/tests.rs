//! The native methods of the test runner: limits on a test, and reporting its result.

use crate::{
    Failure, Limit, MAX_FOLDER_BYTES, MAX_FOLDER_ENTRIES, Outcome, TestResult, Verdict,
    machine::internal_error,
    native::{Machine, Natives, Ref, Result, Text},
};

/// A longer message or value is cut, so that a test cannot flood its host.
const MAX_TEXT: usize = 10_000;

pub fn bind(natives: &mut Natives) {
    natives.bind("guardTest(Throwable)", Machine::guard_test);
    natives.bind("guardTimeout(Throwable,long)", Machine::guard_timeout);
    natives.bind("removeGuard()", Machine::remove_guard);
    natives.bind("runsDisabled()", |machine: &mut Machine| machine.runs_disabled_tests);
    natives.bind("passed()", |machine: &mut Machine, this: Ref| report(machine, this, Verdict::Passed));
    natives.bind("skipped(String)", |machine: &mut Machine, this: Ref, reason: Option<Text>| {
        report(
            machine,
            this,
            Verdict::Skipped { reason: reason.map(shortened).filter(|reason| !reason.is_empty()) },
        )
    });
    natives.bind("failed(Throwable,String,String,String)", failed);
    natives.bind("interrupted()", |machine: &mut Machine, this: Ref| {
        let verdict = interrupted(machine).ok_or_else(internal_error)?;
        report(machine, this, verdict)
    });
}

fn shortened(text: Text) -> String {
    if text.len() > MAX_TEXT { format!("{}…", Text::from(&text[..MAX_TEXT])) } else { text.to_string() }
}

fn report(machine: &mut Machine, this: Ref, verdict: Verdict) -> Result<()> {
    let text = |name| machine.field(this, name).map(shortened);
    let result = TestResult {
        class: text("className")?,
        method: text("method")?,
        name: text("name")?,
        is_invocation: machine.field(this, "isInvocation")?,
        place: machine.image.entries[machine.field::<i32>(this, "entry")? as usize].place,
        verdict,
    };
    machine.test_results.push(result);
    // The host then gets each test's output before its result, and not mixed with the next test's.
    machine.end_step();
    Ok(())
}

fn failed(
    machine: &mut Machine,
    this: Ref,
    thrown: Ref,
    message: Text,
    expected: Option<Text>,
    actual: Option<Text>,
) -> Result<()> {
    let crash = machine.crash(thrown, String::new());
    let failure = Failure {
        exception: Some(machine.class_name(thrown)?.into()),
        message: shortened(message),
        values: expected.zip(actual).map(|(expected, actual)| [expected, actual].map(shortened)),
        place: crash.place,
        explanation: crash.meaning.zip(crash.advice).map(|(meaning, advice)| format!("{meaning} {advice}")),
    };
    report(machine, this, Verdict::Failed(Box::new(failure)))
}

fn interrupted(machine: &Machine) -> Option<Verdict> {
    let limits = machine.settings.limits;
    let (message, place, advice) = match machine.interruption.clone()? {
        Outcome::Unsupported { message, place } => return Some(Verdict::Unsupported { message, place }),
        Outcome::Uncompiled(error) => return Some(Verdict::Uncompiled(error)),
        Outcome::Finished { status } => (
            format!("The program called `System.exit({status})` during this test."),
            None,
            "On a JDK, that ends all the tests. Return from the method instead.",
        ),
        Outcome::Stopped { limit, place, is_in_loop } => (
            match limit? {
                Limit::Steps => "This test did not finish within its limit on steps.".into(),
                Limit::Output => format!("This test printed more than {} KB.", limits.output >> 10),
                Limit::Files => format!(
                    "The files are at their limit of {} MB, or of {MAX_FOLDER_ENTRIES} files.",
                    MAX_FOLDER_BYTES >> 20
                ),
            },
            place,
            if is_in_loop {
                "Check that this loop's condition can become false."
            } else {
                "Look for a loop or a recursion that does not end."
            },
        ),
        Outcome::Crashed(_) => return None,
    };
    Some(Verdict::Failed(Box::new(Failure {
        message,
        place,
        explanation: Some(advice.into()),
        ..Failure::default()
    })))
}
