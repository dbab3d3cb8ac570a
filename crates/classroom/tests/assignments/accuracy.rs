//! The figures in `docs/diagnosis.md`. `--nocapture` prints them.

use sameseed_classroom::{
    assignment::{Basis, BuiltIn, Finding, State, Verdict, check},
    diagnosis::diagnose,
    edits::{self, Scope},
};
use sameseed_machine::{Limits, Outcome, Program, Recompiler, Run, Settings, Status, compile};

use crate::programs::{BY_OUTPUT, Sample, samples};

#[test]
fn right_programs_in_any_style_match() {
    let samples = samples("right");
    for built_in in BY_OUTPUT {
        assert!(samples.iter().filter(|sample| sample.built_in == built_in).count() >= 8);
    }
    let failures: Vec<_> = (samples.iter())
        .map(|sample| (sample, check(&sample.built_in.assignment(), &sample.files)))
        .filter(|(_, report)| (report.verdict, report.mark) != (Verdict::Matches, Some(100)))
        .map(|(sample, report)| format!("{:?} {}: {}", sample.built_in, sample.name, report.reason))
        .collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

/// The shares of a folder's programs that got each kind of result.
struct Score {
    /// The finding is on a line that is marked as faulty.
    named: f64,
    /// A cause is named on another line.
    elsewhere: f64,
    /// A cause is named on another line, and no marked line is offered as an alternative.
    misled: f64,
}

fn measure(folder: &str) -> Score {
    let samples = samples(folder);
    let (mut named, mut elsewhere, mut misled) = (0, 0, 0);
    for Sample { built_in, name, files, marked_lines } in &samples {
        let assignment = built_in.assignment();
        let report = check(&assignment, files);
        // Some of these programs have another class's name, which is not the mistake that was planted.
        let is_planted = |finding: &Finding| finding.mistake != "wrong-name" || *built_in == BuiltIn::Guess;
        let is_caught = report.cases.is_empty()
            || report.cases.iter().any(|case| case.state == State::Failed)
            || report.rules.iter().filter_map(|rule| rule.finding.as_ref()).any(is_planted);
        assert!(is_caught && report.verdict != Verdict::CantTell, "{name}: {}", report.reason);
        // A cause comes first, then a broken rule with a line, and then the line at which the failure showed.
        let is_cause = |finding: &Finding| {
            matches!(finding.basis, Basis::Fix { .. } | Basis::Code | Basis::KnownFormula | Basis::Rule)
        };
        let findings =
            report.rules.into_iter().filter_map(|rule| rule.finding).chain(diagnose(&assignment, files));
        let finding = findings.max_by_key(|finding| (finding.place.is_some(), is_cause(finding))).unwrap();
        let line = finding.place.map(|place| place.line);
        if line.is_some_and(|line| marked_lines.contains(&line)) {
            named += 1;
            continue;
        }
        println!("{name}: {} on {line:?}, marked {marked_lines:?}", finding.mistake);
        let offered =
            if let Basis::Fix { other_lines, .. } = &finding.basis { &other_lines[..] } else { &[] };
        if is_cause(&finding) && line.is_some() {
            elsewhere += 1;
            misled += i32::from(!offered.iter().any(|line| marked_lines.contains(line)));
        }
    }
    println!("{folder}: of {}, {named} named, {elsewhere} elsewhere, {misled} misled", samples.len());
    let [named, elsewhere, misled] =
        [named, elsewhere, misled].map(|count| f64::from(count) / samples.len() as f64);
    Score { named, elsewhere, misled }
}

#[test]
fn the_faulty_line_is_named() {
    let score = measure("faulty");
    assert!(score.named >= 0.95 && score.elsewhere <= 0.02);
}

/// These programs were written without sight of the edits. The limits hold the measured figures.
#[test]
fn the_faulty_line_is_named_in_unseen_programs() {
    let score = measure("unseen");
    assert!(score.named >= 0.9 && score.misled <= 0.04);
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
    let (mut edited, mut compared) = (0, 0);
    for sample in samples("right") {
        for edit in edits::all(&sample.files, &Scope::default()).iter().step_by(23) {
            let files = edit.apply(&sample.files);
            let [together, alone] =
                [compiler.with(&files, Default::default(), run).ok(), compile(&files).ok().as_ref().map(run)]
                    .map(|ran| {
                        ran.filter(|(status, _)| !matches!(status, Status::Ended(Outcome::Stopped { .. })))
                    });
            assert_eq!(together, alone, "{}", files[0].text);
            (edited, compared) = (edited + 1, compared + usize::from(alone.is_some()));
        }
    }
    assert!(compared >= 500 && 2 * compared > edited, "only {compared} of {edited} versions ran to an end");
}
