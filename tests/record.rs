//! Saving, statistics, export and import.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use proptest::prelude::*;
use sameseed::engine::{
    date::Date,
    games::{Kind, Mark, Outcome, Play, Puzzle, daily, guess::GUESS, scramble::SCRAMBLE},
    java::hash_code,
    record::{self, ImportError, Record, SaveError, Stats, Store, StoreError, resume},
};
use support::{
    finished,
    playing::{guess, hint, lost, start, won},
    store::MemoryStore,
};

/// Written by format 1, and never to be edited: every later release must open it whole.
const FORMAT_1: &str = include_str!("fixtures/record-format-1.txt");

/// As the page saves.
fn save(store: &MemoryStore, play: &Play, now: u64) -> Result<(), SaveError> {
    if record::save(store, play, now)? {
        finished(record::place_last(store, play.puzzle(), async || ()))?;
    }
    Ok(())
}

fn load(store: &MemoryStore) -> Record {
    finished(Record::load(store, async || ())).unwrap()
}

fn export(store: &MemoryStore) -> Result<String, StoreError> {
    finished(record::export(store, async || ()))
}

fn import(store: &MemoryStore, text: &str) -> Result<usize, ImportError> {
    finished(record::import(store, text, async || ()))
}

fn guess_game(seed: i32) -> Play {
    start(&format!("guess?seed={seed}"))
}

fn stats(store: &MemoryStore, kind: &'static Kind) -> Stats {
    load(store).stats(kind)
}

fn day(seed: i32) -> Date {
    daily::date(seed).unwrap()
}

fn imported(text: &str) -> MemoryStore {
    let store = MemoryStore::default();
    import(&store, text).unwrap();
    store
}

fn sealed(body: &str) -> String {
    format!("Sameseed record, format 1\n{body}end {}\n", hash_code(body))
}

#[test]
fn format_1_opens_whole() {
    let store = imported(FORMAT_1);
    assert_eq!(export(&store).unwrap(), FORMAT_1);
    let open = |id: &str| resume(&store, &id.parse().unwrap()).unwrap();
    assert_eq!(open("guess?seed=0").outcome(), Some(Outcome::Won { score: 2 }));
    assert_eq!(open("hangman?seed=3&level=hard").outcome(), Some(Outcome::Lost));
    let unfinished = open("word-mastermind?seed=3");
    assert_eq!(
        (unfinished.left(), unfinished.notes.mark('r'), unfinished.notes.mark('c')),
        (Some(11), Mark::In, Mark::Out)
    );
    let retried = open("scramble?seed=1").notes;
    assert_eq!((retried.shuffles, retried.is_retry), (2, true));
    let expected = Stats {
        played: 1,
        won: 1,
        hinted: 1,
        streak: 1,
        best_streak: 1,
        distribution: vec![[0, 0], [0, 0], [0, 1]],
    };
    assert_eq!(stats(&store, &GUESS), expected);
}

#[test]
fn a_word_and_its_number_share_one_saved_game() {
    let store = MemoryStore::default();
    let mut play = start("guess?seed=tiger");
    guess(&mut play, "50").unwrap();
    hint(&mut play);
    save(&store, &play, 0).unwrap();
    assert!(resume(&store, guess_game(110_358_719).puzzle()).unwrap().moves().eq(play.moves()));
}

#[test]
fn a_restarted_seed_is_not_counted_again() {
    let store = MemoryStore::default();
    for play in [lost(guess_game(0)), guess_game(0), won(guess_game(0))] {
        save(&store, &play, 0).unwrap();
        assert_eq!(resume(&store, play.puzzle()).unwrap().outcome(), play.outcome());
        assert_eq!(stats(&store, &GUESS), Stats { played: 1, ..Stats::default() });
    }
}

#[test]
fn a_restart_does_not_wash_out_what_the_player_saw() {
    let (store, mut play) = (MemoryStore::default(), start("scramble?seed=0"));
    hint(&mut play);
    play.restart();
    play.notes.shuffles = 2;
    save(&store, &play, 0).unwrap();
    let resumed = resume(&store, play.puzzle()).unwrap();
    assert_eq!((resumed.hints(), &resumed.notes), (0, &play.notes));
    save(&store, &won(resumed), 0).unwrap();
    assert_eq!(stats(&store, &SCRAMBLE).hinted, 1);
}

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
fn importing_twice_counts_nothing_twice_however_the_file_was_saved() {
    let store = imported(FORMAT_1);
    for text in [
        FORMAT_1.into(),
        format!("\u{feff}\n{}", FORMAT_1.replace('\n', " \r\n\r\n")),
        FORMAT_1.trim_end().into(),
    ] {
        assert_eq!(import(&store, &text), Ok(0));
        assert_eq!(imported(&text).entries, store.entries);
    }
}

