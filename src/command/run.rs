//! `sameseed run`: a Java program in a terminal.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, SystemTime},
};

use sameseed_base::encoding;
use sameseed_compiler::{
    diagnostic::{Diagnostic, Severity},
    source::{FileId, SourceFile},
};
use sameseed_machine::{Clock, Limit, Outcome, Place, Run, Settings, Status, Stream, compile};

pub const WRONG_ARGUMENTS: u8 = 64;
const OUTPUT_CLOSED: u8 = 74;

/// Output is passed on each time that the program has taken this many steps.
const FUEL: u32 = 1_000_000;
/// More than the compiler takes in any encoding, so that it can refuse a huge file without the rest being read.
const MAX_READ: u64 = 4 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Make Math.random() and new Random() draw as new Random(N) does
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Freeze the clock at this many milliseconds after 1970, and skip sleeping
    #[arg(long, value_name = "MILLIS", allow_negative_numbers = true)]
    clock: Option<i64>,
    /// Only compile the program
    #[arg(long)]
    check: bool,
    /// The program's .java files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn main(options: &Options) -> ExitCode {
    match options.files.iter().map(|path| read_file(path)).collect::<Result<Vec<_>, _>>() {
        // A shell sees only the low byte of a Java program's status too.
        Ok(files) => ExitCode::from(compile_and_run(&files, options) as u8),
        Err(message) => {
            eprintln!("{message}");
            ExitCode::from(WRONG_ARGUMENTS)
        }
    }
}

/// Gives the exit status.
fn compile_and_run(files: &[SourceFile], options: &Options) -> i32 {
    let program = match compile(files) {
        Ok(program) => program,
        Err(refusal) => {
            report(&refusal.diagnostics, files);
            return refusal.exit_status();
        }
    };
    report(program.warnings(), files);
    if options.check {
        return 0;
    }
    let settings = Settings {
        seed: options.seed.unwrap_or_else(nanos_now),
        clock: options.clock.map_or(Clock::Host, Clock::Frozen),
        ..Settings::default()
    };
    // It ends quietly once nothing reads its output, as in `sameseed run Main.java | head`.
    let mut run = Run::new(&program, settings);
    let Ok(outcome) = run_to_end(&mut run) else { return OUTPUT_CLOSED.into() };
    report(run.warnings(), files);
    report_outcome(&outcome, files);
    outcome.exit_status()
}

fn read_file(path: &Path) -> Result<SourceFile, String> {
    let shown = path.display();
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("java")) {
        return Err(format!(
            "{shown} is not a Java file. Name only files that end in .java: a program cannot be given data files or arguments."
        ));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_READ).read_to_end(&mut bytes))
        .map_err(|error| format!("{shown} could not be read: {error}."))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok(SourceFile { name, text: encoding::decode(&bytes).text })
}

fn nanos_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as i64
}

fn run_to_end(run: &mut Run) -> io::Result<Outcome> {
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
