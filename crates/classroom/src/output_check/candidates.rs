//! Every known program that reproduces some runs, weighed against each other and against chance.

use std::{collections::BTreeMap, iter::repeat};

use super::{
    Mistake,
    behaviour::{Behaviour, Ending},
    formula::Formula,
    logic::Logic,
};

/// The weights of `new Random()`, of a fixed secret as from `new Random(42)`, and of a seeded formula that we lack.
const UNSEEDED: f64 = 0.08;
const FIXED: f64 = 0.02;
const OTHER_FORMULA: f64 = 0.003;
/// The weight of a mistake that we know nothing of. It keeps a far-fetched fit from being named.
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
    /// Its part of all the candidates' weight.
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

/// Likeliest first.
pub(super) fn of(runs: &[&Behaviour]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut add = |secret, logic: Logic, weight: f64| {
        if weight > 0.0 {
            candidates.push(Candidate { secret, logic, share: weight * logic.weight });
        }
    };
    let fits =
        |formula: &Formula, logic: &Logic| runs.iter().all(|run| run.fits(logic, formula.secrets(run.seed)));
    // With no guess to go by, a secret that is always 0 looks just like a loop that never starts.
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

    // An unknown mistake would have to give each wrong run by luck too, which takes little if all replies are alike.
    let luck =
        |run: &&Behaviour| if run.turns.iter().all(|replies| *replies == run.turns[0]) { 0.5 } else { 0.01 };
    let wrong = runs.iter().filter(|run| !run.is_right()).take(ENOUGH_RUNS);
    let unknown = UNKNOWN * wrong.skip(1).map(luck).product::<f64>();
    let total = unknown + candidates.iter().map(|candidate| candidate.share).sum::<f64>();
    candidates.iter_mut().for_each(|candidate| candidate.share /= total);
    candidates.sort_by(|one, other| other.share.total_cmp(&one.share));
    candidates
}

/// The odds stop falling after so many runs, long before they would round to nothing.
const ENOUGH_RUNS: usize = 20;

/// The odds of the runs if the secret is new in each, the same in all, or the same for each seed.
fn without_formula(runs: &[&Behaviour], logic: &Logic) -> [f64; 3] {
    // A set of secrets is a bit for each of 1 to 100, and then for two that are out of range.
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
