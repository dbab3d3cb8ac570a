//! An assignment's tests, in the formats that graders read.

mod grader;
mod moodle;

use sameseed_base::job::FileJob;
use serde::{Deserialize, Serialize};

use super::{archive, assignment::Assignment};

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

    pub fn write(self, assignment: &Assignment) -> Vec<u8> {
        let others: &[_] = match self {
            Self::Plain => &[("README.txt", include_str!("README.txt"))],
            Self::Gradescope => {
                &[("setup.sh", include_str!("setup.sh")), ("run_autograder", include_str!("run_autograder"))]
            }
            Self::Moodle => return moodle::cases(assignment).into(),
        };
        let mut files = grader::files(assignment);
        files.extend(others.iter().map(|&(name, text)| (name.into(), text.into())));
        archive::write(&files)
    }
}

#[derive(Serialize, Deserialize)]
pub struct WritePack {
    pub format: Format,
    pub assignment: Assignment,
}

impl FileJob for WritePack {
    const NAME: &'static str = "pack";

    fn write(self) -> Vec<u8> {
        self.format.write(&self.assignment)
    }
}
