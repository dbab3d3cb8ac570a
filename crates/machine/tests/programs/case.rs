//! A program with its input, and the files that hold them.
//!
//! In a file, a line `//// NAME` begins a program, whose source is `Main.java`. Within a program,
//! `//// file PATH` begins another source file, and `//// input` begins its standard input.

use std::{fs, path::Path};

use sameseed_compiler::source::SourceFile;

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub files: Vec<SourceFile>,
    pub input: String,
}

impl Case {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let main = SourceFile { name: "Main.java".into(), text: text.into() };
        Self { name: name.into(), files: vec![main], input: String::new() }
    }
}

/// Every case in the folders of `tests/programs/KIND`.
pub fn read(kind: &str) -> Vec<Case> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries(&root.join(kind)).flat_map(|folder| entries(&folder)).collect();
    paths.sort();
    let parse_file = |path: &Path| {
        parse(&path.strip_prefix(&root).unwrap().to_string_lossy(), &fs::read_to_string(path).unwrap())
    };
    paths.iter().flat_map(|path| parse_file(path)).collect()
}

fn parse(path: &str, text: &str) -> Vec<Case> {
    let mut cases = vec![Case::new(path, "")];
    let mut is_input = false;
    for line in text.split_inclusive('\n') {
        let case = cases.last_mut().unwrap();
        match line.strip_prefix("//// ").map(str::trim_end) {
            None if is_input => case.input += line,
            None => case.files.last_mut().unwrap().text += line,
            Some(marker) => {
                is_input = marker == "input";
                if let Some(name) = marker.strip_prefix("file ").filter(|name| name.ends_with(".java")) {
                    case.files.push(SourceFile { name: name.into(), text: String::new() });
                } else if !is_input {
                    cases.push(Case::new(format!("{path}: {marker}"), ""));
                }
            }
        }
    }
    for case in &mut cases {
        case.files.retain(|file| !file.text.is_empty());
    }
    cases.retain(|case| !case.files.is_empty());
    cases
}
