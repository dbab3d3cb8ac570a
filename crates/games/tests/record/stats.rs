//! Streaks, and what counts toward them.

use sameseed_games::{Mode, Play, Puzzle, daily, guess::GUESS, platypotamus::PLATYPOTAMUS, record};
use sameseed_testing::store::MemoryStore;

use super::{day, export, guess_game, imported, load, save, stats};
use crate::support::playing::{lost, won};

#[test]
fn streaks_follow_the_order_of_play_whatever_the_clock_says() {
    let store = MemoryStore::default();
    for (seed, finish) in [won, won, lost, won].into_iter().enumerate() {
        save(&store, &finish(guess_game(9 - seed as i32)), 1000 - seed as u64).unwrap();
    }
    let stats = stats(&store, &GUESS);
    assert_eq!((stats.played, stats.won, stats.streak, stats.best_streak), (4, 3, 1, 2));
}

#[test]
fn a_daily_streak_counts_the_dates_of_the_seeds() {
    let store = MemoryStore::default();
    for seed in [20271230, 20271231, 20280101, 20280102, 20280301, 20280228, 20280229] {
        save(&store, &won(Play::start(Puzzle::daily(day(seed)))), 0).unwrap();
    }
    let record = load(&store);
    let streaks = [20280301, 20280302, 20280303].map(|today| record.daily_stats(day(today)).streak);
    assert_eq!(streaks, [3, 3, 0]);
    assert_eq!(record.daily_stats(day(20280301)).best_streak, 4);
    assert_eq!([20230229, 21000229, 20261301, 20260100, -20261225].map(daily::date), [None; 5]);
}

#[test]
fn an_imported_streak_continues() {
    let old = MemoryStore::default();
    for (seed, finish) in [lost, won, won].into_iter().enumerate() {
        save(&old, &finish(guess_game(seed as i32)), 5000).unwrap();
    }
    save(&old, &won(Play::start(Puzzle::daily(day(20261224)))), 5000).unwrap();

    let new = imported(&export(&old).unwrap());
    save(&new, &won(guess_game(3)), 10).unwrap();
    save(&new, &won(Play::start(Puzzle::daily(day(20261225)))), 10).unwrap();
    assert_eq!(stats(&new, &GUESS).streak, 3);
    assert_eq!(load(&new).daily_stats(day(20261225)).streak, 2);
}

#[test]
fn a_run_played_early_does_not_touch_the_streak_and_each_run_counts_in_one_panel() {
    let store = MemoryStore::default();
    let finish = |seed, finish: fn(Play) -> Play, today| {
        record::save(&store, &finish(Play::start(Puzzle::daily(day(seed)))), 0, day(today)).unwrap()
    };
    finish(20270101, won, 20270101);
    finish(20270102, lost, 20270101);
    assert_eq!(load(&store).daily_stats(day(20270101)).streak, 1);
    finish(20270103, won, 20270103);
    let (record, today) = (load(&store), day(20270103));
    assert_eq!((record.daily_stats(today).played, record.daily_stats(today).streak), (2, 2));
    assert_eq!(record.stats(&PLATYPOTAMUS, Mode::Classic, today).played, 1);
}
