//! Own lists: their storage and their progress.

use sameseed_base::store::Store;
use sameseed_games::{
    Outcome, Play, Puzzle,
    hangman::HANGMAN,
    record::{self, Deletion, Round},
};
use sameseed_testing::{finished, store::MemoryStore};

use super::{FORMAT_1, export, imported, load, save};
use crate::support::playing::{lost, secret, with_own, won};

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
