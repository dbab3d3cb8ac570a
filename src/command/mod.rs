//! The `sameseed` command, which runs Java programs, their tests and labs in a terminal.

mod files;
mod lab;
mod run;
mod terminal;
mod test;

use std::{env, ffi::OsString, process::ExitCode};

use clap::Parser;

/// Runs Java programs and Sameseed's labs in a terminal, with no JDK.
#[derive(Parser)]
#[command(name = "sameseed", version)]
enum Command {
    /// Compile and run a Java program, as `java` would
    Run(run::Options),
    /// Run JUnit tests
    Test(test::Options),
    /// Run a lab, such as Guess, with typed or piped input
    Lab(lab::Options),
}

pub fn main() -> ExitCode {
    execute(env::args_os().skip(1).collect())
}

/// Runs one subcommand with this process's arguments, for an example that stands for it.
pub fn subcommand(name: &str) -> ExitCode {
    execute([name.into()].into_iter().chain(env::args_os().skip(1)).collect())
}

fn execute(arguments: Vec<OsString>) -> ExitCode {
    // A Java program may itself exit with 2, the usual status for wrong arguments, so `run` has another.
    let is_run = arguments.first().is_some_and(|name| name == "run" || name == "test");
    match Command::try_parse_from(["sameseed".into()].into_iter().chain(arguments)) {
        Ok(Command::Run(options)) => run::main(&options),
        Ok(Command::Test(options)) => test::main(&options),
        Ok(Command::Lab(options)) => lab::main(&options),
        Err(error) if is_run && error.use_stderr() => {
            _ = error.print();
            ExitCode::from(terminal::WRONG_ARGUMENTS)
        }
        Err(error) => error.exit(),
    }
}
