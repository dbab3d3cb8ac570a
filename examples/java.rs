//! Runs a Java program in a terminal, as `java` would.

use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
    process,
    time::{Duration, SystemTime},
};

use sameseed_compiler::{
    diagnostic::{Diagnostic, Severity},
    source::{FileId, SourceFile},
};
use sameseed_machine::{Clock, Limit, Outcome, Place, Program, Run, Settings, Status, Stream, compile};

const USAGE: &str = "Usage: java [--seed N] [--clock MILLIS] [--check] FILE.java…";

/// Output is passed on after each step of this much.
const FUEL: u32 = 1_000_000;

struct Options {
    settings: Settings,
    only_checks: bool,
    files: Vec<SourceFile>,
}

fn main() {
    let options = options().unwrap_or_else(|message| {
        eprintln!("{message}");
        process::exit(64)
    });
    let program = compile(&options.files).unwrap_or_else(|refusal| {
        report(&refusal.diagnostics, &options.files);
        process::exit(refusal.exit_status())
    });
    report(program.warnings(), &options.files);
    if !options.only_checks {
        // It ends quietly once nothing reads its output.
        let Ok(outcome) = run(&program, options.settings) else { process::exit(74) };
        report_outcome(&outcome, &options.files);
        process::exit(outcome.exit_status());
    }
}

fn options() -> Result<Options, String> {
    let settings = Settings { seed: nanos_now(), ..Settings::default() };
    let mut options = Options { settings, only_checks: false, files: Vec::new() };
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let mut number = || {
            arguments
                .next()
                .and_then(|text| text.parse().ok())
                .ok_or(format!("{argument} needs a whole number."))
        };
        match argument.as_str() {
            "--seed" => options.settings.seed = number()?,
            "--clock" => options.settings.clock = Clock::Frozen(number()?),
            "--check" => options.only_checks = true,
            flag if flag.starts_with('-') => return Err(USAGE.into()),
            path => {
                options.files.push(read_file(Path::new(path)).map_err(|error| format!("{path}: {error}"))?)
            }
        }
    }
    if options.files.is_empty() { Err(USAGE.into()) } else { Ok(options) }
}

fn read_file(path: &Path) -> io::Result<SourceFile> {
    let text = String::from_utf8_lossy(&fs::read(path)?).into();
    Ok(SourceFile { name: path.file_name().unwrap_or_default().to_string_lossy().into(), text })
}

fn nanos_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as i64
}

fn run(program: &Program, settings: Settings) -> io::Result<Outcome> {
    let mut run = Run::new(program, settings);
    let mut out = io::BufWriter::new(io::stdout().lock());
    loop {
        run.set_time(nanos_now());
        let status = run.step(FUEL);
        for piece in run.take_output() {
            match piece.stream {
                Stream::Out => out.write_all(piece.text.as_bytes())?,
                Stream::Err => out.flush().and_then(|()| io::stderr().write_all(piece.text.as_bytes()))?,
            }
        }
        out.flush()?;
        match status {
            Status::Running => {}
            Status::Waiting { .. } => {
                let mut bytes = [0; 8192];
                match io::stdin().read(&mut bytes)? {
                    0 => run.close_input(),
                    count => run.give_input(&bytes[..count]),
                }
            }
            Status::Sleeping { millis } => std::thread::sleep(Duration::from_millis(millis)),
            Status::Ended(outcome) => return Ok(outcome),
        }
    }
}

fn report(diagnostics: &[Diagnostic], files: &[SourceFile]) {
    for Diagnostic { severity, span, message, advice } in diagnostics {
        let kind = match severity {
            Severity::Error => "error",
            Severity::Unsupported => "not supported",
            Severity::Warning => "warning",
        };
        eprintln!("{}{kind}: {message}", prefix(Some(Place { file: span.file, line: span.line }), files));
        advice.iter().for_each(|advice| eprintln!("    {advice}"));
    }
}

fn report_outcome(outcome: &Outcome, files: &[SourceFile]) {
    match outcome {
        Outcome::Finished { .. } => {}
        Outcome::Crashed(crash) => {
            eprint!("{}", crash.report);
            crash.meaning.iter().chain(&crash.advice).for_each(|sentence| eprintln!("    {sentence}"));
        }
        Outcome::Unsupported { message, place } => {
            eprintln!("{}not supported: {message}", prefix(*place, files))
        }
        Outcome::Stopped { limit, place, is_in_loop } => {
            let what = if *limit == Some(Limit::Output) { "output" } else { "steps" };
            let culprit = if *is_in_loop { "This loop" } else { "The program" };
            eprintln!("{}stopped: {culprit} reached the limit on {what}.", prefix(*place, files));
        }
    }
}

/// Such as `Guess.java:12: `.
fn prefix(place: Option<Place>, files: &[SourceFile]) -> String {
    let name = |FileId(index)| files.get(usize::from(index)).map_or("library", |file| &file.name);
    place.map_or(String::new(), |place| format!("{}:{}: ", name(place.file), place.line))
}
