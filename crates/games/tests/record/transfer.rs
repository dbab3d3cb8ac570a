//! Export and import.

use std::task::{Context, Waker};

use proptest::prelude::*;
use sameseed_base::hash::hash_code;
use sameseed_games::record::{self, ImportError, resume};
use sameseed_testing::{finished, store::MemoryStore};

use super::{FORMAT_1, guess_game, import, imported, save};
use crate::support::playing::{guess, won};

fn with_checksum(body: &str) -> String {
    format!("Sameseed record, format 1\n{body}end {}\n", hash_code(body))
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
        (&with_checksum("game/guess?seed=1 v=1\nother v=1\n"), ImportError::Entry("other v=1".into())),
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

proptest! {
    #![proptest_config(sameseed_testing::seeded(1000))]

    #[test]
    fn any_file_is_imported_or_changes_nothing(body in "((game/guess\\?seed=[0-9]|.{0,9}) (v=1|.{0,9})\n){0,3}", seal: bool) {
        let store = MemoryStore::default();
        if import(&store, &if seal { with_checksum(&body) } else { body }).is_err() {
            prop_assert!(store.entries.borrow().is_empty());
        }
    }
}
