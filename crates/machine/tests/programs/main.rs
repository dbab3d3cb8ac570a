//! Whole Java programs, on our engine and on a real JDK. No expected output is stored: the JDK judges.
//!
//! | Variable | Effect |
//! |---|---|
//! | `PROGRAMS` | keeps the cases whose `run/folder/file.java: name` contains it |
//! | `GENERATED`, `MANGLED` | how many programs are generated or mangled, or which: `5000`, `17..18` |

mod assignments;
mod case;
mod cases;
mod collector;
mod engine;
mod extremes;
mod folder;
mod generated;
mod generator;
mod jdk;
mod junit;
mod lenient;
mod library;
mod mangled;
mod messages;
mod recompiled;
mod runs;
mod traps;

use std::{env, ops::Range};

use case::Case;

/// The result of compiling or running a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// How it ended, in the format of `Judge.java`.
    pub verdict: String,
    /// Standard output, or why the program is refused.
    pub output: String,
}

impl Answer {
    pub fn new(verdict: impl Into<String>, output: impl Into<String>) -> Self {
        Self { verdict: verdict.into(), output: output.into() }
    }

    pub fn is_refusal(&self) -> bool {
        self.verdict.starts_with("refused")
    }
}

impl std::fmt::Display for Answer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {:.300}", self.verdict, self.output.lines().last().unwrap_or_default())
    }
}

/// Each program must compile, and print and end as on the JDK.
pub fn assert_same_runs(cases: &[Case]) {
    assert_no_faults(cases.iter().zip(jdk::run(cases)).map(|(case, java)| (case, difference(case, &java))));
}

fn difference(case: &Case, java: &Answer) -> Option<String> {
    if java.is_refusal() || java.verdict.starts_with("failed") {
        return Some(format!("the case itself is faulty: {java}"));
    }
    let ours = engine::run(case);
    if ours.verdict != java.verdict {
        return Some(format!("JDK  {java}\n  ours {ours}"));
    }
    let lines = |answer: &Answer| {
        answer.output.split('\n').map(String::from).map(Some).chain([None]).collect::<Vec<_>>()
    };
    let (index, (java, ours)) =
        lines(java).into_iter().zip(lines(&ours)).enumerate().find(|(_, (a, b))| a != b)?;
    Some(format!("line {} of the output\n  JDK  {java:?}\n  ours {ours:?}", index + 1))
}

/// Reports every fault, not only the first.
pub fn assert_no_faults<'a>(results: impl Iterator<Item = (&'a Case, Option<String>)>) {
    let results: Vec<_> = results.collect();
    let faults: Vec<_> = results
        .iter()
        .filter_map(|(case, fault)| Some(format!("{}\n  {}\n", case.name, fault.as_ref()?)))
        .collect();
    assert!(faults.is_empty(), "\n{}{} of {} programs failed", faults.concat(), faults.len(), results.len());
}

/// The seeds that an environment variable asks for, or else the first `usual`.
pub fn seeds(variable: &str, usual: u64) -> Range<u64> {
    let Ok(asked) = env::var(variable) else { return 0..usual };
    let (start, end) = asked.split_once("..").unwrap_or(("0", &asked));
    start.parse().unwrap()..end.parse().unwrap()
}
