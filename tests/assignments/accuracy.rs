//! The figures in `docs/assignments.md`. `--nocapture` prints them.

use sameseed::engine::classroom::{
    assignment::{Sheet, Verdict, check},
    diagnosis::diagnose,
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
        let began = std::time::Instant::now();
        let finding = diagnose(&assignment, files).or(report
            .rules
            .into_iter()
            .filter_map(|rule| rule.finding)
            .max_by_key(|finding| finding.place));
        let line = finding.as_ref().and_then(|finding| finding.place).map(|place| place.line);
        let is_cause = finding.as_ref().is_some_and(|finding| finding.evidence.contains("One small change"));
        let is_named = line.is_some_and(|line| marked_lines.contains(&line));
        named += usize::from(is_named);
        misled += usize::from(is_cause && !is_named);
        let mistake = finding.map(|finding| finding.mistake);
        if !is_named || !is_cause || began.elapsed().as_millis() > 300 {
            println!(
                "{is_named} {sheet:?} {name}: {mistake:?} on {line:?}, marked {marked_lines:?} {:?} {}",
                began.elapsed(),
                report.reason
            );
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
