//! `sameseed run`: a Java program in a terminal.

use std::{path::PathBuf, process::ExitCode};

use sameseed_machine::{Clock, Limits, Program, Run, Settings, compile};

use super::{
    files::{self, Files},
    terminal::{self, OUTPUT_CLOSED, WRONG_ARGUMENTS, report, report_outcome},
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: Setup,
    /// Only compile the program
    #[arg(long)]
    check: bool,
    /// The program's .java files, its data files, and folders of either
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// What main is given as args
    #[arg(value_name = "ARG", last = true)]
    arguments: Vec<String>,
}

/// The options that `run` and `test` share.
#[derive(clap::Args)]
pub struct Setup {
    /// Make Math.random() and new Random() draw as new Random(N) does
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Freeze the clock at this many milliseconds after 1970, and skip sleeping
    #[arg(long, value_name = "MILLIS", allow_negative_numbers = true)]
    clock: Option<i64>,
    /// Save the files that the program writes in this folder. Without it, nothing reaches the disk
    #[arg(long, value_name = "FOLDER")]
    pub save: Option<PathBuf>,
}

impl Setup {
    pub fn start(&self, program: &Program, files: &Files, limits: Limits) -> Result<Run, String> {
        let seed = self.seed.unwrap_or_else(terminal::nanos_now);
        let clock = self.clock.map_or(Clock::Host, Clock::Frozen);
        let mut run = Run::new(program, Settings { seed, clock, limits, ..Settings::default() });
        files.give_to(&mut run).map(|()| run)
    }
}

/// Runs a command that returns its exit status, or a message about its arguments.
pub fn exit_with(status: Result<i32, String>) -> ExitCode {
    // A shell sees only the low byte of a Java program's status too.
    ExitCode::from(status.map_or_else(
        |message| {
            eprintln!("{message}");
            WRONG_ARGUMENTS
        },
        |status| status as u8,
    ))
}

pub fn main(options: &Options) -> ExitCode {
    exit_with(Files::read(&options.files).and_then(|files| compile_and_run(&files, options)))
}

fn compile_and_run(files: &Files, options: &Options) -> Result<i32, String> {
    let sources = &files.sources;
    let program = match compile(sources) {
        Ok(program) => program,
        Err(refusal) => {
            report(&refusal.diagnostics, sources);
            return Ok(refusal.exit_status());
        }
    };
    report(program.warnings(), sources);
    if options.check {
        return Ok(0);
    }
    let mut run = options.setup.start(&program, files, Limits::default())?;
    run.set_arguments(options.arguments.clone());
    // It ends quietly once nothing reads its output, as in `sameseed run Main.java | head`.
    let Ok(outcome) = terminal::run_to_end(&mut run, |_| String::new()) else {
        return Ok(OUTPUT_CLOSED.into());
    };
    report(run.warnings(), sources);
    report_outcome(&outcome, sources);
    match (&options.setup.save, &run.written_files()[..]) {
        (_, []) => {}
        (Some(folder), written) => files::save(written, folder)?,
        (None, [first, others @ ..]) => {
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            eprintln!(
                "note: The program wrote {}{more}, in memory. To keep what it writes, add --save FOLDER.",
                first.name
            );
        }
    }
    Ok(outcome.exit_status())
}
