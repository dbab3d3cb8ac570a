//! What Java's `Random` gives for a seed and a list of calls, for any seeded assignment.

mod expression;
mod value;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::engine::{
    games::guess,
    java::{Random, scanner},
    job::{Job, Progress},
    seed::{Seed, SeedError},
    text::quoted,
};

pub const EXAMPLE: &str = "nextInt(100) + 1\nnextInt(6) + 1\nnextDouble()\nnextBoolean()";
pub const TIMES_RULE: &str = "a whole number from 1 to 500";
const MAX_VALUES: usize = 500;
const MAX_CALL_LENGTH: usize = 200;
pub const MAX_LIST_LENGTH: usize = 50_000;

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
}

/// [`replay`] as a job, with its count still as typed.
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

/// Makes the calls in `list`, all of them `times` times over, on one `new Random(seed)`.
pub fn replay(seed: i64, list: &str, times: usize) -> Result<Replay, String> {
    if list.len() > MAX_LIST_LENGTH {
        return Err("The list is too long: the limit is 50,000 characters.".into());
    }
    let calls = calls_in(list);
    if calls.is_empty() {
        return Err("There are no calls yet. Write one a line, such as nextInt(6) + 1.".into());
    }
    if calls.len() * times > MAX_VALUES {
        return Err("That is too many values: the limit is 500, counting repeats.".into());
    }

    let mut random = Random::new(seed);
    let mut replay = Replay::default();
    let mut body = String::new();
    let indent = if times > 1 { "            " } else { "        " };
    for round in 0..times {
        for &(line, call) in &calls {
            let evaluated = match call.len() {
                ..=MAX_CALL_LENGTH => expression::evaluate(call, &mut random),
                _ => Err("is too long: the limit is 200 characters"),
            };
            let evaluated =
                evaluated.map_err(|problem| format!("Line {line}: {} {problem}.", quoted(call)))?;
            if round == 0 {
                body.push_str(&format!("{indent}System.out.println({});\n", evaluated.java));
            }
            replay.needs_jdk_17 |= evaluated.needs_jdk_17;
            replay.values.push((evaluated.java.replace("random.", ""), evaluated.value.to_string()));
        }
    }
    if times > 1 {
        body = format!("        for (int i = 0; i < {times}; i++) {{\n{body}        }}\n");
    }
    replay.program = format!(
        "import java.util.Random;\n\npublic class Calls {{\n    public static void main(String[] args) {{\n        \
         Random random = new Random({seed}L);\n{body}    }}\n}}\n"
    );
    Ok(replay)
}

/// Each call with its line's number. Calls may be pasted from a program, as in `int roll = dice.nextInt(6) + 1;`.
fn calls_in(list: &str) -> Vec<(usize, &str)> {
    let mut calls = Vec::new();
    for (index, line) in list.trim_start_matches('\u{feff}').lines().enumerate() {
        let mut depth = 0;
        let ends_call = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            matches!(c, ';' | '\r') || c == ',' && depth == 0
        };
        for statement in line.split("//").next().unwrap_or(line).split(ends_call) {
            let is_declaration =
                |target: &str| target.chars().all(|c| c.is_alphanumeric() || " \t_".contains(c));
            let call = statement.split_once('=').filter(|(target, _)| is_declaration(target));
            let call = call.map_or(statement, |(_, call)| call).trim();
            if !call.is_empty() {
                calls.push((index + 1, call));
            }
        }
    }
    calls
}

/// The first ten positive seeds for which Guess has this secret, or why there are none.
pub fn seeds_for_secret(text: &str) -> Result<Vec<i32>, String> {
    match scanner::int(text.trim()) {
        Ok(secret @ 1..=100) => Ok((1..).filter(|&seed| guess::secret(seed) == secret).take(10).collect()),
        _ => Err(format!("The secret cannot be {}: it must be a whole number from 1 to 100.", quoted(text))),
    }
}
