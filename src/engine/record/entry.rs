//! A puzzle's two entries: the moves of its current attempt, and the result of its first finished one.

use std::fmt::Display;

use super::{Store, StoreError};
use crate::engine::{
    games::{Move, Notes, Outcome, Play, Puzzle},
    query::Query,
};

/// Sites on one host share a store.
pub(super) const PREFIX: &str = "sameseed/";
pub(super) const GAME: &str = "sameseed/game/";
pub(super) const RESULT: &str = "sameseed/result/";
pub(super) const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("This game is not being saved: {0}.")]
    Store(#[from] StoreError),
    #[error(
        "This game is not being saved: its stored copy is damaged or from a newer release, and is left as it is."
    )]
    Unreadable,
}

/// The saved attempt at `puzzle`, or a fresh one.
pub fn resume(store: &dyn Store, puzzle: &Puzzle) -> Result<Play, SaveError> {
    let Some(text) = store.get(&format!("{GAME}{}", puzzle.id()))? else {
        return Ok(Play::start(puzzle.clone()));
    };
    let attempt = Attempt::read(&text).ok_or(SaveError::Unreadable)?;
    let mut play = Play::replay(puzzle.clone(), attempt.moves).or(Err(SaveError::Unreadable))?;
    play.notes = attempt.notes;
    Ok(play)
}

/// Saves the moves, and the result if this is the puzzle's first, which it reports for [`place_last`].
/// `now` is in milliseconds since 1970.
pub fn save(store: &dyn Store, play: &Play, now: u64) -> Result<bool, SaveError> {
    // What cannot be read is never overwritten.
    resume(store, play.puzzle())?;
    let id = play.puzzle().id();
    let result_key = format!("{RESULT}{id}");
    let is_first_result = play.outcome().is_some() && store.get(&result_key)?.is_none();
    if is_first_result && let Some(outcome) = play.outcome() {
        let result = GameResult { at: now, outcome, hinted: play.hints() > 0 || play.notes.is_retry };
        store.set(&result_key, result.write().as_str())?;
    }
    let attempt = Attempt { moves: play.moves().cloned().collect(), notes: play.notes.clone() };
    store.set(&format!("{GAME}{id}"), attempt.write().as_str())?;
    Ok(is_first_result)
}

/// Dates a new result after all others, so that streaks follow the order of play even if the clock was set back
/// or an import came from a fast one.
pub async fn place_last(
    store: &dyn Store,
    puzzle: &Puzzle,
    pause: impl AsyncFnMut(),
) -> Result<(), StoreError> {
    let id = puzzle.id();
    let (mut own, mut after_others) = (None, 0);
    let note = |other: &str, result: Option<GameResult>| match result {
        _ if other == id => own = result,
        Some(result) => after_others = after_others.max(result.at.saturating_add(1)),
        None => {}
    };
    for_each_result(store, pause, note).await?;
    match own.filter(|own| own.at < after_others) {
        Some(own) => {
            store.set(&format!("{RESULT}{id}"), GameResult { at: after_others, ..own }.write().as_str())
        }
        None => Ok(()),
    }
}

/// `visit` gets each puzzle's id with its result, or with `None` if that cannot be read.
pub(super) async fn for_each_result(
    store: &dyn Store,
    mut pause: impl AsyncFnMut(),
    mut visit: impl FnMut(&str, Option<GameResult>),
) -> Result<(), StoreError> {
    for key in store.keys()? {
        pause().await;
        if let Some(id) = key.strip_prefix(RESULT)
            && let Some(text) = store.get(&key)?
        {
            visit(id, GameResult::read(&text));
        }
    }
    Ok(())
}

pub(super) struct Attempt {
    pub moves: Vec<Move>,
    notes: Notes,
}

impl Attempt {
    pub fn read(text: &str) -> Option<Self> {
        let query = current(text, &["move", "in", "out", "shuffles", "retry"])?;
        let moves = query.all("move").map(|text| text.ok().map(Move::from_text)).collect::<Option<_>>()?;
        let note = |name, default: &str| Some(query.get(name).ok()?.unwrap_or_else(|| default.into()));
        let notes = Notes {
            ruled_in: note("in", "")?,
            ruled_out: note("out", "")?,
            shuffles: note("shuffles", "0")?.parse().ok()?,
            is_retry: note("retry", "false")?.parse().ok()?,
        };
        Some(Self { moves, notes })
    }

    fn write(&self) -> Query {
        let mut query = self.moves.iter().fold(versioned(), |query, step| query.with("move", &step.text()));
        let Notes { ruled_in, ruled_out, shuffles, is_retry } = &self.notes;
        let notes: [(_, &dyn Display, _); 4] = [
            ("in", ruled_in, !ruled_in.is_empty()),
            ("out", ruled_out, !ruled_out.is_empty()),
            ("shuffles", shuffles, *shuffles > 0),
            ("retry", is_retry, *is_retry),
        ];
        for (name, value, is_set) in notes {
            if is_set {
                query = query.with(name, value);
            }
        }
        query
    }
}

/// Kept as a summary rather than as moves, so that it outlives a retired word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub at: u64,
    pub outcome: Outcome,
    pub hinted: bool,
}

impl GameResult {
    pub(super) fn read(text: &str) -> Option<Self> {
        let query = current(text, &["at", "score", "hinted"])?;
        let field = |name| query.get(name).ok().flatten();
        let outcome = match field("score")?.as_str() {
            "lost" => Outcome::Lost,
            score => Outcome::Won { score: score.parse::<u8>().ok()?.into() },
        };
        Some(Self { at: field("at")?.parse().ok()?, outcome, hinted: field("hinted")?.parse().ok()? })
    }

    fn write(self) -> Query {
        let query = versioned().with("at", &self.at).with("hinted", &self.hinted);
        match self.outcome {
            Outcome::Won { score } => query.with("score", &score),
            Outcome::Lost => query.with("score", &"lost"),
        }
    }
}

fn versioned() -> Query {
    Query::default().with("v", &VERSION)
}

/// The entry, if it has this release's version and only the `known` parts.
fn current(text: &str, known: &[&str]) -> Option<Query> {
    let query = Query::new(text);
    (query.get("v").ok()?? == VERSION && query.check_names(known).is_ok()).then_some(query)
}
