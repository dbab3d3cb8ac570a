//! Shows what Java's `Random` gives for a seed and a list of calls, to help with any seeded assignment.

mod program;
mod statements;

use std::{fmt, str::FromStr};

use sameseed_base::{
    guess,
    job::{Job, Progress},
    scanner,
    seed::{Seed, SeedError},
    text::quoted,
};
use sameseed_compiler::{diagnostic::Severity, source::SourceFile};
use sameseed_machine::{Clock, Limits, Outcome, Run, Settings, Status};
use serde::{Deserialize, Serialize};

use self::{
    program::{Line, Written, about},
    statements::Statement,
};

pub const EXAMPLE: &str = "nextInt(100) + 1\nnextInt(6) + 1\nnextDouble()\nnextBoolean()";
pub const TIMES_RULE: &str = "a whole number from 1 to 500";
const MAX_VALUES: usize = 500;
const MAX_CALL_LENGTH: usize = 200;
pub const MAX_LIST_LENGTH: usize = 50_000;
/// The list runs again at every keystroke, so its limits are far lower than a program's.
const LIMITS: Limits = Limits { steps: 500_000, depth: 200, memory: 16 << 20, output: 100_000 };
const TOO_MANY: &str = "That is too many values: the limit is 500, counting repeats. Use fewer calls, or run \
    the list fewer times.";

pub fn parse_times(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|times| (1..=MAX_VALUES).contains(times))
}

/// A [`Seed`], or a number that only a `long` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LongSeed {
    Usual(Seed),
    Long(i64),
}

impl LongSeed {
    pub fn value(&self) -> i64 {
        match self {
            Self::Usual(seed) => seed.value().into(),
            Self::Long(value) => *value,
        }
    }
}

impl FromStr for LongSeed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(seed) => Ok(Self::Usual(seed)),
            Err(SeedError::NotAnInt(scanner::Mismatch { token, .. })) => {
                let digits = token.strip_suffix(['L', 'l']).unwrap_or(&token);
                scanner::long(digits).map(Self::Long).map_err(|mismatch| format!("The seed {mismatch}"))
            }
            Err(error) => Err(error.to_string()),
        }
    }
}

impl fmt::Display for LongSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual(seed) => seed.fmt(f),
            Self::Long(value) => value.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// Each call with its value as `println` shows it, in order.
    pub values: Vec<(String, String)>,
    /// A whole program that prints those values.
    pub program: String,
    pub needs_jdk_17: bool,
    /// How the list was interpreted wherever it was ambiguous. Code stands between backticks.
    pub notes: Vec<String>,
}

/// [`replay`] as a job. `times` is the text that the user typed.
#[derive(Serialize, Deserialize)]
pub struct ReplayCalls {
    pub seed: i64,
    pub list: String,
    pub times: String,
}

impl Job for ReplayCalls {
    const NAME: &'static str = "calls";
    type Output = Result<Replay, String>;

    fn run(self, _: Progress) -> Self::Output {
        let refusal =
            || format!("The list cannot run {} times: it must be {TIMES_RULE}.", quoted(&self.times));
        replay(self.seed, &self.list, parse_times(&self.times).ok_or_else(refusal)?)
    }
}

/// Writes a Java program that makes the calls in `list`, `times` times over, and runs it to get their values.
pub fn replay(seed: i64, list: &str, times: usize) -> Result<Replay, String> {
    if list.len() > MAX_LIST_LENGTH {
        return Err("The list is too long: the limit is 50,000 characters.".into());
    }
    let statements = statements::split(list);
    if statements.len() > 2 * MAX_VALUES {
        return Err(TOO_MANY.into());
    }
    if let Some(long) = statements.iter().find(|statement| statement.text.len() > MAX_CALL_LENGTH) {
        return Err(about(long, "is too long: the limit is 200 characters."));
    }
    let Written { lines, notes } = program::write(seed, &statements, times)?;
    let program = lines.iter().map(|line| format!("{}\n", line.java)).collect();
    let replay = run(Replay { program, notes, ..Replay::default() }, &lines)?;
    if replay.values.is_empty() && replay.notes.is_empty() {
        return Err("There are no calls yet. Write one on each line, such as nextInt(6) + 1.".into());
    }
    Ok(replay)
}

