//! One file to check, paired with its input.

use serde::{Deserialize, Serialize};

use super::{
    check::{Report, check},
    intake::{Refusal, file_name},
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
    pub fn pair(files: Vec<File>) -> Result<Vec<Self>, Refusal> {
        let (inputs, outputs): (Vec<File>, _) =
            files.into_iter().partition(|(name, _)| name.ends_with(".in"));
        // Sorted by name and then by folder, so that namesakes stand together.
        let mut index: Vec<((&str, &str), &str)> = Vec::new();
        for (name, text) in &inputs {
            let key = (file_name(stem(name)), stem(name));
            index.insert(index.partition_point(|input| input.0 < key), (key, text.as_deref().unwrap_or("")));
        }
        let paired = |(name, text): File| {
            let (case, path) = (file_name(stem(&name)), stem(&name));
            let first_from = |path| index.get(index.partition_point(|input| input.0 < (case, path)));
            let beside = first_from(path).filter(|input| input.0.1 == path);
            let input = beside.or(first_from("").filter(|input| input.0.0 == case));
            Self { input: input.map_or("", |input| input.1).into(), name, text }
        };
        if outputs.is_empty() {
            Err(Refusal::NoOutputs)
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

    pub fn size(&self) -> usize {
        self.text.as_ref().map_or(0, String::len) + self.input.len()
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
