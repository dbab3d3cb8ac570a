//! From the answers that a program gave to the mistakes that would give them.

use std::ops::RangeInclusive;

use super::{Certainty, Finding, Mistake, variant::Variant};
use crate::engine::games::guess::{Clue, secret};

/// How a program answered in one run.
#[derive(Debug)]
pub(super) struct Behaviour {
    pub seed: i32,
    pub guesses: Vec<i32>,
    /// One for each guess. `None` is a miss whose direction could not be read.
    pub clues: Vec<Option<Clue>>,
}

impl Behaviour {
    pub(super) fn is_right(&self) -> bool {
        self.fits(Variant::RIGHT)
    }

    fn fits(&self, variant: Variant) -> bool {
        let clues = variant.clues(self.seed, &self.guesses);
        clues.len() == self.clues.len()
            && clues
                .iter()
                .zip(&self.clues)
                .all(|(&clue, seen)| seen.map_or(clue != Clue::Correct, |seen| seen == clue))
    }

    /// The secrets that agree with every answer. Empty if the answers contradict each other.
    pub(super) fn possible_secrets(&self, swaps_hints: bool) -> RangeInclusive<i32> {
        let meant = |clue| if swaps_hints { Clue::opposite(clue) } else { clue };
        let answers =
            self.guesses.iter().zip(&self.clues).filter_map(|(&guess, &clue)| Some((guess, meant(clue?))));
        answers.fold(i32::MIN..=i32::MAX, |possible, (guess, clue)| clue.narrow(possible, guess))
    }

    fn winning_guess(&self) -> Option<i32> {
        self.guesses.last().copied().filter(|_| self.clues.last() == Some(&Some(Clue::Correct)))
    }

    fn contrast(&self, swaps_hints: bool) -> String {
        let apparent = match self.possible_secrets(swaps_hints).into_inner() {
            (low, high) if low > high => "its hints contradict each other".into(),
            (low, high) if low == high => format!("it plays as if it were {low}"),
            (i32::MIN, i32::MAX) => "it does not accept that".into(),
            (i32::MIN, high) => format!("it plays as if it were {high} or less"),
            (low, i32::MAX) => format!("it plays as if it were {low} or more"),
            (low, high) => format!("it plays as if it were from {low} to {high}"),
        };
        format!(
            "For seed {} your program's secret should be {}, but {apparent}.",
            self.seed,
            secret(self.seed)
        )
    }
}

#[derive(Default)]
pub(super) struct Diagnosis {
    /// Likeliest first. A mistake may occur twice.
    pub findings: Vec<Finding>,
    /// The input of a run that tells the causes apart, if several fit.
    pub experiment: Vec<i32>,
}

/// Several runs of one program narrow the causes down.
pub(super) fn diagnose(runs: &[&Behaviour]) -> Diagnosis {
    let wrong: Vec<&Behaviour> = runs.iter().copied().filter(|run| !run.is_right()).collect();
    let Some(&first) = wrong.first() else { return Diagnosis::default() };
    // The program may have been edited between runs, so a cause need not explain the right ones.
    let causes = Some(simplest_fits(runs))
        .filter(|causes| !causes.is_empty())
        .unwrap_or_else(|| simplest_fits(&wrong));
    if causes.is_empty() {
        let unexplained = wrong.iter().find(|run| simplest_fits(&[run]).is_empty());
        let findings = match unexplained {
            None if wrong.len() <= 3 => wrong.iter().flat_map(|run| diagnose(&[run]).findings).collect(),
            _ => without_formula(&wrong, unexplained.unwrap_or(&first)),
        };
        return Diagnosis { findings, experiment: Vec::new() };
    }

    let wins: Vec<i32> =
        wrong.iter().filter(|run| run.winning_guess().is_some()).map(|run| run.seed).collect();
    let is_confirmed = causes.len() == 1 && wins.iter().any(|&seed| seed != wins[0]);
    let is_swap_certain = !wins.is_empty() && causes.iter().all(|cause| cause.swaps_hints);
    let mut certainty = if is_confirmed { Certainty::Proven } else { Certainty::Likely };
    let mut contrast = first.contrast(causes[0].swaps_hints);
    let mut findings = Vec::new();
    for cause in &causes {
        let formula = cause.formula.description;
        let evidence = if cause.formula.redraws() {
            format!("{contrast} Its answers are those of {formula}.")
        } else {
            format!("{contrast} With this seed, {formula} gives {}.", cause.secret(first.seed))
        };
        for &mistake in cause.formula.mistakes {
            findings.push(Finding { mistake, certainty, evidence: evidence.trim_start().into() });
        }
        if cause.swaps_hints {
            findings.push(swapped_hints(if is_swap_certain { Certainty::Proven } else { certainty }));
        }
        certainty = Certainty::Rival;
        contrast.clear();
    }
    // Chance alone fits one of so many formulas when the answers leave the secret open.
    let (low, high) = first.possible_secrets(causes[0].swaps_hints).into_inner();
    let is_open = high.min(100).saturating_sub(low.max(1)) >= 4 || causes[0].formula.mistakes.len() > 1;
    let may_be_chance = wrong.len() == 1 && is_open && low <= high;
    if may_be_chance {
        let evidence = "A secret chosen by chance could fit this run too.".into();
        findings.push(Finding { mistake: Mistake::Unseeded, certainty, evidence });
    }
    let has_rivals =
        may_be_chance || causes.iter().any(|cause| cause.formula.mistakes != causes[0].formula.mistakes);
    Diagnosis { findings, experiment: if has_rivals { experiment(&causes) } else { Vec::new() } }
}

