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

/// Finishes a puzzle of this list, and returns it.
fn finish(store: &MemoryStore, list: &Puzzle, seed: i32, end: fn(Play) -> Play) -> Puzzle {
    let puzzle = Puzzle { seed: seed.into(), ..list.clone() };
    save(store, &end(Play::start(puzzle.clone())), 0).unwrap();
    puzzle
}

#[test]
fn practice_leads_back_to_a_new_round_of_its_list() {
    let (store, list) = (MemoryStore::default(), with_own(&HANGMAN, "cat, dog, hen"));
    let played =
        [(0, lost as fn(_) -> _), (1, won), (2, lost)].map(|(seed, end)| finish(&store, &list, seed, end));
    let [missed, found, also_missed] = played.map(|puzzle| puzzle.own_entry().unwrap().text.clone());
    let new_round = Some(Puzzle { seed: 3.into(), ..list.clone() });

    let practice = with_own(&HANGMAN, &format!("{missed}, {also_missed}"));
    assert_eq!(record::after_practice(&store, &practice), new_round);
    let missed_again = finish(&store, &practice, 0, lost).own_entry().unwrap().text.clone();
    assert_eq!(record::after_practice(&store, &with_own(&HANGMAN, &missed_again)), new_round);

    for other in [list, with_own(&HANGMAN, &found), with_own(&HANGMAN, &format!("{missed}, owl"))] {
        assert_eq!(record::after_practice(&store, &other), None);
    }
}

#[test]
fn the_record_names_a_list_by_a_word_that_the_player_has_seen() {
    let (store, list) = (MemoryStore::default(), with_own(&HANGMAN, "cat, dog, hen"));
    let seen = finish(&store, &list, 0, won).own_entry().unwrap().text.clone();
    finish(&store, &list, 1, lost);
    finish(&store, &with_own(&HANGMAN, "otter"), 7, won);
    finish(&store, &Puzzle::new(&HANGMAN, 0.into()), 7, won);
    let record = load(&store);
    assert_eq!(
        record.results.iter().map(|(puzzle, _)| record.name_of(puzzle)).collect::<Vec<_>>(),
        [
            &format!("Hangman, list with “{seen}”, 1 of 3"),
            &format!("Hangman, list with “{seen}”, 2 of 3"),
            "Hangman, own secret “otter”",
            "Hangman 7",
        ]
    );
}
