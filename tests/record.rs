//! Saving, statistics, export and import.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::task::{Context, Waker};

use proptest::prelude::*;
use sameseed::engine::{
    date::Date,
    games::{
        Choice, Kind, Mark, Mode, Outcome, Play, Puzzle, daily, guess::GUESS, hangman::HANGMAN,
        platypotamus::PLATYPOTAMUS, scramble::SCRAMBLE,
    },
    java::hash_code,
    record::{self, Deletion, ImportError, Record, Round, SaveError, Stats, Store, StoreError, resume},
};
use support::{
    finished,
    playing::{guess, hint, lost, secret, start, with_own, won},
    store::MemoryStore,
};

/// Written by format 1, and never to be edited: every later release must open it whole.
const FORMAT_1: &str = include_str!("fixtures/record-format-1.txt");

/// Own lists in format 1, and each game's id, moves, misses and state, as the release that wrote them had them.
const FORMAT_1_OWN: [&str; 2] =
    [include_str!("fixtures/record-format-1-own.txt"), include_str!("fixtures/record-format-1-own.tsv")];
const FORMAT_2: &str = include_str!("fixtures/record-format-2.txt");
const TODAY: i32 = 20280301;

/// As the page saves.
fn save(store: &MemoryStore, play: &Play, now: u64) -> Result<(), SaveError> {
    if record::save(store, play, now, day(TODAY))? {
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
    load(store).stats(kind, Mode::Classic, day(TODAY))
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
    assert_eq!(imported(&export(&store).unwrap()).entries, store.entries);
    assert_eq!(load(&store).results.len(), 4);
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
        (&FORMAT_1.replace("format 1", "format 3"), ImportError::Newer("3".into())),
        (&FORMAT_1[..FORMAT_1.len() / 2], ImportError::Checksum),
        (&FORMAT_1.replace("score=2", "score=1"), ImportError::Checksum),
        (&sealed("game/guess?seed=1 v=1\nother v=1\n"), ImportError::Entry("other v=1".into())),
        (&" ".repeat(10_000_001), ImportError::TooLarge),
    ] {
        assert_eq!(import(&store, text), Err(error));
    }
    store.room.set(Some(5));
    assert!(matches!(import(&store, FORMAT_1), Err(ImportError::Store(_))));
    assert_eq!(store.entries, before);
}

