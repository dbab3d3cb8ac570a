//! Checking many files at once: a result for each, and what they add up to.

use serde::{Deserialize, Serialize};

use super::{
    Output,
    check::{Certainty, Mistake, Report, Verdict},
};
use crate::engine::{
    job::{Job, Progress},
    text::{counted, grouped},
};

const MAX_BATCH_FILES: usize = 50;
const MAX_BATCH_BYTES: usize = 1 << 19;

/// As many outputs as the page can hand over, and show, without a pause.
#[derive(Serialize, Deserialize)]
pub struct Batch(pub Vec<Output>);

impl Batch {
    /// The first of `outputs`, and at least one.
    pub fn first_of(outputs: &[Output], input: &str) -> Self {
        let mut size = 0;
        let has_room = |output: &Output| {
            let has_room = size < MAX_BATCH_BYTES;
            size += output.size();
            has_room
        };
        Self(
            outputs
                .iter()
                .take(MAX_BATCH_FILES)
                .map(|output| output.or_input(input))
                .take_while(has_room)
                .collect(),
        )
    }
}

/// One file's row in the table of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub verdict: Verdict,
    pub mistakes: Vec<Mistake>,
    /// Less likely causes of the same output.
    pub rivals: Vec<Mistake>,
    pub reason: String,
}

impl Job for Batch {
    const NAME: &'static str = "check-batch";
    type Output = Vec<Summary>;

    fn run(self, _: Progress) -> Vec<Summary> {
        let summary = |output: Output| {
            let Report { verdict, reason, findings, .. } = output.report();
            let mut file =
                Summary { name: output.name, verdict, mistakes: Vec::new(), rivals: Vec::new(), reason };
            for finding in &findings {
                let list =
                    if finding.certainty == Certainty::Rival { &mut file.rivals } else { &mut file.mistakes };
                list.push(finding.mistake);
            }
            if verdict == Verdict::Differs {
                file.reason =
                    findings.iter().map(|finding| finding.title() + ".").collect::<Vec<_>>().join(" ");
            }
            file
        };
        self.0.into_iter().map(summary).collect()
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
    let mut counts: Vec<(Mistake, usize)> = Vec::new();
    for mistake in Mistake::ALL {
        let has_it = |file: &&Summary| file.verdict == Verdict::Differs && file.mistakes.contains(&mistake);
        let count = summaries.iter().filter(has_it).count();
        if count > 0 {
            counts.insert(counts.partition_point(|&(_, other)| other >= count), (mistake, count));
        }
    }
    counts
}
