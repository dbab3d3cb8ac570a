//! Counts and streaks, derived from the results whenever they are wanted.

use sameseed_base::{
    date::Date,
    store::{Store, StoreError},
};

use super::{
    GameResult,
    keys::{IdReader, RESULT},
};
use crate::{Kind, Mode, Outcome, Puzzle};

/// Every result, oldest first.
pub struct Record {
    pub results: Vec<(Puzzle, GameResult)>,
    /// Results that are damaged or from a newer release.
    pub unreadable: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub played: usize,
    pub won: usize,
    pub hinted: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Wins by score: those without a hint, and those with.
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

    /// Without the daily runs. A streak is games won in a row.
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

    /// A streak is days won in a row, each run counting for its seed's date. Today's may still be to come.
    /// A day that was played early neither lengthens nor breaks it.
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

    pub fn result_of(&self, puzzle: &Puzzle) -> Option<GameResult> {
        self.results.iter().find(|(other, _)| other == puzzle).map(|&(_, result)| result)
    }
}

/// Format 1 does not mark an early run, so one that is still far off counts as such too. Tomorrow's may be
/// today's of someone who has flown west over midnight.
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
