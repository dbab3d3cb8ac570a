//! The model-written programs beside this file. In each file, `//// name` begins a program and `// <-` marks a mistake.

use std::{fs, path::Path};

use sameseed::engine::{classroom::assignment::Sheet, java::source::SourceFile, playground::Program};

pub struct Sample {
    pub sheet: Sheet,
    pub name: String,
    pub files: Vec<SourceFile>,
    pub marked_lines: Vec<u32>,
}

/// As the editor names a pasted program.
pub fn pasted(sheet: Sheet, source: &str) -> Vec<SourceFile> {
    Program::typed(source).sources(sheet.title())
}

pub fn samples(folder: &str) -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/assignments").join(folder);
    let mut samples = Vec::new();
    for sheet in Sheet::ALL {
        let text = fs::read_to_string(folder.join(sheet.name() + ".txt")).unwrap();
        for program in format!("\n{text}").split("\n//// ").skip(1) {
            let (name, source) = program.split_once('\n').unwrap();
            let marked = (1..).zip(source.lines()).filter(|(_, line)| line.contains("// <-"));
            let marked_lines = marked.map(|(number, _)| number).collect();
            samples.push(Sample { sheet, name: name.into(), files: pasted(sheet, source), marked_lines });
        }
    }
    samples
}
