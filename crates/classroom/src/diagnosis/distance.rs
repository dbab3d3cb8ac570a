//! How far a program is from passing a case, and how two versions of a program compare.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::{
    assignment::{Comparison, Kind, examiner::Attempt, failure::Fault},
    word_diff::{self, words},
};

/// A smaller one is better, and the fields count in this order. The default is a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Distance {
    pub fails: bool,
    /// A test that fails at a later line has passed more of its assertions.
    assertion_line: Reverse<u32>,
    is_unfinished: bool,
    wrong_words: usize,
}

impl Distance {
    /// That of a case whose code does not compile with the program.
    pub const WORST: Self =
        Self { fails: true, assertion_line: Reverse(0), is_unfinished: true, wrong_words: usize::MAX };

    pub fn of(attempt: &Attempt, comparison: Comparison) -> Self {
        use Comparison::*;
        let Attempt { fault: Some(fault), result, trial, assertion_line, .. } = attempt else {
            return Self::default();
        };
        let comparison = if result.kind == Kind::Run { comparison } else { Exact };
        let is_exact = matches!(comparison, Exact | Verbatim);
        let texts = [&result.actual, &result.expected]
            .map(|text| if is_exact { text.clone() } else { text.to_lowercase() });
        let is_compared = |word: &&str| match comparison {
            Numbers(_) => word.starts_with(|c: char| c.is_ascii_digit()),
            _ => is_exact || !word.trim().is_empty(),
        };
        let [actual, wanted] =
            texts.each_ref().map(|text| words(text).filter(is_compared).collect::<Vec<_>>());
        // Under the other comparisons, a program may print words of its own.
        let counts_extra = is_exact || matches!(comparison, Loose | Numbers(_));
        Self {
            fails: true,
            assertion_line: Reverse(*assertion_line),
            is_unfinished: *fault != Fault::Difference || !trial.has_finished(),
            wrong_words: word_diff::distance(&actual, &wanted, counts_extra),
        }
    }
}

/// How many cases an edit has made better or worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub newly_passing: usize,
    /// These still fail.
    pub closer: usize,
    /// Those of the closer ones that had crashed or met a limit, and now end normally.
    pub newly_finishing: usize,
    pub further: usize,
    pub newly_failing: usize,
    /// How many cases failed before.
    pub failed: usize,
}

impl Change {
    pub fn add(&mut self, before: Distance, after: Distance) {
        self.failed += usize::from(before.fails);
        self.newly_finishing += usize::from(before.is_unfinished && !after.is_unfinished && after.fails);
        *match after.cmp(&before) {
            Ordering::Equal => return,
            Ordering::Less if after.fails => &mut self.closer,
            Ordering::Less => &mut self.newly_passing,
            Ordering::Greater if before.fails => &mut self.further,
            Ordering::Greater => &mut self.newly_failing,
        } += 1;
    }

    pub fn helps(self) -> bool {
        self.newly_passing + self.closer > 0
    }

    pub fn harms(self) -> bool {
        self.further + self.newly_failing > 0
    }

    pub fn passes_all(self) -> bool {
        self.newly_passing == self.failed && self.newly_failing == 0
    }

    /// Roughly the share of the failures that is gone. It is negative if the edit does more harm than good.
    pub fn gain(self) -> f64 {
        let [good, harm] = [(self.newly_passing, self.closer), (self.newly_failing, self.further)]
            .map(|(whole, partial)| whole as f64 + 0.35 * partial as f64);
        (good - harm) / self.failed.max(1) as f64
    }
}
