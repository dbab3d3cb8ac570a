//! Runs a dice lab many times on one generator, and compares the results with the exact probabilities.

use sameseed_base::{
    drawing::Drawing,
    job::{Job, Progress},
    printf::fixed,
    text::{counted, grouped},
};
use sameseed_random::Random;
use serde::{Deserialize, Serialize};

use super::{
    Bin, InvalidValue, Lab, Parameter, Setup,
    dice::{self, HIGHEST, LOWEST, OUTCOMES},
    pictures,
};

const BINS: usize = 20;
const BATCH: u32 = 500;
const RUNS_BETWEEN_REPORTS: u32 = 40 * BATCH;

pub(super) const PARAMETERS: &[Parameter] = &[Parameter {
    name: "runs",
    label: "Runs",
    // Zero means that the user has not asked for an experiment.
    default: 0.0,
    check: |runs, _| {
        let is_valid = (1.0..=1e6).contains(&runs) && runs.fract() == 0.0;
        is_valid.then_some(()).ok_or(InvalidValue::Expected("a whole number from 1 to 1,000,000"))
    },
}];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Match,
    Collect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experiment {
    pub goal: Goal,
    pub seed: i32,
    pub runs: u32,
}

/// How many rolls the runs took.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunLengths {
    pub rolls: u32,
    pub longest: u32,
    pub counts: [u32; BINS],
}

impl Experiment {
    /// Returns `None` unless the lab is one of the two dice labs.
    pub fn of(setup: &Setup) -> Option<Self> {
        let goal = match setup.lab() {
            Lab::DiceMatch => Goal::Match,
            Lab::DiceCollect => Goal::Collect,
            _ => return None,
        };
        Some(Self { goal, seed: setup.seed_value(), runs: setup.values()[0] as u32 })
    }

    pub fn roll(self, progress: Progress) -> RunLengths {
        let mut random = Random::new(self.seed.into());
        let mut lengths = RunLengths::default();
        let mut done = 0;
        while done < self.runs {
            let batch = BATCH.min(self.runs - done);
            self.goal.run_batch(&mut random, batch, &mut lengths);
            done += batch;
            if done % RUNS_BETWEEN_REPORTS == 0 {
                progress(f64::from(done) / f64::from(self.runs));
            }
        }
        lengths
    }

    pub fn summary(self, lengths: &RunLengths) -> String {
        format!(
            "{} took {}, the longest {}. The mean is {}; the exact mean is {}.",
            counted(self.runs as usize, "run", "runs"),
            counted(lengths.rolls as usize, "roll", "rolls"),
            grouped(lengths.longest as usize),
            fixed(f64::from(lengths.rolls) / f64::from(self.runs), 2),
            fixed(self.goal.exact_mean(), 2),
        )
    }

    pub fn bins(self, lengths: &RunLengths) -> Vec<Bin> {
        let (width, weights) = (self.goal.bin_width(), self.goal.weights());
        let mut bins = Vec::new();
        for (index, &count) in lengths.counts.iter().enumerate() {
            let before = index as u32 * width;
            let high = (index + 1 < BINS).then_some(before + width);
            let probability = probability_above(&weights, before)
                - high.map_or(0.0, |high| probability_above(&weights, high));
            let expected = f64::from(self.runs) * probability;
            bins.push(Bin { low: i64::from(before) + 1, high: high.map(i64::from), count, expected });
        }
        bins
    }
}

impl Job for Experiment {
    const NAME: &'static str = "dice";
    /// The summary, and the histogram.
    type Output = (String, Drawing);

    fn run(self, progress: Progress) -> (String, Drawing) {
        let lengths = self.roll(progress);
        (self.summary(&lengths), pictures::run_lengths(self, &lengths))
    }
}

impl Goal {
    /// The mean number of rolls in a run.
    pub fn exact_mean(self) -> f64 {
        let weights = self.weights();
        (1..=OUTCOMES).map(|ways| weights[ways] * OUTCOMES as f64 / ways as f64).sum()
    }

    /// This is not inlined, because a browser switches to a function's optimised code only between calls.
    #[inline(never)]
    fn run_batch(self, random: &mut Random, runs: u32, lengths: &mut RunLengths) {
        for _ in 0..runs {
            let mut rolls = 0;
            match self {
                Self::Match => _ = dice::roll_until_match(random, |_| rolls += 1),
                Self::Collect => dice::roll_until_complete(random, |_| rolls += 1),
            }
            lengths.rolls += rolls;
            lengths.longest = lengths.longest.max(rolls);
            lengths.counts[(((rolls - 1) / self.bin_width()) as usize).min(BINS - 1)] += 1;
        }
    }

    fn bin_width(self) -> u32 {
        match self {
            Self::Match => 3,
            Self::Collect => 50,
        }
    }

    /// Expresses the distribution of a run's length as a weighted sum of geometric distributions. Entry `w`
    /// is the weight of the one that waits for any of `w` given outcomes out of the 216.
    fn weights(self) -> [f64; OUTCOMES + 1] {
        let mut weights = [0.0; OUTCOMES + 1];
        for ways in (LOWEST..=HIGHEST).map(dice::ways) {
            match self {
                // The wait for a base to come up again, weighted by the probability of that base.
                Self::Match => weights[ways] += ways as f64 / OUTCOMES as f64,
                // Inclusion-exclusion: for two waits, max(a, b) = a + b - min(a, b).
                Self::Collect => {
                    for others in (1..=OUTCOMES - ways).rev() {
                        weights[others + ways] -= weights[others];
                    }
                    weights[ways] += 1.0;
                }
            }
        }
        weights
    }
}

/// The probability that a run needs more than `rolls` rolls.
fn probability_above(weights: &[f64], rolls: u32) -> f64 {
    (1..=OUTCOMES).map(|ways| weights[ways] * (1.0 - ways as f64 / OUTCOMES as f64).powi(rolls as i32)).sum()
}
