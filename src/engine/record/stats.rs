//! Counts and streaks, derived from the results whenever they are wanted.

use super::{
    Store, StoreError,
    entry::{self, GameResult},
};
use crate::engine::{
    date::Date,
    games::{Kind, Outcome, Puzzle},
};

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
    pub async fn load(store: &dyn Store, pause: impl AsyncFnMut()) -> Result<Self, StoreError> {
        let mut record = Self { results: Vec::new(), unreadable: 0 };
        let add = |id: &str, result| match id.parse().ok().zip(result) {
            Some(result) => record.results.push(result),
            None => record.unreadable += 1,
        };
        entry::for_each_result(store, pause, add).await?;
        record.results.sort_unstable_by_key(|(_, result)| result.at);
        Ok(record)
    }

    /// A streak is games won in a row.
    pub fn stats(&self, kind: &Kind) -> Stats {
        let mut stats = Stats::default();
        self.results
            .iter()
            .filter(|(puzzle, _)| puzzle.kind == kind)
            .for_each(|(_, result)| stats.add(result));
        stats
    }

    /// A streak is days won in a row, each run counting for its seed's date. Today's may still be to come.
    pub fn daily_stats(&self, today: Date) -> Stats {
        let mut runs: Vec<_> =
            self.results.iter().filter_map(|(puzzle, result)| Some((puzzle.day()?, result))).collect();
        runs.sort_unstable_by_key(|&(day, _)| day);
        let mut stats = Stats::default();
        let (mut latest, mut current) = (None::<Date>, 0);
        for (day, result) in runs {
            if latest.is_some_and(|latest| latest.days_until(day) > 1) {
                stats.streak = 0;
            }
            stats.add(result);
            latest = Some(day);
            // Tomorrow counts too, for someone who has flown west over midnight.
            if day.days_until(today).abs() <= 1 {
                current = stats.streak;
            }
        }
        Stats { streak: current, ..stats }
    }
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
