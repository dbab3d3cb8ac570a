//! Saving and resuming a game.

use proptest::prelude::*;
use sameseed_base::store::Store;
use sameseed_games::{
    Choice,
    guess::GUESS,
    hangman::HANGMAN,
    outcome_text,
    record::{SaveError, Stats, resume},
    scramble::SCRAMBLE,
};
use sameseed_testing::store::MemoryStore;

use super::{FORMAT_1, export, guess_game, import, load, save, stats, unfinished};
use crate::support::playing::{guess, hint, lost, start, won};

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
fn a_win_after_a_restart_counts_as_hinted() {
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
fn playing_keeps_an_unreadable_game_and_importing_keeps_a_newer_entry() {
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
fn a_win_replaces_a_damaged_result_but_not_a_newer_one() {
    for (stored, expected, played) in [("v=1&at=", Ok(()), 1), ("v=3&at=1", Err(SaveError::NewerResult), 0)] {
        let store = MemoryStore::default();
        store.set("sameseed/result/guess?seed=0", stored).unwrap();
        assert_eq!((save(&store, &won(guess_game(0)), 0), stats(&store, &GUESS).played), (expected, played));
    }
}

#[test]
fn another_number_of_misses_keeps_the_game_and_counts_the_word_once() {
    let (store, mut play) = (MemoryStore::default(), start("hangman?seed=0"));
    guess(&mut play, "z").unwrap();
    save(&store, &play, 1).unwrap();
    let easier = play.puzzle().with_choice(Choice::Misses(10));
    let carried = resume(&store, &easier).unwrap();
    assert_eq!((carried.left(), carried.notes.is_retry), (Some(9), false));
    save(&store, &carried, 2).unwrap();
    assert_eq!(unfinished(&store).len(), 1);

    save(&store, &lost(carried), 3).unwrap();
    save(&store, &won(resume(&store, play.puzzle()).unwrap()), 4).unwrap();
    assert_eq!(stats(&store, &HANGMAN), Stats { played: 1, ..Stats::default() });
}

#[test]
fn another_number_of_misses_is_a_restart_only_if_moves_are_set_aside() {
    for (moves, restarts, misses, outcome) in [
        ("z", false, 10, "won with 1 miss"),
        ("z", true, 10, "won with 0 misses, after a restart"),
        ("zqxj", false, 4, "won with 0 misses, after a restart"),
    ] {
        let (store, mut play) = (MemoryStore::default(), start("hangman?seed=0"));
        for letter in moves.chars() {
            guess(&mut play, &letter.to_string()).unwrap();
        }
        if restarts {
            play.restart();
        }
        save(&store, &play, 1).unwrap();
        let finished = won(resume(&store, &play.puzzle().with_choice(Choice::Misses(misses))).unwrap());
        save(&store, &finished, 2).unwrap();
        assert_eq!(outcome_text(&finished), outcome);
        assert_eq!(stats(&store, &HANGMAN).hinted, usize::from(outcome.contains("restart")));
    }
}

proptest! {
    #![proptest_config(sameseed_testing::seeded(1000))]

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
}
