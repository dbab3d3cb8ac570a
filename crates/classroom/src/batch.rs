//! Checks many output files at once, and gives a result for each and totals for the class.

use std::cmp::Reverse;

use sameseed_base::{
    job::{Job, Progress},
    text::{counted, grouped},
};
use serde::{Deserialize, Serialize};

use super::{
    output_check::{Certainty, Mistake, OutputReport, OutputVerdict},
    output_files::OutputFile,
};

const FILES_BETWEEN_REPORTS: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct CheckClass {
    pub outputs: Vec<OutputFile>,
    /// The input for the outputs that have none of their own.
    pub input: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ClassReport {
    pub overall: OutputReport,
    pub commonest: Vec<(Mistake, usize)>,
    pub summaries: Vec<Summary>,
}

/// One file's row in the table of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub verdict: OutputVerdict,
    pub mistakes: Vec<Mistake>,
    /// Causes that would fit the output, but that it does not prove.
    pub possible_causes: Vec<Mistake>,
    pub reason: String,
}

impl Summary {
    fn of(output: OutputFile) -> Self {
        let OutputReport { verdict, mut reason, findings, .. } = output.report();
        if verdict == OutputVerdict::Differs {
            let shown = findings.iter().filter(|finding| finding.certainty != Certainty::Possible);
            reason = shown.map(|finding| finding.title() + ".").collect::<Vec<_>>().join(" ");
        }
        let (possible_causes, others): (Vec<_>, _) =
            findings.iter().partition(|finding| finding.certainty == Certainty::Possible);
        let [mistakes, possible_causes] = [others, possible_causes]
            .map(|findings| findings.iter().map(|finding| finding.mistake).collect());
        Self { name: output.name, verdict, mistakes, possible_causes, reason }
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

/// The verdict on a class, which is the worst verdict of any file, with a count of each verdict.
pub fn overall(summaries: &[Summary]) -> OutputReport {
    let verdicts = [OutputVerdict::Differs, OutputVerdict::CantTell, OutputVerdict::Matches];
    let counts = verdicts.map(|verdict| summaries.iter().filter(|file| file.verdict == verdict).count());
    let [differing, undecided, matching] = counts.map(grouped);
    let files = counted(summaries.len(), "file", "files");
    OutputReport {
        verdict: counts
            .iter()
            .position(|&count| count > 0)
            .map_or(OutputVerdict::CantTell, |worst| verdicts[worst]),
        reason: format!(
            "{files} checked: {matching} matching, {differing} differing, {undecided} undecided."
        ),
        ..OutputReport::default()
    }
}

/// Each mistake with the number of differing files that it was found in, commonest first.
pub fn commonest(summaries: &[Summary]) -> Vec<(Mistake, usize)> {
    let differing = || summaries.iter().filter(|file| file.verdict == OutputVerdict::Differs);
    let mut counts = Mistake::ALL
        .map(|mistake| (mistake, differing().filter(|file| file.mistakes.contains(&mistake)).count()));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().filter(|&(_, count)| count > 0).collect()
}
