//! Compiles and runs a case on our machine, as `jdk.rs` does on the JDK.

use std::{env, sync::mpsc, thread, time::Duration};

use sameseed_compiler::{diagnostic::Severity, source::SourceFile};
use sameseed_machine::{Clock, Limits, Outcome, Program, Refusal, Run, Settings, Status, Stream};

use crate::{Answer, case::Case};

/// Far more than any case needs, even on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(60);

pub fn settings() -> Settings {
    let limits = Limits { steps: 200_000_000, ..Limits::default() };
    Settings { clock: Clock::Frozen(0), limits, ..Settings::default() }
}

pub fn compile(case: &Case) -> Answer {
    compile_and(case, |_, _| Answer::new("compiled", ""))
}

pub fn run(case: &Case) -> Answer {
    run_with(case, settings())
}

pub fn run_with(case: &Case, settings: Settings) -> Answer {
    compile_and(case, move |case, program| finish(&mut start(case, program, settings)))
}

/// A run that has been given the case's arguments, data files and input.
pub fn start(case: &Case, program: &Program, settings: Settings) -> Run {
    let mut run = Run::new(program, settings);
    run.set_arguments(case.arguments.clone());
    case.data.iter().for_each(|(name, text)| run.add_file(name, text.as_bytes()).unwrap());
    run.give_input(case.input.as_bytes());
    run.close_input();
    run
}

pub fn finish(run: &mut Run) -> Answer {
    let verdict = match advance(run) {
        Status::Ended(Outcome::Finished { status }) => format!("finished with {status}"),
        Status::Ended(Outcome::Crashed(crash)) => format!("crashed with {}", crash.chain[0].class),
        Status::Ended(Outcome::Unsupported { message, .. }) => {
            return Answer::new("unsupported", message);
        }
        Status::Ended(Outcome::Stopped { limit, .. }) => format!("stopped at {limit:?}"),
        status => panic!("{status:?}, with input closed and the clock frozen"),
    };
    Answer::new(verdict, printed(run))
}

/// Steps until the run waits or ends.
pub fn advance(run: &mut Run) -> Status {
    std::iter::repeat_with(|| run.step(100_000)).find(|status| *status != Status::Running).unwrap()
}

pub fn printed(run: &mut Run) -> String {
    run.take_output()
        .into_iter()
        .filter(|piece| piece.stream == Stream::Out)
        .map(|piece| piece.text)
        .collect()
}

/// Whether the engine panicked or hung.
pub fn has_failed(answer: &Answer) -> bool {
    answer.verdict.starts_with("failed")
}

pub fn compile_and(case: &Case, then: impl FnOnce(&Case, &Program) -> Answer + Send + 'static) -> Answer {
    build_and(case, sameseed_machine::compile, then)
}

/// The thread has the case's name, which a panic or an overflow of its stack prints.
pub fn build_and(
    case: &Case,
    build: fn(&[SourceFile]) -> Result<Program, Refusal>,
    then: impl FnOnce(&Case, &Program) -> Answer + Send + 'static,
) -> Answer {
    let (sender, receiver) = mpsc::channel();
    let thread = thread::Builder::new().name(case.name.clone()).stack_size(stack_size());
    let case = case.clone();
    let work = move || match build(&case.files) {
        Ok(program) => then(&case, &program),
        Err(refusal) => refused(&case, &refusal),
    };
    thread.spawn(move || sender.send(work())).unwrap();
    receiver.recv_timeout(TIMEOUT).unwrap_or_else(|error| match error {
        mpsc::RecvTimeoutError::Timeout => Answer::new("failed: it hung", ""),
        mpsc::RecvTimeoutError::Disconnected => Answer::new("failed: it panicked", ""),
    })
}

fn refused(case: &Case, refusal: &Refusal) -> Answer {
    let of = |severity| refusal.diagnostics.iter().filter(move |diagnostic| diagnostic.severity == severity);
    if refusal.is_unsupported() {
        let messages: Vec<_> = of(Severity::Unsupported).map(|lack| lack.message.as_str()).collect();
        return Answer::new("unsupported", messages.join(" "));
    }
    let first = of(Severity::Error).next().unwrap();
    let Some(file) = case.files.get(usize::from(first.span.file.0)) else {
        return Answer::new("failed: the library does not compile", format!("{first:?}"));
    };
    let place = format!("{}:{}", file.name, first.span.line);
    let advice = first.advice.as_deref().unwrap_or_default();
    Answer::new(format!("refused at {place}"), format!("{} {advice}", first.message))
}

/// The stack size that `build.rs` gives the worker.
fn stack_size() -> usize {
    let is_unoptimized = env::current_exe().unwrap().parent().unwrap().ends_with("debug/deps");
    if is_unoptimized { 16 << 20 } else { 4 << 20 }
}