fn run(mut replay: Replay, lines: &[Line]) -> Result<Replay, String> {
    // An error in the lines that we add around the list, such as from an unclosed brace, is blamed on the statement
    // before it.
    let statement_at = |line: u32| lines.iter().take(line as usize).rev().find_map(|line| line.from);
    let refusal = |line: Option<u32>, problem: String| match line.and_then(statement_at) {
        Some(statement) => about(statement, &problem.replace('`', "")),
        None => format!("The list {}", problem.replace('`', "")),
    };

    let source = SourceFile { name: "Calls.java".into(), text: replay.program.clone() };
    let program = sameseed_machine::compile(&[source]).map_err(|refused| {
        let mut problems = refused.diagnostics.iter().filter(|found| found.severity != Severity::Warning);
        let first = problems.next().expect("a refusal has a cause");
        let verdict = if refused.is_unsupported() { "is not supported here" } else { "does not compile" };
        refusal(Some(first.span.line), format!("{verdict}. {}", first.message))
    })?;
    let settings =
        Settings { clock: Clock::Frozen(0), limits: LIMITS, records_draws: true, ..Settings::default() };
    let mut run = Run::new(&program, settings);
    run.refuse_files();
    run.close_input();
    let outcome = loop {
        if let Status::Ended(outcome) = run.step(u32::MAX) {
            break outcome;
        }
    };

    let mut printed = String::new();
    for piece in run.take_output() {
        for part in piece.text.split_inclusive('\n') {
            printed += part;
            if let Some(value) = printed.strip_suffix('\n') {
                let call = piece.place.and_then(|place| statement_at(place.line));
                replay.values.push((call.map(|call| call.text.clone()).unwrap_or_default(), value.into()));
                printed.clear();
            }
        }
    }
    if replay.values.len() > MAX_VALUES {
        return Err(TOO_MANY.into());
    }
    let (place, problem) = match outcome {
        Outcome::Finished { .. } => return Ok(with_draws(replay, &run.take_draws(), &statement_at)),
        Outcome::Crashed(crash) => (crash.place, format!("throws {}.", crash.chain[0].heading)),
        Outcome::Unsupported { message, place } => (place, format!("is not supported here. {message}")),
        Outcome::Uncompiled(error) => {
            (Some(error.span.into()), format!("does not compile. {}", error.message))
        }
        Outcome::Stopped { place, .. } => (
            place,
            "takes too long for this page. Check that its loop ends, \
            or run it on the Java page."
                .into(),
        ),
    };
    Err(refusal(place.map(|place| place.line), problem))
}

/// Adds what only the recorded draws can show: whether a call needs JDK 17, and which lines draw a value that is not
/// listed.
fn with_draws<'a>(
    mut replay: Replay,
    draws: &[sameseed_machine::Draw],
    statement_at: &dyn Fn(u32) -> Option<&'a Statement>,
) -> Replay {
    let mut lines_seen = Vec::new();
    for draw in draws {
        let is_old = draw.call.starts_with("nextInt(") || draw.call.ends_with("()");
        replay.needs_jdk_17 |= draw.call.contains(',') || !is_old;
        let Some(place) = draw.place.filter(|place| !lines_seen.contains(&place.line)) else { continue };
        lines_seen.push(place.line);
        if let Some(Statement { line, text }) = statement_at(place.line)
            && replay.values.iter().all(|(call, _)| call != text)
        {
            replay.notes.push(format!(
                "Line {line} also uses up a random number, but that number is not \
                shown in the list."
            ));
        }
    }
    replay.notes.dedup();
    replay
}

/// The first ten positive seeds for which Guess has this secret, or a message if the secret is invalid.
pub fn seeds_for_secret(text: &str) -> Result<Vec<i32>, String> {
    match scanner::int(text.trim()) {
        Ok(secret @ 1..=100) => Ok((1..).filter(|&seed| guess::secret(seed) == secret).take(10).collect()),
        _ => Err(format!("The secret cannot be {}: it must be a whole number from 1 to 100.", quoted(text))),
    }
}
