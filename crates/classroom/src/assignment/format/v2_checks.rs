//! The checks and the files of format 2.

use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

use super::v2::is_default;
use crate::assignment::{self as current, CaseKind, Materials, RunDetails, TestFile, TestName};

#[derive(Serialize, Deserialize)]
pub struct Check {
    name: String,
    hidden: bool,
    kind: CheckKind,
    #[serde(default, skip_serializing_if = "is_default")]
    group: String,
    /// It is left out if it is 1.
    #[serde(default, skip_serializing_if = "is_default")]
    points: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum CheckKind {
    Run {
        input: String,
        seed: i32,
        output: String,
        draws: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        typed_at: Vec<usize>,
        #[serde(default, skip_serializing_if = "is_default")]
        arguments: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        files: Vec<File>,
        #[serde(default, skip_serializing_if = "is_default")]
        written: Vec<File>,
        #[serde(default, skip_serializing_if = "is_default")]
        phrases: Vec<String>,
    },
    Call {
        body: String,
        ending: Ending,
        seed: i32,
        expected: String,
        draws: Vec<String>,
    },
    Test {
        file: String,
        class: String,
        method: String,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    Returns,
    Prints,
    Throws,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct File {
    name: String,
    text: String,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Files {
    starter: Vec<File>,
    given: Vec<File>,
    tests: Vec<File>,
    hidden_tests: Vec<File>,
    classes: Vec<String>,
    /// Each is a name and a heading.
    signatures: Vec<(String, String)>,
}

fn stored(files: impl IntoIterator<Item = SourceFile>) -> Vec<File> {
    files.into_iter().map(|SourceFile { name, text }| File { name, text }).collect()
}

fn opened(files: Vec<File>) -> Vec<SourceFile> {
    files.into_iter().map(|File { name, text }| SourceFile { name, text }).collect()
}

impl From<Materials> for Files {
    fn from(Materials { starter, given, tests, classes, signatures }: Materials) -> Self {
        let (hidden, shown): (Vec<_>, Vec<_>) = tests.into_iter().partition(|test| test.is_hidden);
        let [tests, hidden_tests] =
            [shown, hidden].map(|tests| stored(tests.into_iter().map(|test| test.file)));
        let signatures =
            signatures.into_iter().map(|signature| (signature.name, signature.heading)).collect();
        Self { starter: stored(starter), given: stored(given), tests, hidden_tests, classes, signatures }
    }
}

impl From<Files> for Materials {
    fn from(Files { starter, given, tests, hidden_tests, classes, signatures }: Files) -> Self {
        let test_files =
            |files, is_hidden| opened(files).into_iter().map(move |file| TestFile { file, is_hidden });
        Self {
            starter: opened(starter),
            given: opened(given),
            tests: test_files(tests, false).chain(test_files(hidden_tests, true)).collect(),
            classes,
            signatures: signatures
                .into_iter()
                .map(|(name, heading)| current::Signature { name, heading })
                .collect(),
        }
    }
}

impl From<current::Case> for Check {
    fn from(case: current::Case) -> Self {
        let current::Case { name, kind, group, points, input, seeds, expected, typed_at, draws, is_hidden } =
            case;
        let kind = match kind {
            CaseKind::Run(RunDetails { arguments, files, written, phrases }) => {
                let (files, written) = (stored(files), stored(written));
                CheckKind::Run {
                    input,
                    seed: seeds[0],
                    output: expected,
                    draws,
                    typed_at,
                    arguments,
                    files,
                    written,
                    phrases,
                }
            }
            CaseKind::Call(current::Call { body, ending }) => {
                let ending = match ending {
                    current::Ending::Returns => Ending::Returns,
                    current::Ending::Prints => Ending::Prints,
                    current::Ending::Throws => Ending::Throws,
                };
                CheckKind::Call { body, ending, seed: seeds[0], expected, draws }
            }
            CaseKind::Test(TestName { file, class, method }) => CheckKind::Test { file, class, method },
        };
        Self { name, hidden: is_hidden, kind, group, points: Some(points).filter(|&points| points != 1.0) }
    }
}

impl From<Check> for current::Case {
    fn from(Check { name, hidden, kind, group, points }: Check) -> Self {
        let case = Self { name, is_hidden: hidden, group, points: points.unwrap_or(1.0), ..Self::default() };
        match kind {
            CheckKind::Run { input, seed, output, draws, typed_at, arguments, files, written, phrases } => {
                let details =
                    RunDetails { arguments, files: opened(files), written: opened(written), phrases };
                Self {
                    kind: CaseKind::Run(details),
                    input,
                    seeds: vec![seed],
                    expected: output,
                    typed_at,
                    draws,
                    ..case
                }
            }
            CheckKind::Call { body, ending, seed, expected, draws } => {
                let ending = match ending {
                    Ending::Returns => current::Ending::Returns,
                    Ending::Prints => current::Ending::Prints,
                    Ending::Throws => current::Ending::Throws,
                };
                Self {
                    kind: CaseKind::Call(current::Call { body, ending }),
                    seeds: vec![seed],
                    expected,
                    draws,
                    ..case
                }
            }
            CheckKind::Test { file, class, method } => {
                Self { kind: CaseKind::Test(TestName { file, class, method }), ..case }
            }
        }
    }
}
