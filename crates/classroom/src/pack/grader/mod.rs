//! `Grade.java`, and the files that it reads. `java` runs only one source file, so its parts are joined here.

use std::{collections::BTreeSet, fmt::Write};

use crate::{
    assignment::{
        Assignment, Comparison, Marking, Rule, file_stem,
        rules::{KEYWORDS, NOT_A_HEADER},
    },
    submissions::LAYOUTS,
};

macro_rules! parts {
    ($($name:literal)*) => {
        [$(include_str!(concat!($name, ".java"))),*]
    };
}

/// Joins the grader's source files. `Grade` must come first, because `java` runs the first class in the file.
fn source() -> String {
    let parts = parts!(
        "Grade" "Reports" "Assignment" "Marker" "Examiner" "Trial" "Answers" "Numbers" "Compilation" "Usage" "Rules"
        "NewerJava" "Text" "Layouts" "Student" "Words" "Sent" "Finder" "Folders" "Owners" "Projects" "Table" "Roster"
        "Enrolment"
    );
    let (imports, code): (Vec<_>, Vec<_>) =
        parts.iter().flat_map(|part| part.lines()).partition(|line| line.starts_with("import "));
    let imports: BTreeSet<_> = imports.into_iter().collect();
    imports.into_iter().chain(code).flat_map(|line| [line, "\n"]).collect()
}

pub fn files(assignment: &Assignment) -> Vec<(String, String)> {
    let stems = stems(assignment);
    let mut files = vec![
        ("Grade.java".into(), source()),
        ("grader/assignment.properties".into(), properties(assignment, &stems)),
        ("grader/Launcher.java".into(), include_str!("Launcher.java").into()),
        ("grader/layouts.tsv".into(), LAYOUTS.into()),
        ("grader/not-a-header.tsv".into(), NOT_A_HEADER.into()),
    ];
    for (case, stem) in assignment.cases.iter().zip(stems) {
        files.extend([
            (format!("{stem}.in"), case.input.clone()),
            (format!("{stem}.ans"), case.expected.clone()),
        ]);
    }
    files
}

/// The cases' file names, numbered so that they sort in order. Guess's names already have numbers.
fn stems(assignment: &Assignment) -> Vec<String> {
    let stem = |(number, name): (usize, String)| {
        let number = format!("{number:02}-");
        if name.starts_with(&number) { name } else { number + &name }
    };
    (1..).zip(assignment.cases.iter().map(|case| file_stem(&case.name))).map(stem).collect()
}

fn properties(assignment: &Assignment, stems: &[String]) -> String {
    let mut text = String::new();
    let mut put = |key: &str, value: &str| {
        _ = writeln!(text, "{key}={}", value.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r"));
    };
    let (comparison, tolerance) = match assignment.comparison {
        Comparison::Numbers(tolerance) => ("Numbers".into(), tolerance),
        other => (format!("{other:?}"), 0.0),
    };
    put("comparison", &comparison);
    put("tolerance", &tolerance.to_string());
    put("rubric", &(assignment.marking == Marking::Rubric).to_string());
    put("main-class", &assignment.main_class());
    put("keywords", &KEYWORDS.join(" "));
    if let Some(order) = &assignment.other_order {
        put("order.lines", &joined(&order.lines));
        for (key, name) in ["order.first", "order.last"].into_iter().zip(order.prompts.iter().flatten()) {
            put(key, name);
        }
    }
    for (number, rule) in assignment.rules.iter().enumerate() {
        let (kind, term) = match rule {
            Rule::Named(class) => ("named", &**class),
            Rule::OpeningComment => ("opening-comment", ""),
            Rule::Uses(term) => ("uses", &**term),
            Rule::Avoids(term) => ("avoids", &**term),
            Rule::Once(term) => ("once", &**term),
        };
        put(&format!("rule.{number}"), kind);
        put(&format!("rule.{number}.term"), term);
        put(&format!("rule.{number}.text"), &rule.to_string().replace('`', ""));
    }
    for (case, stem) in assignment.cases.iter().zip(stems) {
        put(&format!("{stem}.seeds"), &joined(&case.seeds));
        put(&format!("{stem}.hidden"), &case.is_hidden.to_string());
        put(
            &format!("{stem}.draws"),
            &joined(&case.draws.iter().filter_map(|call| call.split('(').next()).collect::<Vec<_>>()),
        );
    }
    text
}

fn joined(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