#[test]
fn an_import_advances_a_game_but_never_replaces_one() {
    let moves_after_import = |first: &str| {
        let (store, mut play) = (MemoryStore::default(), guess_game(0));
        guess(&mut play, first).unwrap();
        save(&store, &play, 0).unwrap();
        import(&store, FORMAT_1).unwrap();
        resume(&store, play.puzzle()).unwrap().moves().count()
    };
    assert_eq!((moves_after_import("50"), moves_after_import("40")), (3, 1));
}

#[test]
fn a_bad_import_changes_nothing() {
    let store = MemoryStore::default();
    save(&store, &won(guess_game(5)), 0).unwrap();
    let before = store.entries.clone();
    for (text, error) in [
        ("", ImportError::NotARecord),
        ("{\"games\": []}", ImportError::NotARecord),
        (&FORMAT_1.replace("format 1", "format 2"), ImportError::Newer("2".into())),
        (&FORMAT_1[..FORMAT_1.len() / 2], ImportError::Checksum),
        (&FORMAT_1.replace("score=2", "score=1"), ImportError::Checksum),
        (&sealed("game/guess?seed=1 v=1\nother v=1\n"), ImportError::Entry("other v=1".into())),
        (&" ".repeat(10_000_001), ImportError::TooLarge),
    ] {
        assert_eq!(import(&store, text), Err(error));
    }
    store.room.set(Some(4));
    assert!(matches!(import(&store, FORMAT_1), Err(ImportError::Store(_))));
    assert_eq!(store.entries, before);
}

#[test]
fn a_move_made_during_an_import_is_kept_even_if_the_import_fails() {
    const KEY: &str = "sameseed/game/guess?seed=0";
    const PLAYED: &str = "v=1&move=7";
    for room in [None, Some(4)] {
        for pauses_before_move in 1..=FORMAT_1.lines().count() + 2 {
            let (store, mut pauses) = (MemoryStore::default(), 0);
            store.room.set(room);
            let play_meanwhile = async || {
                pauses += 1;
                if pauses == pauses_before_move {
                    store.entries.borrow_mut().insert(KEY.into(), PLAYED.into());
                }
            };
            assert_eq!(finished(record::import(&store, FORMAT_1, play_meanwhile)).is_ok(), room.is_none());
            assert_eq!(store.entries.borrow()[KEY], PLAYED);
        }
    }
}

#[test]
fn unreadable_or_newer_entries_are_never_overwritten() {
    for stored in ["v=2&move=50", "", "garbage", "v=1&move=fifty", "v=1&future=1"] {
        let store = MemoryStore::default();
        store.set("sameseed/game/guess?seed=0", stored).unwrap();
        store.set("sameseed/result/guess?seed=0", stored).unwrap();
        let before = store.entries.clone();
        assert_eq!(save(&store, &won(guess_game(0)), 0), Err(SaveError::Unreadable));
        assert_eq!(load(&store).unreadable, 1);
        import(&store, FORMAT_1).unwrap();
        assert!(before.borrow().iter().all(|(key, value)| store.entries.borrow()[key] == *value));
    }
}

proptest! {
    #![proptest_config(support::seeded(1000))]

    #[test]
    fn any_stored_text_is_read_or_left_alone(text in "(v=1&)?((move|at|score|hinted|in|.)=(true|[0-9]{1,20}|.{0,3})&){0,4}|(?s).{0,30}") {
        let store = MemoryStore::default();
        store.set("sameseed/game/guess?seed=0", &text).unwrap();
        store.set("sameseed/result/guess?seed=1", &text).unwrap();
        let is_readable = resume(&store, guess_game(0).puzzle()).is_ok();
        prop_assert_eq!(save(&store, &won(guess_game(0)), 0).is_ok(), is_readable);
        let record = load(&store);
        prop_assert_eq!(record.stats(&GUESS).played + record.unreadable, 1 + usize::from(is_readable));
        prop_assert!(import(&MemoryStore::default(), &export(&store).unwrap()).is_ok());
    }

    #[test]
    fn any_file_is_imported_or_changes_nothing(body in "((game/guess\\?seed=[0-9]|.{0,9}) (v=1|.{0,9})\n){0,3}", seal: bool) {
        let store = MemoryStore::default();
        if import(&store, &if seal { sealed(&body) } else { body }).is_err() {
            prop_assert!(store.entries.borrow().is_empty());
        }
    }
}