/// The variants that behave like every run, and have the fewest mistakes of those that do.
fn simplest_fits(runs: &[&Behaviour]) -> Vec<Variant> {
    let mut fits: Vec<Variant> =
        Variant::all().filter(|&variant| runs.iter().all(|run| run.fits(variant))).collect();
    let fewest = fits.iter().map(|variant| variant.mistake_count()).min();
    fits.retain(|variant| Some(variant.mistake_count()) == fewest);
    fits
}

fn without_formula(wrong: &[&Behaviour], shown: &Behaviour) -> Vec<Finding> {
    let has_one_secret = |swaps_hints| wrong.iter().all(|run| !run.possible_secrets(swaps_hints).is_empty());
    let unseeded = |swaps_hints| {
        Finding::likely(
            Mistake::Unseeded,
            format!("{} No seeded formula that we know fits.", shown.contrast(swaps_hints)),
        )
    };
    if wrong.iter().all(|run| run.winning_guess() == Some(secret(run.seed))) {
        vec![Finding::likely(
            Mistake::HintsSwapped,
            "The secret is right, but some hints lead away from it.".into(),
        )]
    } else if has_one_secret(false) {
        vec![unseeded(false)]
    } else if has_one_secret(true) {
        vec![unseeded(true), swapped_hints(Certainty::Likely)]
    } else {
        let evidence = "No one secret agrees with all the hints.".into();
        vec![
            Finding::likely(Mistake::RedrawnEachGuess, evidence),
            Finding { certainty: Certainty::Rival, ..unseeded(false) },
        ]
    }
}

fn swapped_hints(certainty: Certainty) -> Finding {
    let evidence = "It says higher where it should say lower, and the other way round.".into();
    Finding { mistake: Mistake::HintsSwapped, certainty, evidence }
}

/// A seed, then guesses that each of the causes answers in its own way.
fn experiment(causes: &[Variant]) -> Vec<i32> {
    let tells_apart = |seed: i32| {
        let mut guesses: Vec<i32> = causes.iter().map(|cause| cause.secret(seed)).collect();
        guesses.retain(|&guess| guess != secret(seed));
        guesses.splice(..0, [50]);
        guesses.push(secret(seed));
        let answers: Vec<Vec<Clue>> = Variant::all().map(|variant| variant.clues(seed, &guesses)).collect();
        let is_telling = |cause: &Variant| {
            let own = cause.clues(seed, &guesses);
            let alike = Variant::all().zip(&answers).filter(|(other, answers)| {
                **answers == own && other.mistake_count() <= cause.mistake_count()
            });
            alike.count() == 1
        };
        let is_playable = guesses.iter().all(|guess| (1..=100).contains(guess));
        (is_playable && causes.iter().all(is_telling)).then(|| [&[seed], &guesses[..]].concat())
    };
    (2..200).find_map(tells_apart).unwrap_or_default()
}
