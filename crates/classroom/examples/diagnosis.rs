//! Measures diagnosis on folders of faulty programs. `docs/diagnosis.md` describes the folders and the figures.
//!
//! `cargo run --release -p sameseed-classroom --example diagnosis -- [--class] [--fixes] FOLDER...`

use std::{collections::BTreeMap, env, fs, path::Path, time::Instant};

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{Assignment, Basis, Verdict, check},
    diagnosis::{Diagnose, Diagnosis},
    draft::{Draft, MakeAssignment, split_files},
};
use sameseed_compiler::source::SourceFile;

const MARK: &str = "// <-";

fn main() {
    let (options, folders): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|word| word.starts_with("--"));
    let has = |option: &str| options.iter().any(|other| other == option);
    let mut counts = BTreeMap::<String, usize>::new();
    for folder in folders.iter().map(Path::new) {
        let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap_or_default();
        let draft = Draft {
            id: "own-measured".into(),
            reference: read("solution.java"),
            examples: read("examples.txt"),
            calls: read("calls.txt"),
            tests: read("tests.java"),
            comparison: read("comparison.txt").trim().into(),
            proposals: "none".into(),
            ..Draft::default()
        };
        let further = made(Draft { examples: read("further.txt"), ..draft.clone() })
            .ok()
            .filter(|_| !read("further.txt").is_empty());
        let right_files = if has("--class") { split_files(&draft.reference, "") } else { Vec::new() };
        let assignment = match made(draft) {
            Ok(assignment) => assignment.for_students(),
            Err(cause) => {
                println!("{}: {cause}", folder.display());
                continue;
            }
        };
        for set in ["one", "several"] {
            for program in format!("\n{}", read(&format!("{set}.txt"))).split("\n//// ").skip(1) {
                let (name, source) = program.split_once('\n').unwrap_or_default();
                let unmarked: Vec<_> = source.lines().filter_map(|line| line.split(MARK).next()).collect();
                let files = [SourceFile { name: main_file(source), text: unmarked.join("\n") }];
                let Some(case) = check(&assignment, &files).faulty_case() else {
                    *counts.entry(format!("{set}: left out, since no case fails")).or_default() += 1;
                    continue;
                };
                let start = Instant::now();
                let diagnosis =
                    Diagnose { right_files: right_files.clone(), ..Diagnose::new(&assignment, &files, case) }
                        .finish();
                let results = results(&diagnosis, source, further.as_ref());
                let finding = diagnosis
                    .finding
                    .as_ref()
                    .map(|finding| (&finding.mistake, finding.place.map(|place| place.line)));
                println!("{} {name}: {results:?} {finding:?} {:.1?}", folder.display(), start.elapsed());
                if let Some(fixed) = diagnosis.fixed.filter(|_| has("--fixes")) {
                    let lines = files[0].text.lines().zip(fixed[0].text.lines());
                    lines
                        .filter(|(old, new)| old != new)
                        .for_each(|(old, new)| println!("  - {}\n  + {}", old.trim(), new.trim()));
                }
                for result in ["programs"].into_iter().chain(results) {
                    *counts.entry(format!("{set}: {result}")).or_default() += 1;
                }
            }
        }
    }
    counts.iter().for_each(|(what, count)| println!("{count:5} {what}"));
}

fn made(draft: Draft) -> Result<Assignment, String> {
    MakeAssignment { draft, revision: 0 }.run(&mut |_| ()).map(|made| made.assignment)
}

fn main_file(source: &str) -> String {
    let after = source.split_once("public class ").map_or("Main", |(_, after)| after);
    after.chars().take_while(|&c| c.is_alphanumeric() || c == '_').chain(".java".chars()).collect()
}

fn results(diagnosis: &Diagnosis, source: &str, further: Option<&Assignment>) -> Vec<&'static str> {
    let Some(finding) = &diagnosis.finding else { return vec!["no finding"] };
    let line = finding.place.and_then(|place| source.lines().nth(place.line as usize - 1));
    let is_marked = line.is_some_and(|line| line.contains(MARK));
    let mut results = vec![match (&finding.basis, is_marked) {
        (Basis::Fix { is_whole: true, .. }, true) => "whole fix, on a marked line",
        (Basis::Fix { is_whole: true, .. }, false) => "whole fix, elsewhere",
        (Basis::Fix { .. } | Basis::Code, true) => "other cause, on a marked line",
        (Basis::Fix { .. } | Basis::Code, false) => "other cause, elsewhere",
        (_, true) => "no cause, but a marked line",
        (_, false) => "no cause",
    }];
    results.extend(diagnosis.fixed.as_ref().zip(further).map(|(fixed, further)| {
        match check(further, fixed).verdict {
            Verdict::Matches => "the fix passes the further cases",
            _ => "the fix fails a further case",
        }
    }));
    results
}
