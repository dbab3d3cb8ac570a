//! Counts and streaks, derived from the results whenever they are wanted.

use sameseed_base::{
    date::Date,
    store::{Store, StoreError},
    text::quoted,
};

use super::{
    GameResult,
    keys::{IdReader, RESULT},
};
use crate::{Kind, Mode, Outcome, Puzzle};

/// Every result, oldest first.
pub struct Record {
    pub results: Vec<(Puzzle, GameResult)>,
    /// The number of results that are damaged or from a newer release.
    pub unreadable: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub played: usize,
    pub won: usize,
    pub hinted: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The number of wins for each score, as `[without hints, with hints]`.
    pub distribution: Vec<[usize; 2]>,
}

impl Record {
    pub async fn load(store: &dyn Store, mut pause: impl AsyncFnMut()) -> Result<Self, StoreError> {
        let (mut record, mut ids) = (Self { results: Vec::new(), unreadable: 0 }, IdReader::default());
        for key in store.keys()? {
            pause().await;
            if let Some(id) = key.strip_prefix(RESULT)
                && let Some(text) = store.get(&key)?
            {
                match ids.stored_puzzle(store, id).zip(GameResult::read(&text)) {
                    Some(result) => record.results.push(result),
                    None => record.unreadable += 1,
                }
            }
        }
        record.results.sort_unstable_by_key(|(_, result)| result.at);
        Ok(record)
    }

    /// The statistics for one game and mode. Daily runs are left out, unless they were played early. A streak
    /// is a number of games won in a row.
    pub fn stats(&self, kind: &Kind, mode: Mode, today: Date) -> Stats {
        let mut stats = Stats::default();
        for (puzzle, result) in &self.results {
            if puzzle.kind == kind
                && puzzle.settings.mode == mode
                && (puzzle.day().is_none() || is_early(puzzle, result, today))
            {
                stats.add(result);
            }
        }
        stats
    }

    /// The statistics for daily runs. A streak is a number of consecutive dates won, going by each run's
    /// seed. Not having played today yet does not break it. A run that was played early neither extends nor
    /// breaks it.
    pub fn daily_stats(&self, today: Date) -> Stats {
        let mut runs: Vec<_> = (self.results.iter())
            .filter_map(|(puzzle, result)| {
                Some((puzzle.day()?, (!is_early(puzzle, result, today)).then_some(result)))
            })
            .filter(|&(day, result)| result.is_some() || day <= today)
            .collect();
        runs.sort_unstable_by_key(|&(day, _)| day);
        let mut stats = Stats::default();
        let (mut latest, mut current) = (None::<Date>, 0);
        for (day, result) in runs {
            if latest.is_some_and(|latest| latest.days_until(day) > 1) {
                stats.streak = 0;
            }
            result.inspect(|result| stats.add(result));
            latest = Some(day);
            if day.days_until(today) <= 1 {
                current = stats.streak;
            }
        }
        Stats { streak: current, ..stats }
    }

    /// What a finished game is called. An own list has no title, so it goes by the first of its secrets that the
    /// player finished, which gives nothing away.
    pub fn name_of(&self, puzzle: &Puzzle) -> String {
        if let Some(day) = puzzle.day() {
            return format!("Daily run {day}");
        }
        let first = self
            .results
            .iter()
            .map(|(other, _)| other)
            .find(|other| other.settings.own == puzzle.settings.own);
        match (first.and_then(Puzzle::own_entry), puzzle.place_in_list()) {
            (Some(entry), Some(place)) => {
                format!("{}, list with {}, {place}", puzzle.title(), quoted(&entry.text))
            }
            (Some(entry), None) => format!("{}, own secret {}", puzzle.title(), quoted(&entry.text)),
            (None, _) => format!("{} {}", puzzle.title(), puzzle.seed),
        }
    }

    pub fn result_of(&self, puzzle: &Puzzle) -> Option<GameResult> {
        self.results.iter().find(|(other, _)| other == puzzle).map(|&(_, result)| result)
    }
}

/// Whether a daily run was finished before its date. Format 1 does not record that, so a run dated after
/// tomorrow also counts as early. Tomorrow is allowed because the player may have since moved to an earlier
/// time zone.
fn is_early(puzzle: &Puzzle, result: &GameResult, today: Date) -> bool {
    result.is_early || puzzle.day().is_some_and(|day| today.days_until(day) > 1)
}

impl Stats {
    fn add(&mut self, result: &GameResult) {
        self.played += 1;
        self.hinted += usize::from(result.hinted);
        let Outcome::Won { score } = result.outcome else {
            self.streak = 0;
            return;
        };
        self.won += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        self.distribution.resize(self.distribution.len().max(score + 1), [0, 0]);
        self.distribution[score][usize::from(result.hinted)] += 1;
    }
}
