//! `sameseed lab`: a lab in a terminal, typed or piped.
//!
//! Standard output gets only what the program prints, as with Java; refusals go to standard error.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use sameseed_base::text::quoted;
use sameseed_labs::{Form, InputError, Lab, Run, Setup, experiment::Experiment};

#[derive(clap::Args)]
#[command(after_help = list())]
pub struct Options {
    /// The lab, as its link names it
    name: String,
    /// Its seed and settings, as its link names them, such as seed=42
    #[arg(value_name = "SETTING=VALUE")]
    settings: Vec<String>,
}

pub fn main(options: &Options) -> ExitCode {
    let setup = match read_setup(options) {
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

fn read_setup(options: &Options) -> Result<Setup, Box<dyn Error>> {
    let lab = Lab::named(&options.name)
        .ok_or_else(|| format!("There is no lab called {}.\n\n{}", quoted(&options.name), list()))?;
    let mut setup = Setup::new(lab);
    let mut texts = vec![None; lab.parameters().len()];
    for setting in &options.settings {
        let unknown = || {
            format!("{} is not a setting of this lab. Try: sameseed lab {}", quoted(setting), example(lab))
        };
        let (name, value) = setting.split_once('=').ok_or_else(unknown)?;
        if name == "seed" && lab.is_seeded() {
            setup.seed = Some(value.parse()?);
        } else {
            let index =
                lab.parameters().iter().position(|parameter| parameter.name == name).ok_or_else(unknown)?;
            texts[index] = Some(value.into());
        }
    }
    Ok(setup.with_parameters(&texts)?)
}

fn list() -> String {
    format!("The labs, with their settings and defaults:\n  {}", Lab::ALL.map(example).join("\n  "))
}

/// The lab's name, then each of its settings with its default.
fn example(lab: Lab) -> String {
    let mut example = format!("{}{}", lab.name(), if lab.is_seeded() { " seed=0" } else { "" });
    for parameter in lab.parameters() {
        example += &format!(" {}={}", parameter.name, parameter.default);
    }
    example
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
