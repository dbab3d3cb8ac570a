//! A program with its input, and the files that hold them.
//!
//! In a file, a line `//// NAME` begins a program, whose source is `Main.java`. Within a program,
//! `//// file PATH` begins another source file, `//// data PATH` begins a data file, `//// input` begins its standard
//! input, and `//// argument TEXT` adds an argument.

use std::{fs, path::Path};

use sameseed_compiler::source::SourceFile;

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub files: Vec<SourceFile>,
    pub input: String,
    pub arguments: Vec<String>,
    /// Each data file's path and text.
    pub data: Vec<(String, String)>,
}

impl Case {
    /// Saves the source and data files in a folder.
    pub fn save(&self, folder: &Path) {
        let sources = self.files.iter().map(|file| (&file.name, &file.text));
        for (name, text) in sources.chain(self.data.iter().map(|(name, text)| (name, text))) {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), text).unwrap();
        }
    }

    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let main = SourceFile { name: "Main.java".into(), text: text.into() };
        Self {
            name: name.into(),
            files: vec![main],
            input: String::new(),
            arguments: Vec::new(),
            data: Vec::new(),
        }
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
    let mut section = "";
    for line in text.split_inclusive('\n') {
        let case = cases.last_mut().unwrap();
        let Some(marker) = line.strip_prefix("//// ").map(str::trim_end) else {
            *match section {
                "input" => &mut case.input,
                "data" => &mut case.data.last_mut().unwrap().1,
                _ => &mut case.files.last_mut().unwrap().text,
            } += line;
            continue;
        };
        let rest;
        (section, rest) = marker.split_once(' ').unwrap_or((marker, ""));
        match section {
            "input" if rest.is_empty() => {}
            "file" if rest.ends_with(".java") => {
                case.files.push(SourceFile { name: rest.into(), text: String::new() })
            }
            "data" if rest.contains('.') => case.data.push((rest.into(), String::new())),
            "argument" if path.starts_with("folder/") => case.arguments.push(rest.into()),
            _ => {
                section = "";
                cases.push(Case::new(format!("{path}: {marker}"), ""));
            }
        }
    }
    for case in &mut cases {
        case.files.retain(|file| !file.text.is_empty());
    }
    cases.retain(|case| !case.files.is_empty());
    cases
}
