//! Finds every known program that reproduces some runs, and weighs each against the others and against coincidence.

use std::{collections::BTreeMap, iter::repeat};

use super::{
    Mistake,
    behaviour::{Behaviour, Ending},
    formula::Formula,
    logic::Logic,
};

/// The prior weights of three kinds of secret: one from `new Random()`, a fixed one as from `new Random(42)`, and one
/// from a seeded formula that we do not know.
const UNSEEDED: f64 = 0.08;
const FIXED: f64 = 0.02;
const OTHER_FORMULA: f64 = 0.003;
/// The prior weight of a mistake that we do not know at all. It keeps an unlikely candidate from being named just
/// because nothing else fits.
const UNKNOWN: f64 = 0.000_05;

#[derive(Clone, Copy)]
pub(super) enum Secret {
    Common(Formula),
    Rare(Formula),
    Unseeded,
    Fixed,
    OtherFormula,
}

pub(super) struct Candidate {
    pub secret: Secret,
    pub logic: Logic,
    /// This candidate's share of the total weight, from 0 to 1.
    pub share: f64,
}

impl Candidate {
    pub(super) fn formula(&self) -> Option<Formula> {
        match self.secret {
            Secret::Common(formula) | Secret::Rare(formula) => Some(formula),
            _ => None,
        }
    }

    pub(super) fn has(&self, mistake: Mistake) -> bool {
        let own = match self.secret {
            Secret::Common(formula) | Secret::Rare(formula) => formula.mistakes,
            Secret::Unseeded | Secret::Fixed => &[Mistake::Unseeded],
            Secret::OtherFormula => &[Mistake::WrongSecret],
        };
        let is_other_secret = mistake == Mistake::WrongSecret && !own.is_empty();
        is_other_secret || own.contains(&mistake) || self.logic.mistakes.contains(&mistake)
    }
}

/// The candidates that reproduce all of the runs, likeliest first.
pub(super) fn of(runs: &[&Behaviour]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut add = |secret, logic: Logic, weight: f64| {
        if weight > 0.0 {
            candidates.push(Candidate { secret, logic, share: weight * logic.weight });
        }
    };
    let fits =
        |formula: &Formula, logic: &Logic| runs.iter().all(|run| run.fits(logic, formula.secrets(run.seed)));
    // If no run has a guess, a secret that is always 0 looks just like a loop that never starts.
    let is_unplayed = runs.iter().all(|run| run.ending == Ending::Unplayed);
    let formulas = || Formula::common().filter(|formula| formula.draws() || !is_unplayed);
    for logic in Logic::all(runs.iter().map(|run| run.turns.len()).max().unwrap_or(0)) {
        for formula in formulas().filter(|formula| fits(formula, &logic)) {
            add(Secret::Common(formula), logic, formula.weight);
        }
        let [unseeded, fixed, other] = without_formula(runs, &logic);
        add(Secret::Unseeded, logic, UNSEEDED * unseeded);
        add(Secret::Fixed, logic, FIXED * fixed);
        add(Secret::OtherFormula, logic, OTHER_FORMULA * other);
    }
    for formula in Formula::rare().filter(|formula| fits(formula, &Logic::RIGHT)) {
        add(Secret::Rare(formula), Logic::RIGHT, formula.weight);
    }
    if is_unplayed {
        candidates.extend(Formula::common().take(1).map(|right| Candidate {
            secret: Secret::Common(right),
            logic: Logic::NEVER_STARTS,
            share: Logic::NEVER_STARTS.weight,
        }));
    }

    // An unknown mistake would also have to produce each further wrong run by luck. That is much likelier for a run
    // whose replies are all the same.
    let luck =
        |run: &&Behaviour| if run.turns.iter().all(|replies| *replies == run.turns[0]) { 0.5 } else { 0.01 };
    let wrong = runs.iter().filter(|run| !run.is_right()).take(ENOUGH_RUNS);
    let unknown = UNKNOWN * wrong.skip(1).map(luck).product::<f64>();
    let total = unknown + candidates.iter().map(|candidate| candidate.share).sum::<f64>();
    candidates.iter_mut().for_each(|candidate| candidate.share /= total);
    candidates.sort_by(|one, other| other.share.total_cmp(&one.share));
    candidates
}

/// Only this many runs are multiplied into a probability, so that it cannot round to zero.
const ENOUGH_RUNS: usize = 20;

/// The probability of the runs under three assumptions: the secret is new in each run, the same in all runs, or the
/// same for each seed.
fn without_formula(runs: &[&Behaviour], logic: &Logic) -> [f64; 3] {
    // A set of secrets has one bit for each of 1 to 100, and then two bits for secrets below and above that range.
    const IN_RANGE: u128 = (1 << 100) - 1;
    let secrets = || (1..=100).chain([-1000, 1000]).enumerate();
    let odds = |set: u128| f64::from((set & IN_RANGE).count_ones()) / 100.0;
    let (mut unseeded, mut in_all) = (1.0, IN_RANGE);
    let mut by_seed = BTreeMap::new();
    for (index, run) in runs.iter().enumerate() {
        let set: u128 =
            secrets().map(|(bit, secret)| u128::from(run.fits(logic, repeat(secret))) << bit).sum();
        if set == 0 {
            return [0.0; 3];
        }
        unseeded *= if index < ENOUGH_RUNS { odds(set) } else { odds(set).ceil() };
        in_all &= set;
        *by_seed.entry(run.seed).or_insert(set) &= set;
    }
    let is_out_of_range = by_seed.values().all(|set| set & !IN_RANGE != 0);
    let mut seeded: Vec<f64> = by_seed.into_values().map(odds).collect();
    seeded.sort_by(f64::total_cmp);
    [
        unseeded,
        odds(in_all),
        seeded.iter().take(ENOUGH_RUNS).product::<f64>() + f64::from(is_out_of_range) / 4.0,
    ]
}
