//! An assignment's tests, in the formats that course sites and terminals run.

pub mod command;
mod moodle;

use sameseed_base::job::{self, FileJob};
use serde::{Deserialize, Serialize};

use super::{
    archive,
    assignment::{Assignment, Case, file_stem},
};

/// Where a pack keeps its assignment. Only the checker beside it reads this file, so it needs no version.
const ASSIGNMENT: &str = "grader/assignment.bin";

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
    pub fn file_name(self, assignment: &Assignment) -> String {
        match self {
            Self::Plain => assignment.file_stem() + "-tests.zip",
            Self::Gradescope => assignment.file_stem() + "-gradescope.zip",
            Self::Moodle => "vpl_evaluate.cases".into(),
        }
    }

    /// Why this format cannot check the assignment, if it cannot.
    pub fn obstacle(self, assignment: &Assignment) -> Option<&'static str> {
        if self == Self::Moodle { moodle::obstacle(assignment) } else { None }
    }

    /// Whether the pack carries the checker.
    pub fn needs_checker(self) -> bool {
        self != Self::Moodle
    }
}

/// The classroom worker's own files, as the page downloaded them.
#[derive(Default, Serialize, Deserialize)]
pub struct Checker {
    #[serde(with = "serde_bytes")]
    pub script: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub wasm: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct WritePack {
    pub format: Format,
    pub assignment: Assignment,
    pub checker: Checker,
}

impl FileJob for WritePack {
    const NAME: &'static str = "pack";

    fn write(self) -> Vec<u8> {
        let Self { format, assignment, checker } = self;
        let others: &[_] = match format {
            Format::Plain => &[("README.txt", include_str!("README.txt"))],
            Format::Gradescope => {
                &[("setup.sh", include_str!("setup.sh")), ("run_autograder", include_str!("run_autograder"))]
            }
            Format::Moodle => return moodle::cases(&assignment).into(),
        };
        let mut files: Vec<(String, Vec<u8>)> = vec![
            ("grade.mjs".into(), include_str!("grade.mjs").into()),
            ("grader/checker.mjs".into(), checker.script),
            ("grader/checker.wasm".into(), checker.wasm),
            (ASSIGNMENT.into(), job::encode(&assignment)),
        ];
        files.extend(others.iter().map(|&(name, text)| (name.into(), text.into())));
        for (stem, case) in
            case_stems(&assignment).into_iter().zip(assignment.cases.into_iter().filter(Case::is_run))
        {
            files.extend([
                (format!("{stem}.in"), case.input.into()),
                (format!("{stem}.ans"), case.expected.into()),
            ]);
        }
        archive::write(&files)
    }
}

/// The runs' file names, numbered so that they sort in order. Guess's names already have numbers.
fn case_stems(assignment: &Assignment) -> Vec<String> {
    let stem = |(number, name): (usize, String)| {
        let number = format!("{number:02}-");
        if name.starts_with(&number) { name } else { number + &name }
    };
    (1..)
        .zip(assignment.cases.iter().filter(|case| case.is_run()).map(|case| file_stem(&case.name)))
        .map(stem)
        .collect()
}
