//! Tests for Guess, in the formats that graders read.

mod cases;

pub use cases::{Case, cases};

use serde::{Deserialize, Serialize};

use super::archive;
use crate::engine::job::FileJob;

pub const USUAL_CASES: usize = 10;
pub const CASES_RULE: &str = "a whole number from 4 to 100";

pub fn parse_cases(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|count| (4..=100).contains(count))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Plain,
    Gradescope,
    Moodle,
}

impl Format {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Plain => "guess-tests.zip",
            Self::Gradescope => "guess-gradescope.zip",
            Self::Moodle => "vpl_evaluate.cases",
        }
    }

    pub fn write(self, cases: &[Case]) -> Vec<u8> {
        match self {
            Self::Plain => zip(cases, &[("README.txt", include_str!("README.txt"))]),
            Self::Gradescope => zip(
                cases,
                &[("setup.sh", include_str!("setup.sh")), ("run_autograder", include_str!("run_autograder"))],
            ),
            Self::Moodle => moodle(cases).into(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct WritePack {
    pub format: Format,
    pub seed: i32,
    pub cases: usize,
}

impl FileJob for WritePack {
    const NAME: &'static str = "pack";

    fn write(self) -> Vec<u8> {
        self.format.write(&cases(self.seed, self.cases))
    }
}

fn zip(cases: &[Case], others: &[(&str, &str)]) -> Vec<u8> {
    let mut files = vec![("Grade.java".into(), include_str!("Grade.java").into())];
    files.extend(others.iter().map(|&(name, text)| (name.into(), text.into())));
    for case in cases {
        files.push((format!("{}.in", case.name), case.input()));
        files.push((format!("{}.ans", case.name), case.answer()));
    }
    archive::write(&files)
}

/// VPL compares exactly only an output in double quotes, and then lets the last newline go.
/// It adds reductions up, so the cases share the 50% that the rubric takes for wrong output.
fn moodle(cases: &[Case]) -> String {
    let share = 500_000 / cases.len();
    let (percent, fraction) = (share / 10_000, share % 10_000);
    let written = |case: &Case| {
        let (name, input, answer) = (&case.name, case.input(), case.answer());
        format!(
            "case={name}\ngrade reduction={percent}.{fraction:04}%\ninput={input}output=\"{}\"\n",
            answer.trim_end()
        )
    };
    cases.iter().map(written).collect()
}
