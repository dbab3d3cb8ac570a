//! Names the cause of a wrong run when programs with that mistake reproduce the runs, and few other programs do.

use sameseed_base::guess::secret;

use super::{
    Certainty, Mistake, OutputFinding,
    behaviour::Behaviour,
    candidates::{self, Candidate, Secret},
};

/// The share of the candidates' weight that a mistake needs to be called certain, to be named, or to be listed as
/// possible.
const CERTAIN: f64 = 0.995;
const NAMED: f64 = 0.88;
const POSSIBLE: f64 = 0.05;
const MAX_POSSIBLE: usize = 4;

#[derive(Default)]
pub(super) struct Causes {
    /// The causes. If none can be named, it holds what was seen, followed by the possible causes.
    pub findings: Vec<OutputFinding>,
    /// The input for another run that would distinguish the possible causes.
    pub experiment: Vec<i32>,
}

/// Finds the causes of wrong behaviour in the runs of one program. More runs narrow the causes down.
pub(super) fn find(mut runs: &[&Behaviour]) -> Causes {
    let Some(&shown) = runs.iter().find(|run| !run.is_right()) else { return Causes::default() };
    // Right runs at the end may come from a version that the student has since fixed.
    while let [earlier @ .., last] = runs
        && !last.is_scripted
        && last.is_right()
    {
        runs = earlier;
    }
    let candidates = candidates::of(runs);
    let share = |mistake| candidates.iter().filter(|one| one.has(mistake)).map(|one| one.share).sum::<f64>();
    // An unseeded secret can explain any single run. So it is named only from several runs, and is not listed as
    // possible when a common formula fits.
    let has_formula = candidates.iter().any(|one| {
        matches!(one.secret, Secret::Common(_)) && !one.has(Mistake::Unseeded) && one.share >= POSSIBLE
    });
    let certainty = |mistake| match (mistake, share(mistake)) {
        (Mistake::Unseeded, NAMED..) if runs.len() > 1 => Some(Certainty::Likely),
        (Mistake::Unseeded, share) => (share >= POSSIBLE && !has_formula).then_some(Certainty::Possible),
        (Mistake::WrongSecret | Mistake::MissingLine, ..NAMED) => None,
        (_, CERTAIN..) => Some(Certainty::Proven),
        (_, NAMED..) => Some(Certainty::Likely),
        (_, POSSIBLE..) => Some(Certainty::Possible),
        _ => None,
    };

    let (mut named, mut possible) = (Vec::new(), Vec::new());
    for mistake in Mistake::ALL {
        if let Some(certainty) = certainty(mistake)
            && let Some(best) = candidates.iter().find(|one| one.has(mistake))
        {
            let finding =
                OutputFinding { mistake, certainty, evidence: evidence(mistake, certainty, best, shown) };
            if certainty == Certainty::Possible {
                possible.push((finding, best))
            } else {
                named.push(finding)
            }
        }
    }
    if named.iter().any(|finding| finding.mistake.is_about_the_formula()) {
        named.retain(|finding| finding.mistake != Mistake::WrongSecret);
    }
    if named.is_empty() {
        named.push(shown.first_difference());
    }
    let is_open =
        named.iter().any(|finding| matches!(finding.mistake, Mistake::WrongSecret | Mistake::WrongAnswer));
    possible.retain(|_| is_open);
    possible.sort_by(|(one, _), (other, _)| share(other.mistake).total_cmp(&share(one.mistake)));
    let (possible, rivals): (Vec<_>, Vec<_>) = possible.into_iter().take(MAX_POSSIBLE).unzip();
    Causes { experiment: experiment(&rivals, shown), findings: [named, possible].concat() }
}

fn evidence(mistake: Mistake, certainty: Certainty, best: &Candidate, shown: &Behaviour) -> String {
    if best.logic.mistakes.contains(&mistake) {
        let seen = match mistake {
            Mistake::HintsSwapped if best.logic.mistakes.len() > 1 => "Its hints lead away from the secret.",
            _ => best.logic.evidence,
        };
        let hedge = if certainty == Certainty::Possible { "This would also explain the run: " } else { "" };
        return format!("{hedge}{seen}");
    }
    let contrast = shown.contrast(best.has(Mistake::HintsSwapped));
    let cause = match best.formula() {
        _ if mistake == Mistake::WrongSecret => return contrast,
        Some(formula) if formula.redraws() => {
            format!("Your program answers as if it used {}.", formula.description())
        }
        Some(formula) => {
            format!("With this seed, {} gives {}.", formula.description(), formula.secret(shown.seed))
        }
        None if certainty == Certainty::Possible => {
            "No common formula gives this secret. A `Random` with no seed could give it, but one run cannot \
             prove that."
                .into()
        }
        None if matches!(best.secret, Secret::Fixed) => {
            "The secret seems to be the same in every run.".into()
        }
        None => {
            "The secret stays the same during each run, but it does not seem to come from the seed.".into()
        }
    };
    if certainty == Certainty::Possible { cause } else { format!("{contrast} {cause}") }
}

/// Chooses a seed and guesses to which each of the rival candidates would reply differently.
fn experiment(rivals: &[&Candidate], shown: &Behaviour) -> Vec<i32> {
    if rivals.is_empty() {
        return Vec::new();
    }
    let Some(formulas) = rivals.iter().map(|rival| rival.formula()).collect::<Option<Vec<_>>>() else {
        // Repeat the same input: an unseeded program is unlikely to give the same replies twice.
        let played = shown.guesses.iter().take(shown.turns.len());
        return [shown.seed]
            .into_iter()
            .chain(played.skip(shown.turns.len().saturating_sub(10)).copied())
            .collect();
    };
    let distinguishes = |seed: i32| {
        let mut guesses = vec![1, 100];
        for guess in formulas.iter().map(|formula| formula.secret(seed)) {
            if guess != secret(seed) && !guesses.contains(&guess) && (1..=100).contains(&guess) {
                guesses.push(guess);
            }
        }
        guesses.push(secret(seed));
        let plays: Vec<Vec<_>> = (rivals.iter().zip(&formulas))
            .map(|(rival, formula)| rival.logic.play(formula.secrets(seed), &guesses).collect())
            .collect();
        let differ = (1..plays.len()).all(|at| !plays[..at].contains(&plays[at]));
        (differ && seed != shown.seed && (2..100).contains(&secret(seed)))
            .then(|| [&[seed], &guesses[..]].concat())
    };
    (2..200).find_map(distinguishes).unwrap_or_default()
}
