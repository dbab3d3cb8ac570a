//! The test programs again, with a collection before every allocation. An object that the machine or the library holds
//! without a root is then freed at once, and the program's output changes.

use sameseed_machine::{Limits, Run, Settings};

use crate::{assert_no_faults, case, engine, junit};

/// Collections burn fuel, and a long program is compared only as far as these steps take it.
const STEPS: u64 = 100_000;

#[test]
fn programs_print_the_same_under_stress() {
    let cases = [case::read("run"), case::read("folder")].concat();
    let mut cut_short = 0;
    assert_no_faults(cases.iter().map(|case| {
        let usual = engine::run(case);
        let stressed = engine::compile_and(case, |case, program| {
            let limits = Limits { steps: STEPS, ..Limits::default() };
            let mut run = engine::start(case, program, Settings { limits, ..engine::settings() });
            run.stress_collector();
            engine::finish(&mut run)
        });
        let is_cut_short =
            stressed.verdict.starts_with("stopped") && usual.output.starts_with(&stressed.output);
        cut_short += usize::from(is_cut_short);
        let differs = usual != stressed && !is_cut_short || engine::has_failed(&usual);
        (case, differs.then(|| format!("usual    {usual}\n  stressed {stressed}")))
    }));
    assert!(cut_short < cases.len() / 5, "{cut_short} of {} programs were cut short", cases.len());
}

#[test]
fn tests_end_the_same_under_stress() {
    assert_no_faults(case::read("junit").iter().map(|case| {
        let usual = junit::answer(case, engine::settings(), |_| ());
        let stressed = junit::answer(case, engine::settings(), Run::stress_collector);
        let differs = usual != stressed || engine::has_failed(&usual);
        (case, differs.then(|| format!("usual    {usual}\n  stressed {stressed}")))
    }));
}
