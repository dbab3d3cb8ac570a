//! Runs a lab in the terminal, typed or piped: `cargo run --example lab -- array seed=42`.
//! The seed and the settings have the names that they have in a link.
//!
//! Standard output gets only what the program prints, as with Java; refusals go to standard error.

use std::{
    env,
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use sameseed_labs::{Form, InputError, Lab, Run, Setup, experiment::Experiment};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let setup = match read_arguments(&arguments) {
        Ok(setup) => setup,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::from(2);
        }
    };
    match converse(Run::with(setup.clone())) {
        Ok(()) => {
            if let Some(experiment) = Experiment::of(&setup).filter(|experiment| experiment.runs > 0) {
                println!("\n{}", experiment.summary(&experiment.roll(&mut |_| ())));
            }
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("\n{error}");
            ExitCode::FAILURE
        }
    }
}

fn read_arguments(arguments: &[String]) -> Result<Setup, Box<dyn Error>> {
    let lab = arguments.first().and_then(|name| Lab::named(name)).ok_or_else(usage)?;
    let mut setup = Setup::new(lab);
    let mut texts = vec![None; lab.parameters().len()];
    for argument in &arguments[1..] {
        let (name, value) = argument.split_once('=').ok_or_else(usage)?;
        if name == "seed" && lab.is_seeded() {
            setup.seed = Some(value.parse()?);
        } else {
            let index =
                lab.parameters().iter().position(|parameter| parameter.name == name).ok_or_else(usage)?;
            texts[index] = Some(value.into());
        }
    }
    Ok(setup.with_parameters(&texts)?)
}

fn usage() -> String {
    let mut usage = String::from("usage: lab NAME [PART=VALUE]...\nThe labs, with their parts and defaults:");
    for lab in Lab::ALL {
        usage += &format!("\n  {}{}", lab.name(), if lab.is_seeded() { " seed=0" } else { "" });
        for parameter in lab.parameters() {
            usage += &format!(" {}={}", parameter.name, parameter.default);
        }
    }
    usage
}

fn converse(mut run: Run) -> io::Result<()> {
    let mut lines = io::stdin().lines();
    let mut stdout = io::stdout();
    let mut shown = 0;
    loop {
        let printed = run.whole_text(Form::Piped);
        stdout.write_all(&printed.as_bytes()[shown..])?;
        stdout.flush()?;
        shown = printed.len();
        if run.is_finished() {
            return Ok(());
        }
        let line = lines.next().ok_or_else(|| {
            io::Error::other(
                "The input ended before the program did. Java would throw NoSuchElementException here.",
            )
        })??;
        match run.enter(&line) {
            Ok(()) | Err(InputError::Blank) => {}
            Err(error @ InputError::TooManyLines) => return Err(io::Error::other(error)),
            Err(error) => eprintln!("{error}"),
        }
    }
}
