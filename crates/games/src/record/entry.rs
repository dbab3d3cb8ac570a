//! The two values stored for a puzzle: the moves of its current attempt, and the result of its first finished
//! attempt.

use std::fmt::Display;

use sameseed_base::query::Query;

use crate::{Move, Notes, Outcome};

pub(super) const VERSION: u32 = 2;

pub(super) struct Attempt {
    pub moves: Vec<Move>,
    pub notes: Notes,
    /// When the attempt was saved, in milliseconds since 1970. This is 0 for format 1, which has no such
    /// field.
    pub at: u64,
}

impl Attempt {
    pub fn read(text: &str) -> Option<Self> {
        let query = Query::new(text);
        let known = ["at", "move", "in", "out", "shuffles", "retry"];
        let at = match version(text)? {
            1 => query.check_names(&known[1..]).ok().map(|()| 0)?,
            2 => query.check_names(&known).and_then(|()| query.get("at")).ok()??.parse().ok()?,
            _ => return None,
        };
        let moves = query.all("move").map(|text| text.ok().map(Move::from_text)).collect::<Option<_>>()?;
        let note = |name, default: &str| Some(query.get(name).ok()?.unwrap_or_else(|| default.into()));
        let notes = Notes {
            ruled_in: note("in", "")?,
            ruled_out: note("out", "")?,
            shuffles: note("shuffles", "0")?.parse().ok()?,
            is_retry: note("retry", "false")?.parse().ok()?,
        };
        Some(Self { moves, notes, at })
    }

    pub fn write(&self) -> Query {
        let mut query =
            self.moves.iter().fold(header(self.at), |query, step| query.with("move", &step.text()));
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

/// The result of a finished game. It is stored as a summary, not as moves, so that it stays valid if the
/// puzzle's word is retired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub at: u64,
    pub outcome: Outcome,
    pub hinted: bool,
    /// Whether this is a daily run that was finished before its date.
    pub is_early: bool,
}

impl GameResult {
    pub(super) fn read(text: &str) -> Option<Self> {
        let query = Query::new(text);
        query
            .check_names(&["at", "score", "hinted", "early"])
            .ok()
            .filter(|()| matches!(version(text), Some(1..=VERSION)))?;
        let field = |name| query.get(name).ok().flatten();
        let outcome = match field("score")?.as_str() {
            "lost" => Outcome::Lost,
            score => Outcome::Won { score: score.parse::<u8>().ok()?.into() },
        };
        let is_early = field("early").map_or(Some(false), |early| early.parse().ok())?;
        Some(Self {
            at: field("at")?.parse().ok()?,
            outcome,
            hinted: field("hinted")?.parse().ok()?,
            is_early,
        })
    }

    pub(super) fn write(self) -> Query {
        let query = header(self.at).with("hinted", &self.hinted);
        let query = if self.is_early { query.with("early", &true) } else { query };
        match self.outcome {
            Outcome::Won { score } => query.with("score", &score),
            Outcome::Lost => query.with("score", &"lost"),
        }
    }
}

/// Whether a later release wrote this entry. Such an entry is never replaced, although a damaged one may be.
pub(super) fn is_newer(text: &str) -> bool {
    version(text).is_some_and(|version| version > VERSION)
}

fn version(text: &str) -> Option<u32> {
    Query::new(text).get("v").ok()??.parse().ok()
}

fn header(at: u64) -> Query {
    Query::default().with("v", &VERSION).with("at", &at)
}
