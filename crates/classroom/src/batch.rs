//! Checking many files at once: a result for each, and what they add up to.

use std::cmp::Reverse;

use sameseed_base::{
    job::{Job, Progress},
    text::{counted, grouped},
};
use serde::{Deserialize, Serialize};

use super::{
    check::{Certainty, Mistake, Report, Verdict},
    output_files::Output,
};

const FILES_BETWEEN_REPORTS: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct CheckClass {
    pub outputs: Vec<Output>,
    /// For the outputs that have none of their own.
    pub input: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ClassReport {
    pub overall: Report,
    pub commonest: Vec<(Mistake, usize)>,
    pub summaries: Vec<Summary>,
}

/// One file's row in the table of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub verdict: Verdict,
    pub mistakes: Vec<Mistake>,
    /// Causes that are possible, but not shown.
    pub rivals: Vec<Mistake>,
    pub reason: String,
}

impl Summary {
    fn of(output: Output) -> Self {
        let Report { verdict, mut reason, findings, .. } = output.report();
        if verdict == Verdict::Differs {
            let shown = findings.iter().filter(|finding| finding.certainty != Certainty::Rival);
            reason = shown.map(|finding| finding.title() + ".").collect::<Vec<_>>().join(" ");
        }
        let (rivals, others): (Vec<_>, _) =
            findings.iter().partition(|finding| finding.certainty == Certainty::Rival);
        let [mistakes, rivals] =
            [others, rivals].map(|findings| findings.iter().map(|finding| finding.mistake).collect());
        Self { name: output.name, verdict, mistakes, rivals, reason }
    }
}

impl Job for CheckClass {
    const NAME: &'static str = "check-class";
    type Output = ClassReport;

    fn run(self, progress: Progress) -> ClassReport {
        let mut summaries = Vec::new();
        for outputs in self.outputs.chunks(FILES_BETWEEN_REPORTS) {
            summaries.extend(outputs.iter().map(|output| Summary::of(output.or_input(&self.input))));
            progress(summaries.len() as f64 / self.outputs.len() as f64);
        }
        ClassReport { overall: overall(&summaries), commonest: commonest(&summaries), summaries }
    }
}

/// The verdict on a class: the worst of its files', with the counts.
pub fn overall(summaries: &[Summary]) -> Report {
    let verdicts = [Verdict::Differs, Verdict::CantTell, Verdict::Matches];
    let counts = verdicts.map(|verdict| summaries.iter().filter(|file| file.verdict == verdict).count());
    let [differing, untold, matching] = counts.map(grouped);
    let files = counted(summaries.len(), "file", "files");
    Report {
        verdict: counts
            .iter()
            .position(|&count| count > 0)
            .map_or(Verdict::CantTell, |worst| verdicts[worst]),
        reason: format!("{files} checked: {matching} matching, {differing} differing, {untold} undecided."),
        ..Report::default()
    }
}

/// Each mistake with the number of differing files that it was found in, commonest first.
pub fn commonest(summaries: &[Summary]) -> Vec<(Mistake, usize)> {
    let differing = || summaries.iter().filter(|file| file.verdict == Verdict::Differs);
    let mut counts = Mistake::ALL
        .map(|mistake| (mistake, differing().filter(|file| file.mistakes.contains(&mistake)).count()));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().filter(|&(_, count)| count > 0).collect()
}
