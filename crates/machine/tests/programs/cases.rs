//! The programs in the folders `run`, `wrong` and `unsupported`.

use std::env;

use crate::{
    assert_no_faults, assert_same_runs,
    case::{self, Case},
    engine, jdk,
};

const KINDS: [&str; 3] = ["run", "wrong", "unsupported"];

fn chosen(kind: &str) -> Vec<Case> {
    let wanted = env::var("PROGRAMS").unwrap_or_default();
    let of = |kind: &str| case::read(kind).into_iter().filter(|case| case.name.contains(&wanted));
    assert!(KINDS.into_iter().flat_map(of).next().is_some(), "no case is named {wanted}");
    of(kind).collect()
}

#[test]
fn right_programs_run_as_on_the_jdk() {
    assert_same_runs(&chosen("run"));
}

#[test]
fn wrong_programs_are_refused_on_javacs_line() {
    let cases = chosen("wrong");
    assert_no_faults(cases.iter().zip(jdk::compile(&cases)).map(|(case, java)| {
        let ours = engine::compile(case);
        let is_same = java.is_refusal() && ours.verdict == java.verdict;
        (case, (!is_same).then(|| format!("JDK  {java}\n  ours {ours}")))
    }));
}

/// Each case is named after the missing feature, and the message must contain that name.
#[test]
fn what_we_lack_is_named_before_the_run() {
    let cases = chosen("unsupported");
    assert_no_faults(cases.iter().zip(jdk::compile(&cases)).map(|(case, java)| {
        let ours = engine::compile(case);
        let lacking = case.name.split_once(": ").unwrap().1.to_lowercase();
        let is_named = ours.verdict == "unsupported" && ours.output.to_lowercase().contains(&lacking);
        (case, (java.is_refusal() || !is_named).then(|| format!("JDK  {java}\n  ours {ours}")))
    }));
}

#[test]
fn files_run_the_same_as_windows_saves_them() {
    let mut cases = case::read("run");
    cases.retain(|case| case.name.starts_with("run/strings/") || case.name.starts_with("run/exercises/"));
    assert!(cases.len() > 20);
    assert_no_faults(cases.iter().map(|case| {
        let mut saved = case.clone();
        for file in &mut saved.files {
            file.text = format!("\u{feff}{}", file.text.replace('\n', "\r\n"));
        }
        saved.input = saved.input.replace('\n', "\r\n");
        let (clean, saved) = (engine::run(case), engine::run(&saved));
        (case, (clean != saved).then(|| format!("clean {clean}\n  saved {saved}")))
    }));
}
