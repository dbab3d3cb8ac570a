//! The way back from practising missed words to the list that they came from.
//!
//! A link to the missed words is an own list like any other, so the way back is found in the record.

use sameseed_base::store::Store;

use super::round::{Round, own_results};
use crate::{Outcome, OwnSecrets, Puzzle};

/// If `puzzle` practises words that were missed in a longer list, the puzzle with which that list goes on.
pub fn after_practice(store: &dyn Store, puzzle: &Puzzle) -> Option<Puzzle> {
    let practised = puzzle.settings.own.as_ref()?.entries();
    let mut lost = own_results(store, puzzle.kind, "");
    lost.retain(|(other, result)| {
        result.outcome == Outcome::Lost && other.own_entry().is_some_and(|entry| practised.contains(entry))
    });
    let is_source = |list: &&OwnSecrets| {
        let missed: Vec<_> = (lost.iter())
            .filter(|(other, _)| other.settings.own.as_ref() == Some(list))
            .filter_map(|(other, _)| other.own_entry())
            .collect();
        list.entries().len() > practised.len() && practised.iter().all(|entry| missed.contains(&entry))
    };
    let mut lists: Vec<_> = lost.iter().filter_map(|(other, _)| other.settings.own.as_ref()).collect();
    lists.dedup();
    // Missed words can be missed again, and the longest list is the one that they first came from.
    let source = lists.into_iter().filter(is_source).max_by_key(|list| list.entries().len())?;

    let mut next = puzzle.clone();
    next.settings.own = Some(source.clone());
    next.seed = Round::resumed_seed(store, &next)?.into();
    let round = Round::of(store, &next)?;
    Some(if round.is_complete() { round.next() } else { next })
}
