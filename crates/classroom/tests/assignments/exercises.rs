//! The built-in assignments that have tests, on model-written programs: six right ones each, and planted mistakes.

use std::{fs, path::Path};

use sameseed_classroom::assignment::{Assignment, BuiltIn, Verdict, check};

use crate::calls::report;

fn exercises() -> impl Iterator<Item = Assignment> {
    BuiltIn::ALL
        .into_iter()
        .map(BuiltIn::assignment)
        .filter(|assignment| !assignment.materials.tests.is_empty())
}

fn sample(assignment: &Assignment, name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/assignments/exercises");
    fs::read_to_string(folder.join(&assignment.id).join(name)).unwrap()
}

#[test]
fn every_untouched_starter_gets_0() {
    assert_eq!(exercises().count(), 11);
    for assignment in exercises() {
        let report = check(&assignment, &assignment.starter());
        assert_eq!((report.verdict, report.mark), (Verdict::Differs, Some(0)), "{}", assignment.id);
        assert_eq!(report.cases.len(), assignment.materials.tests[0].file.text.matches("@Test").count());
    }
}

#[test]
fn right_programs_in_six_styles_match() {
    for assignment in exercises() {
        for name in (1..=6).map(|number| format!("right-{number}.java")) {
            let report = report(&assignment, &sample(&assignment, &name));
            assert_eq!(report.verdict, Verdict::Matches, "{}/{name}: {}", assignment.id, report.reason);
        }
    }
}

#[test]
fn no_planted_mistake_matches() {
    for assignment in exercises() {
        let mistakes = sample(&assignment, "mistakes.tsv");
        assert!(mistakes.lines().count() >= 8);
        for row in mistakes.lines() {
            let [name, old, new, mistake] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let right = sample(&assignment, name);
            assert_eq!(right.matches(old).count(), 1, "{row}");
            let report = report(&assignment, &right.replace(old, new));
            assert_eq!(report.verdict, Verdict::Differs, "{}: {mistake}: {}", assignment.id, report.reason);
        }
    }
}

#[test]
fn the_array_needs_no_sort_but_may_not_borrow_one() {
    let assignment = BuiltIn::Array.assignment();
    assert!(assignment.cases.iter().any(|case| case.is_extra()));
    let borrowing = sample(&assignment, "right-1.java").replacen(
        "args) {",
        "args) { int[] a = {2, 1}; java.util.Arrays.sort(a);",
        1,
    );
    assert_eq!(report(&assignment, &borrowing).mark, Some(75));
}
