//! Sample student programs. The correct ones are in `tests/java/students`, and the wrong ones are made by
//! applying the edits in `mistakes.txt` there.

use std::fs;

pub const STYLES: [&str; 5] = ["while-loop", "do-while", "methods", "reader", "formatted"];

#[derive(Clone)]
pub struct Student {
    pub mistakes: Vec<String>,
    pub source: String,
}

pub struct Edit {
    pub mistake: String,
    changes: Vec<(String, String)>,
}

fn read(path: &str) -> String {
    fs::read_to_string(crate::repository_path("tests/java/students").join(path)).unwrap()
}

pub fn right(style: &str) -> Student {
    Student { mistakes: Vec::new(), source: read(&format!("{style}/Guess.java")) }
}

pub fn edits() -> Vec<Edit> {
    let unescaped =
        |text: &str| text.split("\\\\").map(|part| part.replace("\\n", "\n")).collect::<Vec<_>>().join("\\");
    let edit = |paragraph: &str| {
        let mut lines = paragraph.lines();
        let mistake = lines.next().unwrap().into();
        let changes = lines.map(|line| line.split_once(" => ").unwrap());
        Edit { mistake, changes: changes.map(|(old, new)| (unescaped(old), unescaped(new))).collect() }
    };
    read("mistakes.txt").split("\n\n").skip(1).map(edit).collect()
}

impl Student {
    /// Applies an edit. Returns `None` if the program lacks any text that the edit replaces.
    pub fn with(&self, edit: &Edit) -> Option<Self> {
        let mut student = self.clone();
        for (old, new) in &edit.changes {
            student.source = student.source.contains(old).then(|| student.source.replace(old, new))?;
        }
        student.mistakes.push(edit.mistake.clone());
        Some(student)
    }
}

/// The while-loop program with the first edit that makes this mistake.
pub fn wrong(mistake: &str) -> Student {
    right("while-loop").with(edits().iter().find(|edit| edit.mistake == mistake).unwrap()).unwrap()
}