#[test]
fn a_move_made_during_an_import_is_kept_even_if_the_import_fails() {
    const KEY: &str = "sameseed/game/guess?seed=0";
    const PLAYED: &str = "v=1&move=7";
    for room in [None, Some(5)] {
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
fn an_unreadable_game_is_not_overwritten_by_play_and_a_newer_entry_by_nothing() {
    for stored in ["v=3&move=50", "", "garbage", "v=1&move=fifty", "v=1&future=1"] {
        let store = MemoryStore::default();
        store.set("sameseed/game/guess?seed=0", stored).unwrap();
        store.set("sameseed/result/guess?seed=0", stored).unwrap();
        let before = store.entries.clone();
        assert_eq!(save(&store, &won(guess_game(0)), 0), Err(SaveError::Unreadable));
        assert_eq!((load(&store).unreadable, &store.entries), (1, &before));
        import(&store, FORMAT_1).unwrap();
        assert_eq!(
            store.entries.borrow()["sameseed/result/guess?seed=0"] == stored,
            stored.starts_with("v=3")
        );
    }
}

#[test]
fn a_damaged_result_gives_way_to_a_win_and_a_newer_one_says_that_it_does_not() {
    for (stored, expected, played) in [("v=1&at=", Ok(()), 1), ("v=3&at=1", Err(SaveError::NewerResult), 0)] {
        let store = MemoryStore::default();
        store.set("sameseed/result/guess?seed=0", stored).unwrap();
        assert_eq!((save(&store, &won(guess_game(0)), 0), stats(&store, &GUESS).played), (expected, played));
    }
}

#[test]
fn an_import_that_is_cut_short_leaves_a_mark_until_it_is_finished() {
    let store = MemoryStore::default();
    let cut_short = async || {
        if store.entries.borrow().len() > 3 {
            std::future::pending::<()>().await;
        }
    };
    assert!(
        std::pin::pin!(record::import(&store, FORMAT_1, cut_short))
            .poll(&mut Context::from_waker(Waker::noop()))
            .is_pending()
    );
    assert!(record::is_import_unfinished(&store));
    import(&store, FORMAT_1).unwrap();
    assert_eq!(store.entries, imported(FORMAT_1).entries);
}

#[test]
fn own_lists_of_format_1_open_whole_before_and_after_they_are_migrated() {
    let [file, games] = FORMAT_1_OWN;
    let as_stored = MemoryStore::default();
    for (name, value) in
        file.lines().skip(1).filter_map(|line| line.split_once(' ')).filter(|line| line.0 != "end")
    {
        as_stored.set(&format!("sameseed/{name}"), value).unwrap();
    }
    let check = |store: &MemoryStore| {
        for row in games.lines() {
            let id = row.split('\t').next().unwrap();
            let play = resume(store, &id.parse().unwrap()).unwrap();
            let state = play
                .outcome()
                .map_or("open", |outcome| if outcome == Outcome::Lost { "lost" } else { "won" });
            let misses = play.spent() - usize::from(state == "won" && id.contains("mastermind"));
            assert_eq!(format!("{id}\t{}\t{misses}\t{state}", play.moves().count()), row);
        }
        assert_eq!((load(store).results.len(), load(store).unreadable), (5, 0));
    };
    check(&as_stored);
    record::migrate(&as_stored).unwrap();
    check(&as_stored);
    assert!(as_stored.entries.borrow().keys().all(|key| !key.contains("own=")));
    assert_eq!(imported(file).entries, as_stored.entries);
}

#[test]
fn format_2_opens_whole() {
    let store = imported(FORMAT_2);
    assert_eq!(export(&store).unwrap(), FORMAT_2);
    let open: Vec<_> =
        unfinished(&store).iter().map(|play| (play.puzzle().title(), play.moves().count())).collect();
    assert_eq!(open, [("Reversed Mastermind".into(), 1), ("Hangman".into(), 1)]);
    let results: Vec<_> =
        load(&store).results.iter().map(|(puzzle, result)| (puzzle.title(), result.is_early)).collect();
    assert_eq!(
        results,
        [("Hangman".into(), false), ("Daily run".into(), true), ("Evil Guess".into(), false)]
    );
}

fn unfinished(store: &MemoryStore) -> Vec<Play> {
    finished(record::unfinished(store, async || ())).unwrap()
}

#[test]
fn an_own_list_is_stored_once_and_can_be_deleted() {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    let words: Vec<_> = (0..200)
        .map(|index| format!("{}{}{}", "long".repeat(9), letter(index / 26), letter(index)))
        .collect();
    let (store, first) = (imported(FORMAT_1), with_own(&HANGMAN, &words.join("\n")));
    for seed in 0..200 {
        save(&store, &lost(Play::start(Puzzle { seed: seed.into(), ..first.clone() })), 0).unwrap();
    }
    assert!(export(&store).unwrap().len() < 60_000);
    finished(record::delete(&store, Deletion::OwnLists, async || ())).unwrap();
    assert_eq!((load(&store).results.len(), store.entries.borrow().len()), (3, 8));
    store.set("another site", "stays").unwrap();
    finished(record::delete(&store, Deletion::Everything, async || ())).unwrap();
    assert_eq!(store.entries.borrow().len(), 1);
}

#[test]
fn a_list_resumes_where_it_stopped_and_ends_with_the_missed_words() {
    let (store, list) = (MemoryStore::default(), with_own(&HANGMAN, "cat, dog, hen"));
    let mut missed = Vec::new();
    for (turn, finish) in [won, lost, won].into_iter().enumerate() {
        let puzzle = Puzzle { seed: Round::resumed_seed(&store, &list).unwrap().into(), ..list.clone() };
        assert_eq!(Round::of(&store, &puzzle).unwrap().progress(), (turn + 1, 3));
        let play = finish(Play::start(puzzle.clone()));
        missed.extend((play.outcome() == Some(Outcome::Lost)).then(|| secret(&play).to_lowercase()));
        save(&store, &play, 0).unwrap();
        let round = Round::of(&store, &puzzle).unwrap();
        assert_eq!((round.progress(), round.is_complete()), ((turn + 1, 3), turn == 2));
    }
    let last = Puzzle { seed: Round::resumed_seed(&store, &list).unwrap().into(), ..list };
    let round = Round::of(&store, &last).unwrap();
    assert_eq!(round.missed().into_iter().map(|entry| entry.text).collect::<Vec<_>>(), missed);
    assert_eq!(Round::of(&store, &round.next()).unwrap().progress(), (1, 3));
}

#[test]
fn another_number_of_misses_keeps_the_game_and_counts_the_word_once() {
    let (store, mut play) = (MemoryStore::default(), start("hangman?seed=0"));
    guess(&mut play, "z").unwrap();
    save(&store, &play, 1).unwrap();
    let easier = play.puzzle().with_choice(Choice::Misses(10));
    let carried = resume(&store, &easier).unwrap();
    assert_eq!((carried.left(), carried.notes.is_retry), (Some(9), true));
    save(&store, &carried, 2).unwrap();
    assert_eq!(unfinished(&store).len(), 1);

    save(&store, &lost(carried), 3).unwrap();
    save(&store, &won(resume(&store, play.puzzle()).unwrap()), 4).unwrap();
    assert_eq!(stats(&store, &HANGMAN), Stats { played: 1, hinted: 1, ..Stats::default() });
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
        prop_assert_eq!(stats(&store, &GUESS).played + record.unreadable, 1 + usize::from(is_readable));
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
