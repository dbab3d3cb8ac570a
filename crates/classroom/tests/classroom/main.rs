//! The checker, the class check, the test packs with their grader, and calls to `Random`.

mod accuracy;
mod calls;
mod causes;
mod class;
mod framing;
mod links;
mod packs;

use sameseed_classroom::check::Report;

fn names(report: &Report) -> Vec<&'static str> {
    report.findings.iter().map(|finding| finding.mistake.name()).collect()
}
