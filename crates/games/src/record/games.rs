//! Saving and resuming games.
//!
//! Puzzles that differ only in their limit on misses have the same secret, so they share their moves and
//! count as one result.

use std::cmp::Reverse;

use sameseed_base::{
    date::Date,
    store::{Store, StoreError},
};

use super::{
    GameResult,
    entry::{Attempt, is_newer},
    keys::{self, GAME, IdReader, RESULT},
};
use crate::{Notes, Play, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("This game is not being saved: {0}.")]
    Store(#[from] StoreError),
    #[error(
        "This game is not being saved: its stored copy is damaged or from a newer release, and is left as it is."
    )]
    Unreadable,
    #[error("This game does not count: a newer release has stored a result for it.")]
    NewerResult,
}

/// The saved attempt at `puzzle`, or a fresh one.
pub fn resume(store: &dyn Store, puzzle: &Puzzle) -> Result<Play, SaveError> {
    let (mut play, saved_at) = saved(store, puzzle)?.unwrap_or_else(|| (Play::start(puzzle.clone()), 0));
    for other in &puzzle.miss_limit_variants()[1..] {
        let Ok(Some((elsewhere, at))) = saved(store, other) else { continue };
        if play.outcome().is_some() || elsewhere.moves().next().is_none() && !elsewhere.notes.is_retry {
            continue;
        }
        let is_later = at > saved_at || play.moves().next().is_none() && !play.notes.is_retry;
        let carried = Play::replay(puzzle.clone(), elsewhere.moves().cloned())
            .ok()
            .filter(|carried| is_later && elsewhere.outcome().is_none() && carried.outcome().is_none());
        let was_retry = play.notes.is_retry || elsewhere.notes.is_retry;
        let set_aside = carried.map_or(elsewhere, |carried| std::mem::replace(&mut play, carried));
        // Moves that are set aside gave clues that the board no longer shows, as they do after a restart.
        let shows_every_clue = set_aside.moves().eq(play.moves().take(set_aside.moves().count()));
        play.notes.is_retry = was_retry || !shows_every_clue;
    }
    Ok(play)
}

/// Saves the moves, and also the result if this is the first one for its secret. Returns true if it stored a
/// result, and the caller should then call [`place_last`]. `now` is in milliseconds since 1970.
pub fn save(store: &dyn Store, play: &Play, now: u64, today: Date) -> Result<bool, SaveError> {
    let puzzle = play.puzzle();
    // Fail if the stored game is unreadable, so that it is not overwritten.
    saved(store, puzzle)?;
    let variants = puzzle.miss_limit_variants();
    let results: Vec<String> =
        variants.iter().filter_map(|variant| keys::get(store, RESULT, variant).ok()?).collect();
    let is_counted = results.iter().any(|text| GameResult::read(text).is_some());
    let is_blocked = results.iter().any(|text| is_newer(text));
    let first_outcome = play.outcome().filter(|_| !is_counted);

    if let (Some(outcome), false) = (first_outcome, is_blocked) {
        let (hinted, is_early) =
            (play.hints() > 0 || play.notes.is_retry, puzzle.day().is_some_and(|day| day > today));
        keys::set(store, RESULT, puzzle, GameResult { at: now, outcome, hinted, is_early }.write().as_str())?;
    }
    let attempt = Attempt { moves: play.moves().cloned().collect(), notes: play.notes.clone(), at: now };
    keys::set(store, GAME, puzzle, attempt.write().as_str())?;
    for other in &variants[1..] {
        if saved(store, other).is_ok_and(|other| other.is_some_and(|(other, _)| other.outcome().is_none())) {
            keys::remove(store, GAME, other);
        }
    }
    if first_outcome.is_some() && is_blocked {
        Err(SaveError::NewerResult)
    } else {
        Ok(first_outcome.is_some())
    }
}

/// Deletes a puzzle's saved moves, and marks the next attempt as a retry. Any result is kept.
pub fn forget(store: &dyn Store, puzzle: &Puzzle, now: u64) -> Result<(), StoreError> {
    let notes = Notes { is_retry: true, ..Notes::default() };
    keys::set(store, GAME, puzzle, Attempt { moves: Vec::new(), notes, at: now }.write().as_str())
}

/// Whether anything is saved for just this puzzle. Unlike [`resume`], this needs no word lists.
pub fn is_saved(store: &dyn Store, puzzle: &Puzzle) -> bool {
    keys::get(store, GAME, puzzle).is_ok_and(|text| text.is_some())
}

/// The games that were started but not finished, the most recent first.
///
/// `load_words` is awaited before a word game is replayed. If it returns false, that game is left out.
pub async fn unfinished(
    store: &dyn Store,
    mut pause: impl AsyncFnMut(),
    mut load_words: impl AsyncFnMut() -> bool,
) -> Result<Vec<Play>, StoreError> {
    let (mut ids, mut plays) = (IdReader::default(), Vec::new());
    for key in store.keys()? {
        pause().await;
        let Some(id) = key.strip_prefix(GAME) else { continue };
        let Some(attempt) = store.get(&key)?.as_deref().and_then(Attempt::read) else { continue };
        // Replaying is slow, so skip games that already have a result and are not being retried.
        if !attempt.moves.is_empty()
            && (attempt.notes.is_retry || store.get(&format!("{RESULT}{id}"))?.is_none())
        {
            let Some(puzzle) = ids.stored_puzzle(store, id) else { continue };
            if !puzzle.kind.needs_words || load_words().await {
                plays.extend(
                    saved(store, &puzzle).ok().flatten().filter(|(play, _)| play.outcome().is_none()),
                );
            }
        }
    }
    plays.sort_unstable_by_key(|&(_, at)| Reverse(at));
    Ok(plays.into_iter().map(|(play, _)| play).collect())
}

/// Moves a new result's timestamp after all the others. Streaks then follow the order of play, even if the
/// clock was set back or results were imported from a device whose clock is ahead.
pub async fn place_last(
    store: &dyn Store,
    puzzle: &Puzzle,
    mut pause: impl AsyncFnMut(),
) -> Result<(), StoreError> {
    let own_key = keys::shortened(&format!("{RESULT}{}", puzzle.id())).0;
    let mut after_others = 0;
    for key in store.keys()?.filter(|key| key.starts_with(RESULT) && *key != own_key) {
        pause().await;
        if let Some(result) = store.get(&key)?.as_deref().and_then(GameResult::read) {
            after_others = after_others.max(result.at.saturating_add(1));
        }
    }
    match store.get(&own_key)?.as_deref().and_then(GameResult::read).filter(|own| own.at < after_others) {
        Some(own) => store.set(&own_key, GameResult { at: after_others, ..own }.write().as_str()),
        None => Ok(()),
    }
}

/// The attempt stored for exactly this puzzle, ignoring its variants, and when it was saved.
fn saved(store: &dyn Store, puzzle: &Puzzle) -> Result<Option<(Play, u64)>, SaveError> {
    let Some(text) = keys::get(store, GAME, puzzle)? else { return Ok(None) };
    let attempt = Attempt::read(&text).ok_or(SaveError::Unreadable)?;
    let mut play = Play::replay(puzzle.clone(), attempt.moves).or(Err(SaveError::Unreadable))?;
    play.notes = attempt.notes;
    Ok(Some((play, attempt.at)))
}
