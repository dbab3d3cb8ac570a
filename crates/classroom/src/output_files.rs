//! Reads dropped files and zips as outputs of Guess, and pairs each with its input. The limits are checked before
//! anything is unpacked.

use std::collections::BTreeMap;

use sameseed_base::{
    encoding,
    job::{Job, Progress},
};
use serde::{Deserialize, Serialize};

use super::{
    archive,
    intake::{IntakeError, MAX_FILES, MAX_TOTAL, Quota, Upload, file_name, is_junk, is_zip},
    output_check::{MAX_TEXT, OutputReport, TOO_LARGE, check_paste},
};

/// Headers make a zip of small files larger than its contents.
const MAX_ZIP_OVERHEAD: u64 = 4 << 20;
const UNREADABLE: &str = "The file could not be opened. Choose it again.";

/// A file's path, and its text or a sentence that says why there is none.
pub type NamedText = (String, Result<String, String>);

/// A program's output, with its input if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutputFile {
    pub name: String,
    pub text: Result<String, String>,
    pub input: String,
}

impl OutputFile {
    /// Pairs outputs with inputs. `NAME.in` is the input of every other `NAME.*`, and one in the same folder is
    /// preferred.
    pub fn pair(files: Vec<NamedText>) -> Result<Vec<Self>, IntakeError> {
        let (inputs, outputs): (Vec<NamedText>, _) = files.into_iter().partition(|(name, _)| is_input(name));
        // Sort by name and then by path, so that inputs with the same name are next to each other.
        let key = |path: &str| (file_name(&stem(path)).to_string(), stem(path));
        let index: BTreeMap<_, &NamedText> = inputs.iter().map(|input| (key(&input.0), input)).collect();
        let paired = |(name, text): NamedText| {
            let key = key(&name);
            let namesake =
                index.range((key.0.clone(), String::new())..).next().filter(|(other, _)| other.0 == key.0);
            match index.get(&key).or(namesake.map(|(_, input)| input)) {
                Some((_, Ok(input))) => Self { name, text, input: input.clone() },
                Some((path, Err(cause))) => {
                    let text = text.and(Err(format!("Its input file, {path}, could not be read. {cause}")));
                    Self { name, text, input: String::new() }
                }
                None => Self { name, text, input: String::new() },
            }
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

    /// False if it already has an input, either from a file or in a grader's launch line.
    pub fn may_need_input(&self) -> bool {
        self.input.is_empty() && self.text.as_ref().is_ok_and(|text| !text.starts_with("$ java Guess <<<"))
    }

    pub fn report(&self) -> OutputReport {
        self.text
            .as_ref()
            .map_or_else(|reason| OutputReport::cant_tell(reason), |text| check_paste(text, &self.input))
    }
}

/// The path in lower case, without the `.txt` that an editor may add to a name such as `a.in`.
fn tidied(path: &str) -> String {
    let path = path.to_lowercase();
    let is_doubled = |rest: &&str| [".in", ".out", ".ans"].iter().any(|ending| rest.ends_with(ending));
    path.strip_suffix(".txt").filter(is_doubled).unwrap_or(&path).into()
}

fn is_input(path: &str) -> bool {
    tidied(path).ends_with(".in")
}

fn stem(path: &str) -> String {
    let path = tidied(path);
    let ending = file_name(&path).rsplit_once('.').map_or(0, |(_, ending)| ending.len() + 1);
    path[..path.len() - ending].into()
}

impl Job for OutputFile {
    const NAME: &'static str = "check";
    type Output = OutputReport;

    fn run(self, _: Progress) -> OutputReport {
        self.report()
    }
}

/// Refuses a drop by its files' names and sizes, before the page reads any of them.
pub fn check_drop(files: &[(String, u64)]) -> Result<(), IntakeError> {
    let files = || files.iter().filter(|(name, _)| !is_junk(name));
    let bytes: u64 = files().filter(|(name, size)| is_worth_reading(name, *size)).map(|(_, size)| size).sum();
    match files().count() {
        count if count > MAX_FILES => Err(IntakeError::TooManyFiles),
        _ if bytes > MAX_TOTAL + MAX_ZIP_OVERHEAD => Err(IntakeError::TooLarge),
        _ => Ok(()),
    }
}

pub fn is_worth_reading(name: &str, size: u64) -> bool {
    is_zip(name) || size <= MAX_TEXT as u64
}

#[derive(Serialize, Deserialize)]
pub struct ReadUploads(pub Vec<Upload>);

impl Job for ReadUploads {
    const NAME: &'static str = "read-uploads";
    type Output = Result<Vec<OutputFile>, IntakeError>;

    fn run(self, _: Progress) -> Self::Output {
        let mut quota = Quota::default();
        let mut listed = Vec::new();
        for upload in self.0.iter().filter(|upload| !is_junk(&upload.name)) {
            let entries = match &upload.bytes {
                Some(zip) if is_zip(&upload.name) => Some(archive::entries(zip, &mut quota)?),
                bytes => quota.add(bytes.as_ref().map_or(0, Vec::len) as u64).map(|()| None)?,
            };
            listed.push((upload, entries));
        }

        let mut files = Vec::new();
        for (Upload { name, size, bytes }, entries) in listed {
            match bytes.as_ref().zip(entries) {
                Some((zip, entries)) => files.extend(entries.iter().map(|entry| {
                    (
                        entry.name.clone(),
                        text_of(entry.size, || {
                            entry.unpack(zip).map_err(|error| format!("This file {}.", error.clause()))
                        }),
                    )
                })),
                None => files.push((name.clone(), text_of(*size, || bytes.clone().ok_or(UNREADABLE.into())))),
            }
        }
        OutputFile::pair(files)
    }
}

fn text_of(size: u64, read: impl FnOnce() -> Result<Vec<u8>, String>) -> Result<String, String> {
    if size > MAX_TEXT as u64 {
        return Err(TOO_LARGE.into());
    }
    Ok(encoding::decode(&read()?).text)
}
