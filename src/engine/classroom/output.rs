//! One file to check, paired with its input.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    check::{Report, check},
    intake::{IntakeError, file_name},
};
use crate::engine::job::{Job, Progress};

/// A file's path, and its text or a sentence that says why there is none.
pub type File = (String, Result<String, String>);

/// A program's output, with its input if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Output {
    pub name: String,
    pub text: Result<String, String>,
    pub input: String,
}

impl Output {
    /// `NAME.in` is not an output but the input of every other `NAME.*`, in its own folder first.
    pub fn pair(files: Vec<File>) -> Result<Vec<Self>, IntakeError> {
        let (inputs, outputs): (Vec<File>, _) =
            files.into_iter().partition(|(name, _)| name.ends_with(".in"));
        // By name and then by path, so that namesakes stand together.
        let index: BTreeMap<(&str, &str), &str> = (inputs.iter())
            .map(|(name, text)| ((file_name(stem(name)), stem(name)), text.as_deref().unwrap_or("")))
            .collect();
        let paired = |(name, text): File| {
            let (case, path) = (file_name(stem(&name)), stem(&name));
            let namesake = index.range((case, "")..).next().filter(|((other, _), _)| *other == case);
            let input = index.get(&(case, path)).or(namesake.map(|(_, input)| input));
            Self { input: input.copied().unwrap_or("").into(), name, text }
        };
        if outputs.is_empty() {
            Err(IntakeError::NoOutputs)
        } else {
            Ok(outputs.into_iter().map(paired).collect())
        }
    }

    /// A copy that falls back on `input` if it has none of its own.
    pub fn or_input(&self, input: &str) -> Self {
        let mut output = self.clone();
        if output.input.is_empty() {
            output.input = input.into();
        }
        output
    }

    pub fn report(&self) -> Report {
        self.text.as_ref().map_or_else(|reason| Report::cant_tell(reason), |text| check(text, &self.input))
    }
}

fn stem(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

impl Job for Output {
    const NAME: &'static str = "check";
    type Output = Report;

    fn run(self, _: Progress) -> Report {
        self.report()
    }
}
