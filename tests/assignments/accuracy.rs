//! The figures in `docs/assignments.md`. `--nocapture` prints them.

use sameseed::engine::{
    classroom::{
        assignment::{Finding, Sheet, Verdict, check},
        diagnosis::{
            diagnose,
            edits::{self, Scope},
        },
    },
    java::vm::{Limits, Outcome, Program, Recompiler, Run, Settings, Status, compile},
};

use crate::programs::{Sample, samples};

#[test]
fn right_programs_in_any_style_match() {
    let samples = samples("right");
    for sheet in Sheet::ALL {
        assert!(samples.iter().filter(|sample| sample.sheet == sheet).count() >= 8);
    }
    let failures: Vec<_> = (samples.iter())
        .map(|sample| (sample, check(&sample.sheet.assignment(), &sample.files)))
        .filter(|(_, report)| (report.verdict, report.mark) != (Verdict::Matches, Some(100)))
        .map(|(sample, report)| format!("{:?} {}: {}", sample.sheet, sample.name, report.reason))
        .collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

/// The shares of programs for which a marked line is named, and a cause on another line.
fn measure(folder: &str) -> (f64, f64) {
    let samples = samples(folder);
    let (mut named, mut misled, mut matching) = (0, 0, Vec::new());
    for Sample { sheet, name, files, marked_lines } in &samples {
        let assignment = sheet.assignment();
        let report = check(&assignment, files);
        if report.verdict == Verdict::Matches {
            matching.push(name);
        }
        // A cause comes first, then a broken rule with a line, and then the line at which the failure showed.
        let is_cause = |finding: &Finding| {
            !finding.advice.starts_with("No one small change") && finding.mistake != "crashed"
        };
        let findings =
            report.rules.into_iter().filter_map(|rule| rule.finding).chain(diagnose(&assignment, files));
        let finding = findings.max_by_key(|finding| (finding.place.is_some(), is_cause(finding)));
        let line = finding.as_ref().and_then(|finding| finding.place).map(|place| place.line);
        let is_named = line.is_some_and(|line| marked_lines.contains(&line));
        named += usize::from(is_named);
        misled += usize::from(finding.as_ref().is_some_and(is_cause) && line.is_some() && !is_named);
        let mistake = finding.map(|finding| finding.mistake);
        if !is_named {
            println!("{sheet:?} {name}: {mistake:?} on {line:?}, marked {marked_lines:?}");
        }
    }
    println!("{folder}: of {}, the line is named for {named}, and a wrong cause for {misled}", samples.len());
    assert!(matching.is_empty(), "{matching:?}");
    (named as f64 / samples.len() as f64, misled as f64 / samples.len() as f64)
}

#[test]
fn the_faulty_line_is_named() {
    let (named, misled) = measure("faulty");
    assert!(named >= 0.9 && misled <= 0.02);
}

/// A failed edit or a run of one version must leave nothing behind that changes the next.
#[test]
fn versions_compiled_together_run_as_they_do_alone() {
    let mut compiler = Recompiler::default();
    let run = |program: &Program| {
        let mut run = Run::new(
            program,
            Settings { limits: Limits { steps: 100_000, ..Limits::default() }, ..Settings::default() },
        );
        run.give_input(b"0\n61\n3\n4\n");
        run.close_input();
        (run.step(u32::MAX), run.take_output())
    };
    for sample in samples("right") {
        for edit in edits::all(&sample.files, &Scope::default()).iter().step_by(23) {
            let files = edit.apply(&sample.files);
            let [together, alone] =
                [compiler.with(&files, run), compile(&files).ok().as_ref().map(run)].map(|ran| {
                    ran.filter(|(status, _)| !matches!(status, Status::Ended(Outcome::Stopped { .. })))
                });
            assert_eq!(together, alone, "{}", files[0].text);
        }
    }
}

/// These were not looked at until the edits were settled.
#[test]
fn the_faulty_line_is_named_in_unseen_programs() {
    let (named, misled) = measure("unseen");
    assert!(named >= 0.9 && misled <= 0.02);
}
