//! The checker, the class check, the test packs with their grader, and calls to `Random`.
#![cfg(not(target_arch = "wasm32"))]

mod accuracy;
mod calls;
mod causes;
mod class;
mod framing;
mod links;
mod packs;
mod students;
#[path = "../support/mod.rs"]
mod support;

use sameseed::engine::classroom::check::Report;

fn names(report: &Report) -> Vec<&'static str> {
    report.findings.iter().map(|finding| finding.mistake.name()).collect()
}
