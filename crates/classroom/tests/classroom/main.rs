//! The checker, the class check, Guess's cases, and calls to `Random`.

mod accuracy;
mod calls;
mod causes;
mod class;
mod framing;
mod links;
mod packs;

use sameseed_classroom::output_check::OutputReport;

fn names(report: &OutputReport) -> Vec<&'static str> {
    report.findings.iter().map(|finding| finding.mistake.name()).collect()
}
