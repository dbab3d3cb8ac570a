//! A player's progress through an own list.

use sameseed_base::store::Store;

use super::{
    GameResult,
    keys::{self, DIGESTED, IdReader, RESULT},
};
use crate::{Kind, Outcome, OwnEntry, OwnSecrets, Puzzle};

/// One pass through a list, in which each entry is finished once.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// The puzzle on screen.
    puzzle: Puzzle,
    list: OwnSecrets,
    /// The seeds that were finished in this round, in order.
    finished: Vec<(i32, Outcome)>,
    /// The seeds that were finished in any round.
    used: Vec<i32>,
}

impl Round {
    /// The round in which `puzzle` was finished, or the current round if it is unfinished. Returns `None`
    /// unless the puzzle has an own list of two or more entries.
    pub fn of(store: &dyn Store, puzzle: &Puzzle) -> Option<Self> {
        let list = puzzle.settings.own.clone().filter(|list| list.entries().len() > 1)?;
        let results = results_of(store, puzzle, &list);
        let used = results.iter().map(|&(seed, _)| seed).collect();
        let mut round = Self { puzzle: puzzle.clone(), list, finished: Vec::new(), used };
        for (seed, result) in results {
            if !round.has_turn(seed) {
                round.finished.push((seed, result.outcome));
            }
            if round.is_complete() {
                if round.position().is_some() {
                    break;
                }
                round.finished.clear();
            }
        }
        Some(round)
    }

    /// The seed at which a link to a whole list opens: the next unfinished entry or, if the round is
    /// complete, the entry finished last.
    pub fn resumed_seed(store: &dyn Store, puzzle: &Puzzle) -> Option<i32> {
        let latest = results_of(store, puzzle, puzzle.settings.own.as_ref()?).last().map(|&(seed, _)| seed);
        let Some(latest) = latest else { return Some(0) };
        let round = Self::of(store, &Puzzle { seed: latest.into(), ..puzzle.clone() })?;
        Some(if round.is_complete() { latest } else { round.next().seed.value() })
    }

    /// The current entry's number and the list's length, as in "3 of 10".
    pub fn progress(&self) -> (usize, usize) {
        let length = self.list.entries().len();
        (length.min(self.position().unwrap_or(self.finished.len()) + 1), length)
    }

    pub fn is_complete(&self) -> bool {
        self.finished.len() == self.list.entries().len()
    }

    pub fn missed(&self) -> Vec<OwnEntry> {
        let lost = self.finished.iter().filter(|(_, outcome)| *outcome == Outcome::Lost);
        lost.filter_map(|&(seed, _)| self.at(seed).own_entry().cloned()).collect()
    }

    /// The puzzle for the next unfinished entry of this round, or for the first entry of a new round.
    pub fn next(&self) -> Puzzle {
        let mut seeds = (1..).map(|step| self.puzzle.seed.value().wrapping_add(step));
        let seed =
            seeds.find(|&seed| !self.used.contains(&seed) && (self.is_complete() || !self.has_turn(seed)));
        self.at(seed.unwrap_or_default())
    }

    fn at(&self, seed: i32) -> Puzzle {
        Puzzle { seed: seed.into(), ..self.puzzle.clone() }
    }

    fn position(&self) -> Option<usize> {
        self.finished.iter().position(|&(seed, _)| seed == self.puzzle.seed.value())
    }

    fn has_turn(&self, seed: i32) -> bool {
        self.finished.iter().any(|&(other, _)| self.list.turn(other) == self.list.turn(seed))
    }
}

/// Each seed that was finished in this game with this list, the oldest first.
fn results_of(store: &dyn Store, puzzle: &Puzzle, list: &OwnSecrets) -> Vec<(i32, GameResult)> {
    let digest = keys::list_key(list.for_link()).split_off(keys::LIST.len());
    own_results(store, puzzle.kind, &digest)
        .into_iter()
        .map(|(puzzle, result)| (puzzle.seed.value(), result))
        .collect()
}

/// The results in this game with the list that has this digest, the oldest first. An empty digest means every list.
pub(super) fn own_results(store: &dyn Store, kind: &Kind, digest: &str) -> Vec<(Puzzle, GameResult)> {
    let (start, list) = (format!("{RESULT}{}?", kind.name), format!("{DIGESTED}{digest}"));
    let mut ids = IdReader::default();
    let result = |key: String| {
        Some((ids.stored_puzzle(store, &key[RESULT.len()..])?, GameResult::read(&store.get(&key).ok()??)?))
    };
    let keys =
        store.keys().into_iter().flatten().filter(|key| key.starts_with(&start) && key.contains(&list));
    let mut results: Vec<_> = keys.filter_map(result).collect();
    results.sort_unstable_by_key(|(_, result)| result.at);
    results
}
