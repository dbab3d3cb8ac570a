//! `sameseed test`: JUnit tests in a terminal.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Limits, Outcome, Tally, TestResult, Verdict, compile_tests};

use super::{
    files::{self, Files},
    run::{Setup, exit_with},
    terminal::{self, OUTPUT_CLOSED, prefix, report, report_outcome},
};

const FAILED: i32 = 1;
const UNSUPPORTED: i32 = 69;
const NO_TESTS: &str = "There are no tests in these files. A test is a method with @Test. In JUnit 5 it returns void, and is not private or static.";

#[derive(clap::Args)]
pub struct Options {
    /// Also run the tests that have @Disabled or @Ignore
    #[arg(long)]
    disabled: bool,
    #[command(flatten)]
    setup: Setup,
    /// The .java files of the program and its tests, data files, and folders of either
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

pub fn main(options: &Options) -> ExitCode {
    exit_with(Files::read(&options.paths).and_then(|files| compile_and_test(&files, options)))
}

fn compile_and_test(files: &Files, options: &Options) -> Result<i32, String> {
    let sources = &files.sources;
    let program = match compile_tests(sources) {
        Ok(program) => program,
        Err(refusal) => {
            report(&refusal.diagnostics, sources);
            return Ok(refusal.exit_status());
        }
    };
    report(program.warnings(), sources);
    let mut run = options.setup.start(&program, files, Limits::for_each_test())?;
    run.close_input();
    if options.disabled {
        run.include_disabled_tests();
    }
    let mut tally = Tally::default();
    let ended = terminal::run_to_end(&mut run, |result| {
        tally.add(&result.verdict);
        described(result, sources)
    });
    let Ok(outcome) = ended else { return Ok(OUTPUT_CLOSED.into()) };
    report(run.warnings(), sources);
    if outcome != (Outcome::Finished { status: 0 }) {
        report_outcome(&outcome, sources);
        return Ok(outcome.exit_status());
    }
    if tally == Tally::default() {
        return Err(NO_TESTS.into());
    }
    if let Some(folder) = &options.setup.save {
        files::save(&run.written_files(), folder)?;
    }
    Ok(match writeln!(io::stdout(), "{tally}") {
        Err(_) => OUTPUT_CLOSED.into(),
        Ok(()) if tally.failed > 0 => FAILED,
        Ok(()) if tally.unsupported > 0 => UNSUPPORTED,
        Ok(()) => 0,
    })
}

/// A line for the test, and indented lines that say why it did not pass.
fn described(result: &TestResult, sources: &[SourceFile]) -> String {
    let (word, details) = match &result.verdict {
        Verdict::Passed => ("passed", String::new()),
        Verdict::Skipped { reason } => ("skipped", reason.clone().unwrap_or_default()),
        Verdict::Unsupported { message, place } => ("not supported", prefix(*place, sources) + message),
        Verdict::Uncompiled(error) => ("FAILED", prefix(Some(error.span.into()), sources) + &error.message),
        Verdict::Failed(failure) => {
            let (place, explanation) =
                (prefix(failure.place.or(result.place), sources), failure.explanation.as_deref());
            ("FAILED", format!("{place}{}\n{}", failure.summary(), explanation.unwrap_or_default()))
        }
    };
    let details: String = details.lines().map(|line| format!("    {line}\n")).collect();
    format!("{word:7} {}: {}\n{details}", result.class, result.title().replace(['\n', '\r'], " "))
}
